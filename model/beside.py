"""Finds a file that a game names: in its folder or below it, or in an installed package."""

import unicodedata
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import resources
from model.wording import Explained, Phrase, phrase

_IN_PACKAGE = "package:"


class Outside(Exception):
    pass


class Missing(Exception):
    pass


def in_package(package: str, name: str) -> str:
    return f"{_IN_PACKAGE}{package}/{name}"


def package_of(name: str) -> str | None:
    """The package that has the file, if it is not the game's own."""
    return name[len(_IN_PACKAGE) :].partition("/")[0] if name.startswith(_IN_PACKAGE) else None


def in_version(name: str, version: str) -> str:
    """The name of a package's file that finds it in that version alone."""
    return name.replace("/", f"@{version}/", 1)


def locate(folder: Path | None, name: str) -> Path:
    """Takes names as any system writes them, since games travel between systems."""
    package = package_of(name)
    if package is None:
        return locate_in(folder, name)
    from model.packages.store import versions_of

    package, _, version = package.partition("@")
    if not version and (example := resources.examples().get(package)):
        return locate_in(example.parent, name.partition("/")[2])
    with suppress(Explained):  # the store is damaged
        for one in (one for one in versions_of(package) if version in ("", one.version)):
            return locate_in(one.folder, name.partition("/")[2])
    raise Missing


def locate_in(folder: Path | None, name: str) -> Path:
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts:
        raise Outside
    if folder is None:
        raise Missing
    found = folder
    for part in written.parts:
        entries = sorted(found.iterdir()) if found.is_dir() else []
        alike = [entry for entry in entries if folded(entry.name) == folded(part)]
        if not alike:
            raise Missing
        found = next((entry for entry in alike if entry.name == part), alike[0])
        if not found.exists():
            raise Missing
        if not found.resolve().is_relative_to(folder.resolve()):
            raise Outside
    if not found.is_file():
        raise Missing
    return found


def not_in_package(name: str) -> Phrase | None:
    package = package_of(name)
    if package is None:
        return None
    file = name.partition("/")[2]
    return phrase(
        "No installed package “{package}” has a file “{file}”.",
        package=package.replace("@", " "),
        file=file,
    )


def find_asset(folder: Path | None, name: str) -> Path | None:
    """None for a file that is missing, or is not inside the folder."""
    try:
        return locate(folder, name)
    except (Outside, Missing, OSError):
        return None


def version_of(file: Path) -> tuple[int, ...]:
    """It differs once the file has changed."""
    facts = file.stat()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
