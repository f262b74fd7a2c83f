"""The moves of the game in play."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy

from designer_app.theme import colour
from model.edits import label
from runtime_player.hosts.qt.translation import tr
from runtime_player.notation import NamedMove, Played


class MoveList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self._moves: list[NamedMove] = []
        self.setAccessibleName(tr("Moves so far"))
        self.setProperty("kind", "log")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                advice = tr("No moves yet.")
                painter.drawText(self.viewport().rect(), Qt.TextFlag.TextWordWrap, advice)

    def show_history(self, history: Sequence[Played]) -> None:
        moves = [played for played in history if isinstance(played, NamedMove)]
        if moves[: len(self._moves)] != self._moves:
            self.clear()
        self._moves = moves
        if fresh := list(enumerate(moves, 1))[self.count() :]:
            self.addItems([_describe(number, move) for number, move in fresh])
            self.scrollToBottom()


def _describe(number: int, move: NamedMove) -> str:
    name = tr("Stops") if move.name is None else label(move.name)
    return f"{number}.  {label(move.player)} · {name}  {' → '.join(move.cells)}".rstrip()
