"""One value of the game as a chip, outside any card."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from designer_app.document import Document
from designer_app.editors.cards.picker import open_slot
from designer_app.editors.cards.sentence import Chip, Teller, spoken
from designer_app.editors.cards.sentence_view import SentenceView
from model.game import Game
from model.paths import Path, exists_at, get_at
from model.validation import analyse
from runtime_player.hosts.qt.translation import tr

_MARGIN = 3
_WIDEST = 640


class SlotEditor(SentenceView):
    """It follows the document. `completed` adds the value to a game that leaves it to a default."""

    def __init__(
        self, document: Document, path: Path, completed: Callable[[Game], Game] | None = None
    ) -> None:
        super().__init__()
        self.path = path
        self._document, self._completed = document, completed
        self.setAccessibleName(tr("Value"))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.chip_opened.connect(self._open)
        document.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._game()
        if exists_at(game, self.path):
            self.sentence = (Teller(analyse(game)).chip(get_at(game, self.path), self.path),)
            self.setAccessibleDescription(spoken(self.sentence))
            self.updateGeometry()
            self.update()

    def _game(self) -> Game:
        game = self._document.game
        return self._completed(game) if self._completed else game

    def _open(self, chip: Chip) -> None:
        path = (*self.path, *chip.path)
        open_slot(self.window(), self._document, path, self.screen_rect(chip), self._game())

    def origin(self) -> QPointF:
        return QPointF(1, max(_MARGIN, (self.height() - self.box().rect.height()) // 2))

    def room(self, width: int) -> int:
        return width - 2

    def sizeHint(self) -> QSize:
        return QSize(ceil(self.box(_WIDEST).rect.width()) + 3, self.heightForWidth(_WIDEST))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(90, self.sizeHint().width()), self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return ceil(self.box(width).rect.height()) + 2 * _MARGIN

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.point_at(())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_words(painter)
