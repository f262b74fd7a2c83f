"""A handheld's table by itself, on a virtual screen."""

from functools import cache
from pathlib import Path

import resources
from generators.editions import CompiledEdition
from generators.handheld.board_tables import add_board, board_size
from generators.handheld.kit_maker import KitMaker
from generators.handheld.levels import Stock
from generators.handheld.linking import link
from generators.targets.python import load_python
from model.cells import cell_name
from model.files import load_game
from model.text import read_game
from runtime_player.console.referee import IDLE
from runtime_player.devices.kit import Box, Glass
from runtime_player.devices.virtual import VirtualScreen
from runtime_player.handheld.table import Table
from runtime_player.kernel.rules import (
    MOVE_NUMBER,
    MOVE_PICKS,
    MOVE_SEAT,
    MOVE_SIZE,
    MOVE_TOKEN,
    Key,
)
from runtime_player.match import seed_halves
from runtime_player.position import digest

OLED = Glass(128, 64, True, "pixels", True, False)
SMALL = Glass(160, 80, False, "pixels", True, False)
TOUCH = Glass(320, 240, False, "pixels", False, True)
BOTH = Glass(240, 135, False, "pixels", True, True)
AMULET = Glass(320, 240, True, "amulet", False, True)

_BANNER = 8
IMAGES = resources.FOLDER / "examples"
_FOLDERS = (Path(__file__).parent / "games", Path(__file__).parent / "benchmarks" / "games")


@cache
def game_of(name):
    """By its name, or from its text."""
    if "\n" in name:
        return read_game(name).game
    own = {path.stem: path for folder in _FOLDERS for path in folder.glob("*.game")}
    return load_game({**resources.examples(), **resources.templates(), **own}[name]).game


@cache
def stock_of(name, options=()):
    return Stock(game_of(name), dict(options), IMAGES)


@cache
def _made(name, glass, options, givens):
    stock, maker = stock_of(name, options), KitMaker(glass)
    size = board_size(stock, glass, glass.width, glass.height - _BANNER)
    box = Box((glass.width - size.width) // 2, _BANNER, size.width, size.height)
    add_board(maker, stock, box, size.cell)
    rules = stock.compiled.program
    maker.givens["HAS_FILES"] = True
    program = link(rules, [Table], maker.givens | dict(givens), exports=rules.exports)
    return stock, maker, box, load_python(program, checked=True)


class Counter:
    """The panel of a screen that draws shapes. It only counts them."""

    def __init__(self, kit, glass):
        self.kit, self.patches, self.primitives = kit, 0, 0

    def fill(self, *_):
        self.primitives += 1

    clear = fill

    def open_patch(self, *_):
        self.patches += 1

    def stamp(self, picture, *_):
        self.primitives += len(self.kit.pictures[picture].primitives)

    def close_patch(self):
        pass


class Sitting:
    """It paints after each input, and keeps the moves and ticks (None) that were played."""

    def __init__(self, name, glass, *occupants, seed=1, level=None, options=(), **givens):
        self.stock, maker, self.box, made = _made(name, glass, options, tuple(givens.items()))
        self.kit, self.givens, self.glass = maker.kit(), maker.givens, glass
        self.screen = (VirtualScreen if glass.draws == "pixels" else Counter)(self.kit, glass)
        self.seed, self.played, self.options = seed, [], dict(options)
        self.rules = made.new_rules()
        self.rules.__class__ = _noting(type(self.rules), self.played)
        self.table = made.Table(self.rules, self.screen)
        for seat, occupant in enumerate(occupants):
            self.table.set_occupant(seat, occupant)
        level = self.stock.first_level if level is None else level
        self.options |= {"level": level} if level else {}
        made.Variant().choose_level(level)
        self.do("show_level", level)
        self.do("start", seed_halves(seed))

    def do(self, method, *arguments):
        result = getattr(self.table, method)(*arguments)
        if method != "show_level":
            self.table.paint()
        return result

    def press(self, *keys):
        for key in keys:
            self.do("press", Key[key.upper()])
            self.do("release", Key[key.upper()])

    def cell(self, name):
        columns = self.rules.columns()
        cells = range(columns * self.rules.rows())
        return next(cell for cell in cells if cell_name((cell % columns, cell // columns)) == name)

    def corner(self, cell):
        return self.table.window.x_of(cell), self.table.window.y_of(cell)

    def shows(self, cell):
        (x, y), side, box = self.corner(cell), self.givens["TILE"], self.box
        return 0 <= x - box.x <= box.width - side and 0 <= y - box.y <= box.height - side

    def tap(self, *cells):
        for cell in cells:
            x, y = self.corner(self.cell(cell) if isinstance(cell, str) else cell)
            self.do("tap", x + self.givens["TILE"] // 2, y + self.givens["TILE"] // 2)

    def tile(self, name):
        (x, y), side = self.corner(self.cell(name)), self.givens["TILE"]
        return self.screen.colours[y : y + side, x : x + side].tobytes()

    def wait(self):
        """Until the next thing happens. Says whether there was one."""
        due = self.table.wake_after()
        if due != IDLE:
            self.do("advance", due)
        return due != IDLE

    def settle(self):
        while self.wait():
            pass

    def digest(self):
        return digest(self.stock.compiled.manifest, self.rules)

    def desktop(self):
        """The same moves, played by the desktop's rules. They must all be legal there."""
        match = _edition(self.stock).match(self.stock.preset | self._seating() | self.options)
        match.start(self.seed)
        for move in self.played:
            if move is None:
                match.tick()
            else:
                named = self._renumbered(move, match.rules.columns())
                assert named in match.legal_moves(move[MOVE_SEAT])
                match.play(named)
        return match

    def desktop_digest(self):
        match = self.desktop()
        return digest(match.manifest, match.rules)

    def _renumbered(self, move, columns):
        """Levels that share a build share a lattice, which may be wider than the desktop's."""
        picks = self.stock.compiled.manifest.moves[move[MOVE_NUMBER]].picks
        cells = {MOVE_TOKEN} | {MOVE_PICKS + n for n, one in enumerate(picks) if one.sort == "cell"}
        own = self.rules.columns()
        return tuple(
            value // own * columns + value % own if field in cells and value >= 0 else value
            for field, value in enumerate(move)
        )

    def _seating(self):
        variety = _edition(self.stock).variety
        is_open = variety.fewest_players < len(variety.players)
        return {"players": self.rules.seats()} if is_open else {}


@cache
def _edition(stock):
    return CompiledEdition(stock.game, folder=IMAGES)


def _noting(plain, played):
    class Noting(plain):
        __slots__ = ()

        def play(self, moves, index):
            played.append(tuple(moves[index * MOVE_SIZE : (index + 1) * MOVE_SIZE]))
            super().play(moves, index)

        def tick(self):
            played.append(None)
            super().tick()

    return Noting
