"""Edits that keep the free tokens of the set-up and of every level in step with the game."""

from collections.abc import Callable

from model.game import Board, Game
from model.levels import at_level
from model.motion import Freedom, Placing
from model.paths import Path, get_at, set_at
from model.reels import sprite_of
from model.setup import Placed, all_placements, layer_of, owners_of, with_all_placements


def well_owned(game: Game, placing: Placing) -> Placing:
    """It keeps its owner if it may. As in a legend, one who is the only one possible is unnamed."""
    owners = owners_of(game, placing.token)
    owner = placing.owner if placing.owner in owners else owners[0]
    return set_at(placing, ("owner",), owner if len(owners) > 1 else None)


def with_placings_changed(game: Game, change: Callable[[Placing], Placing]) -> Game:
    levels = tuple(
        set_at(one, ("placings",), tuple(map(change, one.placings))) if one.placings else one
        for one in game.levels
    )
    return game.model_copy(update={"levels": levels, "placings": tuple(map(change, game.placings))})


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
    of_cells = {"body": None, "stacks": False, "layer": None, "reserve": None}
    return at_natural_size(set_at(game, path, get_at(game, path).model_copy(update=of_cells)), path)


def set_on_cells(game: Game, path: Path) -> Game:
    """Each goes to the cell under it, if that is empty."""
    name, cell = get_at(game, path).name, (game.board or Board()).cell_size

    def grounded(one: Game) -> Game:
        board, layer = one.board or Board(), layer_of(game, name)
        new = {
            ((each.x // cell, each.y // cell), layer): Placed(
                name, each.owner or owners_of(game, name)[0]
            )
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
