"""Edits that keep the free tokens of the set-up and of every level in step with the game."""

from collections import Counter
from collections.abc import Callable

from model import limits
from model.game import Board, Game
from model.levels import at_level
from model.motion import Freedom, Placing
from model.paths import Path, get_at, set_at
from model.reels import sprite_of
from model.setup import Placed, all_placements, layer_of, owners_of, with_all_placements

_Placings = tuple[Placing, ...]


def placed_as(game: Game, placing: Placing) -> Placed:
    return Placed(placing.token, placing.owner or owners_of(game, placing.token)[0])


def without_placings(game: Game, field: int, name: str) -> Game:
    """Those of a token, or with field 1 those of a player."""
    return _with_scenes(
        game, lambda old: tuple(p for p in old if placed_as(game, p)[field] != name)
    )


def well_owned(game: Game, placing: Placing) -> Placing:
    """It keeps its owner if it may. As in a legend, one who is the only one possible is unnamed."""
    owners = owners_of(game, placing.token)
    owner = placing.owner if placing.owner in owners else owners[0]
    return set_at(placing, ("owner",), owner if len(owners) > 1 else None)


def with_placings(game: Game, placings: _Placings) -> Game:
    """A kind that has too little room for them is given more."""
    counts = Counter(one.token for one in placings)
    for index, token in enumerate(game.tokens):
        if token.free and counts[token.name] > token.free.room:
            room = min(counts[token.name], limits.FREE_TOKENS)
            game = set_at(game, ("tokens", index, "free", "room"), room)
    return set_at(game, ("placings",), placings)


def with_placings_changed(game: Game, change: Callable[[Placing], Placing]) -> Game:
    return _with_scenes(game, lambda placings: tuple(map(change, placings)))


def _with_scenes(game: Game, change: Callable[[_Placings], _Placings]) -> Game:
    levels = tuple(
        set_at(one, ("placings",), change(one.placings)) if one.placings else one
        for one in game.levels
    )
    return game.model_copy(update={"levels": levels, "placings": change(game.placings)})


def with_cell_size(game: Game, size: int) -> Game:
    """Free tokens stay over the same cells."""
    scale = size / (game.board or Board()).cell_size

    def scaled(one: Placing) -> Placing:
        return one.model_copy(update={"x": round(one.x * scale), "y": round(one.y * scale)})

    return set_at(with_placings_changed(game, scaled), ("board", "cell_size"), size)


def at_natural_size(game: Game, path: Path) -> Game:
    """The token at the path is free, at its sprite's size or else a cell's."""
    token, side = get_at(game, path), (game.board or Board()).cell_size
    sprite = sprite_of(game, token.look)
    size = {"width": sprite.width if sprite else side, "height": sprite.height if sprite else side}
    return set_at(game, (*path, "free"), (token.free or Freedom()).model_copy(update=size))


def set_free(game: Game, path: Path) -> Game:
    """Those that stood on cells are put in the middle of them."""
    name, cell = get_at(game, path).name, (game.board or Board()).cell_size

    def lifted(one: Game) -> Game:
        placed = all_placements(one)
        kept = {spot: what for spot, what in placed.items() if what.token != name}
        new = tuple(
            Placing(token=name, x=x * cell + cell // 2, y=y * cell + cell // 2, owner=what.owner)
            for ((x, y), _), what in placed.items()
            if what.token == name
        )
        placings = (*one.placings, *(well_owned(game, each) for each in new))
        return set_at(with_all_placements(one, kept), ("placings",), placings) if new else one

    game = _in_each_setup(game, lifted)
    scenes = (game.placings, *(level.placings for level in game.levels))
    most = max(sum(one.token == name for one in each) for each in scenes)
    room = Freedom(room=min(max(Freedom().room, most), limits.FREE_TOKENS))
    of_cells = {"free": room, "body": None, "stacks": False, "layer": None, "reserve": None}
    return at_natural_size(set_at(game, path, get_at(game, path).model_copy(update=of_cells)), path)


def set_on_cells(game: Game, path: Path) -> Game:
    """Each goes to the cell under it, if that is empty."""
    name, cell = get_at(game, path).name, (game.board or Board()).cell_size

    def grounded(one: Game) -> Game:
        board, layer = one.board or Board(), layer_of(game, name)
        new = {
            ((each.x // cell, each.y // cell), layer): placed_as(game, each)
            for each in one.placings
            if each.token == name
            and 0 <= each.x < board.columns * cell
            and 0 <= each.y < board.rows * cell
        }
        one = set_at(one, ("placings",), tuple(e for e in one.placings if e.token != name))
        return with_all_placements(one, new | all_placements(one)) if new else one

    token = get_at(game, path).model_copy(update={"free": None, "hull": None})
    return _in_each_setup(set_at(game, path, token), grounded)


def _in_each_setup(game: Game, change: Callable[[Game], Game]) -> Game:
    levels = []
    for index, level in enumerate(game.levels):
        changed = change(at_level(game, index))
        levels.append(
            level.model_copy(update={"setup": changed.setup, "placings": changed.placings})
        )
    return set_at(change(game), ("levels",), tuple(levels))
