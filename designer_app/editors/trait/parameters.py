"""What a trait lets each token choose."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.cards.popups import passing_menu
from designer_app.editors.cards.sentence import SORT_ICONS
from designer_app.editors.cards.slot import SlotEditor
from designer_app.widgets.buttons import button, icon_button, menu_item
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, panel, row
from designer_app.widgets.name_field import NameField
from model.cards import Name, Number, Value
from model.edits import fresh_name
from model.game import Game, Parameter, Trait
from model.paths import Path, append_at, get_at, remove_at
from model.validation import analyse
from model.vocabulary.word import Sort
from runtime_player.hosts.qt.translation import say, tr

_DEFAULTS: dict[Sort, Value] = {
    Sort.NUMBER: Number(value=1),
    Sort.FLAG: Name(name="yes"),
    Sort.DIRECTIONS: Name(name="all_directions"),
    Sort.CELLS: Name(name="all_cells"),
    Sort.KIND: Name(name="nothing"),
    Sort.PLAYER: Name(name="me"),
}


class ParameterList(QWidget):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, path
        self._rows = column(gap=6)
        self._add = button(tr("Add"), self._offer, "plus", "dashed")
        self._add.setAccessibleName(tr("Add a parameter"))
        help = tr("Values that each token with this trait can set. Cards use them by name.")
        self.setLayout(
            column(
                heading(tr("Parameters")),
                text_label(help, "small", wrap=True),
                self._rows,
                row(self._add, STRETCH),
            )
        )

    def refresh(self) -> None:
        """Each row follows the document by itself."""
        count = len(get_at(self._document.game, self._path).parameters)
        if count != self._rows.count():
            clear(self._rows)
            for index in range(count):
                self._rows.addWidget(self._row(index))

    def _row(self, index: int) -> QWidget:
        path = (*self._path, "parameters", index)
        name, slot = NameField(self._document, path), SlotEditor(self._document, (*path, "value"))
        name.setFixedWidth(130)
        name.setAccessibleName(tr("Name of parameter {number}", number=index + 1))
        slot.setAccessibleName(tr("Usual value of parameter {number}", number=index + 1))
        removing = tr("Remove parameter {number}", number=index + 1)
        remove = icon_button(removing, "close", partial(self._remove, index))
        return panel(row(name, text_label(tr("usually"), "muted"), slot, remove, grow=slot))

    def _offer(self) -> None:
        menu = passing_menu(self)
        for sort in _DEFAULTS:
            menu_item(menu, say(sort.described), partial(self._new, sort), SORT_ICONS[sort])
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _new(self, sort: Sort) -> None:
        game = self._document.game
        trait: Trait = get_at(game, self._path)
        parameter = Parameter(
            name=fresh_name(trait.parameters, say(sort.noun)), value=_DEFAULTS[sort]
        )
        self._document.edit(
            tr("Add a parameter"), append_at(game, (*self._path, "parameters"), parameter)
        )

    def _remove(self, index: int) -> None:
        self._document.edit(
            tr("Remove a parameter"), _without(self._document.game, self._path, index)
        )


def _without(game: Game, trait: Path, index: int) -> Game:
    """Each use of the trait gives up its value too, or the rest would pass to the wrong names."""
    for use in analyse(game).uses(trait):
        if index < len(get_at(game, use[:-1]).args):
            game = remove_at(game, (*use[:-1], "args", index))
    return remove_at(game, (*trait, "parameters", index))
