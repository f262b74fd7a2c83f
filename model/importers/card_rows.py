"""Takes the rows of a spreadsheet into a table of cards, by name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from model.cards import Number, Value
from model.icons import icon_codes
from model.importers.imported import Namer
from model.spreadsheets.figures import BadCell, whole_number
from model.spreadsheets.rows import SheetRow, Spreadsheet, name_key
from model.table_cells import cell_text
from model.table_edits import (
    as_column_name,
    as_name,
    check_rows,
    copies_in,
    full_row,
    reader_of,
    with_column,
    with_entries,
)
from model.tables import Column, ColumnSort, Entry, Table
from model.text import Mistake
from model.wording import Phrase, phrase

NAME_HEADINGS = ("name", "card name", "card", "title")
_COPIES_HEADINGS = ("copies", "quantity", "qty", "count")
_FIGURE = re.compile(r"[-+\u2212(]?\W?\d[\d .,'’]*\W?")
_LONGEST_CHOICE = 24
_LONGEST_MADE_NAME = 48


@dataclass(frozen=True)
class Merge:
    """`table` has the rows taken in, and still has the `missing` cards. With `mistakes` it is void.

    A change is a card's name, and for each cell its column, old text and new text.
    """

    table: Table
    sorts: Mapping[str, ColumnSort]  # of the new columns
    new: tuple[str, ...] = ()
    changed: tuple[tuple[str, tuple[tuple[str, str, str], ...]], ...] = ()
    missing: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    remarks: tuple[Phrase, ...] = ()

    @property
    def summary(self) -> Phrase:
        new, changed, missing = len(self.new), len(self.changed), len(self.missing)
        return phrase(
            "{new} new, {changed} changed, {same} unchanged, {missing} not in the spreadsheet",
            new=new,
            changed=changed,
            same=len(self.table.entries) - new - changed - missing,
            missing=missing,
        )

    def without_missing(self) -> Table:
        gone = set(self.missing)
        return with_entries(self.table, (one for one in self.table.entries if one.name not in gone))


def merged(table: Table, sheet: Spreadsheet, sorts: Mapping[str, ColumnSort] = {}) -> Merge:
    """Effects, the face and columns that the sheet lacks are kept. `sorts` overrule guesses."""
    own = {name_key(column.name) for column in table.columns}
    keys = [name_key(as_column_name(heading)) for heading in sheet.headings]
    name_at, copies_at = (
        next((keys.index(one) for one in headings if one in keys and one not in own), None)
        for headings in (NAME_HEADINGS, _COPIES_HEADINGS)
    )
    remarks, found = list(sheet.remarks), dict[str, ColumnSort]()
    for column in (one for one in table.columns if name_key(one.name) not in keys):
        remarks.append(phrase("The spreadsheet has no “{name}”, which is kept.", name=column.name))
    for at, name in enumerate(map(as_column_name, sheet.headings)):
        if at not in (name_at, copies_at) and keys[at] not in own:
            found[name] = sorts.get(name) or _sort_of(sheet, at, remarks)
            table = with_column(table, Column(name=name, sort=found[name]))
    if name_at is None:
        names = _made_names(sheet, [at for at in range(len(keys)) if at != copies_at])
        remarks.append(phrase("No column is headed “name”, so cards are named by their cells."))
    else:
        names = list(map(as_name, sheet.column(name_at)))
    taker = _Taker(table, keys, copies_at)
    for name, row in zip(names, sheet.rows, strict=True):
        taker.take(name, row)
    return taker.result(found, remarks)


class _Taker:
    def __init__(self, table: Table, keys: list[str], copies_at: int | None) -> None:
        self._table, self._copies_at = table, copies_at
        self._entries = list(table.entries)
        self._places = {name_key(entry.name): at for at, entry in enumerate(table.entries)}
        self._readers = [
            (at, keys.index(name_key(column.name)), reader_of(table, at))
            for at, column in enumerate(table.columns)
            if name_key(column.name) in keys
        ]
        self._lines: dict[str, int] = {}
        self._mistakes: list[Mistake] = []

    def take(self, name: str, row: SheetRow) -> None:
        key = name_key(name)
        if not key:
            self._refuse(row, phrase("This row has no name."))
        elif (first := self._lines.setdefault(key, row.line)) != row.line:
            said = phrase("“{name}” is on line {line} too.", name=name, line=first)
            self._refuse(row, said.then(phrase("Rename one, or add a column “copies”.")))
        else:
            at = self._places.setdefault(key, len(self._entries))
            if at == len(self._entries):
                self._entries.append(Entry(name=name))
            self._entries[at] = self._updated(self._entries[at], row)

    def _updated(self, entry: Entry, row: SheetRow) -> Entry:
        args, copies = full_row(self._table.columns, entry.args), entry.copies
        for at, source, read in self._readers:
            try:
                value = read(row.cells[source])
                args[at] = args[at] if cell_text(value) == cell_text(args[at]) else value
            except BadCell as error:
                self._refuse(row, error.message, self._table.columns[at].name)
        try:
            copies = copies if self._copies_at is None else copies_in(row.cells[self._copies_at])
        except BadCell as error:
            self._refuse(row, error.message, _COPIES_HEADINGS[0])
        if (tuple(args), copies) == (entry.args, entry.copies):
            return entry
        return entry.model_copy(update={"args": tuple(args), "copies": copies})

    def _refuse(self, row: SheetRow, why: Phrase, column: str = "") -> None:
        said = phrase("In “{column}”, {why}", column=column, why=why) if column else why
        self._mistakes.append(Mistake(row.line, 0, said))

    def result(self, sorts: Mapping[str, ColumnSort], remarks: list[Phrase]) -> Merge:
        before = self._table.entries
        try:
            check_rows(len(self._entries))
        except BadCell as error:
            self._mistakes.insert(0, Mistake(0, 0, error.message))
        pairs = zip(before, self._entries, strict=False)
        changes = (
            (old.name, tuple(self._changes(old, new))) for old, new in pairs if old is not new
        )
        return Merge(
            with_entries(self._table, self._entries),
            sorts,
            new=tuple(entry.name for entry in self._entries[len(before) :]),
            changed=tuple(change for change in changes if change[1]),
            missing=tuple(one.name for one in before if name_key(one.name) not in self._lines),
            mistakes=tuple(self._mistakes),
            remarks=tuple(remarks),
        )

    def _changes(self, old: Entry, new: Entry) -> Iterator[tuple[str, str, str]]:
        columns = self._table.columns
        if old.copies != new.copies:
            yield _COPIES_HEADINGS[0], str(old.copies), str(new.copies)
        for column, was, now in zip(columns, full_row(columns, old.args), new.args, strict=False):
            if was != now:
                yield column.name, cell_text(was), cell_text(now)


def _sort_of(sheet: Spreadsheet, at: int, remarks: list[Phrase]) -> ColumnSort:
    cells = [cell for cell in sheet.column(at) if cell]
    folded, heading = {cell.casefold() for cell in cells}, name_key(sheet.headings[at])
    figures = [cell for cell in cells if _FIGURE.fullmatch(cell)]
    if not cells:
        return "text"
    if (odd := _first_odd(sheet, at)) is None:
        return "number"
    if folded <= {"yes", "no", "true", "false", "y", "n", "x", "✓", "✔"}:
        return "flag"
    if all(re.fullmatch(r"#[0-9a-f]{6}", cell) for cell in folded):
        return "colour"
    if all(re.search(r"\.(png|jpe?g|gif|webp|svg)$", cell) for cell in folded):
        return "image"
    if heading in ("icon", "art", "symbol") and set(cells) <= icon_codes().keys():
        return "icon"
    if 4 * len(figures) >= 3 * len(cells):
        said = phrase(
            "“{name}” is not read as numbers. Line {line}: {why}",
            name=sheet.headings[at],
            line=odd[0],
            why=odd[1],
        )
        remarks.append(said)
    if stray := next(
        (one for one in cells if one[-1] in ".,;" and one[:-1].casefold() in folded), None
    ):
        said = phrase("“{text}” differs from another cell only by its end.", text=stray)
        remarks.append(said)
    is_prose = 2 * sum(cell[-1] in ".?!" for cell in cells) >= len(cells)
    is_short = not is_prose and max(map(len, cells)) <= _LONGEST_CHOICE
    is_choice = (
        is_short
        and len(figures) < len(cells)
        and (len(folded) < len(cells) or not any(" " in cell for cell in cells))
    )
    return "choice" if is_choice else "text"


def _first_odd(sheet: Spreadsheet, at: int) -> tuple[int, Phrase] | None:
    """The first cell that is no whole number: its line, and why not."""
    for line, cells in sheet.rows:
        try:
            whole_number(cells[at] or "0")
        except BadCell as error:
            return line, error.message
    return None


def _made_names(sheet: Spreadsheet, columns: list[int]) -> list[str]:
    """Of as few of the first columns as tell the rows apart."""
    names = [""] * len(sheet.rows)
    for at in columns[:3]:
        names = [
            as_name(f"{one} {cell}") for one, cell in zip(names, sheet.column(at), strict=True)
        ]
        if len(set(names)) == len(names) and not all(map(str.isdigit, names)):
            break
    namer = Namer()
    return [namer.fresh(name[:_LONGEST_MADE_NAME].strip() or "Card") for name in names]


def table_rows(table: Table) -> list[list[str | int]]:
    """Headings and rows that `merged` takes in again unchanged."""
    own = {name_key(column.name) for column in table.columns}
    name, copies = (
        next((one for one in headings if one not in own), headings[0])
        for headings in (NAME_HEADINGS, _COPIES_HEADINGS)
    )
    rows: list[list[str | int]] = [[name, copies, *(column.name for column in table.columns)]]
    for entry in table.entries:
        cells = full_row(table.columns, entry.args)[: len(table.columns)]
        rows.append([entry.name, entry.copies, *map(sheet_cell, cells)])
    return rows


def sheet_cell(value: Value) -> str | int:
    return value.value if isinstance(value, Number) else cell_text(value)
