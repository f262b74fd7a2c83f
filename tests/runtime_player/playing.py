"""Small games, and ways to play them through a session."""

from functools import cache
from pathlib import Path

import resources
from generators.art import layout_of
from generators.cartridges import make_cartridge
from generators.compiler import compile_game
from generators.targets.python import load_python
from model.cells import named_cell
from model.files import find_game
from model.text import read_game
from model.topology import board_of
from runtime_player.cartridge import load_match, start_session
from runtime_player.console.console import Console
from runtime_player.console.seats import Occupant
from runtime_player.match import Match
from runtime_player.notation import name_of_cell
from runtime_player.session import Session

PERSON, BOT = Occupant.PERSON, Occupant.RANDOM_BOT

CHECKERS = find_game("checkers").read_text(encoding="utf-8")
CAT_AND_MOUSE = find_game("cat_and_mouse").read_text(encoding="utf-8")
TEST_GAMES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parents[1] / "games").glob("*.game"))
}


def with_setup(text, *rows, legend):
    before, rest = text.split("setup:\n", 1)
    lines = "".join(f"    {line}\n" for line in (*rows, *legend))
    return f"{before}setup:\n{lines}\n{rest.split(chr(10) * 2, 1)[1]}"


# Black, on c7, must take d6 and then d4 or f4.
DOUBLE_JUMP = with_setup(
    CHECKERS,
    ". . . . . . . b",
    ". . b . . . . .",
    ". . . w . . . .",
    ". . . . . . . .",
    ". . . w . w . .",
    ". . . . . . . .",
    ". . . . . . . .",
    "w . . . . . . .",
    legend=("b = Man of Black", "w = Man of White"),
)

CHOICES = """format 1
game "Choices"
board square(3, 3)
variable stake = 0, shown
variable secret = 7
token Pawn:
    move Promote:
        pick rank in [Queen, `Dark Knight`]
        require empty(here + forward)
        go(here + forward)
        become(rank)
        then optional Sidestep
token Queen:
    move Sidestep, follow_up:
        require empty(here + east)
        go(here + east)
token `Dark Knight`
setup:
    . . .
    . . .
    P . .
    P = Pawn of White
move Pass:
    stake = 0
move Bet:
    pick amount in 1..20
    stake = amount
"""

NOUGHTS = """format 1
game "Noughts"
board square(3, 3)
token Stone
move Put:
    pick spot in empty_cells
    place(Stone, spot)
ending Full:
    require cannot_move(current)
    draw()
"""

RUNNER = """format 1
game "Runner", ticks 7
player Runner
board square(9, 9), wrap_columns, wrap_rows
variable clock = 0, shown
token Dot:
    move Up, key up:
        go(here + north)
    move Right, key right:
        go(here + east)
setup:
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    D . . . . . . . .
    D = Dot of Runner
rule Counting when tick:
    clock += 1
"""

HANDS = """format 1
game "Hands"
board square(3, 3)
pile hand, each_player, seen_by owner
pile deck, seen_by nobody
token Ace
token Joker
token Spare
rule Dealing when game_starts:
    stack(Spare, deck)
    repeat 2:
        stack(Ace, hand of White)
        stack(Joker, hand of Black)
move Burn:
    pick card in kinds_in(hand)
    take(card, hand)
ending `Out of cards`:
    require cannot_move(current)
    win(current)
"""


@cache
def cartridge_of(text):
    return make_cartridge(read_game(text).game, folder=resources.FOLDER / "examples")


def layout_in(game):
    return layout_of(board_of(read_game(game).game if isinstance(game, str) else game))


def match_of(text, seed=0):
    cartridge = cartridge_of(text)
    match = load_match(cartridge.manifest, cartridge.rules)
    match.start(seed)
    return match


def session_of(text, *occupants, seed=0):
    return start_session(cartridge_of(text), seed, occupants)


def python_session_of(text, *occupants, seed=0):
    """As an exported script runs: printed rules under the console's own source."""
    compiled = compile_game(read_game(text).game)
    rules = load_python(compiled.program).new_rules()
    return Session(Match(compiled.manifest, rules), Console(rules), text, seed, occupants)


def index_of(session, name):
    column, row = named_cell(name)
    return row * session.manifest.columns + column


def centre(name):
    column, row = named_cell(name)
    return column + 0.5, row + 0.5


def click(session, names):
    for name in names.split():
        session.click(index_of(session, name))


def choose(session, text):
    session.choose(buttons(session).index(text))


def wait(session, longest=600_000):
    """Lets time pass until only input can change anything, and says how much it took."""
    waited = 0
    while (due := session.wake_after()) is not None:
        session.advance(min(due, 1000))
        session.think()
        waited += min(due, 1000)
        assert waited <= longest
    return waited


def marked(session, mark):
    cells = (cell for cell, each in session.display.marks if each == mark)
    return {name_of_cell(session.manifest, cell) for cell in cells}


def tokens(session):
    manifest = session.manifest
    return {
        name_of_cell(manifest, cell): manifest.kinds[kind]
        for cell, (kind, _) in session.display.tokens.items()
    }


def buttons(session):
    return [str(button) for button in session.display.buttons]


def banner(session):
    display = session.display
    return str(display.headline), display.detail and str(display.detail)


def moves_made(session):
    return ["-".join(move.cells) or move.name for move in session.history]
