"""Edits that reach across a game."""

from collections.abc import Iterable
from itertools import count
from operator import is_

from model.cards import Name, Quote
from model.game import (
    Alternative,
    Dropped,
    Ending,
    Game,
    Law,
    Legend,
    Level,
    Move,
    Named,
    Rule,
    Use,
    Variable,
)
from model.levels import VALUED
from model.paths import Path, get_at, remove_at, set_at
from model.quotes import with_name_changed
from model.remembering import remembered
from model.scenarios import at_board, with_boards
from model.scene_edits import without_placings
from model.screens import with_gap_renamed
from model.setup import placed_by, without_lines
from model.sprites import SpriteState
from model.validation import analyse
from model.validation.clock import SPEED_PATH, first_speed
from model.validation.levels import LEGEND_FIELDS
from model.validation.structure import behaving_parts, name_groups, names_in
from model.wording import Explained, label, phrase

__all__ = ["NameTaken", "fresh_name", "label", "new_game", "remove_part", "rename"]

_WHOSE = (("name",), ("of",), ("token",), ("owner",))


class NameTaken(Explained):
    """A name that is empty, or would change what another name means."""


def new_game() -> Game:
    return Game(uses=(Use(name="board_games"),))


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
    is_shared = uses or any(_is_handed_on(game, declaration) for declaration in declarations)
    if path[:-1] in LEGEND_FIELDS and any(use[0] == "levels" for use in uses):
        renamed = _renamed_in_legends(game, LEGEND_FIELDS[path[:-1]], old, name)
        uses = [use for use in uses if use[0] != "levels" or use[2] != "setup"]
    for where in (*(declarations if is_shared else [path]), *uses):
        found = get_at(renamed, where)
        if (where[0] == "screens" or "prints" in where) and where[-1] == "text":
            renamed = set_at(renamed, where, with_gap_renamed(found, old, name))
        elif isinstance(found, Quote):
            renamed = set_at(renamed, where, with_name_changed(found, old, name))
        else:
            renamed = set_at(renamed, where if isinstance(found, str) else (*where, "name"), name)
    if path[0] == "defines" and path[2:3] == ("parameters",):
        sentence = get_at(game, (*path[:2], "sentence"))
        reworded = sentence and sentence.replace(f"{{{old}}}", f"{{{name}}}")
        renamed = set_at(renamed, (*path[:2], "sentence"), reworded)
    if _clashes(renamed, path) or _captures(game, renamed, name):
        raise NameTaken(phrase("“{name}” already means something else here.", name=name))
    return renamed


def remove_part(game: Game, path: Path) -> Game:
    """A token or a player takes its placements with it. Cards that name it become problems."""
    name = getattr(get_at(game, path), "name", "")
    if path[:-1] in (("tokens",), ("players",)):
        game = _without_placed(game, 0 if path[0] == "tokens" else 1, name)
        game = without_placings(game, 0 if path[0] == "tokens" else 1, name)
    uses = analyse(game).uses(path)
    for use in uses:
        if use[-1] in ("extends", "sized_by", "layer", "faces", "follows", "sprite", "key"):
            game = set_at(game, use, None)
        elif use == SPEED_PATH:
            game = set_at(game, use, first_speed(game))
    # A scenario's value for the part goes with it, as a level's does.
    given = {use[:4] for use in uses if use[0] == "scenarios" and use[4:] in _WHOSE}
    for line in sorted(given, reverse=True):
        if line[2] in ("values", "reserves"):
            game = remove_at(game, line)
    for berth in sorted({use[:3] for use in uses if use[0] == "tabletop"}, reverse=True):
        game = remove_at(game, berth)
    for holder, field in (("zones", "areas"), ("levels", "values")):
        if len(path) == 2 and path[0] in (("players",) if holder == "zones" else VALUED):
            parts = tuple(_without_area(part, field, name) for part in getattr(game, holder))
            game = set_at(game, (holder,), parts)
    return remove_at(game, path)


def _without_area(part: Named, field: str, name: str) -> Named:
    areas = getattr(part, field)
    kept = tuple(area for area in areas if area.name != name)
    return part if len(kept) == len(areas) else set_at(part, (field,), kept)


def _renamed_in_legends(game: Game, field: str, old: str, name: str) -> Game:
    """All levels at once, since there may be thousands."""
    lines = {id(line): line for level in game.levels for line in level.setup.legend}
    new = {
        key: set_at(line, (field,), name)
        for key, line in lines.items()
        if getattr(line, field) == old
    }

    def renamed(level: Level) -> Level:
        legend = tuple([new.get(id(line), line) for line in level.setup.legend])
        if all(map(is_, legend, level.setup.legend)):
            return level
        return level.model_copy(update={"setup": level.setup.model_copy(update={"legend": legend})})

    return set_at(game, ("levels",), tuple(map(renamed, game.levels)))


def _without_placed(game: Game, field: int, name: str) -> Game:
    @remembered
    def goes(line: Legend) -> bool:
        return placed_by(game, line)[field] == name

    def cleared(level: Level) -> Level:
        setup = without_lines(level.setup, goes)
        return level if setup is level.setup else level.model_copy(update={"setup": setup})

    emptied = set_at(game, ("levels",), tuple(map(cleared, game.levels)))
    emptied = with_boards(emptied, lambda path: without_lines(at_board(game, path).setup, goes))
    return set_at(emptied, ("setup",), without_lines(game.setup, goes))


def _namesakes(game: Game, path: Path) -> list[Path]:
    """Follow-ups, heirs and variables find each other by name, so they are renamed together."""
    part = get_at(game, path)
    if isinstance(part, SpriteState):
        states = ((at, sprite.states) for at, sprite in enumerate(game.sprites))
        return [
            ("sprites", at, "states", index)
            for at, own in states
            for index, state in enumerate(own)
            if state.name == part.name
        ]
    if not isinstance(part, Move | Rule | Law | Ending | Variable | Alternative):
        return [path]
    paths = [other for group in name_groups(game) for other in group]
    sorts: tuple[type[Named], ...] = (type(part),)
    if not isinstance(part, Variable | Alternative):
        sorts += (Dropped,)
        for holder, one in behaving_parts(game):
            paths += [(*holder, "dropped", index) for index in range(len(one.dropped))]
    parts = ((other, get_at(game, other)) for other in paths)
    return [other for other, one in parts if isinstance(one, sorts) and one.name == part.name]


def _is_handed_on(game: Game, path: Path) -> bool:
    parents = {token.extends for token in game.tokens}
    return path[0] == "traits" or (path[0] == "tokens" and get_at(game, path[:2]).name in parents)


def _clashes(game: Game, path: Path) -> bool:
    name = get_at(game, path).name
    group = next((group for group in name_groups(game) if path in group), [])
    return list(names_in(game, group)).count(name) > 1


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
