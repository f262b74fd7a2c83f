"""Paints a board's picture."""

from base64 import b64decode
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QPolygonF

from runtime_player.art import (
    SMALLEST_CAPTION,
    BoardArt,
    Captions,
    Fill,
    Image,
    Paths,
    Stamps,
    Strokes,
)
from runtime_player.hosts.qt.frame import GUTTER, BoardFrame, polygons_path
from runtime_player.hosts.qt.stamping import is_crisp, runs_seen, tile_stamps
from runtime_player.layout import Point

_COORDINATE_PIXELS = 11
_SMOOTH_SIDE = 30  # smaller cells are too many to smooth in a frame
_SPILL = 1.2  # cell widths: no stamp is larger
_BAND = 16  # cells across, of the lines that are painted together
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine


def paint_board(
    painter: QPainter, frame: BoardFrame, board: BoardArt, ink: QColor | None = None
) -> None:
    """Coordinates are written outside the frame in `ink`, if it is given and the board has them."""
    painter.save()
    if board.background:
        paint_image(painter, board.background, frame.rect)
    to_picture = (frame.transform * painter.combinedTransform()).inverted()[0]
    ratio = painter.device().devicePixelRatioF()
    window = QRectF(0, 0, painter.device().width() * ratio, painter.device().height() * ratio)
    seen = to_picture.mapRect(window).adjusted(-_SPILL, -_SPILL, _SPILL, _SPILL)
    is_smooth = frame.side >= _SMOOTH_SIDE or frame.columns * frame.rows < 2500
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_smooth)
    is_on_pixels = is_crisp(painter, frame)
    for drawing in board.drawings:
        if isinstance(drawing, Captions):
            _paint_captions(painter, frame, drawing, seen)
        elif isinstance(drawing, Stamps) and is_on_pixels:
            tile_stamps(painter, frame, drawing, seen)
        else:
            painter.save()
            painter.setTransform(frame.transform, combine=True)
            _paint_paths(painter, drawing, seen, frame.side * ratio)
            painter.restore()
    if ink is not None:
        texts = board.spaced_coordinates(frame.side, GUTTER / 2)
        _write(painter, frame, ink, _COORDINATE_PIXELS, [(x, y, text) for (x, y), text in texts])
    painter.restore()


def paint_image(painter: QPainter, image: Image, place: QRectF, *, is_crisp: bool = False) -> None:
    pixels = painter.deviceTransform().mapRect(place).size().toSize()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not is_crisp)
    # A painter samples too few pixels to shrink a picture well.
    width, height = min(pixels.width(), image.width), min(pixels.height(), image.height)
    painter.drawImage(place, _shrunk(image, max(1, width), max(1, height)))


@lru_cache(maxsize=32)
def _decoded(image: Image) -> QImage:
    return QImage.fromData(b64decode(image.png))


@lru_cache(maxsize=32)
def _shrunk(image: Image, width: int, height: int) -> QImage:
    smoothly = Qt.TransformationMode.SmoothTransformation
    return _decoded(image).scaled(QSize(width, height), mode=smoothly)


def _paint_paths(
    painter: QPainter, drawing: Fill | Strokes | Stamps, seen: QRectF, pixels: float
) -> None:
    colour = QColor(drawing.colour)
    if isinstance(drawing, Fill):
        painter.fillPath(_filled(drawing.contours), colour)
    elif isinstance(drawing, Strokes):
        pen = _pen(drawing, pixels)
        for box, path in _bands(drawing.paths):
            if seen.intersects(box):
                painter.strokePath(path, pen)
    else:
        for x, y, count, step in runs_seen(drawing, seen):
            painter.fillPath(_run(drawing.polygon, count, step).translated(x, y), colour)


_filled = lru_cache(maxsize=16)(polygons_path)


@lru_cache(maxsize=32)
def _bands(lines: Paths) -> list[tuple[QRectF, QPainterPath]]:
    """Neighbouring lines with a box round them, so that those out of sight are skipped."""
    bands: dict[Point, QPainterPath] = {}
    for line in lines:
        if (band := (line[0][0] // _BAND, line[0][1] // 2)) not in bands:
            bands[band] = QPainterPath()
        bands[band].addPolygon(QPolygonF([QPointF(x, y) for x, y in line]))
    return [(path.controlPointRect().adjusted(-1, -1, 1, 1), path) for path in bands.values()]


@lru_cache(maxsize=256)
def _run(polygon: tuple[Point, ...], count: int, step: int) -> QPainterPath:
    return polygons_path([(x + at * step, y) for x, y in polygon] for at in range(count))


def _pen(strokes: Strokes, side: float) -> QPen:
    colour = QColor(strokes.colour)
    if strokes.width * side <= 1:
        colour.setAlphaF(min(1.0, side / 12))  # or small cells would be all line
        return QPen(colour, 0)
    pen = QPen(colour, strokes.width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _paint_captions(painter: QPainter, frame: BoardFrame, captions: Captions, seen: QRectF) -> None:
    if (pixels := captions.size * frame.side) >= SMALLEST_CAPTION:
        left, top, right, bottom = seen.left(), seen.top(), seen.right(), seen.bottom()
        texts = [at for at in captions.texts if left < at[0] < right and top < at[1] < bottom]
        _write(painter, frame, QColor(captions.colour), pixels, texts)


def _write(
    painter: QPainter,
    frame: BoardFrame,
    colour: QColor,
    pixels: float,
    texts: list[tuple[float, float, str]],
) -> None:
    font = QFont(painter.font())
    font.setPixelSize(round(pixels))
    painter.setFont(font)
    painter.setPen(colour)
    for x, y, text in texts:
        place = QRectF(frame.left + x * frame.side - 1, frame.top + y * frame.side - 1, 2, 2)
        painter.drawText(place, _CENTRED, text)
