"""“Try it”: where the token can really go."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QDrag, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer_app import theme
from designer_app.background import Job
from designer_app.document import Document
from designer_app.editors.cards.painting import paint_icon
from designer_app.editors.forms.player import forward_of
from designer_app.editors.token.marks import paint_aim
from designer_app.editors.token.picture_button import PictureButton
from designer_app.editors.token.report import Report, livelier_home, report_on
from designer_app.editors.token.trial import enemy_of, sown, trial_seat
from designer_app.editors.token.try_board import TryBoard, blocker_data
from designer_app.pictures import limb_figures
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, divider, panel, row
from generators.art import board_art, draw_look
from model.assets import locked_board
from model.cells import Cell, cell_name
from model.gaits import Aim
from model.game import Board, Game, Look
from model.setup import Placed
from model.topology import board_of
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import figure_pixmap, paint_figure
from runtime_player.hosts.qt.translation import say, tr

_PAUSE = 90  # milliseconds, so that an edit shows in the editor before this is compiled
_MOST_NAMED = 14
_FIRST_STACK, _TALLEST = 4, 99


class TryPanel(QWidget):
    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self._document, self._index = document, index
        self._job = Job(self)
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
        self._height = NumberBox(tr("Try a stack of"), 1, _TALLEST)
        self._height.set_value(_FIRST_STACK)
        self._height.edited.connect(lambda _: self._try())
        self._stacking = panel(row(text_label(tr("Stack of"), "muted"), self._height))
        self._summary = text_label("", "strong", wrap=True)
        self._summary.setAccessibleName(tr("Legal moves"))
        self._remark = text_label("", "small", wrap=True)
        self._lines = column()
        self._clear.hide()
        title = row(heading(tr("Try it")), STRETCH, self._clear)
        title.addStrut(22)
        above = column(
            title,
            self._board,
            text_label(tr("Drag the token about. Click to add blockers."), "small", wrap=True),
            row(self._friend, self._enemy, gap=6),
            self._stacking,
            margins=(10, 12, 10, 12),
        )
        below = column(self._summary, self._lines, self._remark, margins=12)
        self.setLayout(column(above, divider(), below, STRETCH, gap=0))

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive() or self._job.is_running

    def refresh(self, figure: Figure) -> None:
        game, board = self._document.game, board_of(self._document.game) or Board()
        seat = trial_seat(game, game.tokens[self._index])
        enemy = enemy_of(game, seat)
        self._friend.figure = draw_look(Look(), game.players[seat].colour)
        self._enemy.figure = draw_look(Look(), enemy.colour if enemy else None)
        self._enemy.setEnabled(enemy is not None)
        if enemy is None:
            self._friend.setChecked(True)
            self._board.blockers = dict.fromkeys(self._board.blockers, False)
        figures = (self._friend.figure, self._enemy.figure, figure)
        token = game.tokens[self._index]
        what = Placed(token.name, None if token.neutral else game.players[seat].name)
        self._board.limbs = limb_figures(game, what, self._document.folder)
        art = board_art(locked_board(game, board), self._document.folder, game)
        self._board.show_game(board, art, figures)
        self._stacking.setVisible(game.tokens[self._index].stacks)
        self._job.cancel()
        self._timer.start(_PAUSE)
        self.update()

    def _choose_blocker(self) -> None:
        self._board.lays_enemies = self._enemy.isChecked()

    def _clear_blockers(self) -> None:
        self._board.blockers.clear()
        self._try()

    def _try(self) -> None:
        game, board = self._document.game, self._board
        if self._index < len(game.tokens):
            self._timer.stop()
            self._clear.setVisible(bool(board.blockers))
            board.stack = self._height.value() if game.tokens[self._index].stacks else 1
            position = board.home, dict(board.blockers), board.stack
            work = partial(report_on, game, self._index, *position)
            self._job.start(work, lambda done: self._show(game, done.result()))
            board.update()

    def _show(self, game: Game, report: Report) -> None:
        board, player = self._board, game.players[trial_seat(game, game.tokens[self._index])]
        board.outcomes = report.outcomes
        board.refused = {cell for cells in report.reasons.values() for cell in cells}
        board.refused &= board.blockers.keys()
        board.update()
        turned = tr(
            "For {player}, forward is: {way}.", player=player.name, way=forward_of(game, player)
        )
        remark = "" if player.facing == "north" else turned
        self._remark.setText(say(report.problem) if report.problem else remark)
        self._summary.setText(
            tr("Mend this problem to try it") if report.problem else self._count()
        )
        clear(self._lines)
        for line in _lines(report):
            self._lines.addWidget(line)
            line.show()  # the layout would wait for the next round of events
        if report.has_undrawn_moves and not (report.outcomes or board.is_touched):
            work = partial(livelier_home, game, self._index, board.stack)
            self._job.start(work, lambda done: self._start_on(done.result()))

    def _start_on(self, home: Cell | None) -> None:
        if home is not None:
            self._board.start_on(home)
            self._try()

    def _count(self) -> str:
        count, cell = len(self._board.outcomes), cell_name(self._board.home)
        if count == 0:
            return tr("No legal move from {cell}", cell=cell)
        if count == 1:
            return tr("1 legal move from {cell}", cell=cell)
        return tr("{count} legal moves from {cell}", count=count, cell=cell)


def _lines(report: Report) -> Iterator["_Line"]:
    quiet = [one.target for one in report.outcomes if one.target and not one.captured]
    if quiet:
        yield _Line(Aim.MOVE, tr("{count} without a capture", count=len(quiet)), _listed(quiet))
    if captures := [one for one in report.outcomes if one.captured]:
        count, taken = len(captures), [cell for one in captures for cell in one.captured]
        title = tr("1 capture") if count == 1 else tr("{count} captures", count=count)
        yield _Line(Aim.CAPTURE, title, tr("Takes {cells}", cells=_listed(taken)))
    if spread := sown(report.outcomes):
        yield _Line("dots-horizontal", tr("The stack goes to"), _listed(list(spread)))
    for why, cells in report.reasons.items():
        yield _Line("cancel", tr("Not {cells}", cells=_listed(cells)), say(why))
    if report.has_undrawn_moves and not report.outcomes:
        advice = tr("Drag it to another cell, or put blockers round it.")
        yield _Line("information-outline", tr("Its cards allow none here"), advice)
    if report.leapt:
        title = tr("Not blocked by {cells}", cells=_listed(report.leapt))
        yield _Line("information-outline", title, tr("A leap ignores what is between"))


def _listed(cells: list[Cell]) -> str:
    names = [cell_name(cell) for cell in sorted(set(cells))]
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)


class _Line(QWidget):
    def __init__(self, sign: Aim | str, title: str, detail: str) -> None:
        """The sign is a mark, or the name of an icon."""
        super().__init__()
        self._sign = sign
        texts = text_label(title, "medium", wrap=True), text_label(detail, "small", wrap=True)
        self.setLayout(column(*texts, gap=0, margins=(26, 0, 0, 0)))

    def paintEvent(self, event: QPaintEvent) -> None:
        sign = self._sign
        with QPainter(self) as painter:
            if isinstance(sign, str):
                paint_icon(painter, sign, theme.colours().muted, QPointF(9, 9), 17)
            else:
                paint_aim(painter, sign, QPointF(9, 9), 26 if sign is Aim.CAPTURE else 32)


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
