"""A sheet's picture: its before and after, the brushes and the switches."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QSizePolicy, QToolButton, QWidget

from designer_app.document import Document
from designer_app.editors.cards.arranging import is_in_token
from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.notes import notes_of
from designer_app.editors.cards.picture import drawing
from designer_app.editors.cards.picture.brushes import BrushRow, brushes_for
from designer_app.editors.cards.picture.drawing import Edge, Side
from designer_app.editors.cards.picture.side import SideGrid
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.labels import IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.switch import Switch
from model.cells import Cell
from model.game import Board, Picture
from model.paths import Path, get_at, is_within, set_at
from model.pictures import ANY
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

_SIZERS: dict[tuple[Edge, int], Phrase] = {
    ("top", 1): phrase("Add a row above"),
    ("top", -1): phrase("Remove the top row"),
    ("left", 1): phrase("Add a column on the left"),
    ("left", -1): phrase("Remove the left column"),
    ("right", 1): phrase("Add a column on the right"),
    ("right", -1): phrase("Remove the right column"),
    ("bottom", 1): phrase("Add a row below"),
    ("bottom", -1): phrase("Remove the bottom row"),
}
_BESIDE_GRIDS = 124  # the margins, the arrow and the buttons that resize


class PictureView(QWidget):
    touched = Signal()

    def __init__(self, document: Document, sheet: Path) -> None:
        super().__init__()
        self._document, self._sheet, self._path = document, sheet, (*sheet, "picture")
        self._stroke = object()
        self._brushes = BrushRow()
        self._brushes.chosen.connect(self.touched)
        self._sides = {side: self._grid(side) for side in ("before", "after")}
        self._switches = self._make_switches()
        self._sizers = {
            key: icon_button(
                say(name), "plus" if key[1] > 0 else "minus", partial(self._resize, *key), 22
            )
            for key, name in _SIZERS.items()
        }
        self._help = text_label("", "small", wrap=True)
        self._problem = text_label("", "error", wrap=True)
        after = _captioned(row(self._sides["after"], margins=(0, 22, 0, 22)), tr("After"))
        self._after = panel(row(IconLabel("arrow-right", "muted", 22), after, gap=14))
        before = _captioned(self._surrounded(self._sides["before"]), tr("Before"))
        self.setLayout(
            column(
                self._brushes,
                row(STRETCH, before, self._after, STRETCH, gap=0),
                row(*self._switches.values(), STRETCH, gap=14),
                self._help,
                self._problem,
                gap=6,
                margins=(14, 4, 12, 10),
            )
        )
        # The grids take their size from the room that there is, so they must not claim any.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(tr("Picture"))

    def _grid(self, side: Side) -> SideGrid:
        grid = SideGrid(tr("Before") if side == "before" else tr("After"))
        grid.pressed.connect(lambda square: self._paint(side, self._brushes.entry, square))
        grid.erased.connect(partial(self._paint, side, ANY))
        grid.stroke_ended.connect(self._end_stroke)
        return grid

    def _make_switches(self) -> dict[str, Switch]:
        switches = {}
        for field, text, tip in (
            ("turned", tr("Turn"), tr("The picture also works turned to face any other way.")),
            ("mirrored", tr("Mirror"), tr("The picture also works with left and right swapped.")),
            ("after", tr("Changes the board"), tr("With no after, a picture is only a condition.")),
        ):
            switch = switches[field] = Switch(text)
            switch.setToolTip(tip)
            switch.edited.connect(partial(self._switch, field))
        return switches

    def _surrounded(self, grid: SideGrid) -> QGridLayout:
        around = QGridLayout()
        around.setSpacing(0)
        around.addWidget(grid, 1, 1)
        places: dict[Edge, Cell] = {
            "top": (0, 1),
            "left": (1, 0),
            "right": (1, 2),
            "bottom": (2, 1),
        }
        for edge, place in places.items():
            pair: list[QToolButton] = [self._sizers[edge, by] for by in (1, -1)]
            line = row(*pair, gap=0) if edge in ("top", "bottom") else column(*pair, gap=0)
            around.addLayout(line, *place, Qt.AlignmentFlag.AlignCenter)
        return around

    def _picture(self) -> Picture:
        return drawing.squared(get_at(self._document.game, self._path))

    def refresh(self) -> None:
        game, picture = self._document.game, self._picture()
        brushes = brushes_for(self._document.analysis, self._sheet, self._document.folder)
        board = game.board or Board()
        self._brushes.show_brushes(brushes)
        before, has_after = drawing.entries_of(picture, "before"), drawing.has_after(picture)
        self._sides["before"].show_entries(before, {}, brushes, board)
        if has_after:
            after = drawing.entries_of(picture, "after")
            self._sides["after"].show_entries(after, before, brushes, board)
        self._after.setVisible(has_after)
        for field, switch in self._switches.items():
            switch.set_value(has_after if field == "after" else getattr(picture, field))
        self._switches["after"].setVisible(has_after or self._sheet[-2] != "endings")
        for (edge, by), sizer in self._sizers.items():
            is_barred = by > 0 and edge in ("left", "right") and drawing.is_one_column(game)
            sizer.setEnabled(drawing.can_resize(picture, edge, by) and not is_barred)
        notes = filter(None, map(notes_of, (picture, *picture.rows)))
        self._help.setText("\n".join((self._explained(picture), *notes)))
        problems = self._document.analysis.problems
        said = (explanation(one) for one in problems if is_within(one.path, self._path))
        self._problem.setText(" ".join(dict.fromkeys(said)))
        self._problem.setVisible(bool(self._problem.text()))
        self._fit()

    def _explained(self, picture: Picture) -> str:
        if is_in_token(self._document.game, self._sheet):
            return tr("Up is forward, as the token’s owner faces.")
        if self._sheet[-2] == "moves":
            return tr("Up is forward, as the player faces. The player clicks where it happens.")
        if drawing.has_after(picture):
            return tr("It happens wherever it matches. Friends are those of the player to move.")
        return tr("It must match somewhere. Friends are those of the player to move.")

    def tab_stops(self) -> list[QWidget]:
        return [
            *self._brushes.buttons,
            *self._sides.values(),
            *self._sizers.values(),
            *self._switches.values(),
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for grid in self._sides.values():
            grid.fit((self.width() - _BESIDE_GRIDS) / 2)

    def _paint(self, side: Side, entry: str, square: Cell) -> None:
        """A drag is one edit."""
        picture = drawing.painted(self._picture(), side, square, entry)
        is_dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        self._set(tr("Paint a picture"), picture, self._stroke if is_dragging else None)

    def _end_stroke(self) -> None:
        self._stroke = object()

    def _resize(self, edge: Edge, by: int) -> None:
        self._set(say(_SIZERS[edge, by]), drawing.resized(self._picture(), edge, by))

    def _switch(self, field: str, on: bool) -> None:
        old = self._picture()
        new = drawing.with_after(old, on) if field == "after" else set_at(old, (field,), on)
        self._set(tr("Change a picture"), new)

    def _set(self, text: str, picture: Picture, merge: object = None) -> None:
        self.touched.emit()
        self._document.set(text, self._path, picture, merge)


def _captioned(grid: QLayout, caption: str) -> QLayout:
    text = text_label(caption, "muted")
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return column(text, grid, gap=0)
