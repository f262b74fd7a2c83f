"""Finds the installed package that a `use` or an `extends` line asks for."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import resources
from model import limits
from model.game import Base, Game, Needed
from model.packages.manifest import BadPackage, package_name
from model.packages.store import Installed, find_installed, versions_of
from model.packages.versions import ANY_VERSION, compatible_with, is_range
from model.wording import Phrase, phrase

_following: ContextVar[tuple[str, ...]] = ContextVar("following", default=())


def package_for(needed: Needed) -> Installed | None:
    """None if no version of it is installed. Raises BadPackage if only others are."""
    name, wanted = package_name(needed.name), needed.version or ANY_VERSION
    if not is_range(wanted):
        raise BadPackage(bad_range(wanted))
    found, others = find_installed(name, wanted, needed.locked), versions_of(name)
    if others and not found:
        said = phrase(
            "This needs {name} {wanted}, but what is installed is {versions}.",
            name=name,
            wanted=wanted,
            versions=", ".join(one.version for one in others),
        )
        raise BadPackage(said)
    return found


def is_example(base: Base) -> bool:
    """With no version, the name of a bundled example means that example."""
    return base.version is None and package_name(base.name) in resources.examples()


def package_used(game: Game, name: str) -> Installed | None:
    """The version that the game asks for, or else that the nearest of its dependencies does."""
    with suppress(BadPackage):  # reported on the line that asks
        base = None if game.base and is_example(game.base) else game.base
        found = [package_for(one) for one in (*game.uses, base) if one]
        for one in filter(None, found):  # it grows meanwhile
            if one.name == name:
                return one
            needed = (find_installed(*need) for need in one.manifest.dependencies.items())
            found += [other for other in needed if other not in found]
    return None


def pinned_to(package: Installed) -> dict[str, str]:
    """The settings of a new line that asks for it."""
    return {"version": compatible_with(package.version), "locked": package.version}


def bad_range(written: str) -> Phrase:
    said = phrase("“{range}” is not a range of versions.", range=written[:100])
    return said.then(phrase("Write one like ^1.2, ~1.2.3, 1.2.3 or >=1.0 <3."))


def check_chain(chain: tuple[str, ...], name: str) -> None:
    """Each package of the chain needs the next, and the last needs this one."""
    if name in chain:
        circle = " → ".join((*chain[chain.index(name) :], name))
        raise BadPackage(phrase("The dependencies are circular: {circle}.", circle=circle))
    if len(chain) >= limits.PACKAGE_NESTING:
        most = limits.PACKAGE_NESTING
        raise BadPackage(phrase("Packages can need each other at most {most} deep.", most=most))


@contextmanager
def following(name: str) -> Iterator[None]:
    """Around reading a package, which may lead to reading those that it needs."""
    check_chain(_following.get(), name)
    token = _following.set((*_following.get(), name))
    try:
        yield
    finally:
        _following.reset(token)
