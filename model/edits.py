"""Edits that reach across a game."""

from collections.abc import Iterable
from itertools import count

from model.cards import Name
from model.game import Game, Move, Named, Use
from model.paths import Path, get_at, remove_at, set_at
from model.setup import placements, with_placements
from model.validation import analyse
from model.validation.structure import behaving_parts, name_groups
from model.wording import Explained, phrase


class NameTaken(Explained):
    """A name that is empty, or would change what another name means."""


def new_game() -> Game:
    return Game(uses=(Use(name="board_games"),))


def label(name: str) -> str:
    return name.replace("_", " ")


def fresh_name(parts: Iterable[Named | Name], wanted: str) -> str:
    taken = {part.name for part in parts}
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def rename(game: Game, path: Path, name: str) -> Game:
    """Renames the part or local name at the path, and every use. No other name changes meaning."""
    old = get_at(game, path).name
    if name == old:
        return game
    if not name.strip():
        raise NameTaken(phrase("A name cannot be empty."))
    before = analyse(game)
    declarations = _namesakes(game, path)
    uses = [use for declaration in declarations for use in before.uses(declaration)]
    renamed = game
    for where in (*(declarations if uses else [path]), *uses):
        found = get_at(renamed, where)
        renamed = set_at(renamed, where if isinstance(found, str) else (*where, "name"), name)
    if _clashes(renamed, path) or _captures(game, renamed, name):
        raise NameTaken(phrase("“{name}” already means something else here.", name=name))
    return renamed


def remove_part(game: Game, path: Path) -> Game:
    """A token or a player takes its placements with it. Cards that name it become problems."""
    name = getattr(get_at(game, path), "name", None)
    if path[:-1] in (("tokens",), ("players",)):
        field = 0 if path[0] == "tokens" else 1
        kept = {cell: what for cell, what in placements(game).items() if what[field] != name}
        game = with_placements(game, kept)
    if path[:-1] == ("players",):
        for index, zone in enumerate(game.zones):
            areas = tuple(area for area in zone.areas if area.name != name)
            game = set_at(game, ("zones", index, "areas"), areas)
    return remove_at(game, path)


def _namesakes(game: Game, path: Path) -> list[Path]:
    """Follow-ups find moves by name, so moves that one names are renamed together."""
    part = get_at(game, path)
    if not isinstance(part, Move):
        return [path]
    return [
        (*where, "moves", index)
        for where, holder in behaving_parts(game)
        for index, move in enumerate(holder.moves)
        if move.name == part.name
    ]


def _clashes(game: Game, path: Path) -> bool:
    name = get_at(game, path).name
    group = next((group for group in name_groups(game) if path in group), [])
    return any(get_at(game, other).name == name for other in group if other != path)


def _captures(game: Game, renamed: Game, name: str) -> bool:
    """Whether a use of the name, which meant something before, now means something else."""
    before, after = analyse(game), analyse(renamed)
    was, now = before.meanings(), after.meanings()
    broken = {problem.path for problem in before.errors}
    return any(
        was.get(use) != now.get(use)
        for use in {*was, *now} - broken
        if get_at(renamed, use) in (name, Name(name=name)) and after.sort_at(use) != "move"
    )
