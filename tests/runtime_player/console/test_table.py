"""Cards and dice on the table, as the scene has them."""

import pytest

from runtime_player.console.fittings import Ink
from runtime_player.console.scene import SceneLayer
from runtime_player.console.table_rows import TablePart
from runtime_player.kernel.rules import Key
from tests.card_games import PAIRS, TRICKS
from tests.runtime_player.playing import (
    BOT,
    PERSON,
    TEST_GAMES,
    banner,
    buttons,
    cartridge_of,
    choose,
    moves_made,
    python_session_of,
    session_of,
    tokens,
    wait,
)
from tests.runtime_player.tabling import (
    RING,
    SHEDDING,
    cards_in,
    carry,
    cursor,
    edge_of,
    faces,
    glowing,
    laid,
    name_of,
    rows,
    tap,
    texts,
)

MANY = SHEDDING.replace(
    "    stack(Moon, Hand of Ann)\n",
    "    stack(Moon, Hand of Ann)\n    repeat 27:\n        stack(Mud, Hand of Ann)\n",
)


def frames(game):
    while game.wake_after() is not None:
        yield game.display.table
        game.advance(16)
        game.think()


def test_a_person_sees_their_hand_what_they_can_play_and_the_size_of_each_pile():
    game = laid(SHEDDING, PERSON, BOT)
    assert [name_of(game, card) for card in cards_in(game, "Hand", 0)] == ["Sun", "Rock", "Moon"]
    assert [name_of(game, card) for card in cards_in(game, "Hand", 1)] == ["?"] * 3
    assert sorted(glowing(game)) == ["?", "Moon", "Sun"]
    assert sorted(texts(game)) == ["3", "Ann", "Bob", "Deck · 6", "Discard · 0", "Hand · 3"]
    assert buttons(game) == ["Draw"]


def test_a_click_plays_a_card_or_draws_one_and_the_hand_stays_in_view():
    game = laid(SHEDDING, PERSON, PERSON)
    game.seat(1, BOT)
    tap(game, cards_in(game, "Hand", 0)[1])
    assert moves_made(game) == []
    tap(game, cards_in(game, "Hand", 0)[2])
    assert all({"Sun", "Rock"} <= set(faces(game)) for _ in frames(game))
    tap(game, cards_in(game, "Deck")[-1])
    assert moves_made(game)[::2] == ["Lay", "Draw"]


def test_a_card_is_played_by_a_drag_unless_it_is_brought_back():
    game = laid(SHEDDING, PERSON, BOT)
    sun, _, moon = cards_in(game, "Hand", 0)
    carry(game, edge_of(sun), (moon.x, moon.y))
    assert moves_made(game) == []
    drop = sun.x, sun.y - 2 * sun.height // 3
    carry(game, edge_of(sun), drop)
    way = [cards_in(game, "Discard")[0] for _ in frames(game) if len(game.history) == 1]
    assert (way[0].x, way[0].y) == drop
    assert len(set(way)) > 10
    assert name_of(game, way[-1]) == "Sun"


def test_a_card_is_dragged_onto_a_cell():
    text = TEST_GAMES["hidden_hands"].replace("square(1, 1)", "square(3, 1)")
    text = text.replace("not holds(a1, card)", "yes\n    pick spot in empty_cells")
    game = laid(text.replace("place(card, a1)", "place(card, spot)"), PERSON, BOT, BOT)
    card = cards_in(game, "Hand", 0)[0]
    game.point(*edge_of(card))
    game.press(-1, -1)
    game.point(card.x, 0)
    game.release(2.5, 0.5)
    wait(game)
    assert tokens(game)["c1"] == name_of(game, card)


