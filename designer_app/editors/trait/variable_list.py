"""The variables of a token or a trait, each with the value that it starts as."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from designer_app.document import Document
from designer_app.editors.cards.sentence import SORT_ICONS
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.forms.rows import PartRows
from designer_app.editors.trait.links import part_link
from designer_app.new_parts import add_part
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.labels import heading
from designer_app.widgets.layouts import STRETCH, column, row
from model.edits import label
from model.paths import Path, get_at
from model.vocabulary.word import Sort
from runtime_player.hosts.qt.translation import tr


class VariableList(QWidget):
    go_to = Signal(object)

    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, (*path, "variables")
        self._rows = PartRows(
            document,
            self._path,
            self._row,
            lambda one: tr("Remove {name}", name=self._name(one)),
            lambda one: one,
        )
        add = icon_button(tr("New variable"), "plus", self._new, 24)
        self.setLayout(column(row(heading(tr("Variables")), STRETCH, add), self._rows, gap=4))

    def refresh(self) -> None:
        self._rows.refresh()

    def _name(self, path: Path) -> str:
        return label(get_at(self._document.game, path).name)

    def _row(self, path: Path) -> QLayout:
        name, value = self._name(path), (*path, "value")
        sort = self._document.analysis.sort_at(value) or Sort.NUMBER
        link = part_link(name, SORT_ICONS[sort], partial(self.go_to.emit, path))
        slot = SlotEditor(self._document, value)
        slot.setAccessibleName(tr("{name} starts as", name=name))
        slot.setMaximumWidth(100)
        return row(link, slot, gap=2, grow=link)

    def _new(self) -> None:
        self.go_to.emit(add_part(self._document, self._path))
