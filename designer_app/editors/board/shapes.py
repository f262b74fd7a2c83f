"""Changes a board's shape so that it is ready to use, with all that was on it."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

from designer_app.editors.board.markings import cells_of, with_chain
from designer_app.editors.board.sheets import ZoneSheet, uncut
from model.cells import Cell
from model.game import Board, BoardShape, Facing, Game, Marking
from model.levels import at_level
from model.paths import set_at
from model.setup import all_placements, resize_board
from model.topology import board_of, topology_of

_NEW: dict[BoardShape, dict[str, Any]] = {
    "square": {"columns": 8, "rows": 8},
    "hex": {"columns": 7, "rows": 7, "outline": "hexagon"},
    "track": {"columns": 8, "rows": 6},
    "graph": {"columns": 7, "rows": 7},
}
_LOOKS: dict[BoardShape, dict[str, Any]] = {
    "square": {"pattern": "checkered", "numbered": False, "hide_coordinates": False},
    "hex": {"pattern": "grid", "numbered": False, "hide_coordinates": False},
    "track": {"pattern": "checkered", "numbered": True, "hide_coordinates": True},
    "graph": {"pattern": "plain", "numbered": False, "hide_coordinates": False},
}
_BEARINGS: dict[Facing, int] = {
    "north": 0, "south": 180, "east": 90, "west": 270,
    "north_east": 60, "south_west": 240, "south_east": 120, "north_west": 300,
}  # fmt: skip


def with_shape(game: Game, shape: BoardShape) -> Game:
    """What only another shape uses is kept, for a change back."""
    old = game.board
    if old and old.shape == shape:
        return game
    board = old or Board(**_NEW[shape])
    # A look that the designer did not choose is the old shape's, and changes with it.
    usual = _LOOKS[board.shape]
    changes = {f: v for f, v in _LOOKS[shape].items() if getattr(board, f) == usual[f]}
    if board.pattern in ("lines", "edges") and shape != "square":
        changes["pattern"] = _LOOKS[shape]["pattern"]
    if shape in ("track", "graph"):
        changes |= {"wrap_columns": False, "wrap_rows": False}
    game = set_at(game, ("board",), board.model_copy(update={**changes, "shape": shape}))
    if old is None:
        game = resize_board(game, board.columns, board.rows)
    return _faced(_roomy(game), was_track=bool(old and old.shape == "track"))


def with_layout(game: Game, layout: str) -> Game:
    """A track that becomes drawn starts as it was."""
    board = board_of(game) or Board()
    if layout == "drawn" and not cells_of(board.route):
        route = uncut(board).route
        game = set_at(game, ("board", "route"), with_chain(board.route, route))
    if "ring" in (layout, board.layout) and layout != "drawn":
        game = set_at(game, ("board", "loops"), layout == "ring")
    return set_at(game, ("board", "layout"), layout)


def _roomy(game: Game) -> Game:
    """Gives the board a cell wherever there is something."""
    board = board_of(game) or Board()
    topology = uncut(board)
    used = set(filter(topology.holds, _used(game)))
    fits = bool(topology.cells) and used <= topology.cells
    if board.shape == "track":
        return with_layout(game, board.layout if fits else "winding")
    if fits or board.shape == "square":
        return game
    if board.shape == "hex":
        return set_at(game, ("board", "outline"), "rhombus")
    return set_at(game, ("board", "lines"), (*board.lines, *_grid(board, used)))


def _used(game: Game) -> Iterable[Cell]:
    for each in (game, *(at_level(game, index) for index in range(len(game.levels)))):
        yield from (cell for cell, _ in all_placements(each))
        for index in range(len(each.zones)):
            yield from ZoneSheet(index).read(each)
    board = game.board or Board()
    for marking in (*board.paints, *board.labels, *board.spaces, *board.links):
        yield from cells_of(marking)


def _grid(board: Board, used: set[Cell]) -> list[Marking]:
    """A few evenly spaced lines, and one more through each row and column that is used."""

    def spaced(side: int, axis: int) -> list[int]:
        gaps = 2 if side % 2 else 3
        even = {round(step * (side - 1) / gaps) for step in range(gaps + 1)}
        return sorted(even | {cell[axis] for cell in used})

    columns, rows = spaced(board.columns, 0), spaced(board.rows, 1)
    across = [with_chain(None, [(column, row) for column in columns]) for row in rows]
    return across + [with_chain(None, [(column, row) for row in rows]) for column in columns]


def _faced(game: Game, *, was_track: bool) -> Game:
    topology = topology_of(game.board or Board())
    facings = [player.facing for player in game.players]
    if topology.board.shape == "track":
        facings = ["north"] * len(facings)
    elif was_track and len(set(facings)) == 1:
        round_the_table = cycle(facing for facing in _BEARINGS if facing in topology.facings)
        facings = [next(round_the_table) for _ in facings]
    for seat, facing in enumerate(facings):
        # A tie goes clockwise, so that players who were opposite still are.
        turns = {
            to: (_BEARINGS[to] - _BEARINGS[facing] + 179) % 360 - 180 for to in topology.facings
        }
        nearest = min(turns, key=lambda to: abs(turns[to]))
        game = set_at(game, ("players", seat, "facing"), nearest)
    return game
