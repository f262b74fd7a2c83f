"""Reads one sheet of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from model import limits
from model.importers.imported import refusal
from model.spreadsheets.rows import SheetRow
from model.text import Unreadable
from model.wording import Phrase, phrase

# openpyxl does not tell of these when it only reads.
_MERGED_DOWN = re.compile(rb'mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\1")\d')


def workbook_rows(data: bytes, sheet: str | None) -> tuple[list[SheetRow], list[Phrase]]:
    """Of the sheet of that name, or else the first that is filled in. Raises Unreadable."""
    try:
        with ZipFile(BytesIO(data)) as packed, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in packed.infolist()) > limits.WORKBOOK_BYTES:
                most = limits.WORKBOOK_BYTES // 1_000_000
                raise refusal(phrase("Unpacked, it is over {most} MB.", most=most))
            rows, remarks = _read(data, sheet)
            parts = (name for name in packed.namelist() if name.startswith("xl/worksheets/"))
            if any(_MERGED_DOWN.search(packed.read(name)) for name in parts):
                said = phrase("Some cells are merged over several rows. Only the first is filled.")
                remarks.append(said)
            return rows, remarks
    except Unreadable:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        said = phrase("It is damaged, locked with a password, or not an Excel workbook.")
        raise refusal(said) from None


def _read(data: bytes, wanted: str | None) -> tuple[list[SheetRow], list[Phrase]]:
    values, written = (
        load_workbook(BytesIO(data), read_only=True, data_only=is_values)
        for is_values in (True, False)
    )
    titles = [one.title for one in values.worksheets if one.sheet_state == "visible"]
    if wanted is not None and wanted not in values.sheetnames:
        said = phrase("It has no sheet “{name}”, only {names}.", name=wanted, names=_listed(titles))
        raise refusal(said)
    for title in titles if wanted is None else [wanted]:
        if rows := list(islice(_rows(values[title], written[title]), limits.SHEET_ROWS + 1)):
            others = _listed([one for one in titles if one != title])
            said = phrase(
                "This is the sheet “{name}”, and not {others}.", name=title, others=others
            )
            return rows, [said] if others and wanted is None else []
    return [], []


def _listed(titles: list[str]) -> str:
    return ", ".join(f"“{title}”" for title in titles)


def _rows(values: Any, written: Any) -> Iterator[SheetRow]:
    for sheet in (values, written):
        sheet.reset_dimensions()  # some programs state a wrong size
    for line, (cells, sources) in enumerate(zip(values.rows, written.rows, strict=True), 1):
        for cell, source in zip(cells, sources, strict=True):
            is_unknown = source.data_type == "f" and cell.value is None and cell.data_type == "n"
            if is_unknown or cell.data_type == "e":
                said = phrase("The formula in {cell} has no result.", cell=cell.coordinate)
                raise refusal(said.then(phrase("Mend it in a spreadsheet, and save.")), line)
        if any(texts := [_text(cell) for cell in cells]):
            yield SheetRow(line, (*texts, *[""] * (limits.SHEET_COLUMNS - len(texts))))


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool() as flag:
            return "yes" if flag else "no"
        case int() | float() as number:
            return f"{number * 100:.15g}%" if "%" in cell.number_format else f"{number:.15g}"
        case datetime() as moment if moment.time() == time():
            return moment.date().isoformat()
    return str(cell.value)
