"""The last few things that the game has said, the newest at the bottom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QScrollArea, QSizePolicy, QWidget

from runtime_player.console.speech import SHOWN_SAYINGS
from runtime_player.hosts.qt.banner import plain_label
from runtime_player.hosts.qt.translation import tr

_OLDER_OPACITY = 0.62
_NEWEST_SIZE = 1.2
_SMALLEST = 9  # pixels


def scroll_to(widget: QWidget) -> None:
    """Once it has been laid out, so that answers never wait below the edge of a small pane."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        QTimer.singleShot(0, widget, partial(holder.ensureWidgetVisible, widget))


class SayingsView(QWidget):
    """Its height is fixed, or the board would change size at every turn.

    Older lines give way to a long one, which is written smaller if it has to be.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("What has been said"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.lines = [plain_label(wraps=True) for _ in range(SHOWN_SAYINGS)]
        for line in self.lines:
            line.setParent(self)
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for line in self.lines[:-1]:
            faint = QGraphicsOpacityEffect(line)
            faint.setOpacity(_OLDER_OPACITY)
            line.setGraphicsEffect(faint)
        self.begin(talks=False)

    def begin(self, *, talks: bool) -> None:
        self.setVisible(talks)
        self.tell(())

    def tell(self, sayings: Sequence[str]) -> None:
        texts = [""] * (SHOWN_SAYINGS - len(sayings)) + list(sayings)
        if texts != [line.text() for line in self.lines]:
            for line, text in zip(self.lines, texts, strict=True):
                line.setText(text)
            self.setAccessibleDescription(texts[-1])
            self._arrange()

    def sizeHint(self) -> QSize:
        # A screen's dress styles the labels, and not this.
        self.lines[0].ensurePolished()
        return QSize(1, round(self.lines[0].fontMetrics().lineSpacing() * (SHOWN_SAYINGS + 0.5)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        newest, bottom = self.lines[-1], self.height()
        largest = max(round(self.lines[0].fontInfo().pixelSize() * _NEWEST_SIZE), _SMALLEST)
        for pixels in range(largest, _SMALLEST - 1, -1):
            newest.setStyleSheet(f"font-weight: 600; font-size: {pixels}px")
            if newest.heightForWidth(self.width()) <= bottom:
                break
        for line in reversed(self.lines):
            height = line.heightForWidth(self.width())
            bottom -= height
            line.setGeometry(0, max(bottom, 0), self.width(), height)
            line.setVisible(bottom >= 0 or line is newest)
