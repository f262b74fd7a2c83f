"""The givens of the `Table`: one game's board, in a viewport of one screen."""

from collections.abc import Iterator, Sized
from itertools import count
from math import ceil

from generators.handheld.board_sizes import (
    MOST_TOUCH_AREAS,
    BoardSize,
    board_size,
    is_pointed_at,
    lie_of,
    tray_rows,
)
from generators.handheld.face_tables import face_givens
from generators.handheld.free_tables import free_givens
from generators.handheld.kit_maker import KitMaker, Numbers
from generators.handheld.levels import Stock
from generators.handheld.looks import Looks, Tile, say_clash
from generators.handheld.looks.daubs import paper_of
from generators.handheld.looks.shading import is_faint_on
from model.wording import phrase
from runtime_player.colours import blend
from runtime_player.console.scene import Mark
from runtime_player.devices.kit import Box
from runtime_player.kernel.rules import NOBODY, NOTHING, Key, Rules
from runtime_player.screens.design import fixtures_in

__all__ = ["LEAN_GIVENS", "BoardSize", "add_board", "board_size"]

LEAN_GIVENS = {"GREEDY_BOTS": False, "TAKE_BACKS": 0, "JOURNAL_ROOM": 16}
"""For a chip with a few kilobytes of RAM."""

_JOURNAL_ROOM = 64
_MOST_TAKE_BACKS = 16
_NUMBERS_FOR_TAKE_BACKS = 3000
_NUMBERS_A_PART = 8  # MicroPython's own, for each array and record
_MOST_DIGITS = 4
_MOST_CLASHES = 3
_SEEN_UNDER_CURSOR = 14  # the side of a cell, without colour
_EDGE_COLOUR = (255, 120, 0)
_MARKS = ("CURSOR", "SELECTED", "DOT", "RING", "MOVABLE", "LAST_MOVE")


def add_board(maker: KitMaker, stock: Stock, viewport: Box, cell: int) -> None:
    """The viewport is the size that `board_size` gave. The table paints all of it."""
    rules = lie_of(stock).rules
    looks = Looks(maker, stock.game, stock.art, cell, stock.boards)
    tray = tray_rows(stock, cell, viewport.width, viewport.height)
    view = viewport._replace(height=viewport.height - tray * cell)
    for givens in (
        face_givens(maker, stock, rules, looks),
        _game_givens(stock, rules),
        _view_givens(maker, stock, looks, view),
        _ground_givens(maker, stock, looks),
        _mark_givens(maker, stock, looks),
        _numeral_givens(maker, rules, looks, has_tray=tray > 0),
        _tray_givens(stock, looks, view, tray),
    ):
        maker.givens.update(givens)
    scrolls = bool(maker.givens["VIEW_SCROLLS"])
    maker.givens.update(free_givens(maker, stock, rules, cell, scrolls=scrolls))
    maker.givens["FIELD_PAPER"] = _field_paper(stock, rules, looks)
    maker.warnings += [say_clash(stock.game, one) for one in looks.clashes()[:_MOST_CLASHES]]
    if rules.pile_count() and not tray:
        maker.warnings.append(phrase("The screen has no room to show the piles."))


def _field_paper(stock: Stock, rules: Rules, looks: Looks) -> int:
    """Where free tokens move over a bare field, one fill rubs them out."""
    tiles = {tile for board in stock.boards for tile in looks.ground(board)}
    has_extras = rules.has_covers() or rules.has_numbers() or rules.shows_effects()
    if has_extras or is_pointed_at(stock) or not all(token.free for token in stock.game.tokens):
        return NOTHING
    return (
        next(iter(tiles)).paper
        if len(tiles) == 1 and not any(t.picture for t in tiles)
        else NOTHING
    )


