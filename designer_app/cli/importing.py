"""The command that makes a game of another program's file."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from designer_app.cli.reporting import complain, fail, print_line
from model.edits import new_game
from model.files import load_game, save_text
from model.text import Mistake, Unreadable, write_game

if TYPE_CHECKING:
    from model.importers import Imported

_Read = TypeVar("_Read")


def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Cards, levels, a map or a sheet.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="GAME", help="The new game.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite GAME.")] = False,
    skip_malformed: Annotated[
        bool, typer.Option("--skip-malformed", help="Name such levels, and import the others.")
    ] = False,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="The table for cards.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="A workbook's sheet.")] = None,
    remove_missing: Annotated[
        bool, typer.Option("--remove-missing", help="Delete cards that the spreadsheet lacks.")
    ] = False,
) -> None:
    """Make a game of a spreadsheet, a Sokoban collection, a Tiled map or a sprite's sheet.

    A spreadsheet (.csv, .tsv, .xlsx) updates the cards of a GAME that exists, by name.
    """
    from model.importers import SPREADSHEETS, read_import

    if output.is_dir():
        fail(f"{output}: That is a folder. Give the name of a file.")
    if not output.parent.is_dir():
        fail(f"{output}: There is no folder {output.parent}.")
    if output.exists() and file.exists() and output.samefile(file):
        fail(f"{output}: That is the file to import. Choose another.", 2)
    if file.suffix.lower() in SPREADSHEETS:
        from designer_app.cli.importing_cards import CardChoices, imported_cards

        game = _read(output, load_game).game if output.exists() and not replace else new_game()
        choices = CardChoices(table, sheet, remove_missing)
        imported, lines = _read(file, lambda _: imported_cards(file, game, output.parent, choices))
        _write(file, imported, output, lines)
        return
    if output.exists() and not replace:
        fail(f"{output}: There is such a file already. Choose another name, or add --replace.")
    imported = _read(file, read_import)
    game = imported.game
    _name(file, imported.mistakes)
    if imported.mistakes and not skip_malformed:
        fail(f"Nothing was written. --skip-malformed imports the other {len(game.levels)}.")
    _write(file, imported, output, [str(imported.summary)])


def _read(file: Path, read: Callable[[Path], _Read]) -> _Read:
    try:
        return read(file)
    except Unreadable as error:
        _name(file, error.mistakes)
        raise typer.Exit(1) from None


def _write(file: Path, imported: "Imported", output: Path, lines: list[str]) -> None:
    for remark in imported.remarks:
        complain(f"{file}: warning: {remark}")
    try:
        with imported.images_in(output.parent):
            save_text(output, write_game(imported.game))
    except OSError as error:
        fail(f"{output}: It cannot be written: {str(error.strerror).rstrip('.')}.")
    for line in (f"{output}: {lines[0]}", *lines[1:]):
        print_line(line)


def _name(file: Path, mistakes: Iterable[Mistake]) -> None:
    for mistake in mistakes:
        complain(f"{file}{f':{mistake.line}' if mistake.line else ''}: {mistake.message}")
