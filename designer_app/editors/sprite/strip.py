"""The frames in a row, each with its time and the state that plays it."""

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QDropEvent, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from designer_app import theme
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.enlarging import fitted, paint_chequers, paint_pixels
from model.sprites import SpriteState
from model.wording import label
from runtime_player.hosts.qt.translation import tr

_TILE = QSize(68, 106)
_BAND = 18
_Index = QModelIndex | QPersistentModelIndex


class Strip(QListWidget):
    removal_wanted = Signal()
    moved = Signal(int)  # the chosen frames are to stand from this index on

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.setAccessibleName(tr("Frames"))
        self.setProperty("kind", "bare")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListWidget.SelectionMode.ContiguousSelection)
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_FrameTile(studio, self))
        self.setFixedHeight(_TILE.height() + 14)
        self.itemSelectionChanged.connect(self._choose)

    def refresh(self) -> None:
        frames, chosen = self._studio.sprite.frames, self._studio.frames
        with QSignalBlocker(self):
            while self.count() > len(frames):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(frames) - self.count()))
            for at, frame in enumerate(frames):
                text = tr("Frame {number}, {time} ms", number=at + 1, time=frame.milliseconds)
                self.item(at).setText(text)
            if frames and self._rows() != chosen:
                self.setCurrentRow(chosen[0], QItemSelectionModel.SelectionFlag.ClearAndSelect)
                for at in chosen:
                    self.item(at).setSelected(True)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        """The document moves the frames, so the list must leave its items alone."""
        along = event.position().x() + self.horizontalScrollBar().value()
        gap = min(self.count(), round(along / _TILE.width()))
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.setState(QListWidget.State.NoState)
        self.moved.emit(gap - sum(at < gap for at in self._studio.frames))

    def _rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def _choose(self) -> None:
        if rows := self._rows():
            self._studio.choose_frames(rows)


class _FrameTile(QStyledItemDelegate):
    def __init__(self, studio: Studio, strip: Strip) -> None:
        super().__init__(strip)
        self._studio, self._strip = studio, strip

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return _TILE

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        sprite, at, colours = self._studio.sprite, index.row(), theme.colours()
        if at >= len(sprite.frames):
            return
        painter.save()
        whole = QRectF(QRect(self._strip.visualRect(index).topLeft(), _TILE))
        self._paint_band(painter, QRectF(whole.x(), whole.y(), whole.width(), _BAND), at + 1)
        tile = whole.adjusted(2, _BAND + 4, -2, 0)
        if at in self._studio.frames:
            has_focus = self._strip.hasFocus() and at == self._strip.currentRow()
            edge = colours.text if has_focus else colours.link
            paint_frame(painter, tile, colours.selected, edge, width=1.6)
        picture = QRectF(tile.x() + 5, tile.y() + 5, 54, 54)
        paint_chequers(painter, picture)
        place = fitted(picture, sprite.width, sprite.height)
        paint_pixels(painter, self._studio.frame_image(at), place)
        words, middle = tile.adjusted(5, 62, -5, -3), Qt.AlignmentFlag.AlignVCenter
        time = sprite.frames[at].milliseconds
        painter.setFont(theme.font(10, QFont.Weight.DemiBold))
        painter.setPen(colours.text)
        painter.drawText(words, middle, str(at + 1))
        painter.setFont(theme.font(10))
        painter.setPen(colours.muted)
        short = (
            tr("{time} ms", time=time) if time < 1000 else tr("{time} s", time=f"{time / 1000:.3g}")
        )
        painter.drawText(words, middle | Qt.AlignmentFlag.AlignRight, short)
        painter.restore()

    def _paint_band(self, painter: QPainter, rect: QRectF, number: int) -> None:
        """Each frame paints its own stretch of the band of a state, the chosen one if it can."""
        chosen, colours = self._studio.chosen_state, theme.colours()
        states = (*filter(None, [chosen]), *self._studio.sprite.states)
        state = next((one for one in states if number in _numbers(one)), None)
        if state is None:
            return
        numbers, width = _numbers(state), rect.width()
        band = QRectF(
            rect.x() - (number - numbers[0]) * width, rect.y(), len(numbers) * width, _BAND
        )
        painter.save()
        painter.setClipRect(rect)
        fill = colours.accent if state is chosen else colours.line
        paint_frame(painter, band.adjusted(2, 0, -2, 0), fill, None, radius=5)
        painter.setFont(theme.font(11, QFont.Weight.Medium))
        painter.setPen(colours.on_accent if state is chosen else colours.text)
        words = band.adjusted(9, 0, -6, 0)
        name = painter.fontMetrics().elidedText(
            label(state.name), Qt.TextElideMode.ElideRight, int(words.width())
        )
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, name)
        painter.restore()


def _numbers(state: SpriteState) -> range:
    return range(min(state.first, state.last), max(state.first, state.last) + 1)
