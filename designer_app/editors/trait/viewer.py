"""A library's trait, to read and perhaps to copy."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from designer_app.document import Document
from designer_app.editors.cards.sentence import Teller
from designer_app.editors.cards.sheet_view import SheetView
from designer_app.editors.trait.links import about_of, giver_title, icon_of, own_trait
from designer_app.editors.trait.shelf import Shelf
from designer_app.theme import colours
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from model import limits
from model.edits import label
from model.game import Game, Trait
from model.heritage import SHEETS
from model.paths import Path, append_at
from model.validation import analyse
from runtime_player.hosts.qt.translation import tr


def view_trait(parent: QWidget, shelf: Shelf, name: str, go_to: Callable[[Path], object]) -> None:
    """One of the game's own opens in its editor."""
    if (index := own_trait(shelf.document.game, name)) is not None:
        go_to(("traits", index))
    else:
        TraitViewer(parent, shelf.able_to_use(name), name, lambda: go_to(shelf.copy(name))).open()


class TraitViewer(QDialog):
    def __init__(self, parent: QWidget, game: Game, name: str, copy: Callable[[], object]) -> None:
        super().__init__(parent.window())
        trait, title = analyse(game).traits[name], giver_title(game, name)
        self._copy = copy
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        top = column(
            row(IconLabel(icon_of(trait), "link", 22), text_label(title, "title"), STRETCH),
            text_label(about_of(trait), "muted", wrap=True),
            *(text_label(line, "small", wrap=True) for line in _facts(game, trait)),
            gap=4,
            margins=18,
        )
        sheets = panel(row(scrolling(self._sheets(game, trait))), "canvas")
        note = text_label(tr("A library stays as it is. Copy the trait to change it."), "small")
        close = button(tr("Close"), self.reject)
        copying = button(tr("Copy into the game"), self._accept, "content-copy", "primary")
        bottom = row(note, STRETCH, close, copying, margins=14)
        self.setLayout(column(top, sheets, bottom, gap=0, grow=sheets))
        self.resize(760, min(680, parent.window().height() - 60))
        close.setDefault(True)

    def _sheets(self, game: Game, trait: Trait) -> QWidget:
        scratch = Document(append_at(game, ("traits",), trait))
        scratch.setParent(self)
        teller, stack = Teller(scratch.analysis), column(gap=12, margins=14)
        for field in SHEETS:
            for index in range(len(getattr(trait, field))):
                sheet = SheetView(scratch, ("traits", len(game.traits), field, index), self)
                sheet.refresh(teller)
                sheet.grow(limits.ITEMS)
                sheet.setEnabled(False)
                sheet.name.setStyleSheet(f"color: {colours().text}")
                for lane in sheet.lanes:
                    lane.setVisible(bool(lane.cards))
                stack.addWidget(sheet)
        stack.addStretch(1)
        return panel(stack)

    def _accept(self) -> None:
        self.accept()
        self._copy()


def _facts(game: Game, trait: Trait) -> list[str]:
    lists = (
        (tr("Parameters"), [label(one.name) for one in trait.parameters]),
        (tr("Variables"), [label(one.name) for one in trait.variables]),
        (tr("Includes"), [giver_title(game, use.name) for use in trait.traits]),
    )
    return [f"{title}: {', '.join(names)}" for title, names in lists if names]
