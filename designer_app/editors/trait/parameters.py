"""What a trait, or a designer's own card, lets each use of it choose."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from designer_app.document import Document
from designer_app.editors.cards.popups import passing_menu
from designer_app.editors.cards.sentence import SORT_ICONS
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.forms.rows import PartRows
from designer_app.new_parts import FIRST_VALUES, named_afresh
from designer_app.widgets.buttons import button, menu_item
from designer_app.widgets.labels import IconLabel, heading, text_label
from designer_app.widgets.layouts import STRETCH, column, row
from designer_app.widgets.name_field import NameField
from designer_app.widgets.switch import Switch
from model.cards import Blank, Name, Number, Value
from model.game import Parameter
from model.paths import Path, append_at, get_at
from model.vocabulary.word import Sort
from runtime_player.hosts.qt.translation import say, tr

_DEFAULTS: dict[Sort, Value] = FIRST_VALUES | {
    Sort.NUMBER: Number(value=1),
    Sort.FLAG: Name(name="yes"),
    Sort.DIRECTION: Name(name="forward"),
    Sort.PLAYER: Name(name="me"),
    Sort.DIRECTIONS: Name(name="all_directions"),
    Sort.CELLS: Name(name="all_cells"),
}
_OFFERED = (*_DEFAULTS, Sort.KINDS, Sort.NUMBERS, Sort.PLAYERS, Sort.PILE, Sort.LAYER)


class ParameterList(QWidget):
    """`path` is a trait or a definition."""

    def __init__(self, document: Document, path: Path, help: str) -> None:
        super().__init__()
        self._document, self._path = document, (*path, "parameters")
        self._rows = PartRows(
            document,
            self._path,
            self._row,
            lambda one: tr("Remove parameter {number}", number=int(one[-1]) + 1),
            lambda one: one.value if isinstance(one.value, Blank) else None,
        )
        self._add = button(tr("Add"), self._offer, "plus", "dashed")
        self._add.setAccessibleName(tr("Add a parameter"))
        about = text_label(help, "small", wrap=True)
        self.setLayout(
            column(heading(tr("Parameters")), about, self._rows, row(self._add, STRETCH))
        )

    def refresh(self) -> None:
        self._rows.refresh()

    def _row(self, path: Path) -> QLayout:
        number, value = int(path[-1]) + 1, get_at(self._document.game, path).value
        name = NameField(self._document, path)
        name.setAccessibleName(tr("Name of parameter {number}", number=number))
        needed = Switch(tr("Must be filled"))
        needed.setAccessibleName(tr("Parameter {number} must be filled", number=number))
        needed.set_value(isinstance(value, Blank))
        needed.edited.connect(partial(self._require, (*path, "value")))
        if isinstance(value, Blank) and value.sort in _OFFERED:
            sort = Sort(value.sort)
            needed.setEnabled(sort in _DEFAULTS)
            noun = text_label(say(sort.described), "muted")
            below = row(IconLabel(SORT_ICONS[sort], size=15), noun, STRETCH, gap=5)
        else:
            slot = SlotEditor(self._document, (*path, "value"))
            slot.setAccessibleName(tr("Usual value of parameter {number}", number=number))
            below = row(text_label(tr("usually"), "muted"), slot, grow=slot)
        return column(row(name, needed, grow=name), below, gap=2)

    def _require(self, path: Path, is_needed: bool) -> None:
        value = get_at(self._document.game, path)
        sort = value.sort if isinstance(value, Blank) else self._document.analysis.sort_at(path)
        usual = _DEFAULTS[Sort(sort)] if sort in _DEFAULTS else Number(value=1)
        changed = Blank(sort=sort or "") if is_needed else usual
        self._document.set(tr("Change a parameter"), path, changed)

    def _offer(self) -> None:
        menu = passing_menu(self)
        for sort in _OFFERED:
            menu_item(menu, say(sort.described), partial(self._new, sort), SORT_ICONS[sort])
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _new(self, sort: Sort) -> None:
        """A card's slots start empty, like those of the built-in cards."""
        game, value = self._document.game, _DEFAULTS.get(sort)
        if value is None or self._path[0] == "defines":
            value = Blank(sort=sort)
        path = (*self._path, len(get_at(game, self._path)))
        grown = append_at(game, self._path, Parameter(name="", value=value))
        self._document.edit(tr("Add a parameter"), named_afresh(grown, path, say(sort.noun)))
