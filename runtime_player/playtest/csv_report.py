"""A report as one table, with a row for each verdict and each figure."""

import csv
from collections.abc import Callable, Iterator, Mapping
from io import StringIO
from itertools import zip_longest

from model.spreadsheets.formulas import guarded
from model.wording import Phrase, phrase
from runtime_player.playtest.report import Bars, Chart, Histogram, Lines, Report, Text

_COLUMNS = ("section", "chart", "item", "from", "to", "value", "low", "high", "count", "text")

_Row = Mapping[str, Text | float | None]


def write_csv(report: Report, translate: Callable[[str], str] = str) -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it."""

    def cell(value: Text | float | None) -> object:
        if isinstance(value, Phrase):
            value = value.worded(translate)
        if isinstance(value, str):
            return guarded(value)
        return value if value is None else round(value, 8)

    table = StringIO()
    writer = csv.DictWriter(table, _COLUMNS)
    writer.writeheader()
    writer.writerows({name: cell(value) for name, value in row.items()} for row in _rows(report))
    return table.getvalue().encode("utf-8-sig")  # or else Excel reads it as a legacy encoding


def _rows(report: Report) -> Iterator[_Row]:
    yield {
        "section": "playtest",
        "item": report.title,
        "count": report.played,
        "text": report.summary,
    }
    for finding in report.findings:
        yield {"section": "findings", "text": finding.message}
    for section in report.sections:
        yield {"section": section.key, "chart": phrase("Verdict"), "text": section.verdict}
        for chart in section.charts:
            for row in figures_of(chart):
                yield {"section": section.key, "chart": chart.title, **row}


def figures_of(chart: Chart) -> Iterator[_Row]:
    if isinstance(chart, Bars):
        for bar in chart.bars:
            low, high = bar.interval or (None, None)
            yield {
                "item": bar.label,
                "value": bar.value,
                "low": low,
                "high": high,
                "count": bar.count,
            }
    elif isinstance(chart, Histogram):
        yield from ({"from": one.first, "to": one.last, "count": one.count} for one in chart.bins)
    elif isinstance(chart, Lines):
        for line in chart.lines:
            for x, y, low, high in zip_longest(line.xs, line.ys, line.lows, line.highs):
                yield {"item": line.label, "from": x, "to": x, "value": y, "low": low, "high": high}
    else:
        for index, value in enumerate(chart.values):
            yield {"item": chart.name_at(index), "value": value}