def _game_givens(stock: Stock, rules: Rules) -> Numbers:
    manifest, tokens = stock.compiled.manifest, stock.game.tokens
    keys = lie_of(stock).keys(stock)
    keyed = {move.token for move, key in zip(manifest.moves[1:], keys, strict=True) if key}
    if not keyed - {""}:  # keys that are the player's are taken to steer their first kind
        keyed = {next((token.name for token in tokens if not token.neutral), "")}
    depths = {t.layer or "": depth for t, depth in zip(tokens, stock.art.depths, strict=True)}
    layers = range(rules.layers())
    return {
        "LATTICE_COLUMNS": rules.columns(),
        "LATTICE_CELLS": rules.columns() * rules.rows(),
        "LAYER_COUNT": rules.layers(),
        "LAYERS_UPWARDS": sorted(layers, key=lambda one: depths.get(manifest.layers[one], 0)),
        "SEAT_COUNT": rules.seats(),
        "IS_TICKING": rules.tick_rate() > 0,
        "HAS_PICKER": is_pointed_at(stock),
        "KEYS_USED": sum(1 << key for key in set(keys) - {Key.NONE}),
        "KIND_IS_KEYED": [int(kind in keyed) for kind in manifest.kinds] or [0],
        "GREEDY_BOTS": rules.seats() > 1,
        "TAKE_BACKS": _take_backs(stock, rules),
        "JOURNAL_ROOM": _JOURNAL_ROOM,
    }


