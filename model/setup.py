"""The set-up as tokens on cells, rather than as the grid of symbols that stores it."""

from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import NamedTuple

from model.cells import Cell
from model.game import EMPTY_CELL, Board, Game, Legend, Row, Setup
from model.paths import set_at


class Placed(NamedTuple):
    token: str
    owner: str | None


def placements(game: Game) -> dict[Cell, Placed]:
    """Those beyond the board's edge are included, so that shrinking a board loses nothing."""
    meanings = {legend.symbol: placed_by(game, legend) for legend in game.setup.legend}
    return {
        (column, row): meanings[symbol]
        for row, line in enumerate(reversed(game.setup.rows))
        for column, symbol in enumerate(line.symbols)
        if symbol in meanings
    }


def placed_by(game: Game, legend: Legend) -> Placed:
    """A legend need not name the owner of a token that can have only one."""
    owners = owners_of(game, legend.token)
    implied = owners[0] if len(owners) == 1 else None
    return Placed(legend.token, implied if legend.owner is None else legend.owner)


def owners_of(game: Game, token_name: str) -> tuple[str | None, ...]:
    """Who may have a token of this kind. A neutral one has the owner None."""
    token = next((token for token in game.tokens if token.name == token_name), None)
    if token is not None and (token.neutral or token.owner is not None):
        return (None if token.neutral else token.owner,)
    return tuple(player.name for player in game.players)


def with_placements(game: Game, placed: Mapping[Cell, Placed]) -> Game:
    """Symbols and comments that are still in use stay as they were."""
    legends = _legends(game, dict.fromkeys(placed.values()))
    rows = _rows(game, {cell: legends[what].symbol for cell, what in placed.items()})
    legend = tuple(legends.values())
    setup = Setup(notes=game.setup.notes, remark=game.setup.remark, rows=rows, legend=legend)
    return set_at(game, ("setup",), setup)


def resize_board(game: Game, columns: int, rows: int) -> Game:
    board = Board(**{**dict(game.board or Board()), "columns": columns, "rows": rows})
    return with_placements(set_at(game, ("board",), board), placements(game))


def _legends(game: Game, used: Mapping[Placed, None]) -> dict[Placed, Legend]:
    legends = {
        placed_by(game, legend): legend
        for legend in game.setup.legend
        if placed_by(game, legend) in used or legend.notes or legend.remark
    }
    for what in used:
        if what not in legends:
            symbol = _fresh_symbol(what.token, (legend.symbol for legend in legends.values()))
            implied = owners_of(game, what.token) == (what.owner,)
            owner = None if implied else what.owner
            legends[what] = Legend(symbol=symbol, token=what.token, owner=owner)
    return legends


def _fresh_symbol(token: str, symbols: Iterable[str]) -> str:
    letters = [letter for letter in token if letter.isalnum()] or ["t"]
    cased = (case for letter in letters for case in (letter.upper(), letter.lower()))
    taken = set(symbols)
    numbered = (f"{letters[0]}{number}" for number in count(2))
    return next(symbol for symbol in chain(cased, numbered) if symbol not in taken)


def _rows(game: Game, symbols: Mapping[Cell, str]) -> tuple[Row, ...]:
    old = game.setup.rows[::-1]
    commented = [(0, index) for index, row in enumerate(old) if row.notes or row.remark]
    if not symbols and not commented:
        return ()
    corner = (game.board.columns - 1, game.board.rows - 1) if game.board else (0, 0)
    columns, rows = (max(axis) + 1 for axis in zip(corner, *symbols, *commented, strict=True))
    return tuple(
        Row(
            notes=old[row].notes if row < len(old) else (),
            remark=old[row].remark if row < len(old) else None,
            symbols=tuple(symbols.get((column, row), EMPTY_CELL) for column in range(columns)),
        )
        for row in reversed(range(rows))
    )
