"""“Try it”: where the token can really go."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QDrag, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer_app import theme
from designer_app.document import Document
from designer_app.editors.cards.painting import paint_icon
from designer_app.editors.token.marks import paint_aim
from designer_app.editors.token.picture_button import PictureButton
from designer_app.editors.token.trial import Outcome, outcomes, trial_game, trial_seat
from designer_app.editors.token.try_board import TryBoard, blocker_data
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, divider, row
from generators.art import draw_look
from model.cells import Cell, cell_name
from model.gaits import Aim
from model.game import Board, Game, Look
from model.validation import analyse
from model.wording import Phrase, phrase
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import figure_pixmap, paint_figure
from runtime_player.hosts.qt.translation import say, tr

_PAUSE = 90  # milliseconds, so that an edit shows in the editor before this is compiled
_MOST_NAMED = 14
_FORWARD = {
    "south": phrase("{player} faces south, so forward is down here."),
    "east": phrase("{player} faces east, so forward is to the right here."),
    "west": phrase("{player} faces west, so forward is to the left here."),
}


class TryPanel(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self._tried: Game | None = None
        self._board = TryBoard()
        self._board.changed.connect(self._try)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._try)
        self._clear = button(tr("Clear"), self._clear_blockers, kind="link")
        self._clear.setAccessibleName(tr("Clear blockers"))
        self._friend, self._enemy = _Blocker(tr("Friend"), False), _Blocker(tr("Enemy"), True)
        for blocker in (self._friend, self._enemy):
            blocker.toggled.connect(self._choose_blocker)
        self._enemy.setChecked(True)
        self._summary = text_label("", "strong", wrap=True)
        self._summary.setAccessibleName(tr("Legal moves"))
        self._remark = text_label("", "small", wrap=True)
        self._lines = {aim: _Line(aim) for aim in (Aim.MOVE, Aim.CAPTURE, Aim.NONE)}
        self._clear.hide()
        title = row(heading(tr("Try it")), STRETCH, self._clear)
        title.addStrut(22)
        above = column(
            title,
            self._board,
            text_label(tr("Click or drag blockers onto the board"), "small", wrap=True),
            row(self._friend, self._enemy, gap=6),
            margins=(10, 12, 10, 12),
        )
        below = column(self._summary, *self._lines.values(), self._remark, margins=12)
        self.setLayout(column(above, divider(), below, STRETCH, gap=0))

    def refresh(self, figure: Figure) -> None:
        game = self._document.game
        seat = trial_seat(game, game.tokens[self._index])
        self._friend.figure = draw_look(Look(), game.players[seat].colour)
        self._enemy.figure = draw_look(Look(), game.players[seat - 1].colour)
        self._enemy.setEnabled(len(game.players) > 1)
        if len(game.players) == 1:
            self._friend.setChecked(True)
            self._board.blockers = dict.fromkeys(self._board.blockers, False)
        self._board.show_game(
            game.board or Board(), figure, self._friend.figure, self._enemy.figure
        )
        self._timer.start(_PAUSE)
        self.update()

    def _choose_blocker(self) -> None:
        self._board.lays_enemies = self._enemy.isChecked()

    def _clear_blockers(self) -> None:
        self._board.blockers.clear()
        self._try()

    def _try(self) -> None:
        game, board = self._document.game, self._board
        if self._index >= len(game.tokens):
            return
        trial = trial_game(game, self._index, board.home, board.blockers)
        self._clear.setVisible(bool(board.blockers))
        if trial != self._tried:
            self._tried, errors = trial, analyse(trial).errors
            board.outcomes = [] if errors else outcomes(trial)
            player = trial.players[0]
            facing = _FORWARD.get(player.facing)
            remark = say(Phrase(facing.text, (("player", player.name),))) if facing else ""
            self._remark.setText(say(errors[0].message) if errors else remark)
            self._summary.setText(tr("Mend this problem to try it") if errors else self._counted())
            self._list_outcomes()
            is_blocked = board.blockers and not errors
            self._list_lost(
                outcomes(trial_game(game, self._index, board.home, {})) if is_blocked else []
            )
        board.update()

    def _counted(self) -> str:
        count, cell = len(self._board.outcomes), cell_name(self._board.home)
        if count == 0:
            return tr("No legal move from {cell}", cell=cell)
        if count == 1:
            return tr("1 legal move from {cell}", cell=cell)
        return tr("{count} legal moves from {cell}", count=count, cell=cell)

    def _list_outcomes(self) -> None:
        found = self._board.outcomes
        quiet = [one.target for one in found if one.target and not one.captured]
        captures = [one for one in found if one.captured]
        taken = [cell for one in captures for cell in one.captured]
        title = (
            tr("1 capture") if len(captures) == 1 else tr("{count} captures", count=len(captures))
        )
        self._lines[Aim.MOVE].show_cells(
            tr("{count} without a capture", count=len(quiet)), _listed(quiet)
        )
        self._lines[Aim.CAPTURE].show_cells(
            title, tr("Takes {cells}", cells=_listed(taken)) if taken else ""
        )

    def _list_lost(self, unblocked: list[Outcome]) -> None:
        left = {one.target for one in self._board.outcomes}
        lost = [one.target for one in unblocked if one.target and one.target not in left]
        why = tr("Open only without the blockers") if lost else ""
        self._lines[Aim.NONE].show_cells(tr("Not {cells}", cells=_listed(lost)), why)


def _listed(cells: list[Cell]) -> str:
    names = [cell_name(cell) for cell in sorted(set(cells))]
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)


class _Line(QWidget):
    def __init__(self, aim: Aim) -> None:
        super().__init__()
        self._aim = aim
        self._title, self._cells = (
            text_label("", "medium", wrap=True),
            text_label("", "small", wrap=True),
        )
        self.setLayout(column(self._title, self._cells, gap=0, margins=(26, 0, 0, 0)))
        self.hide()

    def show_cells(self, title: str, cells: str) -> None:
        self._title.setText(title)
        self._cells.setText(cells)
        self.setVisible(bool(cells))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self._aim:
                paint_icon(painter, "cancel", theme.colours().muted, QPointF(9, 9), 17)
            paint_aim(painter, self._aim, QPointF(9, 9), 26 if self._aim is Aim.CAPTURE else 32)


class _Blocker(PictureButton):
    def __init__(self, name: str, is_enemy: bool) -> None:
        super().__init__(name, QSize(70, 36), self._paint_face, framed=True)
        self.figure = Figure(())
        self._is_enemy = is_enemy

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        left = (
            rect.center().x()
            - (self.fontMetrics().horizontalAdvance(self.accessibleName()) + 26) / 2
        )
        paint_figure(painter, self.figure, QRectF(left, rect.center().y() - 11, 22, 22))
        painter.setPen(theme.colours().text)
        rect.setLeft(left + 25)
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, self.accessibleName())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isDown() and not self.rect().contains(event.position().toPoint()):
            self.setDown(False)
            drag = QDrag(self)
            drag.setMimeData(blocker_data(self._is_enemy))
            drag.setPixmap(figure_pixmap(self.figure, 28, self.devicePixelRatioF()))
            drag.setHotSpot(QPoint(14, 14))
            drag.exec(Qt.DropAction.CopyAction)