def test_each_card_of_a_hand_of_thirty_can_be_pointed_at_and_is_enlarged():
    game = laid(MANY, PERSON, BOT)
    hand, plan = cards_in(game, "Hand", 0), cartridge_of(MANY).art.table.plans[0]
    assert len(hand) == 30
    enlarged = set()
    for card in hand:
        game.point(card.x - card.width * 3 // 8, card.y - card.height // 4)
        last = rows(game, TablePart.CARD)[-1]
        assert (last.first, last.height > 1.15 * card.height) == (card.first, True)
        assert last.width <= 2 * min(last.x, plan.width - last.x)
        enlarged.add(last)
    assert len(enlarged) > 25  # those at the edge are kept on the table, and so in one place


def test_the_keyboard_reaches_every_card_and_pile_and_plays():
    game, reached = laid(SHEDDING, PERSON, BOT), []
    for _ in range(7):
        game.key(Key.RIGHT)
        reached.append(cursor(game))
    assert reached == [
        "Hand of Ann (3): Sun, can be played",
        "Hand of Ann (3): Rock",
        "Hand of Ann (3): Moon, can be played",
        "Hand of Bob (3): face down",
        "Deck (6): face down, can be played",
        "Discard (0): empty",
        "Hand of Ann (3): Sun, can be played",
    ]
    game.key(Key.ACTION)
    assert moves_made(game) == ["Lay"]


def test_the_cursor_goes_from_the_table_to_the_board_and_back():
    game, places = laid(RING), []
    for key in (Key.UP, Key.RIGHT, Key.DOWN):
        game.key(key)
        places.append(game.display.table_cursor and cursor(game))
    assert places == ["the dice, can be played", None, "the dice, can be played"]


def test_cards_in_a_grid_stay_where_they_lie_as_pairs_are_taken():
    game = laid(PAIRS)
    kinds = [game.match.rules.pile_kind(0, index) for index in range(8)]
    pair = [index for index, kind in enumerate(kinds) if kind == kinds[1]]
    before = cards_in(game, "Spread")
    for index in pair:
        tap(game, before[index])
        wait(game)
    assert cards_in(game, "Spread") == [card for at, card in enumerate(before) if at not in pair]


def test_piles_are_seen_as_they_are_at_a_pause_within_a_move():
    game = laid(PAIRS)
    kinds = [game.match.rules.pile_kind(0, index) for index in range(8)]
    other = next(index for index, kind in enumerate(kinds) if kind != kinds[0])
    tap(game, cards_in(game, "Spread")[0])
    wait(game)
    tap(game, cards_in(game, "Spread")[other])
    assert max(len(faces(game)) for _ in frames(game)) == 2
    assert faces(game) == []
    game = laid(TRICKS, BOT, BOT, PERSON)
    tap(
        game,
        next(card for card in cards_in(game, "Hand", 2) if name_of(game, card) in glowing(game)),
    )
    game.advance(600)
    assert "Table · 3" in texts(game)
    assert {name_of(game, card) for card in cards_in(game, "Hand", 0)} == {"?"}


def test_the_first_deal_is_seen_once_the_table_is_laid():
    game, table = session_of(TRICKS, PERSON, BOT, BOT), cartridge_of(TRICKS).art.table
    digest = game.digest()
    game.lay_table(table, table.plans[0])
    shown = [len(faces(game)) for _ in frames(game)]
    assert (shown[0], shown[-1], game.digest()) == (0, game.display.piles[2].size, digest)


def test_a_card_with_two_moves_asks_which_even_if_the_table_changes_shape():
    burning = "move Burn:\n    pick card in kinds_in(Hand)\n    take(card, Hand)\n\nmove Draw"
    text = SHEDDING.replace("move Draw", burning)
    game, table = laid(text, PERSON, BOT), cartridge_of(text).art.table
    tap(game, cards_in(game, "Hand", 0)[0])
    game.lay_table(table, table.plans[1])
    assert buttons(game) == ["Lay: Sun", "Burn: Sun", "Cancel"]
    assert glowing(game, Ink.CHOSEN) == ["Sun"]
    discard = next(row for row in rows(game, TablePart.CAPTION) if row.second == 1)
    tap(game, discard._replace(y=cards_in(game, "Deck")[0].y, width=0))
    assert moves_made(game) == ["Lay"]


def test_a_hint_lights_its_card():
    game = laid(
        SHEDDING.replace("repeat 6", "repeat 0").replace("(Moon, Hand", "(Mud, Hand"), PERSON, BOT
    )
    game.hint()
    wait(game)
    assert glowing(game, Ink.HINT) == ["Sun"]


@pytest.mark.parametrize("is_calm", [False, True])
def test_clicked_dice_tumble_and_then_show_the_roll(is_calm):
    def pips(table):
        return sum((row.part, row.first) == (TablePart.PLATE, Ink.DARK) for row in table)

    game = laid(RING)
    game.keep_calm(is_calm)
    tap(game, rows(game, TablePart.NUMBER)[0])
    shown = {pips(table) for table in frames(game)}
    assert (len(shown) == 1) == is_calm
    assert f"money: {1500 + pips(game.display.table)}" in texts(game)


def test_nothing_secret_is_in_the_scene_between_a_move_and_the_next_person():
    def scenes(text):
        game = laid(text)
        choose(game, "Show what Ann may see")
        tap(game, cards_in(game, "Hand", 0)[0])
        seen = [(table, list(game.display.piles)) for table in frames(game)]
        assert "Pass the screen to Bob" in texts(game)
        assert faces(game) == ["Sun"]
        return seen, game.display.table

    seen = scenes(SHEDDING)
    assert len(seen[0]) > 10
    assert seen == scenes(SHEDDING.replace("stack(Rock", "stack(Mud"))


def test_the_next_person_shows_their_cards_from_the_table_but_not_by_a_double_press():
    game = laid(SHEDDING)
    for _ in range(4):  # shows, brings the cursor, plays, and comes too soon
        game.key(Key.ACTION)
    tap(game, cards_in(game, "Hand", 0)[0])
    wait(game)
    assert faces(game) == ["Sun"]
    tap(game, rows(game, TablePart.SAYING)[-1])
    assert faces(game) == ["Rock", "Rock", "Sun", "Sun"]
    assert min(card.y for card in cards_in(game, "Hand", 1)) > cards_in(game, "Discard")[0].y


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.take_back(),
        lambda game: game.hold(True),
        lambda game: game.go_through(game.history),
        lambda game: game.restart(),
    ],
    ids=["take back", "pause", "resume", "restart"],
)
def test_an_interruption_hides_the_hand(interrupt):
    game = laid(SHEDDING)
    for button in ("Show what Ann may see", "Draw", "Show what Bob may see"):
        choose(game, button)
        wait(game)
    assert faces(game) == ["Rock", "Rock", "Sun"]
    interrupt(game)
    assert [*(faces(game) for _ in frames(game) if faces(game)), *faces(game)] == []
    assert banner(game)[1].startswith("Pass the screen")


def test_a_deck_that_nobody_sees_is_no_reason_to_pass_the_screen():
    assert buttons(laid(RING)) == ["Roll"]


def test_a_choice_that_is_made_unseen_is_a_reason():
    game = laid(RING.replace("move Roll:", "move Roll, timing together:"))
    assert buttons(game) == ["Show what Ann may see"]


def test_the_script_lays_the_same_table():
    table, games = cartridge_of(SHEDDING).art.table, [laid(SHEDDING, PERSON, BOT)]
    games.append(python_session_of(SHEDDING, PERSON, BOT))
    games[1].lay_table(table, table.plans[0])
    wait(games[1])
    for game in games:
        tap(game, cards_in(game, "Deck")[-1])
    assert list(frames(games[0])) == list(frames(games[1]))


def test_a_game_with_no_piles_or_dice_has_no_table():
    game = python_session_of(TEST_GAMES["ticking"])
    assert cartridge_of(TEST_GAMES["ticking"]).art.table is None
    assert game.console.length(SceneLayer.TABLE) == 0
