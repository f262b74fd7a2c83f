"""The colours and sizes of a screen. They follow from its background and from the window."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QApplication

from runtime_player.colours import BLACK
from runtime_player.hosts.palette import NIGHT, Palette, palette_for

SCROLL_BARS = """
    QScrollBar { background: transparent; width: 10px }
    QScrollBar::handle { background: #8b92a3; border-radius: 3px; margin: 2px; min-height: 28px }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
    QScrollBar::add-page, QScrollBar::sub-page { background: transparent }
"""


@dataclass(frozen=True)
class Dress:
    """`unit` is the height of plain text in pixels, and every other size is so many units."""

    ground: str = NIGHT
    is_on_image: bool = False
    unit: float = 16

    @cached_property
    def _palette(self) -> Palette:
        return palette_for(self.ground, is_on_image=self.is_on_image)

    @property
    def is_dark(self) -> bool:
        return self._palette.ink != NIGHT

    @property
    def ink(self) -> QColor:
        return QColor(self._palette.ink)

    @property
    def muted(self) -> QColor:
        return QColor(self._palette.muted)

    @property
    def accent(self) -> QColor:
        return QColor(self._palette.accent)

    @property
    def on_accent(self) -> QColor:
        return QColor(self._palette.on_accent)

    def plate(self, lift: float = 0) -> QColor:
        """What lies behind a control. Over an image it is dark enough for any image."""
        if self.is_on_image:
            return faded(mixed(QColor(NIGHT), self.ink, lift), 0.8)
        return faded(self.ink, 0.09 + lift)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def font(self, units: float = 1, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = QApplication.font()
        font.setPixelSize(max(1, self.px(units)))
        font.setWeight(weight)
        return font

    def style_sheet(self) -> str:
        """For Qt's own widgets."""
        plate, lit = (self.plate(lift).name(QColor.NameFormat.HexArgb) for lift in (0.02, 0.1))
        ink, radius = self.ink.name(), self.px(0.6)
        edge = self.muted.name() if self.ground == BLACK else "transparent"
        return f"""
            QWidget {{ color: {ink}; placeholder-text-color: {self.muted.name()} }}
            QLabel, QPushButton, QComboBox, QLineEdit {{ font-size: {self.px(1)}px }}
            QPushButton, QComboBox, QLineEdit {{
                background: {plate}; border: 2px solid {edge}; border-radius: {radius}px;
                padding: 0 {radius}px; min-height: {self.px(1.9)}px;
            }}
            QPushButton:hover {{ background: {lit} }}
            QPushButton:focus, QComboBox:focus, QLineEdit:focus {{ border-color: {ink} }}
            QComboBox QAbstractItemView, QMenu, QToolTip {{ background: {self.ground} }}
            QMenu::item:selected {{ background: {lit} }}
            {SCROLL_BARS}
        """

    def paint_plate(self, painter: QPainter, rect: QRectF, fill: QColor | None = None) -> None:
        radius = min(0.7 * self.unit, rect.height() / 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if self.ground == BLACK:
            painter.setPen(QPen(self.ink, 1.5))
            rect = rect.adjusted(1, 1, -1, -1)
        painter.setBrush(self.plate() if fill is None else fill)
        painter.drawRoundedRect(rect, radius, radius)

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        """Just inside the rectangle."""
        width = max(2.0, self.unit / 8)
        radius = min(0.85 * self.unit, rect.height() / 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(self.ink, width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        half = width / 2
        painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), radius, radius)


def faded(colour: QColor, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """`share` is the second's."""
    parts = (QColor.redF, QColor.greenF, QColor.blueF)
    red, green, blue = (part(first) * (1 - share) + part(second) * share for part in parts)
    return QColor.fromRgbF(red, green, blue)
