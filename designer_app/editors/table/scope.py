"""The table that is being edited, and the card of it that is chosen."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from designer_app.document import Document
from generators.art.cards import card_press
from model.paths import Path, exists_at, get_at
from model.tables import ColumnSort, Entry, Table
from model.wording import Phrase, label, phrase
from runtime_player.card_art import CardFace
from runtime_player.hosts.qt.translation import tr

COLUMN_SORTS: dict[ColumnSort, tuple[Phrase, str]] = {
    "number": (phrase("Number"), "pound"),
    "choice": (phrase("Choice"), "format-list-bulleted"),
    "flag": (phrase("Yes or no"), "flag-outline"),
    "text": (phrase("Text"), "format-text"),
    "colour": (phrase("Colour"), "palette-outline"),
    "icon": (phrase("Icon"), "star-outline"),
    "image": (phrase("Picture"), "image-outline"),
}
"""The name and the icon of each."""


class TableScope(QObject):
    turned = Signal()  # to another card
    refused = Signal(str)

    def __init__(self, document: Document, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.path = document, path
        self._row = 0

    @property
    def table(self) -> Table:
        """An empty one once it is deleted, since views may still be painted."""
        game = self.document.game
        return get_at(game, self.path) if exists_at(game, self.path) else Table(name="")

    @property
    def row(self) -> int:
        return max(0, min(self._row, len(self.table.entries) - 1))

    @property
    def entry(self) -> Entry | None:
        entries = self.table.entries
        return entries[self.row] if entries else None

    @property
    def face(self) -> CardFace:
        """That of the chosen card, or of one with nothing filled in."""
        press = card_press(self.document.game, self.table, self.document.folder)
        return press(self.entry or Entry(name=tr("Card")))

    def turn_to(self, row: int) -> None:
        if row != self._row:
            self._row = row
            self.turned.emit()

    def change(self, text: str, table: Table, merge: Hashable | None = None) -> None:
        self.document.set(text, self.path, table, merge)

    def columns(self, *sorts: str) -> list[tuple[object, str]]:
        """Those of these sorts, as choices."""
        return [(one.name, label(one.name)) for one in self.table.columns if one.sort in sorts]
