"""Reads and writes CSV, and the tabbed text of the clipboard."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from model.importers.imported import refusal
from model.spreadsheets.formulas import guarded, unguarded
from model.spreadsheets.rows import SheetRow
from model.wording import phrase

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?(?=[\r\n])', re.IGNORECASE)  # as Excel reads it
_SAMPLE = 20_000  # letters


def delimited_rows(text: str, delimiter: str = "") -> Iterator[SheetRow]:
    """With no delimiter it takes the one that cuts the rows most evenly. Raises Unreadable."""
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    delimiter = delimiter or max(_DELIMITERS, key=lambda one: _evenness(text[:_SAMPLE], one))
    # Tabbed text is often not quoted at all, and a cell of it may begin with a quotation.
    is_quoted = delimiter != "\t" or not re.search(r'(^|\t)"([^"]|"")*+"[^\t\r\n]', text, re.M)
    reader = csv.reader(
        StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            yield SheetRow(line, tuple(map(unguarded, cells)))
            line = reader.line_num + 1
    except csv.Error:
        said = phrase("A cell starts with a double quote, and does not end with one.")
        raise refusal(said.then(phrase("Save it again from a spreadsheet.")), line) from None


def _evenness(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows it cuts into one number of cells, and that number."""
    rows = csv.reader(StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(cells) for cells in rows if any(cells))
    width, count = max(widths.items(), key=lambda one: one[::-1], default=(1, 0))
    return (count, width) if width > 1 else (0, 0)


def delimited_text(rows: Iterable[Sequence[str | int]], delimiter: str = ",") -> str:
    """No text in it is taken for a formula."""
    text = StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerows([guarded(one) if isinstance(one, str) else one for one in row] for row in rows)
    return text.getvalue()
