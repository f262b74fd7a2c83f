"""How large a game's cells can be in the room that a screen has for its board."""

from functools import lru_cache
from math import ceil, isqrt
from typing import NamedTuple

from generators.handheld.levels import Stock
from generators.targets.python import load_python
from runtime_player.devices.kit import Glass
from runtime_player.handheld.ports import PATCH_PIXELS
from runtime_player.kernel.rules import HOLDS, Key, Rules

MOST_TOUCH_AREAS = 216
"""Over an Amulet's board. The rest of its 256 are for buttons."""

_LARGEST_CELL = min(48, isqrt(PATCH_PIXELS))
_FEWEST_CELLS = 3  # across a view that scrolls
_SCROLLED_CELL = 8
_FINGERTIP = 16
_LEAST_CELL = 6
_LEAST_NUMBERED_CELL = 8
_LEAST_TICKING_CELL = 3  # where it matters more to see all of the board
_MOST_TRAY_ROWS = 2
_LEAST_PILE_SLOTS = 3


class BoardSize(NamedTuple):
    """The side of a cell, and the viewport, which has the tray of piles at its foot."""

    cell: int
    width: int
    height: int


class Extent(NamedTuple):
    """Of one board. Its cells begin `left` halves of a cell in, and span `halves`."""

    left: int
    halves: int
    rows: int


class Lie(NamedTuple):
    rules: Rules  # only for its facts
    extents: tuple[Extent, ...]

    def keys(self, stock: Stock) -> list[int]:
        """For each move but DECLINE."""
        moves = range(1, len(stock.compiled.manifest.moves))
        return [self.rules.key_of(move) % HOLDS for move in moves]


@lru_cache(maxsize=1)
def lie_of(stock: Stock) -> Lie:
    loaded = load_python(stock.compiled.program)
    rules: Rules = loaded.new_rules()
    extents = []
    levels = {board: level for level, board in stock.board_of_level.items()}
    for number, board in enumerate(stock.boards):
        lefts = [0, 2 * board.layout.columns - 2]
        if rules.is_hex():
            loaded.Variant().choose_level(levels[number])
            columns = rules.columns()
            cells = filter(rules.has_cell, range(columns * rules.rows()))
            lefts = [2 * (cell % columns) + cell // columns for cell in cells]
        extents.append(Extent(min(lefts), max(lefts) - min(lefts) + 2, board.layout.rows))
    return Lie(rules, tuple(extents))


def board_size(stock: Stock, glass: Glass, room_width: int, room_height: int) -> BoardSize:
    """The whole board, or the camera's part, is seen if its cells can still be told apart."""
    lie = lie_of(stock)
    halves = max(extent.halves for extent in lie.extents)
    rows = max(extent.rows for extent in lie.extents)
    least, step = _least_cell(stock, glass), 2 if lie.rules.is_hex() else 1
    if (camera := stock.game.camera) and not lie.rules.is_hex():
        across, up = min(camera.columns, halves // 2), min(camera.rows, rows)
        cell = min(room_width // across, room_height // up, _LARGEST_CELL)
        if cell >= least and not _has_too_many_areas(stock, glass, across * up):
            return BoardSize(cell, across * cell, up * cell)
    for tray in range(min(lie.rules.pile_count(), _MOST_TRAY_ROWS), -1, -1):
        wanted = max(halves, 2 * _tray_columns(lie.rules, tray))
        cell = min(2 * room_width // wanted, room_height // (rows + tray), _LARGEST_CELL)
        cell -= cell % step
        if cell >= least and not _has_too_many_areas(stock, glass, wanted * rows // 2):
            width = room_width // cell * cell if tray else wanted * cell // 2
            return BoardSize(cell, width, (rows + tray) * cell)
    cell = max(least, _SCROLLED_CELL)
    while _has_too_many_areas(stock, glass, (room_width // cell) * (room_height // cell)):
        cell += step
    cell = min(cell, min(room_width, room_height) // _FEWEST_CELLS)
    cell = max(2, cell - cell % step)
    width = min(halves * cell // 2, room_width // cell * cell)
    return BoardSize(cell, width, min(rows, room_height // cell) * cell)


def tray_rows(stock: Stock, cell: int, width: int, height: int) -> int:
    """The piles have what the board leaves of a viewport, if that is enough."""
    lie = lie_of(stock)
    spare = height // cell - max(extent.rows for extent in lie.extents)
    rows = max(0, min(spare, lie.rules.pile_count(), _MOST_TRAY_ROWS))
    return rows if _tray_columns(lie.rules, rows) <= width // cell else 0


def is_pointed_at(stock: Stock) -> bool:
    """Whether single cells have to be picked: keys may not do for every move."""
    lie = lie_of(stock)
    return lie.rules.tick_rate() == 0 or Key.NONE in lie.keys(stock)


def _tray_columns(rules: Rules, rows: int) -> int:
    return ceil(rules.pile_count() / rows) * _LEAST_PILE_SLOTS if rows else 0


def _has_too_many_areas(stock: Stock, glass: Glass, cells: int) -> bool:
    return glass.draws == "amulet" and is_pointed_at(stock) and cells > MOST_TOUCH_AREAS


def _least_cell(stock: Stock, glass: Glass) -> int:
    lie = lie_of(stock)
    if not glass.has_buttons and Key.NONE in lie.keys(stock):
        return _FINGERTIP
    if lie.rules.has_numbers() or glass.draws != "pixels":
        return _LEAST_NUMBERED_CELL
    return _LEAST_TICKING_CELL if lie.rules.tick_rate() else _LEAST_CELL
