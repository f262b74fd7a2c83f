"""The page with the grid, and its commands."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.popups import passing_menu
from designer_app.editors.table.cells import FIRST, NAME, blank_entry
from designer_app.editors.table.exchange import Exchange
from designer_app.editors.table.grid import Grid
from designer_app.editors.table.scope import COLUMN_SORTS, TableScope
from designer_app.editors.table.side import Side
from designer_app.places import trail
from designer_app.theme import restyle
from designer_app.widgets.buttons import button, icon_button, menu_item
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from designer_app.widgets.message import Answer, ask
from model import limits
from model.edits import fresh_name
from model.spreadsheets.figures import BadCell
from model.table_edits import with_column, with_entries, with_rows
from model.tables import Column, ColumnSort, Entry
from runtime_player.hosts.qt.translation import say, tr

_SIDE_WIDTH = 184


class RowsPage(QWidget):
    """Its `tools` stand in the editor's bar."""

    def __init__(self, scope: TableScope) -> None:
        super().__init__()
        self._scope, self.grid = scope, Grid(scope)
        self.exchange, self.side = Exchange(scope, self), Side(scope, self.grid)
        self._note = text_label(role="error", wrap=True)
        self._note.setContentsMargins(12, 6, 12, 6)
        self._empty = self._introduction()
        self.tools = self._make_tools()
        self.grid.moved.connect(self._follow)
        self.grid.sheet_pasted.connect(self.exchange.take_text)
        self.grid.customContextMenuRequested.connect(self._open_menu)
        self.grid.horizontalHeader().sectionClicked.connect(self._choose_heading)
        self.grid.horizontalHeader().sectionDoubleClicked.connect(self._rename_heading)
        scope.refused.connect(self._tell)
        side = panel(column(scrolling(self.side)), "side", "left")
        side.setFixedWidth(_SIDE_WIDTH)
        middle = column(self.grid, self._empty, self._note, gap=0)
        self.setLayout(row(middle, side, gap=0, grow=middle))

    def _introduction(self) -> QWidget:
        exchange = self.exchange
        starts = column(
            button(tr("Paste from a spreadsheet"), exchange.paste, "content-paste", "primary"),
            button(tr("Import a file…"), exchange.browse, "file-table-outline"),
            button(tr("Standard deck of 52"), exchange.add_standard_deck, "cards-playing-outline"),
            button(tr("Every combination…"), exchange.combine, "set-all"),
            gap=6,
        )
        detail = tr("Each row is a playing card, and each column one thing about it.")
        return EmptyState("table", tr("No cards yet"), detail, panel(starts))

    def _make_tools(self) -> QWidget:
        sorts = button(tr("Column"), None, "plus", "flat")
        sorts.setAccessibleName(tr("Add a column"))
        menu = QMenu(sorts)
        for sort, (name, icon_name) in COLUMN_SORTS.items():
            menu_item(menu, say(name), partial(self.add_column, sort), icon_name)
        sorts.clicked.connect(lambda: menu.popup(sorts.mapToGlobal(sorts.rect().bottomLeft())))
        card = button(tr("Card"), self.add_card, "plus", "flat")
        card.setAccessibleName(tr("Add a playing card"))
        bring = button(tr("Import…"), self.exchange.browse, "file-table-outline", "flat")
        more = icon_button(tr("More for this table"), "dots-horizontal")
        more.clicked.connect(lambda: self._menu().popup(more.mapToGlobal(more.rect().bottomLeft())))
        return panel(row(card, sorts, STRETCH, bring, more, gap=2))

    def refresh(self) -> None:
        table = self._scope.table
        self.grid.refresh()
        self._empty.setVisible(not table.entries)
        self.grid.setVisible(bool(table.entries or table.columns))
        heading = self.grid.horizontalHeader().sizeHint().height()
        self.grid.setMaximumHeight(2**24 - 1 if table.entries else heading + 2)
        self._follow()

    def _follow(self) -> None:
        self.side.refresh()
        problem = self.grid.cells.problem_in(self.grid.currentIndex())
        self._tell(explanation(problem) if problem else "", not problem or problem.is_error)

    def _tell(self, text: str, is_error: bool = True) -> None:
        restyle(self._note, "role", "error" if is_error else "warning")
        self._note.setText(text)
        self._note.setVisible(bool(text))

    def _choose_heading(self, section: int) -> None:
        if not self._scope.table.entries and section >= FIRST:
            self.side.choose_column(section - FIRST)

    def _rename_heading(self, section: int) -> None:
        if 0 <= section - FIRST < len(self._scope.table.columns):
            self.side.choose_column(section - FIRST)
            self.side.name.setFocus()
            self.side.name.selectAll()

    def _open_menu(self, point: QPoint) -> None:
        self._menu().popup(self.grid.viewport().mapToGlobal(point))

    def _menu(self) -> QMenu:
        menu, grid, exchange = passing_menu(self), self.grid, self.exchange
        rows, count = grid.chosen_rows(), len(self._scope.table.entries)
        groups = (
            (
                (tr("Copy"), grid.copy, "content-copy", rows),
                (tr("Paste"), grid.paste, "content-paste", True),
                (tr("Fill down"), grid.fill_down, "arrow-collapse-down", rows[1:]),
            ),
            (
                (tr("Duplicate the cards"), self._duplicate, "content-duplicate", rows),
                (tr("Move up"), partial(self._shift, -1), "arrow-up", rows and rows[0] > 0),
                (
                    tr("Move down"),
                    partial(self._shift, 1),
                    "arrow-down",
                    rows and rows[-1] + 1 < count,
                ),
                (tr("Delete the cards"), self._delete, "trash-can-outline", rows),
            ),
            (
                (
                    tr("Add a standard deck of 52"),
                    exchange.add_standard_deck,
                    "cards-playing-outline",
                    True,
                ),
                (tr("Add every combination…"), exchange.combine, "set-all", True),
                (tr("Paste from a spreadsheet…"), exchange.paste, "table-arrow-left", True),
                (tr("Export as CSV…"), exchange.export, "table-arrow-right", count),
            ),
        )
        for group in groups:
            menu.addSeparator()
            for text, command, icon_name, is_possible in group:
                menu_item(menu, text, command, icon_name).setEnabled(bool(is_possible))
        return menu

    def add_column(self, sort: ColumnSort) -> None:
        table, game = self._scope.table, self._scope.document.game
        if len(table.columns) + FIRST >= limits.SHEET_COLUMNS:
            self._tell(tr("A table can have {most} columns.", most=limits.SHEET_COLUMNS - FIRST))
            return
        others = (one for each in game.tables for one in each.columns)
        taken = (*others, *game.variables, *game.options, *game.defines)
        added = Column(name=fresh_name(taken, tr("column")), sort=sort)
        self._scope.change(tr("Add a column"), with_column(table, added))
        self._rename_heading(FIRST + len(table.columns))

    def add_card(self) -> None:
        table = self._scope.table
        if self._insert(tr("Add a playing card"), len(table.entries), [blank_entry(table)]):
            self.grid.go(len(table.entries), NAME)
            self.grid.setFocus()

    def _duplicate(self) -> None:
        rows, entries = self.grid.chosen_rows(), self._scope.table.entries
        self._insert(tr("Duplicate the cards"), rows[-1] + 1, [entries[row] for row in rows])

    def _insert(self, text: str, at: int, like: list[Entry]) -> bool:
        scope = self._scope
        try:
            scope.change(text, with_rows(scope.document.game, scope.table, at, like))
        except BadCell as refusal:
            self._tell(say(refusal.message))
            return False
        self.grid.choose_rows(list(range(at, at + len(like))))
        return True

    def _shift(self, by: int) -> None:
        rows, entries = self.grid.chosen_rows(), list(self._scope.table.entries)
        for at in rows[::-by]:
            entries[at], entries[at + by] = entries[at + by], entries[at]
        self._scope.change(tr("Reorder the cards"), with_entries(self._scope.table, entries))
        self.grid.choose_rows([at + by for at in rows])

    def _delete(self) -> None:
        scope, document, rows = self._scope, self._scope.document, set(self.grid.chosen_rows())
        game, table = document.game, scope.table
        gone = {(*scope.path, "entries", row) for row in rows}
        uses = [use for path in gone for use in document.analysis.uses(path) if use[:4] not in gone]

        def delete() -> None:
            if document.game is game:
                kept = (one for row, one in enumerate(table.entries) if row not in rows)
                scope.change(tr("Delete the cards"), with_entries(table, kept))

        if not uses:
            delete()
            return
        detail = tr("They are named in these places, which will become problems.")
        lines = sorted({trail(game, use) for use in uses})
        ask(self, tr("Delete these cards?"), detail, Answer(tr("Delete"), delete), lines=lines)
