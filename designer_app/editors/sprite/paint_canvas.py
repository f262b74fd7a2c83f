"""One layer of one frame, enlarged, to be painted on."""

from enum import Enum, auto

from PIL import Image, ImageDraw
from PySide6.QtCore import QLineF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from designer_app.editors.cards.grid import Grid
from designer_app.widgets.enlarging import paint_chequers, paint_pixels
from model.cells import Cell
from runtime_player.hosts.qt.translation import tr

_CLEAR = (0, 0, 0, 0)
_GHOST = 0.25
_LEAST_RULED = 8  # pixels of the screen for one of the frame


class Brush(Enum):
    PENCIL = auto()
    FILL = auto()
    ERASER = auto()
    PICKER = auto()


class PaintCanvas(Grid):
    """The right button and Delete erase. Shift with an arrow paints as it goes."""

    began = Signal()  # a stroke is about to change the picture
    painted = Signal()
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Frame"))
        self.setMinimumSize(320, 320)
        self.brush, self.colour = Brush.PENCIL, "#262a33"
        self.picture = Image.new("RGBA", (1, 1))
        self.under, self.over, self.ghost = QImage(), QImage(), QImage()
        self._last: Cell | None = None
        self._erases = False
        self.pressed.connect(lambda square: self._begin(square, self.brush))
        self.erased.connect(lambda square: self._begin(square, Brush.ERASER))

    def show_picture(self, picture: Image.Image) -> None:
        self.picture, (self.columns, self.rows), self._last = picture, picture.size, None
        self.update()

    def describe(self, square: Cell) -> str:
        x, y = self._pixel(square)
        ink = self._colour_at((x, y)) or tr("Clear")
        return tr("Column {column}, row {row}: {ink}", column=x + 1, row=y + 1, ink=ink)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if event.buttons() != Qt.MouseButton.NoButton and self._last and self.pointed:
            self._stroke_to(self._pixel(self.pointed))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.pointed
        super().keyPressEvent(event)
        is_shifted = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        if is_shifted and self.pointed and self.pointed != before:
            self._begin(self.pointed, self.brush)
        self._last = None

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame()
        whole = frame.cell_rect((0, 0)).united(frame.cell_rect((self.columns - 1, self.rows - 1)))
        with QPainter(self) as painter:
            paint_chequers(painter, whole)
            painter.setOpacity(_GHOST)
            paint_pixels(painter, self.ghost, whole)
            painter.setOpacity(1)
            for image in (self.under, as_image(self.picture), self.over):
                paint_pixels(painter, image, whole)
            painter.setPen(QColor(128, 128, 128, 70))
            step, is_ruled = frame.side, frame.side >= _LEAST_RULED
            for x in (whole.left() + at * step for at in range((self.columns + 1) * is_ruled)):
                painter.drawLine(QLineF(x, whole.top(), x, whole.bottom()))
            for y in (whole.top() + at * step for at in range((self.rows + 1) * is_ruled)):
                painter.drawLine(QLineF(whole.left(), y, whole.right(), y))
            self.paint_pointer(painter)

    def _pixel(self, square: Cell) -> Cell:
        return square[0], self.rows - 1 - square[1]

    def _colour_at(self, pixel: Cell) -> str:
        red, green, blue, alpha = self.picture.crop((*pixel, pixel[0] + 1, pixel[1] + 1)).tobytes()
        return QColor(red, green, blue).name() if alpha else ""

    def _ink(self) -> tuple[int, ...]:
        return _CLEAR if self._erases else (*bytes.fromhex(self.colour[1:]), 255)

    def _begin(self, square: Cell, brush: Brush) -> None:
        pixel, self._erases = self._pixel(square), brush is Brush.ERASER
        if brush is Brush.PICKER:
            self.picked.emit(self._colour_at(pixel) or self.colour)
            return
        self.began.emit()
        if brush is Brush.FILL:
            ImageDraw.floodfill(self.picture, pixel, self._ink())
            self.painted.emit()
        else:
            self._last = pixel
            self._stroke_to(pixel)

    def _stroke_to(self, pixel: Cell) -> None:
        """Through a mask, since a clear line would be blended in, and erase nothing."""
        passed = Image.new("1", self.picture.size)
        ImageDraw.Draw(passed).line([self._last or pixel, pixel], 1)
        self.picture.paste(self._ink(), mask=passed)
        self._last = pixel
        self.painted.emit()


def as_image(picture: Image.Image) -> QImage:
    return QImage(picture.tobytes(), *picture.size, QImage.Format.Format_RGBA8888).copy()
