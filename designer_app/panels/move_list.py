"""The moves of the game in play."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget

from model.edits import label
from runtime_player.hosts.qt.translation import tr
from runtime_player.notation import NamedMove, Played


class MoveList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self._moves: list[NamedMove] = []
        self.setAccessibleName(tr("Moves so far"))
        self.setProperty("kind", "log")
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return QSize(100, 64)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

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
