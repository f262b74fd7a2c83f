"""Prints and saves what a playtest found."""

import json
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from designer_app.cli import reporting
from designer_app.cli.playtest_runs import Counted, Result
from model.wording import label
from runtime_player.hosts.terminal.printing import print_line
from runtime_player.playtest import figures
from runtime_player.playtest.csv_report import figures_of, write_csv
from runtime_player.playtest.plan import patience
from runtime_player.playtest.report import Bar, Bars, Lines, Report, Section, Unit
from runtime_player.playtest.sections.results import stopped_after
from runtime_player.playtest.workers import Stop
from runtime_player.replay import write_replay

_FIELDS = ("games", "wins", "draws", "unfinished", "moves", "seconds")


def show(name: str, result: Result, as_json: bool) -> None:
    counted, report = result.counted, result.report
    if as_json:
        data = {field: getattr(counted.outcome, field) for field in _FIELDS} if counted else {}
        print(json.dumps(data | (_report_data(report) if report else {}), default=str))
    elif report:
        _print_report(report)
    elif counted:
        _print_outcome(counted)
    if counted and not report and counted.outcome.first_fault:
        stopped = f"{counted.outcome.faulted:,} of the games stopped on a fault."
        reporting.complain(f"{name}: warning: {stopped} The first: {counted.outcome.first_fault}")


def save(
    result: Result, replay: Path | None, html: Path | None, csv: Path | None, stop: Stop
) -> None:
    if csv and result.report:
        reporting.write_output(csv, write_csv(result.report))
    if html and result.report:
        from runtime_player.playtest.html_report import write_html

        reporting.write_output(html, write_html(result.report, stop=stop))
    if replay and result.counted and (first := result.counted.first_replay()):
        reporting.write_output(replay, write_replay(first).encode())


def _print_outcome(counted: Counted) -> None:
    manifest, outcome = counted.manifest, counted.outcome
    rows = [
        (f"{label(name)} won", n) for name, n in zip(manifest.players, outcome.wins, strict=True)
    ]
    rows += [("Drawn", outcome.draws), ("Unfinished", outcome.unfinished)]
    if len(manifest.players) == 1:
        rows.insert(1, ("Lost", outcome.games - sum(count for _, count in rows)))
    played = f"{figures.games(outcome.games)} between {figures.bots(counted.bots)}"
    print_line(f"{manifest.title}: {played} in {outcome.seconds:.2f} s")
    if not manifest.endings and (outcome.unfinished, outcome.faulted) == (outcome.games, 0):
        print_line(f"  {stopped_after(patience(manifest))} Add --full for scores and the like.")
        return
    _print_table((name, f"{count:,}", f"{count / outcome.games:.1%}") for name, count in rows)
    print_line(f"  {outcome.moves / outcome.games:,.1f} moves a game")


def _print_report(report: Report) -> None:
    print_line(f"{report.title}: {report.summary}")
    for finding in report.findings:
        print_line(f"warning: {finding.message.then(finding.hint)}")
    for section in report.sections:
        print_line("")
        print_line(f"{section.title}: {section.verdict}")
        _print_table(_table(section))


def _table(section: Section) -> Iterator[tuple[str, ...]]:
    """Bars side by side, or the lines of a sweep. Other charts are for the saved files."""
    charts = [chart for chart in section.charts if isinstance(chart, Bars)]
    if section.key in ("tokens", "moves", "rules"):
        yield "", *("uses a game", "in games", "users win")[: len(charts)]
        columns = [{b.label: figures.figure(b.value, c.unit) for b in c.bars} for c in charts]
        yield from ((str(name), *(one.get(name, "") for one in columns)) for name in columns[0])
    elif section.key == "cards":
        yield "", *(str(chart.title).partition(":")[0].lower() for chart in charts)
        cells = [{bar.label: _with_interval(bar, c.unit) for bar in c.bars} for c in charts]
        yield from ((str(name), *(one.get(name, "") for one in cells)) for name in cells[0])
    elif section.key == "sweep":
        lines = [(c.unit, line) for c in section.charts if isinstance(c, Lines) for line in c.lines]
        yield "", *(str(line.label) for _, line in lines)
        for x in sorted({x for _, line in lines for x in line.xs}):
            yield (
                str(x),
                *(
                    figures.figure(line.ys[line.xs.index(x)], unit) if x in line.xs else ""
                    for unit, line in lines
                ),
            )
    else:
        for chart in charts:
            for bar in chart.bars:
                yield str(bar.label), figures.figure(bar.value, chart.unit), _ends(bar, chart.unit)


def _ends(bar: Bar, unit: Unit) -> str:
    ends = " to ".join(figures.figure(end, unit) for end in bar.interval or ())
    return ends and f"({ends})"


def _with_interval(bar: Bar, unit: Unit) -> str:
    return f"{figures.figure(bar.value, unit)} {_ends(bar, unit)}".rstrip()


def _print_table(rows: Iterable[tuple[str, ...]]) -> None:
    table = list(rows)
    widths = [max(map(len, column)) for column in zip_longest(*table, fillvalue="")]
    for name, *cells in table:
        padded = name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])
        print_line("  ".join(("", *padded)).rstrip())


def _report_data(report: Report) -> dict[str, object]:
    findings = [{"message": one.message, "path": one.path} for one in report.findings]
    sections = {
        section.key: {
            "verdict": section.verdict,
            "tone": section.tone.name.lower(),
            "figures": [
                {"chart": chart.title, **row}
                for chart in section.charts
                for row in figures_of(chart)
            ],
        }
        for section in report.sections
    }
    return {"findings": findings, "sections": sections}
