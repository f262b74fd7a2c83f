"""Finds in a design the parts that a manifest names."""

from collections.abc import Iterator

from model.game import Game
from model.heritage import SHEETS, ancestors, included_traits
from model.paths import Path, get_at
from model.validation import analyse
from model.validation.structure import traits_of
from runtime_player.manifest import Manifest
from runtime_player.playtest.build import Parts


def parts_of(game: Game, manifest: Manifest) -> Parts:
    holders: dict[str, Path] = {"": ()}
    holders |= {token.name: ("tokens", index) for index, token in enumerate(game.tokens)}
    parts = [(token, *part) for token, path in holders.items() for part in _received(game, path)]
    found = {(token, sheet, name): path for token, sheet, name, path in reversed(parts)}
    # A source is known by its name alone. Of a rule and a namesake, it is taken to be the rule.
    ranked = sorted(parts, key=lambda part: part[1] != "rules")
    sources = {name: path for _, _, name, path in reversed(ranked)}
    tables = enumerate(game.tables)
    rows = [("tables", t, "entries", at) for t, one in tables for at in range(len(one.entries))]
    return Parts(
        players=tuple(("players", seat) for seat in range(len(manifest.players))),
        kinds=(*(holders[name] for name in manifest.kinds[: manifest.token_count]), *rows),
        moves=tuple(found.get((m.token, "moves", m.name), ("moves",)) for m in manifest.moves),
        endings=tuple(found["", "endings", name] for name in manifest.endings),
        sources=tuple(sources.get(name, ("rules",)) for name in manifest.sources),
    )


def _received(game: Game, holder: Path) -> Iterator[tuple[str, str, Path]]:
    """The sheet, name and path of each part. One that replaces another comes before it."""
    own = {trait.name: ("traits", index) for index, trait in enumerate(game.traits)}
    parents = ancestors(game, get_at(game, holder)) if holder else []
    for path in (holder, *(("tokens", game.tokens.index(parent)) for parent in parents)):
        part = get_at(game, path)
        yield from ((sheet, name, (*path, sheet, at)) for sheet, at, name in _listed(part))
        for where, use in reversed(list(traits_of(part, path))):
            for trait in included_traits(analyse(game).traits, use):
                for sheet, at, name in _listed(trait):
                    yield sheet, name, (*own[trait.name], sheet, at) if trait.name in own else where


def _listed(holder: object) -> Iterator[tuple[str, int, str]]:
    for sheet in SHEETS:
        yield from ((sheet, at, one.name) for at, one in enumerate(getattr(holder, sheet, ())))
