"""The table of a game in play, in the widget of its board."""

from math import ceil

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from runtime_player.art import Art
from runtime_player.console.fittings import Ink
from runtime_player.console.scene import SceneLayer
from runtime_player.hosts.qt.table_painting import CardPictures, paint_felt, paint_table
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.session import Session
from runtime_player.table_art import LARGEST_EM, TableRow, shared_start
from runtime_player.table_words import word_cursor, word_pile

_MOST_PICTURES = 400


def clear_picture(widget: QWidget) -> QPixmap:
    picture = QPixmap(widget.size() * widget.devicePixelRatioF())
    picture.setDevicePixelRatio(widget.devicePixelRatioF())
    picture.fill(Qt.GlobalColor.transparent)
    return picture


class TableCloth(QObject):
    """It tells the session where the pointer is, before the widget passes a click on."""

    def __init__(self, widget: QWidget, session: Session, art: Art) -> None:
        super().__init__(widget)
        assert art.table
        self._widget, self._session, self._art, self._table = widget, session, art, art.table
        self.ink = QColor(art.table.inks[Ink.MUTED])
        self.fit()
        widget.installEventFilter(self)

    def remove(self) -> None:
        self._widget.removeEventFilter(self)
        self.deleteLater()

    def fit(self) -> None:
        self._felt: QPixmap | None = None
        self._still: QPixmap | None = None
        self._still_count = 0
        self._last_rows: list[TableRow] = []
        self._pictures: CardPictures = {}
        self.frame = self._table.fitted(0, 0, self._widget.width(), self._widget.height())
        self._session.lay_table(self._table, self.frame.plan)

    def height_for(self, width: int) -> int:
        """That of the plan with the largest text, however tall."""
        plan = self._table.fitted(0, 0, width, 1e6).plan
        return ceil(plan.height * min(width / plan.width, LARGEST_EM / plan.em))

    def board_room(self) -> QRectF:
        """A board that is not there lies out of sight."""
        board = self.frame.plan.board
        return QRectF(*self.frame.box(*board)) if board else QRectF(-200, -200, 100, 100)

    def paint_under(self, painter: QPainter) -> None:
        if self._felt is None:
            self._felt = clear_picture(self._widget)
            with QPainter(self._felt) as weaver:
                paint_felt(weaver, self._table.inks, QRectF(self._widget.rect()))
        painter.drawPixmap(0, 0, self._felt)

    def paint_over(self, painter: QPainter) -> None:
        """The rows that the last two frames began with are kept as one picture."""
        rows = self._session.display.table
        alike = shared_start(rows, self._last_rows)
        if self._still is None or alike < self._still_count:
            self._still, self._still_count = clear_picture(self._widget), 0
        if alike > self._still_count:
            with QPainter(self._still) as keeper:
                keeper.setFont(self._widget.font())
                self._paint(keeper, rows[self._still_count : alike])
        self._last_rows, self._still_count = rows, alike
        painter.drawPixmap(0, 0, self._still)
        self._paint(painter, rows[alike:])

    def describe(self, on_board: str) -> str:
        """What is under the cursor, and then what each pile shows."""
        manifest, display = self._session.manifest, self._session.display
        if display.has_curtain():
            return tr("{notice}. Then press Enter.", notice=display.detail)
        if cursor := word_cursor(manifest, display):
            return say(cursor)
        piles = (
            tr(
                "{pile}: {cards}.",
                pile=say(pile.name),
                cards=", ".join(one if isinstance(one, str) else say(one) for one in runs),
            )
            for pile in display.piles
            for runs in [word_pile(manifest, pile)]
        )
        return " ".join((on_board, *piles))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._session.point(*self.frame.units(event.position().x(), event.position().y()))
        elif event.type() == QEvent.Type.Leave:
            self._session.point_away()
        else:
            return False
        if SceneLayer.TABLE in self._session.display.changed:
            self._widget.update()
        return False

    def _paint(self, painter: QPainter, rows: list[TableRow]) -> None:
        if len(self._pictures) > _MOST_PICTURES:
            self._pictures.clear()
        paint_table(painter, self.frame, self._art, self._session.manifest, rows, self._pictures)
