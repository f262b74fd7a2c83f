"""A swatch that opens a choice of colours."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QColorDialog, QGridLayout, QMenu, QWidgetAction

from designer_app.theme import colour
from designer_app.widgets.buttons import menu_item
from designer_app.widgets.layouts import panel
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

SWATCHES = {
    "#f4f1e8": phrase("Ivory"), "#262a33": phrase("Charcoal"), "#c8551b": phrase("Rust"),
    "#cc3340": phrase("Red"), "#2f6fd0": phrase("Blue"), "#2c9160": phrase("Green"),
    "#f5c451": phrase("Yellow"), "#8453c9": phrase("Purple"), "#e274a6": phrase("Pink"),
    "#1f9aa8": phrase("Teal"), "#8f6b48": phrase("Walnut"), "#545c6b": phrase("Slate"),
    "#eeefe3": phrase("Chalk"), "#8fa6a0": phrase("Sage"), "#e3cfa8": phrase("Sand"),
    "#9cc2e5": phrase("Sky"), "#eaa999": phrase("Coral"), "#ffffff": phrase("Snow"),
}  # fmt: skip
_PER_ROW = 6


class Swatch(QAbstractButton):
    def __init__(self, name: str, value: str = "#ffffff") -> None:
        super().__init__()
        self._value = value
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFixedSize(26, 26)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def value(self) -> str:
        return self._value

    def set_value(self, value: str) -> None:
        self._value = value
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = QColor(self._value)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = colour("faint") if fill.lightness() < 70 else fill.darker(125)
            painter.setPen(QPen(colour("link"), 2) if self.hasFocus() else QPen(rim, 1))
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6)


class ColourButton(Swatch):
    edited = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.clicked.connect(self._offer)

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, (value, name) in enumerate(SWATCHES.items()):
            swatch = Swatch(say(name), value)
            swatch.clicked.connect(partial(self._choose, menu, value))
            grid.addWidget(swatch, *divmod(index, _PER_ROW))
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(panel(grid))
        menu.addAction(holder)
        menu_item(menu, tr("Another colour…"), self._mix, "palette-outline")
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose(self, menu: QMenu, value: str, _checked: bool = False) -> None:
        menu.close()
        self.edited.emit(value)

    def _mix(self) -> None:
        dialog = QColorDialog(QColor(self.value()), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda mixed: self.edited.emit(mixed.name()))
        dialog.open()
