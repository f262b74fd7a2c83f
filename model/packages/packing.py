"""Makes a package of a game, a library or a mod."""

import unicodedata
from pathlib import Path, PureWindowsPath
from typing import TypeVar

import resources
from model import limits
from model.assets import asset_problems, images_of, load_image, named_assets
from model.beside import folded, locate, package_of
from model.game import Game, Needed
from model.packages.archive import Package, check_names, checksums_of, too_large
from model.packages.bases import base_package
from model.packages.manifest import GAME_FILE, BadPackage, Kind, PackageManifest, package_name
from model.packages.needs import check_chain, package_for
from model.packages.store import find_installed
from model.packages.versions import compatible_with
from model.sound_files import sound_to_share
from model.text import write_game
from model.text.mod_lines import original_of
from model.validation import analyse
from model.wording import label, phrase

_Needed = TypeVar("_Needed", bound=Needed)
_LONGEST_ABOUT = 2_000


def kind_of(game: Game) -> Kind:
    return "mod" if game.base else "library" if game.package.library else "game"


def name_of(game: Game) -> str:
    """What it is called as a package."""
    name = package_name(game.package.name.strip() or game.cover.title)
    is_unnamed_mod = game.base and not game.package.name.strip() and not _has_own_title(game)
    return package_name(f"{name[:40]} mod") if is_unnamed_mod else name


def extended_by(game: Game) -> str | None:
    return package_name(game.base.name) if game.base else None


def needs_of(game: Game) -> list[Needed]:
    """The lines that ask for a package. What a mod's game uses is for that game to ask for."""
    taken = original_of(game.base).uses if game.base else ()
    uses = [
        use
        for use in game.uses
        if use.carried is None and use.name not in resources.libraries() and use not in taken
    ]
    return [game.base, *uses] if game.base and base_package(game.base) else [*uses]


def pack(game: Game, folder: Path | None) -> Package:
    """`folder` has its images and sounds. Raises BadPackage."""
    refuse_errors(game, folder)
    name, needs = name_of(game), needs_of(game)
    if name in resources.libraries() and game.package.library:
        raise BadPackage(phrase("“{name}” is a bundled library. Choose another name.", name=name))
    extends = extended_by(game)
    if name == extends:
        raise BadPackage(phrase("A mod needs another name than the game that it extends."))
    game = game.model_copy(
        update={
            "base": game.base and _with_range(game.base, needs),
            "uses": tuple(_with_range(use, needs) for use in game.uses),
        }
    )
    files = _files(game, folder)
    manifest = PackageManifest(
        kind=kind_of(game),
        name=name,
        version=game.package.version,
        title=game.cover.title if _has_own_title(game) else label(name).capitalize(),
        about=_about(game)[:_LONGEST_ABOUT],
        author=game.package.author,
        licence=game.package.licence,
        extends=extends,
        dependencies={package_name(one.name): one.version or "" for one in needs_of(game)},
        checksums=checksums_of(files),
    )
    refuse_strangers(game, manifest)
    return Package(manifest, files)


def refuse_errors(game: Game, folder: Path | None) -> None:
    for problem in (*analyse(game).problems, *asset_problems(game, folder)):
        if problem.stops_export:
            raise BadPackage(phrase("It has an error.").then(problem.message.then(problem.hint)))


def refuse_strangers(game: Game, manifest: PackageManifest) -> None:
    """A package reaches no further than its own files and those of its dependencies."""
    reached = _reached(manifest, (manifest.name,), set())
    named = [package_name(one.name) for one in needs_of(game)]
    lenders = filter(None, map(package_of, named_assets(game).values()))
    for name in (*named, *(one for one in lenders if one not in resources.examples())):
        if name not in reached:
            said = phrase("It takes from “{name}”, which is not among its dependencies.", name=name)
            raise BadPackage(said)


def _reached(manifest: PackageManifest, chain: tuple[str, ...], seen: set[str]) -> set[str]:
    names = set(manifest.dependencies)
    for name, wanted in manifest.dependencies.items():
        check_chain(chain, name)
        if (found := find_installed(name, wanted)) and found.manifest.label not in seen:
            seen.add(found.manifest.label)
            names |= _reached(found.manifest, (*chain, name), seen)
    return names


def _has_own_title(game: Game) -> bool:
    return game.base is None or game.cover.title != original_of(game.base).cover.title


def _about(game: Game) -> str:
    """The first paragraph that is its own: a mod inherits those of its game."""
    taken = original_of(game.base).cover.about if game.base else ()
    return next((one.text for one in game.cover.about if one not in taken), "")


def _with_range(needed: _Needed, needs: list[Needed]) -> _Needed:
    """The lock is its author's own: a player gets the newest version in the range."""
    found = package_for(needed) if needed in needs else None
    if found is None:
        return needed
    wanted = needed.version or compatible_with(found.version)
    return needed.model_copy(update={"version": wanted, "locked": None})


def _files(game: Game, folder: Path | None) -> dict[str, bytes]:
    images = set(images_of(game).values())
    written: dict[str, tuple[str, str]] = {}
    for name in (one for one in named_assets(game).values() if package_of(one) is None):
        tidy = unicodedata.normalize("NFC", "/".join(PureWindowsPath(name).parts))
        _, first = written.setdefault(folded(tidy), (tidy, name))
        if locate(folder, first) != locate(folder, name):
            said = phrase(
                "“{one}” and “{other}” are one file on some systems.", one=first, other=name
            )
            raise BadPackage(said.then(phrase("Rename or remove one of them.")))
    check_names([GAME_FILE, *(tidy for tidy, _ in written.values())])
    files = {GAME_FILE: write_game(game).encode()}
    room = limits.PACKAGE_BYTES - len(files[GAME_FILE])
    for tidy, name in written.values():
        files[tidy] = (
            load_image(folder, name).data
            if name in images
            else sound_to_share(locate(folder, name), name)
        )
        room -= len(files[tidy])
        if room < 0:
            raise too_large()
    return files
