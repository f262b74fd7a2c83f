"""Checks on a game's parts that need no look inside its cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter

from model import limits
from model.cards import Name, Number
from model.game import Behaving, Game, Named, Option, TraitUse
from model.icons import icon_codes
from model.paths import Path, get_at
from model.validation import fixes
from model.validation.findings import Findings
from model.validation.problem import Fix
from model.wording import phrase

# Names in one group must differ. A player and a token may share one.
_VALUES = ("options", "zones", "piles", "variables", "defines")
_OTHERS = (
    "uses",
    "actions",
    "sounds",
    "sprites",
    "players",
    "tables",
    "traits",
    "layers",
    "levels",
    "endings",
    "scenarios",
    "screens",
)
_UNKNOWN = {
    "players": phrase("There is no player called “{name}”."),
    "tokens": phrase("There is no token called “{name}”."),
    "layers": phrase("There is no layer called “{name}”."),
    "sprites": phrase("There is no sprite called “{name}”."),
    "levels": phrase("There is no level called “{name}”."),
    "options": phrase("There is no option called “{name}”."),
}
_MOST = {"players": limits.MOST_PLAYERS, "tokens": limits.TOKENS, "layers": limits.LAYERS}


def check_structure(game: Game, findings: Findings) -> None:
    for group in name_groups(game):
        _check_names(game, group, findings)
    for field, most in _MOST.items():
        if len(getattr(game, field)) > most:
            message = phrase("A game can have at most {most} of these.", most=most)
            findings.error((field, most), message)
    for index, option in enumerate(game.options):
        check_option(option, ("options", index), findings)
    _check_tokens(game, findings)
    _check_players(game, findings)


def name_groups(game: Game) -> Iterator[list[Path]]:
    """The paths of parts whose names must all differ."""
    yield [path for field in _VALUES for path in _paths(game, (field,))]
    yield from (_paths(game, (field,)) for field in _OTHERS)
    tables = _paths(game, ("tables",))
    rows = (row for table in tables for row in _paths(game, (*table, "entries")))
    yield [*_paths(game, ("tokens",)), *rows]
    yield from (_paths(game, (*table, "columns")) for table in tables)
    for holder, _ in behaving_parts(game):
        yield from (_paths(game, (*holder, field)) for field in ("moves", "rules", "laws"))
        variables = _paths(game, (*holder, "variables"))
        yield from [variables] if holder else []
        yield from (_paths(game, (*variable, "choices")) for variable in variables)
    yield from (_paths(game, (*option, "choices")) for option in _paths(game, ("options",)))
    for sprite in _paths(game, ("sprites",)):
        yield from (_paths(game, (*sprite, field)) for field in ("layers", "states"))
    for trait in _paths(game, ("traits",)):
        yield from (_paths(game, (*trait, field)) for field in ("parameters", "endings"))
    yield from (_paths(game, (*define, "parameters")) for define in _paths(game, ("defines",)))
    yield from (_paths(game, (*zone, "areas")) for zone in _paths(game, ("zones",)))


def behaving_parts(game: Game) -> Iterator[tuple[Path, Behaving | Game]]:
    yield (), game
    for path in (*_paths(game, ("traits",)), *_paths(game, ("tokens",))):
        yield path, get_at(game, path)


def traits_of(holder: Behaving | Game, path: Path) -> Iterator[tuple[Path, TraitUse]]:
    field = "mechanics" if isinstance(holder, Game) else "traits"
    return (((*path, field, index), use) for index, use in enumerate(getattr(holder, field)))


def find_part(game: Game, field: str, name: str, path: Path, findings: Findings) -> int | None:
    """The index of the player, token, layer or option that the name at the path refers to."""
    parts: Sequence[Named] = getattr(game, field)
    names = [part.name for part in parts]
    if name in names:
        findings.uses[field, names.index(name)].append(path)
        return names.index(name)
    findings.unknown(path, replace(_UNKNOWN[field], values=(("name", name),)), name, names)
    return None


def names_in(game: Game, group: Iterable[Path]) -> Iterator[str]:
    for holder, paths in groupby(group, itemgetter(slice(-1))):
        parts = get_at(game, holder)
        yield from [parts[path[-1]].name for path in paths]


def _paths(game: Game, path: Path) -> list[Path]:
    return [(*path, index) for index in range(len(get_at(game, path)))]


def _check_names(game: Game, group: list[Path], findings: Findings) -> None:
    seen = set()
    for path, name in zip(group, names_in(game, group), strict=True):
        if not name.strip():
            findings.error((*path, "name"), phrase("This has no name."))
        elif name in seen:
            message = phrase("The name “{name}” is used twice.", name=name)
            fix = fixes.numbered_name(game, path, group) if findings.has_few else None
            findings.error((*path, "name"), message, phrase("Rename or remove one of them."), fix)
        seen.add(name)


def check_option(option: Option, path: Path, findings: Findings) -> None:
    match option.value:
        case _ if option.choices:
            if option.value not in [Name(name=choice.name) for choice in option.choices]:
                message = phrase("“{name}” must start as one of its choices.", name=option.name)
                findings.error((*path, "value"), message)
        case Name(name="yes" | "no"):
            pass
        case Number(value=number) if not option.allows(number):
            message = phrase("The option “{name}” is outside its own range.", name=option.name)
            findings.error((*path, "value"), message, fix=fixes.within_range(option, number, path))
        case Number():
            pass
        case _:
            message = phrase("The option “{name}” must be a number, yes or no.", name=option.name)
            hint = phrase("For anything else, give it choices.")
            findings.error((*path, "value"), message, hint)


def _check_tokens(game: Game, findings: Findings) -> None:
    for index, token in enumerate(game.tokens):
        path = ("tokens", index)
        if token.owner is not None:
            find_part(game, "players", token.owner, (*path, "owner"), findings)
        if token.owner is not None and token.neutral:
            message = phrase("“{name}” cannot both be neutral and have an owner.", name=token.name)
            fix = Fix(phrase("Keep the owner"), (*path, "neutral"), False)
            findings.error((*path, "owner"), message, fix=fix)
        if token.layer is not None:
            find_part(game, "layers", token.layer, (*path, "layer"), findings)
        icon = token.look.icon
        if icon is not None and icon not in icon_codes():
            message = phrase("There is no icon called “{name}”.", name=icon)
            findings.unknown((*path, "look", "icon"), message, icon, icon_codes())


def _check_players(game: Game, findings: Findings) -> None:
    for seat, (before, player) in enumerate(pairwise(game.players)):
        if before.optional and not player.optional:
            message = phrase("Players who may be left out must come last.")
            path = ("players", seat, "optional")
            fix = Fix(phrase("Always seat “{name}”", name=before.name), path, False)
            findings.error(path, message, fix=fix)
