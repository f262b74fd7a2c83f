"""The board's tools. Each turns a press into a stroke, which lasts until the release."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from designer_app.editors.board.inks import Ink, Sketch, TokenInk
from model.cells import Cell, cell_name
from model.edits import label
from model.game import Board, Game
from model.setup import Placed
from model.wording import Phrase, phrase
from model.zones import rectangle
from runtime_player.hosts.qt.translation import tr


class Stroke:
    """Cells may lie beyond the board's edge, since the pointer may."""

    def __init__(self, board: Board, before: Sketch, ink: Ink, start: Cell, erasing: bool) -> None:
        self.board, self.before, self.ink, self.erasing = board, before, ink, erasing
        self.start = self.end = start
        self.sketch = before
        self.held: Placed | None = None  # the token that follows the pointer
        self._cells: set[Cell] = set()

    def reach(self, cell: Cell) -> None:
        self._cells = set(filter(self._is_on_board, self._covered(cell)))
        self.end = cell
        self.sketch = self.ink.applied(self.before, self._cells, self.erasing)

    def result(self) -> Sketch:
        return self.sketch

    def deed(self, game: Game) -> str:
        return self.ink.deed(game, self.erasing)

    def _covered(self, cell: Cell) -> set[Cell]:
        raise NotImplementedError

    def _is_on_board(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.board.columns and 0 <= cell[1] < self.board.rows


class _Trail(Stroke):
    def _covered(self, cell: Cell) -> set[Cell]:
        return self._cells.union(_line(self.end, cell))


class _Block(Stroke):
    def _covered(self, cell: Cell) -> set[Cell]:
        column = min(max(cell[0], 0), self.board.columns - 1)
        return set(rectangle(self.start, (column, min(max(cell[1], 0), self.board.rows - 1))))


class _Flood(Stroke):
    def _covered(self, cell: Cell) -> set[Cell]:
        if self._cells:
            return self._cells
        content = self.ink.content(self.before, self.start)
        found, frontier = {self.start}, [self.start]
        while frontier:
            x, y = frontier.pop()
            for near in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - found:
                if self._is_on_board(near) and self.ink.content(self.before, near) == content:
                    found.add(near)
                    frontier.append(near)
        return found


class Carry(Stroke):
    """Moves a token. It changes places with one in its way, and off the board it is removed."""

    def __init__(self, board: Board, before: Sketch, start: Cell) -> None:
        super().__init__(board, before, TokenInk(), start, erasing=False)
        self.held = before.placed[start]
        self.sketch = self.ink.applied(before, {start}, erasing=True)

    def reach(self, cell: Cell) -> None:
        self.end = cell

    def result(self) -> Sketch:
        placed = dict(self.sketch.placed)
        if self._is_on_board(self.end):
            if self.end in placed:
                placed[self.start] = placed[self.end]
            placed[self.end] = self.before.placed[self.start]
        return replace(self.sketch, placed=placed)

    def deed(self, game: Game) -> str:
        name = label(self.before.placed[self.start].token)
        if self._is_on_board(self.end):
            return tr("Move {name} to {cell}", name=name, cell=cell_name(self.end))
        return tr("Remove {name}", name=name)


@dataclass(frozen=True)
class Tool:
    title: Phrase
    icon: str
    key: str
    hint: Phrase
    begin: Callable[[Board, Sketch, Ink, Cell, bool], Stroke]


def _point(board: Board, sketch: Sketch, ink: Ink, cell: Cell, erasing: bool) -> Stroke:
    if cell in sketch.placed and not erasing:
        return Carry(board, sketch, cell)
    return _Dab(board, sketch, ink, cell, erasing)


class _Dab(Stroke):
    def _covered(self, cell: Cell) -> set[Cell]:
        return {self.start}


def _rub(board: Board, sketch: Sketch, ink: Ink, cell: Cell, _erasing: bool) -> Stroke:
    return _Trail(board, sketch, ink, cell, erasing=True)


POINTER = Tool(
    phrase("Pointer"), "cursor-default-outline", "V",
    phrase("Drag a token to move it, or off the board to remove it"), _point,
)  # fmt: skip
BRUSH = Tool(
    phrase("Brush"), "brush", "B",
    phrase("Drag over cells to paint them · The right button erases"), _Trail,
)  # fmt: skip
RECTANGLE = Tool(
    phrase("Rectangle"), "rectangle-outline", "R",
    phrase("Drag from one corner to the other · The right button erases"), _Block,
)  # fmt: skip
FILL = Tool(
    phrase("Fill"), "format-color-fill", "F",
    phrase("Click a cell to fill it and all like it that it touches"), _Flood,
)  # fmt: skip
ERASER = Tool(phrase("Erase"), "eraser", "E", phrase("Drag over cells to clear them"), _rub)
TOOLS = (POINTER, BRUSH, RECTANGLE, FILL, ERASER)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """A fast pointer skips cells, so those between are filled in."""
    across, up = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(up), 1)
    for step in range(steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(up * step / steps)
