"""The `new` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import resources
from designer_app.cli import reporting
from designer_app.cli.reporting import print_line
from model.files import load_game, save_game
from model.packages import GAME_SUFFIX
from model.paths import set_at
from model.wording import label

_USUAL_START = "square_board"


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .game file to make.")],
    start: Annotated[
        str | None, typer.Option("--from", metavar="NAME", help="A template or an example to copy.")
    ] = None,
    library: Annotated[bool, typer.Option("--library", help="Make a library of traits.")] = False,
    mod_of: Annotated[
        str | None, typer.Option(metavar="GAME", help="Make a mod of an installed game or example.")
    ] = None,
) -> None:
    """Start a game, a library or a mod, which plays as it is."""
    from model.assets import copy_assets
    from model.packages.manifest import package_name
    from model.packages.starting import new_library, new_mod

    if bool(start) + library + bool(mod_of) > 1:
        reporting.fail("Choose one of --from, --library and --mod-of.", 2)
    if not file.name:
        reporting.fail("Give the name of a file, such as my_game.game.", 2)
    if file.suffix.lower() != GAME_SUFFIX:
        file = file.with_name(file.name + GAME_SUFFIX)
    title = label(file.stem[:1].upper() + file.stem[1:])
    if library or mod_of:
        game = new_mod(mod_of) if mod_of else new_library(title)
    else:
        game = load_game(_bundled(start or _USUAL_START)).game
    name = package_name(title)
    if not (game.base and name == package_name(game.base.name)):
        game = set_at(game, ("package", "name"), name)
    try:
        if file.exists() or file.is_symlink():
            reporting.fail(f"{file}: That exists already. Choose another name.")
        file.parent.mkdir(parents=True, exist_ok=True)
        if start:
            copy_assets(game, _bundled(start).parent, file.parent)
        save_game(file, set_at(game, ("cover", "title"), title))
    except OSError as error:
        reporting.fail(f"{file}: It cannot be written: {error.strerror}.")
    print_line(f"Made {file}.", sys.stdout)


def _bundled(name: str) -> Path:
    known = resources.templates() | resources.examples()
    if name not in known:
        reporting.fail(f"--from takes one of: {', '.join(known)}.", 2)
    return known[name]