def _take_backs(stock: Stock, rules: Rules) -> int:
    """Each is a copy of the state."""
    fixtures = (one for screen in stock.screens.screens for one in fixtures_in(screen))
    if rules.tick_rate() or not any(one.style == "take_back" for one in fixtures):
        return 0
    shared = {id(part) for part in _parts_of(rules)}
    twin = rules.twin()
    numbers = sum(len(part) + _NUMBERS_A_PART for part in _parts_of(twin) if id(part) not in shared)
    return max(1, min(_NUMBERS_FOR_TAKE_BACKS // numbers, _MOST_TAKE_BACKS))


def _parts_of(thing: object) -> Iterator[Sized]:
    """The arrays and records that a running program's record leads to."""
    if isinstance(thing, list):
        yield thing
    elif not isinstance(thing, int):
        yield vars(thing)
        for value in vars(thing).values():
            yield from _parts_of(value)


def _view_givens(maker: KitMaker, stock: Stock, looks: Looks, view: Box) -> Numbers:
    glass, cell, lie = maker.glass, looks.side, lie_of(stock)
    widths = [extent.halves * cell // 2 for extent in lie.extents]
    rows = [extent.rows for extent in lie.extents]
    is_hidden = glass.is_mono and glass.has_buttons and cell < _SEEN_UNDER_CURSOR
    scrolls = max(widths) > view.width or max(rows) * cell > view.height
    grain = 1
    if glass.draws == "amulet":
        grain = cell
        for area in _touch_areas(view, cell, lie.rules.is_hex()):
            maker.touch_area(area)
    return {
        "STEERS_BY_BUTTONS": glass.has_buttons,
        "STEERS_BY_TOUCH": glass.has_touch,
        "TILE": cell,
        "DRAWS_SHAPES": glass.draws != "pixels",
        "CURSOR_BLINKS": is_hidden and is_pointed_at(stock),
        "VIEW_LEFT": view.x,
        "VIEW_TOP": view.y,
        "VIEW_WIDTH": view.width,
        "VIEW_HEIGHT": view.height,
        "VIEW_GRAIN": grain,
        "VIEW_SCROLLS": scrolls,
        "FOLLOWS_TOKEN": scrolls and bool(stock.game.camera and stock.game.camera.follows),
        "VIEW_PAPER": looks.paper,
        "VIEW_INK": looks.ink,
        "EDGE_INK": looks.ink if glass.is_mono else maker.colour(*_EDGE_COLOUR),
        "BOARD_OF_LEVEL": [
            stock.board_of_level.get(level, 0) for level in range(max(stock.levels) + 1)
        ],
        "BOARD_COLUMNS": [board.layout.columns for board in stock.boards],
        "BOARD_ROWS": rows,
        "BOARD_WIDTHS": widths,
        "BOARD_TRIMS": [extent.left * cell // 2 for extent in lie.extents],
    }


def _touch_areas(view: Box, cell: int, is_hex: bool) -> Iterator[Box]:
    """One a cell, or two where rows are offset. A board that is only steered needs fewer."""
    sizes = ((cell * times, cell * times) for times in count(1))
    width, height = (cell // 2, cell) if is_hex else next(sizes)
    while ceil(view.width / width) * ceil(view.height / height) > MOST_TOUCH_AREAS:
        width, height = next(sizes)
    for y in range(0, view.height, height):
        for x in range(0, view.width, width):
            size = min(width, view.width - x), min(height, view.height - y)
            yield Box(view.x + x, view.y + y, *size)


def _ground_givens(maker: KitMaker, stock: Stock, looks: Looks) -> Numbers:
    """Rows that are alike are stored once."""
    tiles = {Tile(looks.paper, None): 0}
    places: dict[tuple[int, ...], int] = {}
    grounds: list[int] = []
    starts: list[int] = []
    first_rows = []
    for board in stock.boards:
        numbers = [tiles.setdefault(tile, len(tiles)) for tile in looks.ground(board)]
        first_rows.append(len(starts))
        for first in range(0, len(numbers), board.layout.columns):
            row = tuple(numbers[first : first + board.layout.columns])
            if places.setdefault(row, len(grounds)) == len(grounds):
                grounds += row
            starts.append(places[row])
    return {
        "BOARD_FIRST_ROWS": first_rows,
        "GROUND_ROWS": starts,
        "GROUNDS": grounds,
        "GROUND_PAPERS": [tile.paper for tile in tiles],
        "GROUND_PICTURES": [maker.picture(t.picture) if t.picture else NOTHING for t in tiles],
    }


def _mark_givens(maker: KitMaker, stock: Stock, looks: Looks) -> Numbers:
    """A picture that the game never shows takes no room."""
    is_marked, has_effects = is_pointed_at(stock), lie_of(stock).rules.shows_effects()
    return {
        **{
            f"{name}_PICTURE": maker.picture(looks.mark(Mark[name])) if is_marked else 0
            for name in _MARKS
        },
        "GLOW_PICTURE": maker.picture(looks.glow()) if has_effects else 0,
        "BLAST_PICTURE": maker.picture(looks.blast()) if has_effects else 0,
    }


def _numeral_givens(maker: KitMaker, rules: Rules, looks: Looks, *, has_tray: bool) -> Numbers:
    digits = looks.digits() if rules.has_numbers() or has_tray else ()
    if rules.has_numbers() and not digits:
        maker.warnings.append(phrase("The cells are too small to show their numbers."))
    width, height = (digits[0].width, digits[0].height) if digits else (0, 0)
    return {
        "NUMBERED_CELLS": rules.columns() * rules.rows() if rules.has_numbers() and digits else 0,
        "NUMERALS": [maker.picture(digit) for digit in digits] or [0],
        "NUMERAL_WIDTH": width,
        "NUMERAL_HEIGHT": height,
        "LARGEST_NUMERAL": 10 ** min(looks.side // width, _MOST_DIGITS) - 1 if digits else 0,
    }


def _tray_givens(stock: Stock, looks: Looks, view: Box, rows: int) -> Numbers:
    """An empty slot parts each pile from the next."""
    piles = stock.compiled.manifest.piles if rows else ()
    cell = looks.side
    abreast = ceil(len(piles) / rows) if rows else 1
    pitch = (view.width // cell + 1) // abreast
    places = [divmod(pile, abreast) for pile in range(len(piles))] or [(0, 0)]
    return {
        "TRAY_PILES": len(piles),
        "TRAY_ROWS": rows,
        "TRAY_SLOTS": max(1, pitch - 1),
        "TRAY_LEFTS": [view.x + column * pitch * cell for _, column in places],
        "TRAY_TOPS": [view.y + view.height + row * cell for row, _ in places],
        "TRAY_INKS": [_ink_of(stock, looks, pile.seat) for pile in piles] or [0],
        "TRAY_OWNERS": [NOBODY if pile.seat is None else pile.seat for pile in piles] or [0],
    }


def _ink_of(stock: Stock, looks: Looks, seat: int | None) -> int:
    if seat is None or looks.glass.is_mono:
        return looks.ink
    colour = stock.art.colours[seat]
    if is_faint_on(colour, [f"#{paper_of(looks.glass):06x}"]):
        colour = blend(colour, "#ffffff", 0.35)
    return looks.maker.colour(*bytes.fromhex(colour[1:]))
