"""Icons to choose from, as tiles."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from designer_app import theme
from designer_app.editors.cards.painting import paint_frame, paint_icon
from designer_app.widgets.icon_search import find_icons
from runtime_player.hosts.qt.translation import tr

_Index = QModelIndex | QPersistentModelIndex
_HEIGHT = 44
_PER_ROW = 4


class IconGrid(QListWidget):
    """An item's text is the icon's name."""

    edited = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.value: str | None = None
        self.setAccessibleName(tr("Icons"))
        self.setProperty("kind", "bare")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_Tiles(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(2 * _HEIGHT + _HEIGHT // 3)
        self.itemClicked.connect(lambda item: self.edited.emit(item.text()))
        self.search("")

    def search(self, text: str) -> None:
        self.clear()
        for name in find_icons(text):
            QListWidgetItem(name, self).setToolTip(name.replace("-", " "))
        self.setCurrentRow(0)

    def set_value(self, name: str | None) -> None:
        self.value = name
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setGridSize(QSize((self.viewport().width() - 1) // _PER_ROW, _HEIGHT))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.count() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.edited.emit(self.currentItem().text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colours().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect(),
                    flags,
                    tr("No icon has that name. Try another English word."),
                )


class _Tiles(QStyledItemDelegate):
    def __init__(self, grid: IconGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        grid, colours = self._grid, theme.colours()
        rect = QRectF(grid.visualRect(index)).adjusted(0, 0, -5, -5)
        is_chosen = index.data() == grid.value
        is_pointed = grid.hasFocus() and index == grid.currentIndex()
        edge = colours.link if is_chosen or is_pointed else colours.line
        paint_frame(
            painter,
            rect,
            colours.selected if is_chosen else colours.raised,
            edge,
            width=1 + is_chosen,
        )
        paint_icon(
            painter, index.data(), colours.link if is_chosen else colours.text, rect.center(), 22
        )
