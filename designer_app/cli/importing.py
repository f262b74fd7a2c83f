"""The command that makes a game of another program's file."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from designer_app.cli.reporting import complain, fail, print_line
from model.files import save_text
from model.text import Mistake, Unreadable, write_game


def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Levels, a map or a sheet.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="GAME", help="The new game.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite GAME.")] = False,
    skip_malformed: Annotated[
        bool, typer.Option("--skip-malformed", help="Name such levels, and import the others.")
    ] = False,
) -> None:
    """Make a game of a Sokoban collection, a Tiled map, or a sprite's sheet (.png, .json)."""
    from model.importers import read_import

    if output.is_dir():
        fail(f"{output}: That is a folder. Give the name of a file.")
    if not output.parent.is_dir():
        fail(f"{output}: There is no folder {output.parent}.")
    if output.exists() and file.exists() and output.samefile(file):
        fail(f"{output}: That is the file to import. Choose another.", 2)
    if output.exists() and not replace:
        fail(f"{output}: There is such a file already. Choose another name, or add --replace.")
    try:
        imported = read_import(file)
    except Unreadable as error:
        _name(file, error.mistakes)
        raise typer.Exit(1) from None
    game = imported.game
    _name(file, imported.mistakes)
    if imported.mistakes and not skip_malformed:
        fail(f"Nothing was written. --skip-malformed imports the other {len(game.levels)}.")
    for remark in imported.remarks:
        complain(f"{file}: warning: {remark}")
    try:
        with imported.images_in(output.parent):
            save_text(output, write_game(game))
    except OSError as error:
        fail(f"{output}: It cannot be written: {str(error.strerror).rstrip('.')}.")
    print_line(f"{output}: {imported.summary}")


def _name(file: Path, mistakes: Iterable[Mistake]) -> None:
    for mistake in mistakes:
        complain(f"{file}{f':{mistake.line}' if mistake.line else ''}: {mistake.message}")
