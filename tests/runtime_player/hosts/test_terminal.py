import io
import re
import sys

import pytest

from generators.editions import CompiledEdition
from generators.screens import design_screens
from model.text import read_game
from runtime_player.hosts.terminal import curtain, play_in_terminal, terminal_screens
from runtime_player.hosts.terminal.diagram import kind_letters, token_symbol
from runtime_player.hosts.terminal.printing import OTHER_PAGE, USUAL_PAGE
from tests.runtime_player.playing import (
    BOT,
    CAT_AND_MOUSE,
    CHECKERS,
    CHOICES,
    DOUBLE_JUMP,
    HANDS,
    NOUGHTS,
    PERSON,
    RUNNER,
    TEST_GAMES,
    cartridge_of,
    moves_made,
    session_of,
    tokens,
)
from tests.runtime_player.tabling import RING, SHEDDING
from tests.spells import SPELLS


class Prepared(CompiledEdition):
    """Its first game is the one that the test holds."""

    def __init__(self, session):
        game = read_game(session.text).game
        super().__init__(game)
        self.designs, self.session, self.starts = design_screens(game), session, 0

    def start(self, options, seed=0, occupants=()):
        self.starts += 1
        if self.starts > 1:
            self.session.restart()
        return self.session, cartridge_of(self.session.text).art


@pytest.fixture
def play(monkeypatch):
    def typing(session, *lines, encoding="utf-8"):
        typed = b"".join(
            (line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines
        )
        screen = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding))
            patch.setattr(sys, "stdout", screen)
            edition = Prepared(session)
            play_in_terminal(terminal_screens(edition, edition.designs, 0, session.occupants))
        screen.seek(0)
        return screen.read()

    return typing


def test_the_board_is_shown_with_a_legend(play):
    assert """
   8  . c . c . c . c
   7  . . . . . . . .
   6  . . . . . . . .
   5  . . . . . . . .
   4  . . . . . . . .
   3  . . . . . . . .
   2  . . . . . . . .
   1  . . . . M . . .
      a b c d e f g h

  M = Mouse (Mouse)
  c = Cat (Cats)

Mouse to move. Your turn - move 1
> """ in play(session_of(CAT_AND_MOUSE))


def test_every_token_has_a_symbol_of_its_own():
    assert kind_letters(["King", "Knight", "Nun", "猫"]) == ["k", "i", "n", "a"]
    letters = kind_letters([f"Tile {number}" for number in range(200)])
    for seats in (1, 2, 8):
        symbols = {
            token_symbol(each, owner, seats) for each in letters for owner in range(-1, seats)
        }
        assert len(symbols) == 200 * (seats + 1)


@pytest.mark.parametrize("typed", ["e1-d2", "E1 D2", "  e1 - d2 "])
def test_a_move_is_typed_in_any_case_with_spaces_or_dashes(play, typed):
    game = session_of(CAT_AND_MOUSE)
    assert "Mouse: Step e1-d2" in play(game, typed)
    assert moves_made(game) == ["e1-d2"]


def test_a_double_jump_is_typed_whole(play):
    game = session_of(DOUBLE_JUMP)
    play(game, "c7 e5 g3")
    assert moves_made(game) == ["c7-e5", "e5-g3"]


def test_mistakes_are_explained_and_play_goes_on(play):
    game = session_of(CAT_AND_MOUSE)
    shown = play(game, "e1-e2", "z9-a1", "fly", b"\xff\xfe", "7", "back", "moves", "help", "e1-f2")
    for said in ("Try: e1-", "no cell z9", '"fly" is not a move', "no move to take back", "quit"):
        assert said in shown
    assert moves_made(game) == ["e1-f2"]


def test_a_bot_answers_and_its_move_is_taken_back_with_yours(play):
    game = session_of(CAT_AND_MOUSE, PERSON, BOT)
    shown = play(game, "e1-d2", "d2-c3", "back", "quit", "d2-e3")
    assert shown.count("Cats: Step") == 2
    assert len(game.history) == 2
    play(game, "restart")
    assert game.history == []


def test_a_choice_is_made_by_number_or_by_name(play):
    game = session_of(CHOICES)
    shown = play(game, "a1-a2", "2")
    assert "1. Promote: Queen\n  2. Promote: Dark Knight\n  3. Cancel" in shown
    assert tokens(game) == {"a2": "Dark Knight"}
    assert "stake: 12" in play(session_of(CHOICES), "bet 12")


def test_the_end_is_announced_with_its_reason(play):
    game = session_of(NOUGHTS)
    assert play(game, *(c + r for c in "abc" for r in "123")).endswith("Draw. Full\n")


