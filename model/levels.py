"""A level as a whole game, so that it is edited and compiled like any other."""

from collections.abc import Iterator

from model.cards import Value
from model.game import Area, Game, Level, Marking
from model.paths import Path, get_at, set_at
from model.remembering import remembered
from model.topology import board_of
from model.wording import label
from model.zones import cells_value

VALUED = ("options", "variables", "zones")
"""The parts that a level can give another value."""


def first_level(game: Game) -> int:
    """Where play starts: at level 1 if only levels set tokens out, and else at 0, its own."""
    return int(bool(game.levels) and not (game.setup.legend or game.placings))


@remembered
def title_of(level: Level) -> str:
    return level.title or label(level.name)


def at_level(game: Game, index: int) -> Game:
    """The game with this level's size, cut-out cells, values and set-up, and no levels."""
    level = game.levels[index]
    own = {"setup": level.setup, "placings": level.placings}
    merged = game.model_copy(update={**own, "levels": (), "scenarios": ()})
    values = {area.name: area.value for area in level.values}
    for path, name in _valued(game):
        if name in values:
            merged = set_at(merged, (*path, "value"), values[name])
    board = board_of(merged)
    if board is None:
        return merged
    size = {"columns": level.columns or board.columns, "rows": level.rows or board.rows}
    sized_by = None if level.columns or level.rows else board.sized_by
    changes = {**size, "sized_by": sized_by, "cut": level.cut or board.cut}
    return set_at(merged, ("board",), board.model_copy(update=changes))


def with_level(game: Game, index: int, edited: Game) -> Game:
    """Takes back a game from `at_level` after an edit. What a level cannot hold is everyone's."""
    level, before = game.levels[index], at_level(game, index)
    apart = {field: getattr(game, field) for field in ("setup", "placings", "levels", "scenarios")}
    result = edited.model_copy(update=apart)
    shared: dict[str, Value | None] = {n: get_at(game, (*p, "value")) for p, n in _valued(game)}
    areas = {area.name: area for area in level.values}
    for path, name in _valued(edited):
        value = get_at(edited, (*path, "value"))
        if name in shared and value is not None and (value != shared[name] or name in areas):
            areas[name] = set_at(areas.get(name, Area(name=name)), ("value",), value)
            result = set_at(result, (*path, "value"), shared[name])
    fields = {**dict(level), "setup": edited.setup, "values": tuple(areas.values())}
    fields["placings"] = edited.placings
    if game.board and before.board and edited.board:
        own = ("columns", "rows", "cut")
        was, now = dict(before.board), dict(edited.board)
        fields |= {field: now[field] for field in own if now[field] != was[field]}
        if was["cut"] and not now["cut"] and game.board.cut:
            fields["cut"] = Marking(cells=cells_value(()))  # with none, it would have the board's
        kept = {field: getattr(game.board, field) for field in own}
        if now["sized_by"] == was["sized_by"]:
            kept["sized_by"] = game.board.sized_by
        result = set_at(result, ("board",), edited.board.model_copy(update=kept))
    return set_at(result, ("levels", index), Level(**fields))


def _valued(game: Game) -> Iterator[tuple[Path, str]]:
    for field in VALUED:
        yield from (((field, at), part.name) for at, part in enumerate(getattr(game, field)))
