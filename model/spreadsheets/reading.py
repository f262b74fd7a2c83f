"""Reads a spreadsheet from a file or from pasted text."""

from collections.abc import Collection
from pathlib import Path

from model import limits
from model.importers.imported import as_text, read_bytes, refusal
from model.spreadsheets.delimited import delimited_rows
from model.spreadsheets.rows import Spreadsheet, headed
from model.wording import phrase

_OTHER_BOOKS = (".xls", ".ods", ".numbers")


def read_spreadsheet(
    path: Path, expected: Collection[str] = (), sheet: str | None = None
) -> Spreadsheet:
    """`expected` headings help to find their row. Raises Unreadable."""
    if path.suffix.lower() in _OTHER_BOOKS:
        raise refusal(phrase("Save it as an Excel workbook (.xlsx) or as CSV first."))
    data = read_bytes(path)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() == ".xlsx":
        from model.spreadsheets.workbooks import workbook_rows

        rows, remarks = workbook_rows(data, sheet)
        return headed(rows, expected, remarks)
    text = as_text(data)
    if "\0" in text or (data and not text):
        raise refusal(phrase("It is not text. Save it as CSV or as an Excel workbook (.xlsx)."))
    return pasted_spreadsheet(text, expected)


def pasted_spreadsheet(text: str, expected: Collection[str] = ()) -> Spreadsheet:
    """Raises Unreadable."""
    if len(text) > limits.IMPORT_BYTES:
        raise refusal(phrase("It is over {most} MB.", most=limits.IMPORT_BYTES // 1_000_000))
    return headed(delimited_rows(text), expected)