def test_bots_whose_game_never_ends_stop_to_ask(play):
    shown = play(session_of(CHOICES, BOT, BOT))
    assert shown.endswith("Press Enter to let the bots play on.\n> \n")


def test_a_ticking_game_takes_one_tick_a_line(play):
    game = session_of(RUNNER)
    shown = play(game, "up", "", "RIGHT", "tick 10", "a2")
    assert tokens(game) == {"b2": "Dot"}
    assert re.findall(r"Clock: (\d+)", shown) == ["0", "1", "2", "3", "13"]


def test_a_ticking_game_runs_to_its_end(play):
    assert "Time is up" in play(session_of(TEST_GAMES["ticking"]), "up", "tick 999")


def test_hands_are_shown_only_to_their_owners(play):
    assert "Ace" not in play(session_of(HANDS))
    shown = play(session_of(HANDS), "1")
    assert "hand of White: Ace x 2\nhand of Black: hidden x 2" in shown
    assert "Ace" not in play(session_of(HANDS, BOT, PERSON), "1")


def test_secrets_scroll_away_even_if_the_next_person_has_none(play, monkeypatch):
    monkeypatch.setenv("LINES", "30")
    game = SPELLS.replace("    deal(Deck, Hand of Blue)\n", "") + "move Wait:\n    mana += 1\n"
    shown = play(session_of(game), "moves", "hint", "1", "wait", "board")
    before, _, after = shown.partition("Fireball")
    assert "There is no hint now." in before and "Shield" not in before.rpartition("\n")[0]
    assert "Blue to move" in (in_sight := after.split("\n" * 30)[1]) and "Fireball" not in in_sight


def test_a_sealed_choice_is_wiped_from_a_real_terminal(play, monkeypatch):
    monkeypatch.setattr(curtain, "has_pages", lambda: True)
    shown = play(session_of(TEST_GAMES["sealed_bids"]), "1", "moves", "b2", "1")
    public = re.sub(f"{re.escape(OTHER_PAGE)}.*?{re.escape(USUAL_PAGE)}", "", shown, flags=re.S)
    assert "b2" in shown and "b2" not in public and "Ann: Claim\n" in public


def test_the_table_is_told_in_words(play):
    game = session_of(RING)
    shown, rules = play(game, "1"), game.match.rules
    assert f"\nDice: {rules.die(0)}, {rules.die(1)}\n" in shown
    shown = play(session_of(SHEDDING), "1", "1", "1", "1", "1", "1")
    assert "\nDiscard: Sun x 2, Moon on top\n" in shown
    assert "1  ." not in shown


def test_any_text_is_safe_even_where_only_ascii_can_be_printed(play):
    game = session_of(CHECKERS.replace('"Checkers"', '"Шашки\\u001b[2J\\u009b1m\\u0007"'))
    title = play(game, "é", "\x1b[31m", encoding="ascii")
    assert title.startswith(r"\u0428\u0430")
    assert title.replace("\n", "").isprintable()


def test_a_hex_board_slides_and_shows_its_layers_and_labels(play):
    screen = play(session_of(TEST_GAMES["honeycomb"]), "d1-e1", "wait", "e1-d1")
    assert "Labels: b3=Hive" in screen
    assert "   3  .     .           .     c*" in screen
    assert "\n      1              .     B/w*  w*\n" in screen


def test_a_track_lists_its_route_and_shows_stacks(play):
    screen = play(session_of(TEST_GAMES["sowing"]))
    assert "The track runs: a1 b1 c1 d1 d2 d3 c3 b3 a3 a2 a1\nLinks lead: d1>b3\n" in screen
    assert "   1  s*:3 s*:1 .    .\n" in screen


def test_a_hint_is_a_move_that_can_be_typed(play):
    game = session_of(DOUBLE_JUMP)
    shown = play(game, "hint", "c7-e5", "hint")
    assert "> Hint: c7-e5" in shown
    assert "> Hint: e5-" in shown


def test_each_saying_is_printed_once_and_a_question_above_its_answers(play):
    cards = (
        '    say("Turn {turn}.")\n    ask(me, "Well?", ["Fine"]):\n        say("So, {answer}.")\n'
    )
    said = play(session_of(f"format 1\nboard square(1, 1)\nmove Chat:\n{cards}"), "1", "1", "1")
    assert [said.count(text) for text in ("Turn 1.", "So, Fine.", "Turn 2.", "Well?")] == [
        1,
        1,
        1,
        2,
    ]
    assert said.endswith("Well?\nBlack to move. Your turn - move 2\n  1. Fine\n> \n")
