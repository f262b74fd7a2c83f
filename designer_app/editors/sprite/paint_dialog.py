"""Paints frames in a window of its own. All its strokes become one new sheet, and one edit."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageOps
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QPushButton, QToolButton, QWidget

from designer_app.editors.sprite.paint_canvas import Brush, PaintCanvas, as_image
from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.colour_button import SWATCHES, ColourButton, Swatch
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.message import Answer, ask, tell
from designer_app.widgets.switch import Switch
from generators.art.retouching import Retouching
from model import limits
from model.saving import write_atomically
from model.wording import Explained, label, phrase
from runtime_player.hosts.qt.translation import say, tr

_BRUSHES = {
    Brush.PENCIL: (phrase("Pencil"), "pencil", "B"),
    Brush.FILL: (phrase("Fill"), "format-color-fill", "F"),
    Brush.ERASER: (phrase("Erase"), "eraser", "E"),
    Brush.PICKER: (phrase("Pick a colour"), "eyedropper", "I"),
}
_PER_ROW = 6
_OWN_COLOURS = 18


class PaintDialog(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent.window())
        self._studio, self._frame = studio, studio.frame
        self._work = Retouching(studio.sprite, studio.sheet)
        self._earlier: list[tuple[Retouching, int]] = []
        canvas = self.canvas = PaintCanvas()
        canvas.began.connect(self._remember)
        canvas.painted.connect(self._keep)
        canvas.picked.connect(self._dip)
        self._brushes = {brush: self._brush_button(brush) for brush in Brush}
        group = QButtonGroup(self)
        for one in self._brushes.values():
            group.addButton(one)
        self._brushes[Brush.PENCIL].setChecked(True)
        self._colour = ColourButton(tr("Colour"))
        self._colour.set_value(canvas.colour)
        self._colour.edited.connect(self._dip)
        self._layer = ChoiceBox(
            tr("Layer"), [(n, label(n or tr("No layer"))) for n in self._work.layers]
        )
        self._layer.edited.connect(self._show)
        self._ghost = Switch(tr("Show the frame before"), text_first=True)
        self._ghost.edited.connect(self._show)
        mirror = button(tr("Mirror"), partial(self._redraw, ImageOps.mirror), "flip-horizontal")
        colour = row(heading(tr("Colour")), STRETCH, self._colour)
        tools = row(*self._brushes.values(), STRETCH, gap=2)
        items = (tools, colour, self._swatches(), self._layer, self._ghost, mirror, STRETCH)
        side = panel(column(*items, gap=12, margins=14), "panel", "right")
        side.setFixedWidth(216)
        self._layer.setVisible(len(self._work.layers) > 1)
        easel = panel(column(canvas, margins=18), "canvas")
        body = row(side, easel, gap=0, grow=easel)
        self.setLayout(column(body, self._foot(), gap=0, grow=body))
        for each in list[QPushButton](self.findChildren(QPushButton)):
            each.setAutoDefault(False)  # Enter paints
        self.setWindowTitle(tr("Paint {name}", name=label(studio.sprite.name)))
        self.setAccessibleName(self.windowTitle())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(820, 620)
        self._show()
        canvas.setFocus()

    def reject(self) -> None:
        if self._earlier:
            drop, keep = Answer(tr("Discard"), super().reject), Answer(tr("Keep"), self._finish)
            ask(self, tr("Keep what you have painted?"), "", drop, keep)
        else:
            super().reject()

    def _brush_button(self, brush: Brush) -> QToolButton:
        name, icon_name, key = _BRUSHES[brush]
        made = icon_button(say(name), icon_name, partial(setattr, self.canvas, "brush", brush))
        made.setCheckable(True)
        made.setShortcut(key)
        made.setToolTip(f"{say(name)} ({key})")
        return made

    def _swatches(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        own = {value: value for value in self._work.colours()[:_OWN_COLOURS]}
        for at, (value, name) in enumerate(
            (own | {v: say(n) for v, n in SWATCHES.items()}).items()
        ):
            swatch = Swatch(name, value)
            swatch.clicked.connect(lambda _=False, value=value: self._dip(value))
            grid.addWidget(swatch, *divmod(at, _PER_ROW))
        return grid

    def _foot(self) -> QWidget:
        self._undo = icon_button(tr("Undo"), "undo", self._take_back)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        self._before = icon_button(tr("The frame before"), "chevron-left", partial(self._turn, -1))
        self._after = icon_button(tr("The next frame"), "chevron-right", partial(self._turn, 1))
        self._number = text_label()
        self._more = button(tr("Add a copy"), self._add_frame, "plus")
        ends = button(tr("Cancel"), self.reject), button(tr("Done"), self._finish, kind="primary")
        frames = (self._before, self._number, self._after, self._more)
        return panel(row(self._undo, STRETCH, *frames, STRETCH, *ends, margins=12), "panel", "top")

    def _layer_name(self) -> str | None:
        return self._work.layers[self._layer.currentIndex()]

    def _show(self, _chosen: object = None) -> None:
        work, frame, canvas, at = self._work, self._frame, self.canvas, self._layer.currentIndex()
        count = len(work.sprite.frames)
        canvas.under = as_image(work.flat(frame, work.layers[:at]))
        canvas.over = as_image(work.flat(frame, work.layers[at + 1 :]))
        has_ghost = self._ghost.isChecked() and frame > 0
        canvas.ghost = as_image(work.flat(frame - 1, work.layers)) if has_ghost else QImage()
        canvas.show_picture(work.picture(frame, self._layer_name()).copy())
        self._number.setText(tr("Frame {number} of {count}", number=frame + 1, count=count))
        self._before.setEnabled(frame > 0)
        self._after.setEnabled(frame < count - 1)
        self._more.setEnabled(count < limits.ITEMS)
        self._undo.setEnabled(bool(self._earlier))

    def _dip(self, colour: str) -> None:
        self.canvas.colour = colour
        self._colour.set_value(colour)
        if self.canvas.brush in (Brush.PICKER, Brush.ERASER):
            self._brushes[Brush.PENCIL].click()

    def _remember(self) -> None:
        self._earlier.append((self._work, self._frame))
        self._undo.setEnabled(True)

    def _keep(self) -> None:
        self._work = self._work.painted(self._frame, self._layer_name(), self.canvas.picture.copy())
        self.canvas.update()

    def _redraw(self, change: Callable[[Image.Image], Image.Image]) -> None:
        self._remember()
        self.canvas.show_picture(change(self.canvas.picture))
        self._keep()

    def _take_back(self) -> None:
        self._work, self._frame = self._earlier.pop()
        self._show()

    def _turn(self, by: int) -> None:
        self._frame += by
        self._show()

    def _add_frame(self) -> None:
        self._remember()
        self._work = self._work.with_copy(self._frame)
        self._turn(1)

    def _finish(self) -> None:
        try:
            if self._earlier:
                sprite, png = self._work.finished()
                write_atomically(self._studio.document.folder / sprite.image, png)
                replaced = self._studio.sprite.image
                self._studio.edit(tr("Paint {name}", name=label(sprite.name)), sprite)
                self._studio.document.drop_when_unused(replaced, sprite.image)
                self._studio.choose_frames([self._frame])
        except Explained as refusal:
            tell(self, tr("The painting cannot be kept"), say(refusal.message))
        except OSError as error:
            tell(self, tr("The painting cannot be kept"), f"{error.strerror}.")
        else:
            self.accept()
