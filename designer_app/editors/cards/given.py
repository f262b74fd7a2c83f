"""The traits of a token, a trait or the game, and the sheets that they and a parent give it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer_app.editors.trait.sheet_list import GiftList
from designer_app.editors.trait.shelf import Shelf
from designer_app.editors.trait.trait_chip import TraitChip
from designer_app.widgets.labels import heading
from designer_app.widgets.layouts import STRETCH, column, discard, row
from model.game import Trait, TraitUse
from model.heritage import included_traits, uses_of, uses_path
from model.paths import Path, get_at
from runtime_player.hosts.qt.translation import tr


class Given(QWidget):
    """Only those traits count that give the sorts of sheet in `fields`."""

    go_to = Signal(object)

    def __init__(self, shelf: Shelf, fields: tuple[str, ...]) -> None:
        super().__init__()
        self.chips: dict[Path, TraitChip] = {}
        self.is_empty = True
        self._shelf, self._document, self._fields = shelf, shelf.document, fields
        self._heading = heading(tr("Traits") if shelf.holder else tr("Mechanics"))
        self._chips = column(gap=6)
        self._gifts = GiftList(shelf.document, shelf.holder, tr("Given to it"), fields)
        self._gifts.go_to.connect(self.go_to)
        traits = column(self._heading, self._chips, STRETCH, gap=6)
        self._both = row(traits, column(self._gifts, STRETCH), gap=18, margins=(2, 6, 2, 0))
        self.setLayout(self._both)

    def offered(self) -> list[Trait]:
        traits = self._shelf.offered()
        return [trait for name, trait in traits.items() if self._belongs(traits, name)]

    def refresh(self) -> None:
        game, holder, traits = (
            self._document.game,
            self._shelf.holder,
            self._document.analysis.traits,
        )
        paths = [
            (*uses_path(holder), at)
            for at, use in enumerate(uses_of(get_at(game, holder)))
            if self._belongs(traits, use.name)
        ]
        if paths != list(self.chips):
            for gone in self.chips.values():
                discard(gone)
            self.chips = {path: TraitChip(self._document, path) for path in paths}
            for chip in self.chips.values():
                chip.go_to.connect(self.go_to)
                self._chips.addWidget(chip)
        for chip in self.chips.values():
            chip.refresh()
        self._gifts.refresh()
        self._heading.setVisible(bool(paths))
        self._gifts.setVisible(not self._gifts.is_empty)
        self._both.setStretch(0, 3 * bool(paths))
        self._both.setStretch(1, 2)
        self.is_empty = not paths and self._gifts.is_empty
        self.setVisible(not self.is_empty)

    def _belongs(self, traits: dict[str, Trait], name: str) -> bool:
        """One that gives no sheet at all, or is unknown, stands with the moves."""
        included = included_traits(traits, TraitUse(name=name))
        gives = any(getattr(trait, field) for trait in included for field in self._fields)
        return gives or ("moves" in self._fields and not any(one.endings for one in included))
