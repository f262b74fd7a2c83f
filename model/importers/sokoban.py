"""A Sokoban collection as levels for the rules of the crates example."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import resources
from model import limits
from model.cells import Cell
from model.files import load_game
from model.game import EMPTY_CELL, Legend, Level, Marking, Paragraph, Row, Setup
from model.importers.imported import Imported, Namer, as_text, read_bytes, refusal
from model.importers.sok_file import Notes, Puzzle, split_collection
from model.text import Mistake, Unreadable
from model.wording import Phrase, label, phrase
from model.zones import cells_value

_USUAL_SIGNS = str.maketrans("pPbB-_", "@+$*  ")
_SYMBOLS = dict(zip("#@+$*. ", f"wkKcCo{EMPTY_CELL}", strict=True))
_TOKENS = {
    "#": ("Wall",),
    "@": ("Worker",),
    "+": ("Worker", "Goal"),
    "$": ("Crate",),
    "*": ("Stored", "Goal"),
    ".": ("Goal",),
}
_LEGENDS = {
    sign: [Legend(symbol=_SYMBOLS[sign], token=token) for token in tokens]
    for sign, tokens in _TOKENS.items()
}
_RUN = re.compile(r"(\d*)(.)")
_MOST_SIGNS = (limits.BOARD_SIDE + 1) ** 2
_MOST_TEXT = limits.LINE_LENGTH // 10  # room for escapes, and for a name beside a title


class _Malformed(Exception):
    def __init__(self, line: int, message: Phrase) -> None:
        super().__init__(line, message)
        self.line, self.message = line, message


def import_collection(path: Path) -> Imported:
    header, puzzles = split_collection(as_text(read_bytes(path)))
    if not puzzles:
        raise refusal(phrase("It has no Sokoban level, drawn with # for walls and $ for crates."))
    if len(puzzles) > limits.LEVELS:
        said = phrase("It has {count} levels.", count=len(puzzles))
        raise refusal(said.then(phrase("A game can have {most}.", most=limits.LEVELS)))
    levels, mistakes, remarks, names, cells = [], [], [], Namer(), 0
    for number, puzzle in enumerate(puzzles, 1):
        try:
            grid, lines = _grid(puzzle)
            cells += len(grid) * len(grid[0])
            if cells > limits.IMPORT_CELLS:
                most = f"{limits.IMPORT_CELLS:,}"
                raise refusal(phrase("Its levels have over {most} cells in all.", most=most))
            levels.append(_level(puzzle, grid, lines, number, names))
        except _Malformed as error:
            mistakes.append(Mistake(error.line, 0, _called(number, puzzle, error.message)))
            continue
        if not any("$" in row for row in grid):
            remarks.append(_called(number, puzzle, phrase("It is solved as it starts.")))
    if not levels:
        raise Unreadable(*mistakes)
    if saved := sum(puzzle.notes.saved_games for puzzle in puzzles):
        remarks.append(phrase("Solutions and saved games are left out: {count}.", count=saved))
    crates = load_game(resources.examples()["crates"]).game
    try:
        about = crates.cover.about + _about(header, 1)
    except _Malformed as error:
        raise refusal(error.message, error.line) from None
    cover = crates.cover.model_copy(update={"title": header.title or path.stem, "about": about})
    game = crates.model_copy(update={"cover": cover, "levels": tuple(levels), "scenarios": ()})
    return Imported(game, mistakes=tuple(mistakes), remarks=tuple(remarks))


def _called(number: int, puzzle: Puzzle, message: Phrase) -> Phrase:
    if title := puzzle.notes.title[:60]:
        return phrase("Level {number} (“{title}”): {it}", number=number, title=title, it=message)
    return phrase("Level {number}: {it}", number=number, it=message)


def _level(puzzle: Puzzle, grid: list[str], lines: list[int], number: int, names: Namer) -> Level:
    signs = "".join(grid)
    _check_counts(signs, grid, lines)
    outside, about = _outside(grid, lines), _about(puzzle.notes, puzzle.line)
    title = puzzle.notes.title or str(number)
    title = f"Level {title}" if title.isdecimal() else title  # a bare number means the nth level
    name = names.fresh(title)
    return Level(
        name=name,
        title=None if label(name) == title else title,
        columns=len(grid[0]),
        rows=len(grid),
        about=about,
        cut=Marking(cells=cells_value(outside)) if outside else None,
        setup=Setup(
            rows=tuple(map(_row, grid)),
            legend=tuple(one for sign in _LEGENDS if sign in signs for one in _LEGENDS[sign]),
        ),
    )


@lru_cache(maxsize=4096)
def _row(signs: str) -> Row:
    return Row(symbols=tuple(map(_SYMBOLS.__getitem__, signs)))


def _about(notes: Notes, line: int) -> tuple[Paragraph, ...]:
    longest = max(map(len, (notes.title, *notes.paragraphs)))
    if longest > _MOST_TEXT or len(notes.paragraphs) > limits.ITEMS // 2:
        said = phrase(
            "Notes can have {count} paragraphs of {length} characters.",
            count=limits.ITEMS // 2,
            length=_MOST_TEXT,
        )
        raise _Malformed(line, said)
    return tuple(Paragraph(text=text) for text in notes.paragraphs)


def _grid(puzzle: Puzzle) -> tuple[list[str], list[int]]:
    """Rows of one length with no margin, and the line that each is on."""
    rows, lines = [], []
    for line, written in enumerate(puzzle.rows, puzzle.line):
        signs = _spelled_out(written, line).translate(_USUAL_SIGNS)
        if odd := re.search(r"[^#@+$*. |]", signs):
            sign = phrase("A tab") if odd[0] == "\t" else phrase("“{sign}”", sign=odd[0])
            said = phrase("{sign} is not one of the signs # @ + $ * . and space.", sign=sign)
            raise _Malformed(line, said)
        for row in signs.removesuffix("|").split("|"):
            rows.append(row.rstrip())
            lines.append(line)
        if len(rows) > limits.BOARD_SIDE:
            raise _too_large(line)
    margin = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
    widest = max(rows, key=len)
    if len(widest) - margin > limits.BOARD_SIDE:
        raise _too_large(lines[rows.index(widest)])
    return [row.ljust(len(widest))[margin:] for row in rows], lines


def _spelled_out(written: str, line: int) -> str:
    """A number repeats the sign after it, or the group in brackets."""
    if not re.search(r"[\d()]", written):
        return written
    if len(written) > _MOST_SIGNS:
        raise _too_large(line)
    unpaired = _Malformed(line, phrase("A bracket has no partner."))
    groups, text = list[tuple[str, int]](), ""
    for digits, sign in _RUN.findall(written):
        times = int(digits[:9] or 1)
        if sign == "(":
            groups.append((text, times))
            text, sign = "", ""
        elif sign == ")":
            if not groups:
                raise unpaired
            sign, (text, times) = text, groups.pop()
        if len(text) + len(sign) * times > _MOST_SIGNS or len(groups) > limits.TEXT_NESTING:
            raise _too_large(line)
        text += sign * times
    if groups:
        raise unpaired
    return text


def _too_large(line: int) -> _Malformed:
    most = limits.BOARD_SIDE
    return _Malformed(line, phrase("A board can have {most} columns and {most} rows.", most=most))


def _check_counts(signs: str, grid: list[str], lines: list[int]) -> None:
    workers = [found.start() // len(grid[0]) for found in re.finditer("[@+]", signs)]
    crates, goals = (sum(map(signs.count, some)) for some in ("$*", ".*+"))
    if not workers:
        raise _Malformed(lines[0], phrase("It has no worker, which is written @."))
    if len(workers) > 1:
        raise _Malformed(lines[workers[1]], phrase("It has a second worker."))
    if not crates:
        raise _Malformed(lines[0], phrase("It has no crate, which is written $."))
    if crates != goals:
        said = phrase(
            "It needs as many crates as goals, and has {crates} and {goals}.",
            crates=crates,
            goals=goals,
        )
        raise _Malformed(lines[0], said)


def _outside(grid: list[str], lines: list[int]) -> list[Cell]:
    """The bare floor that the worker is walled off from. A stored crate may stand for a wall."""
    # Sets of cells are bits of a number. A frame round the grid is where the worker would get out.
    width = len(grid[0]) + 2
    signs = "".join(("!" * width, *(f"!{row}!" for row in grid), "!" * width))

    def cells(some: str) -> int:
        return int(signs[::-1].translate(_marking(some)), 2)

    def spread(some: int) -> int:
        return some | some << 1 | some >> 1 | some << width | some >> width

    frame, worker = cells("!"), cells("@+")
    for floor in (cells("@+$. *"), cells("@+$. ")):
        reached, before = worker, 0
        while reached != before and not reached & spread(frame):
            reached, before = spread(reached) & floor, reached
        if not (gap := reached & spread(frame)):
            bare = _places(cells(" ") & ~reached)
            return [(at % width - 1, len(grid) - at // width) for at in bare]
    line = lines[next(_places(gap)) // width - 1]
    raise _Malformed(line, phrase("Its wall has a gap, so the worker could walk out."))


@lru_cache
def _marking(some: str) -> dict[int, str]:
    return {ord(sign): "01"[sign in some] for sign in (*_SYMBOLS, "!")}


def _places(bits: int) -> Iterator[int]:
    return (found.start() for found in re.finditer("1", f"{bits:b}"[::-1]))
