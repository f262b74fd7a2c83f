"""A table as Qt's views want it. It reads the document, and holds only the grid's size."""

from collections.abc import Iterable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.sentence import Teller, spoken
from designer_app.editors.table.cells import (
    COPIES,
    FIRST,
    NAME,
    Typed,
    effect_column,
    with_typed,
    written,
)
from designer_app.editors.table.scope import COLUMN_SORTS, TableScope
from designer_app.theme import colour, icon
from designer_app.widgets.labels import plain_tip
from model.faces import colour_named, icon_named
from model.paths import Path, is_within
from model.validation import Problem
from model.wording import Explained, label
from runtime_player.hosts.qt.translation import say, tr

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()
_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TYPED = _SHOWN | Qt.ItemFlag.ItemIsEditable
_FLAGS = {"flag": _SHOWN | Qt.ItemFlag.ItemIsUserCheckable, "effect": _SHOWN}

LINE_BREAK = "↵"
"""Stands for a new line in a cell, which is edited on one."""


class GridModel(QAbstractTableModel):
    def __init__(self, scope: TableScope) -> None:
        super().__init__(scope)
        self._scope, self._table = scope, scope.table
        self._rows, self._columns = len(self._table.entries), effect_column(self._table) + 1
        self.has_refused = False  # what was last typed into a cell
        self._teller: Teller | None = None
        self._problems: dict[tuple[int, int], Problem] = {}

    def refresh(self) -> None:
        """Rows and columns come and go at the end, so the view keeps its place."""
        table = self._table = self._scope.table
        self._teller = None
        rows, columns = len(table.entries), effect_column(table) + 1
        if rows != self._rows:
            is_more, ends = rows > self._rows, sorted((rows, self._rows))
            (self.beginInsertRows if is_more else self.beginRemoveRows)(_TOP, ends[0], ends[1] - 1)
            self._rows = rows
            (self.endInsertRows if is_more else self.endRemoveRows)()
        if columns != self._columns:
            is_more, ends = columns > self._columns, sorted((columns, self._columns))
            begin = self.beginInsertColumns if is_more else self.beginRemoveColumns
            begin(_TOP, ends[0], ends[1] - 1)
            self._columns = columns
            (self.endInsertColumns if is_more else self.endRemoveColumns)()
        own = (*self._scope.path, "entries")
        found = (one for one in self._scope.document.problems[::-1] if is_within(one.path, own))
        self._problems = {self.cell_at(one.path): one for one in found if one.path != own}
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns - 1)
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, columns - 1))

    def cell_at(self, path: Path) -> tuple[int, int]:
        """The row and the column that show a place within an entry."""
        row, field = int(path[3]), str(path[4]) if path[4:] else ""
        if field == "args" and len(path) > 5:
            return row, FIRST + int(path[5])
        return row, {"cards": self._columns - 1, "copies": COPIES}.get(field, NAME)

    def sort_of(self, column: int) -> str:
        """A column's sort, "name" or "effect"."""
        if column < FIRST:
            return "name" if column == NAME else "number"
        columns = self._table.columns
        return columns[column - FIRST].sort if column - FIRST < len(columns) else "effect"

    def problem_in(self, index: Index) -> Problem | None:
        return self._problems.get((index.row(), index.column()))

    def type_in(self, text: str, cells: Iterable[Typed]) -> bool:
        document = self._scope.document
        try:
            document.edit(text, with_typed(document.game, self._scope.path, cells))
        except Explained as refusal:
            self._scope.refused.emit(say(refusal.message))
            return False
        return True

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self._columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS.get(self.sort_of(index.column()), _TYPED)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Vertical:
            return section + 1 if role == _Role.DisplayRole else None
        sort = self.sort_of(section)
        is_own = section >= FIRST and sort != "effect"
        if role == _Role.DecorationRole and is_own:
            return icon(COLUMN_SORTS[self._table.columns[section - FIRST].sort][1], "muted")
        if role != _Role.DisplayRole:
            return None
        if is_own:
            return label(self._table.columns[section - FIRST].name)
        return {NAME: tr("Name"), COPIES: tr("Copies")}.get(section) or tr("Effect")

    def data(self, index: Index, role: int = 0) -> object:
        row, sort = index.row(), self.sort_of(index.column())
        if row >= len(self._table.entries):
            return None
        if role in (_Role.BackgroundRole, _Role.ToolTipRole) and (found := self.problem_in(index)):
            if role == _Role.ToolTipRole:
                return plain_tip(explanation(found))
            return colour("error_ground" if found.is_error else "warning_ground")
        if sort == "effect":
            return self._effect(row, role)
        if role == _Role.TextAlignmentRole and sort == "number":
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role not in (
            _Role.DisplayRole,
            _Role.EditRole,
            _Role.CheckStateRole,
            _Role.DecorationRole,
        ):
            return None
        return _shown(str(written(self._table, row, index.column())), sort, role)

    def _effect(self, row: int, role: int) -> object:
        cards = self._table.entries[row].cards
        if role == _Role.DisplayRole:
            self._teller = self._teller or Teller(self._scope.document.analysis)
            path = (*self._scope.path, "entries", row, "cards")
            told = (self._teller.card(card, (*path, at)) for at, card in enumerate(cards[:2]))
            return ", ".join(map(spoken, told)) or tr("None")
        if role == _Role.ForegroundRole:
            return colour("link" if cards else "muted")
        return tr("Double-click to edit the effect") if role == _Role.ToolTipRole else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        self.has_refused = False
        if role == _Role.CheckStateRole:
            value = "yes" if Qt.CheckState(value) == Qt.CheckState.Checked else "no"
        elif value == self.data(index, _Role.EditRole):
            return True
        text = str(value).replace(LINE_BREAK, "\n")
        typed = index.row(), index.column(), text
        self.has_refused = not self.type_in(tr("Change a cell"), [typed])
        return not self.has_refused


def _shown(text: str, sort: str, role: int) -> object:
    if sort == "flag":
        state = Qt.CheckState.Checked if text == "yes" else Qt.CheckState.Unchecked
        return state if role == _Role.CheckStateRole else None
    if role == _Role.DecorationRole:
        if sort == "colour" and (named := colour_named(text)):
            return QColor(named)
        return icon(sign) if sort == "icon" and (sign := icon_named(text)) else None
    if role == _Role.CheckStateRole:
        return None
    return text.replace("\n", LINE_BREAK)
