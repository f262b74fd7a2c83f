"""The face that is being edited, and the print on it that is chosen."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from designer_app.editors.table.scope import TableScope
from model.faces import opposite, prints_of
from model.paths import set_at
from model.tables import Print
from model.wording import Phrase, label, phrase
from runtime_player.hosts.qt.translation import say, tr

PRINT_SORTS: dict[str, tuple[Phrase, str]] = {
    "text": (phrase("Text"), "format-text"),
    "art": (phrase("Art"), "image-outline"),
    "box": (phrase("Box"), "rectangle-outline"),
    "oval": (phrase("Oval"), "ellipse-outline"),
}
"""The name and the icon of each."""


class FaceScope(QObject):
    """The usual face becomes the table's own at the first change to it."""

    chosen_changed = Signal()

    def __init__(self, cards: TableScope) -> None:
        super().__init__(cards)
        self.cards = cards
        self._chosen: int | None = None

    @property
    def prints(self) -> tuple[Print, ...]:
        return prints_of(self.cards.table)

    @property
    def chosen(self) -> int | None:
        is_there = self._chosen is not None and self._chosen < len(self.prints)
        return self._chosen if is_there else None

    @property
    def print(self) -> Print | None:
        return None if self.chosen is None else self.prints[self.chosen]

    def choose(self, at: int | None) -> None:
        if at != self._chosen:
            self._chosen = at
            self.chosen_changed.emit()

    def set_prints(self, text: str, prints: list[Print], merge: Hashable | None = None) -> None:
        self.cards.document.set(text, (*self.cards.path, "face", "prints"), tuple(prints), merge)

    def change(self, changes: dict[str, object], merge: Hashable | None = None) -> None:
        if (at := self.chosen) is None:
            return
        prints = list(self.prints)
        for field, value in changes.items():
            prints[at] = set_at(prints[at], (field,), value)
        if prints[at] != self.prints[at]:
            self.set_prints(tr("Change the face"), prints, merge and (merge, at))

    def add(self, one: Print, text: str = "") -> None:
        self.set_prints(text or tr("Add to the face"), [*self.prints, one])
        self.choose(len(self.prints) - 1)

    def remove(self) -> None:
        if (at := self.chosen) is not None:
            self.set_prints(tr("Delete from the face"), [*self.prints[:at], *self.prints[at + 1 :]])
            self.choose(None)

    def restack(self, by: int) -> None:
        prints = list(self.prints)
        if (at := self.chosen) is not None and 0 <= at + by < len(prints):
            prints.insert(at + by, prints.pop(at))
            self.set_prints(tr("Reorder the face"), prints)
            self.choose(at + by)

    def duplicate(self) -> None:
        if one := self.print:
            self.add(placed_at(one, one.x + 3, one.y + 3), tr("Duplicate"))

    def mirror(self) -> None:
        if one := self.print:
            self.add(opposite(one), tr("Copy to the opposite corner"))


def placed_at(one: Print, x: float, y: float) -> Print:
    """As near there as it can be while it lies on the card."""
    x, y = max(0, min(round(x), 100 - one.width)), max(0, min(round(y), 100 - one.height))
    return one.model_copy(update={"x": x, "y": y})


def title_of(one: Print) -> str:
    shown = {"text": one.text, "art": one.column or one.icon or one.image}.get(one.sort)
    return " ".join(label(shown or "").split()) or say(PRINT_SORTS[one.sort][0])
