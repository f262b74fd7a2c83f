"""A spreadsheet as headings and rows of text, without the clutter that people save round them."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from model import limits
from model.cells import column_name
from model.importers.imported import refusal
from model.wording import Phrase, label, phrase

_TITLE_ROOM = 20  # rows, among which the headings are looked for


class SheetRow(NamedTuple):
    """`line` is its number in the file."""

    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Spreadsheet:
    """Each row has a cell for each heading. The `remarks` say what was left out."""

    headings: tuple[str, ...]
    rows: tuple[SheetRow, ...]
    remarks: tuple[Phrase, ...] = ()

    def column(self, at: int) -> list[str]:
        return [row.cells[at] for row in self.rows]


def name_key(text: str) -> str:
    """Equal for two ways to type one name."""
    return " ".join(label(unicodedata.normalize("NFC", text)).casefold().split())


def headed(
    rows: Iterable[SheetRow], expected: Collection[str] = (), remarks: Iterable[Phrase] = ()
) -> Spreadsheet:
    """A row with an `expected` heading is taken for the headings. Raises Unreadable."""
    filled, said = list(_filled(rows)), list(remarks)
    if not filled:
        raise refusal(phrase("There is nothing in it."))
    top = _heading_row(filled[:_TITLE_ROOM], expected)
    first, body = filled[top], filled[top + 1 :]
    for row in filled[:top]:
        said.append(phrase("Line {line} is above the headings, and is left out.", line=row.line))
    for row in (row for row in body if row.cells == first.cells):
        said.append(phrase("Line {line} repeats the headings, and is left out.", line=row.line))
    body = [row for row in body if row.cells != first.cells]
    if len(body) > 2 and name_key(body[-1].cells[0]).rstrip(":") in ("total", "totals", "sum"):
        said.append(phrase("Line {line} is a total, and is left out.", line=body.pop().line))
    if not body:
        raise refusal(phrase("There are headings, but no rows under them."), first.line)
    used = sorted({at for row in (first, *body) for at, cell in enumerate(row.cells) if cell})
    headings = tuple(_heading(first, body, at, said) for at in used)
    keys = list(map(name_key, headings))
    if twice := next((one for one in headings if keys.count(name_key(one)) > 1), None):
        clash = phrase("Two columns are headed “{name}”. Rename one of them.", name=twice)
        raise refusal(clash, first.line)
    kept = (SheetRow(row.line, tuple(_cell(row, at) for at in used)) for row in body)
    return Spreadsheet(headings, tuple(kept), tuple(said))


def _filled(rows: Iterable[SheetRow]) -> Iterator[SheetRow]:
    count = 0
    for line, written in rows:
        cells = tuple(map(_tidy, written))
        if not any(cells) or (len(cells) == 1 and cells[0].startswith("```")):  # from a chat
            continue
        count += 1
        if count > limits.SHEET_ROWS:
            raise refusal(phrase("It has more than {most} rows.", most=limits.SHEET_ROWS))
        if any(cells[limits.SHEET_COLUMNS :]):
            said = phrase("It has more than {most} columns.", most=limits.SHEET_COLUMNS)
            raise refusal(said, line)
        if max(map(len, cells)) > limits.CELL_LENGTH:
            said = phrase("A cell has more than {most} letters.", most=limits.CELL_LENGTH)
            raise refusal(said, line)
        yield SheetRow(line, cells[: limits.SHEET_COLUMNS])


def _tidy(cell: str) -> str:
    if not cell:
        return cell
    lines = unicodedata.normalize("NFC", cell).replace("\u200b", "").replace("\ufeff", "")
    return "\n".join(lines.replace("\xa0", " ").strip().splitlines())


def _heading_row(rows: list[SheetRow], expected: Collection[str]) -> int:
    """Titles and notes above it fill few of the columns."""
    counts = [sum(map(bool, row.cells)) for row in rows]
    wide = [at for at, count in enumerate(counts) if 2 * count > max(counts)]
    known = (at for at in wide if any(name_key(cell) in expected for cell in rows[at].cells))
    return next(known, wide[0])


def _heading(first: SheetRow, body: list[SheetRow], at: int, said: list[Phrase]) -> str:
    if heading := " ".join(_cell(first, at).split()):
        return heading
    row = next(row for row in body if _cell(row, at))
    if at >= len(first.cells):
        stray = phrase("“{text}” is past the last heading.", text=row.cells[at][:40])
        hint = phrase("If it is part of the cell before it, put that cell in double quotes.")
        raise refusal(stray.then(hint), row.line)
    letter = column_name(at).upper()
    said.append(phrase("Column {letter} has no heading, so it goes by its letter.", letter=letter))
    return f"column {letter}"


def _cell(row: SheetRow, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""
