"""The grid of cards, which is worked like a spreadsheet."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCompleter,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from designer_app.editors.table.cells import FIRST, NAME, effect_column, written
from designer_app.editors.table.grid_model import LINE_BREAK, GridModel, Index
from designer_app.editors.table.scope import TableScope
from designer_app.widgets.fields import TextField
from model import limits
from model.importers.card_rows import NAME_HEADINGS
from model.spreadsheets.delimited import delimited_rows, delimited_text
from model.spreadsheets.rows import name_key
from model.table_cells import texts_in
from model.table_edits import with_entries
from model.text import Unreadable
from model.wording import label
from runtime_player.hosts.qt.translation import say, tr

_ROW_HEIGHT = 28
_NARROWEST, _WIDEST = 64, 200
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Grid(QTableView):
    effect_wanted = Signal()
    sheet_pasted = Signal(str)  # text that starts with headings
    moved = Signal()

    def __init__(self, scope: TableScope) -> None:
        super().__init__()
        self._scope, self.cells = scope, GridModel(scope)
        self._fitted: object = None
        self.setModel(self.cells)
        self.setItemDelegate(_Typing(scope, self))
        self.setAccessibleName(tr("Playing cards"))
        corners: Iterable[QAbstractButton] = self.findChildren(QAbstractButton)
        for corner in corners:
            corner.setAccessibleName(tr("Select all"))
        self.setProperty("kind", "grid")
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(16, 16))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings = self.horizontalHeader()
        headings.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        headings.setStretchLastSection(True)
        headings.setResizeContentsPrecision(40)
        headings.setHighlightSections(False)
        self.verticalHeader().setHighlightSections(False)
        self.doubleClicked.connect(self._open)
        self.selectionModel().currentChanged.connect(self._moved)

    def refresh(self) -> None:
        self.cells.refresh()
        table = self._scope.table
        if (shape := (table.columns, bool(table.entries))) != self._fitted:
            self._fitted = shape
            for column in range(effect_column(table) + 1):
                wanted = max(
                    self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column)
                )
                self.setColumnWidth(
                    column, max(_NARROWEST + 50 * (column == NAME), min(wanted, _WIDEST))
                )
        if table.entries and self.currentIndex().row() != self._scope.row:
            self.go(self._scope.row, max(0, self.currentIndex().column()))

    def go(self, row: int, column: int) -> None:
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.selectionModel().setCurrentIndex(self.cells.index(row, column), flag)

    def choose_rows(self, rows: list[int]) -> None:
        self.go(rows[0], max(0, self.currentIndex().column()))
        chosen, column = QItemSelection(), self.currentIndex().column()
        for row in rows:
            chosen.select(self.cells.index(row, column), self.cells.index(row, column))
        self.selectionModel().select(chosen, QItemSelectionModel.SelectionFlag.Select)

    def chosen(self) -> list[tuple[int, int]]:
        """The row and the column of each selected cell, in reading order."""
        selection = self.selectionModel().selection()
        return sorted(
            {
                (row, column)
                for part in (selection.at(at) for at in range(selection.count()))
                for row in range(part.top(), part.bottom() + 1)
                for column in range(part.left(), part.right() + 1)
            }
        )

    def chosen_rows(self) -> list[int]:
        return sorted({row for row, _ in self.chosen()})

    def _chosen_values(self) -> list[tuple[int, int]]:
        effect = effect_column(self._scope.table)
        return [cell for cell in self.chosen() if cell[1] != effect]

    def copy(self) -> None:
        table, cells = self._scope.table, self._chosen_values()
        rows, columns = (sorted({cell[at] for cell in cells}) for at in (0, 1))
        block = ([written(table, row, column) for column in columns] for row in rows)
        if cells:
            QApplication.clipboard().setText(delimited_text(block, "\t").removesuffix("\r\n"))

    def cut(self) -> None:
        self.copy()
        self.clear_cells()

    def clear_cells(self) -> None:
        self.cells.type_in(tr("Clear cells"), [(*cell, "") for cell in self._chosen_values()])

    def paste(self) -> None:
        """One value fills all that is selected. Rows under headings are taken in by name."""
        text, table = QApplication.clipboard().text(), self._scope.table
        if len(text) > limits.IMPORT_BYTES or not table.entries:
            self.sheet_pasted.emit(text)
            return
        try:
            block = [row.cells or ("",) for row in delimited_rows(text, "\t")]
        except Unreadable as error:
            self._scope.refused.emit(say(error.mistakes[0].message))
            return
        if not block:
            return
        headings = {*NAME_HEADINGS, *(name_key(column.name) for column in table.columns)}
        keys = set(map(name_key, block[0]))
        if len(block) > 1 and ("name" in keys or len(keys & headings) > 1):
            self.sheet_pasted.emit(text)
            return
        top, left = min(self.chosen(), default=(self._scope.row, NAME))
        cells = [
            (top + down, left + across, cell)
            for down, row in enumerate(block)
            for across, cell in enumerate(row)
        ]
        if len(cells) == 1:
            cells = [(*cell, block[0][0]) for cell in self._chosen_values()]
        self.cells.type_in(tr("Paste"), cells)

    def fill_down(self) -> None:
        """The first selected row hands its cells, or its effect, to the others."""
        table, cells = self._scope.table, self.chosen()
        if not cells:
            return
        top, effect = cells[0][0], effect_column(table)
        with self._scope.document.one_step(tr("Fill down")):
            values = [(r, c, str(written(table, top, c))) for r, c in cells if NAME < c < effect]
            self.cells.type_in("", values)
            self.give_effect(top, [row for row, column in cells if column == effect])

    def give_effect(self, source: int, rows: list[int]) -> None:
        table = self._scope.table
        entries = list(table.entries)
        for row in rows:
            entries[row] = entries[row].model_copy(update={"cards": entries[source].cards})
        self._scope.change(tr("Share an effect"), with_entries(table, entries))

    def _command(self, event: QKeyEvent) -> Callable[[], object] | None:
        keys = QKeySequence.StandardKey
        commands = {keys.Copy: self.copy, keys.Cut: self.cut, keys.Paste: self.paste}
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not event.modifiers():
            return self.clear_cells
        if event.key() == Qt.Key.Key_D and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            return self.fill_down
        return next((run for key, run in commands.items() if event.matches(key)), None)

    def event(self, event: QEvent) -> bool:
        """These keys are the grid's, and not those of the window's commands for a whole part."""
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        offered = event if is_offer and isinstance(event, QKeyEvent) else None
        if offered and (self._command(offered) or offered.key() == Qt.Key.Key_F2):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, is_typing = self.currentIndex(), self.state() == QTableView.State.EditingState
        if command := self._command(event):
            command()
        elif event.key() in _ENTER and index.isValid() and not is_typing:
            self._open(index)
            if self.cells.flags(index) & Qt.ItemFlag.ItemIsEditable:
                self.edit(index)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        """Enter goes on to the cell below, unless what was typed is refused."""
        super().closeEditor(editor, hint)
        index = self.currentIndex()
        is_entered = hint == QStyledItemDelegate.EndEditHint.SubmitModelCache
        if is_entered and not self.cells.has_refused and index.row() + 1 < self.cells.rowCount():
            self.go(index.row() + 1, index.column())

    def _open(self, index: Index) -> None:
        if self.cells.sort_of(index.column()) == "effect":
            self.effect_wanted.emit()

    def _moved(self, index: Index) -> None:
        if index.isValid():
            self._scope.turn_to(index.row())
        self.moved.emit()


class _Typing(QStyledItemDelegate):
    def __init__(self, scope: TableScope, grid: Grid) -> None:
        super().__init__(grid)
        self._scope, self._cells = scope, grid.cells

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = TextField(tr("Cell"))
        field.setParent(parent)
        field.setMaxLength(limits.CELL_LENGTH)
        if self._cells.sort_of(index.column()) == "choice":
            choices = map(label, texts_in(self._scope.table, index.column() - FIRST))
            completer = QCompleter(list(choices), field)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            field.setCompleter(completer)
        return field

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Alt or Shift with Enter starts a new line."""
        is_key = event.type() == QEvent.Type.KeyPress
        if is_key and isinstance(event, QKeyEvent) and isinstance(watched, TextField):
            held = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ShiftModifier
            if event.key() in _ENTER and event.modifiers() & held:
                watched.insert(LINE_BREAK)
                return True
        return super().eventFilter(watched, event)
