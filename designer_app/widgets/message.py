"""A message or a question over the window. None of them blocks the event loop."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from designer_app.widgets.buttons import button
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, row
from runtime_player.hosts.qt.translation import tr


class Answer(NamedTuple):
    text: str
    then: Callable[[], object] | None = None


class Message(QDialog):
    """The last answer is the default. Escape closes it with no answer."""

    def __init__(
        self,
        parent: QWidget,
        headline: str,
        detail: str,
        answers: Sequence[Answer],
        lines: Sequence[str] = (),
    ) -> None:
        super().__init__(parent.window())
        self.headline, self.detail, self.lines = headline, detail, lines
        self.setWindowTitle("Meeplesmith")
        self.setAccessibleName(headline)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        body = column(text_label(headline, "title", wrap=True), gap=10, margins=22)
        body.addWidget(text_label(detail, "muted", wrap=True))
        if lines:
            body.addWidget(_listing(lines))
        buttons = [
            button(
                answer.text,
                partial(self._answer, answer),
                kind="primary" if answer is answers[-1] else "outline",
            )
            for answer in answers
        ]
        answering = row(STRETCH, *buttons, margins=(0, 10, 0, 0))
        body.addLayout(answering)
        self.setLayout(body)
        self.ensurePolished()
        width = max(480, answering.sizeHint().width() + 44)
        self.setFixedSize(width, body.heightForWidth(width))
        buttons[-1].setDefault(True)
        buttons[-1].setFocus()

    def _answer(self, answer: Answer) -> None:
        self.accept()
        if answer.then:
            answer.then()


def tell(parent: QWidget, headline: str, detail: str, lines: Sequence[str] = ()) -> None:
    Message(parent, headline, detail, [Answer(tr("Close"))], lines).open()


def ask(
    parent: QWidget, headline: str, detail: str, *answers: Answer, lines: Sequence[str] = ()
) -> None:
    Message(parent, headline, detail, [Answer(tr("Cancel")), *answers], lines).open()


def _listing(lines: Sequence[str]) -> QPlainTextEdit:
    listing = QPlainTextEdit("\n".join(lines))
    listing.setAccessibleName(tr("Details"))
    listing.setReadOnly(True)
    listing.setTabChangesFocus(True)
    rows = sum(1 + len(line) // 60 for line in lines)
    listing.setFixedHeight(22 + 17 * min(rows, 10))
    return listing
