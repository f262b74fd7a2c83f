"""What the board editor shows while there is no board."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.new_parts import add_part, with_part
from designer_app.widgets.buttons import button
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from model.paths import append_at
from model.vocabulary import WORDS
from runtime_player.hosts.qt.translation import tr

_ROLL = next(word for word in WORDS if word.id == "roll")


class FirstBoard(EmptyState):
    go_to = Signal(object)

    def __init__(self, document: Document, shapes: QWidget) -> None:
        cards = button(tr("Playing cards"), self._add_cards, "cards-playing-outline")
        cards.setAccessibleName(tr("Start with playing cards"))
        dice = button(tr("Dice"), self._add_dice, "dice-multiple")
        dice.setAccessibleName(tr("Start with dice"))
        others = row(
            STRETCH, text_label(tr("Or play with no board:"), "muted"), cards, dice, STRETCH
        )
        super().__init__(
            "checkerboard",
            tr("What is it played on?"),
            tr("Choose a board. You can change its shape, size and colours at any time."),
            panel(column(shapes, 8, others), "canvas"),
        )
        self._document = document

    def _add_cards(self) -> None:
        self.go_to.emit(add_part(self._document, ("tables",)))

    def _add_dice(self) -> None:
        game, path = with_part(self._document.game, ("moves",), tr("Roll"))
        self._document.edit(tr("Add dice"), append_at(game, (*path, "cards"), _ROLL.fresh_card()))
        self.go_to.emit(path)
