from runtime_player.console.scene import SceneLayer
from runtime_player.kernel.rules import UNSEEN
from tests.runtime_player.playing import (
    BOT,
    HANDS,
    PERSON,
    banner,
    buttons,
    choose,
    session_of,
    wait,
)


def piles(game):
    return {
        str(pile.name): [
            "?" if kind == UNSEEN else game.manifest.kinds[kind]
            for kind, count in pile.runs
            for _ in range(count)
        ]
        for pile in game.display.piles
    }


def test_a_person_sees_their_own_hand_and_only_the_backs_of_the_rest():
    game = session_of(HANDS, PERSON, BOT)
    assert piles(game) == {
        "hand of White": ["Ace", "Ace"],
        "hand of Black": ["?", "?"],
        "deck": ["?"],
    }
    assert buttons(game) == ["Burn: Ace"]


def test_nothing_in_the_scene_depends_on_what_the_bot_holds():
    def scenes(text):
        game = session_of(text, PERSON, BOT)
        while not game.is_over():
            yield [game.console.numbers(layer)[:] for layer in SceneLayer if layer.name != "PLAYED"]
            if game.wake_after() is None:
                game.choose(0)
            else:
                game.advance(50)

    other_hand = HANDS.replace("stack(Joker, hand", "stack(Spare, hand")
    assert list(scenes(HANDS)) == list(scenes(other_hand))


def test_two_people_at_one_screen_pass_it_over_before_a_hand_shows():
    game = session_of(HANDS)
    choose(game, "Show what White may see")
    choose(game, "Burn: Ace")
    assert banner(game) == ("Black to move", "Pass the screen to Black")
    assert {kind for pile in piles(game).values() for kind in pile} == {"?"}
    choose(game, "Show what Black may see")
    assert piles(game)["hand of White"] == ["?"]
    assert piles(game)["hand of Black"] == ["Joker", "Joker"]


def test_taking_back_to_another_persons_move_hides_the_hands_again():
    game = session_of(HANDS)
    for _ in range(3):
        game.choose(0)
    game.take_back()
    assert buttons(game) == ["Show what White may see"]
    assert {kind for pile in piles(game).values() for kind in pile} == {"?"}


def test_an_onlooker_sees_no_hand():
    game = session_of(HANDS, BOT, BOT)
    assert {kind for pile in piles(game).values() for kind in pile} == {"?"}
    wait(game)
    assert banner(game) == ("White won", "Out of cards")
