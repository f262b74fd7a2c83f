"""The last few things that the game has said, the newest at the bottom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGraphicsOpacityEffect, QScrollArea, QVBoxLayout, QWidget

from runtime_player.console.speech import SHOWN_SAYINGS
from runtime_player.hosts.qt.banner import plain_label
from runtime_player.hosts.qt.translation import tr

_OLDER_OPACITY = 0.62


def scroll_to(widget: QWidget) -> None:
    """Once it has been laid out, so that answers never wait below the edge of a small pane."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        QTimer.singleShot(0, widget, partial(holder.ensureWidgetVisible, widget))


class SayingsView(QWidget):
    """It keeps the room that it has needed, or the board would change size at every turn."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("What has been said"))
        self.lines = [plain_label(wraps=True) for _ in range(SHOWN_SAYINGS)]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.setSpacing(2)
        layout.addStretch()
        for line in self.lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(line)
        for line in self.lines[:-1]:
            line.setGraphicsEffect(QGraphicsOpacityEffect(line, opacity=_OLDER_OPACITY))
        self.lines[-1].setStyleSheet("font-weight: 600")
        self.begin(talks=False)

    def begin(self, *, talks: bool) -> None:
        self.setMinimumHeight(0)
        self.setVisible(talks)
        self.tell(())

    def tell(self, sayings: Sequence[str]) -> None:
        texts = [""] * (SHOWN_SAYINGS - len(sayings)) + list(sayings)
        for line, text in zip(self.lines, texts, strict=True):
            line.setText(text)
        self.setAccessibleDescription(texts[-1])
        if self.isVisible():
            self.setMinimumHeight(max(self.minimumHeight(), self.heightForWidth(self.width())))
