"""Beside the grid: the chosen card, and the settings of the chosen column."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.deleting import delete_part
from designer_app.editors.table.cells import FIRST, written
from designer_app.editors.table.grid import Grid
from designer_app.editors.table.icon_field import IconField
from designer_app.editors.table.preview import CardPicture
from designer_app.editors.table.scope import COLUMN_SORTS, TableScope
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.image_field import ImageField
from designer_app.widgets.labels import heading
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.name_field import NameField
from model.faces import colour_named
from model.spreadsheets.figures import BadCell
from model.table_edits import with_column_moved, with_sort
from model.tables import ColumnSort
from model.wording import label
from runtime_player.hosts.qt.translation import say, tr


class Side(QWidget):
    def __init__(self, scope: TableScope, grid: Grid) -> None:
        super().__init__()
        self._scope, self._grid, self._at = scope, grid, 0
        document = scope.document
        self._picture = CardPicture(tr("The chosen card"))
        self._picture.setFixedHeight(196)
        self._colour, self._icon = ColourButton(tr("Colour of this cell")), IconField()
        self._image = ImageField(document, tr("Choose a picture"), tr("Remove the picture"))
        self._choosers = {"colour": self._colour, "icon": self._icon, "image": self._image}
        for chooser in (self._colour, self._icon, self._image):
            chooser.edited.connect(self._fill)
        self.name = NameField(document, (*scope.path, "columns", 0))
        self.name.setAccessibleName(tr("Name of the column"))
        sorts = ((sort, say(name)) for sort, (name, _) in COLUMN_SORTS.items())
        self._sort = ChoiceBox(tr("Sort of the column"), sorts)
        self._sort.edited.connect(self._retype)
        self._left = icon_button(
            tr("Move the column left"), "arrow-left", partial(self._shift, -1), 24
        )
        self._right = icon_button(
            tr("Move the column right"), "arrow-right", partial(self._shift, 1), 24
        )
        delete = icon_button(tr("Delete the column"), "trash-can-outline", self._delete, 24)
        title = row(heading(tr("Column")), STRETCH, self._left, self._right, delete, gap=0)
        self._column = panel(column(title, self.name, self._sort, gap=6))
        self._cell = panel(column(heading(tr("Selected cells")), *self._choosers.values(), gap=6))
        self._pile = ChoiceBox(tr("Pile that the cards start in"))
        self._pile.edited.connect(
            partial(document.set, tr("Change the pile"), (*scope.path, "pile"))
        )
        start = column(heading(tr("All start in")), self._pile, gap=6)
        self.setLayout(
            column(self._picture, self._cell, self._column, start, STRETCH, gap=12, margins=12)
        )

    def choose_column(self, at: int) -> None:
        """It stays chosen in a table with no rows, where the grid has no cell to be on."""
        self._at = at
        if self._scope.table.entries:
            self._grid.go(self._scope.row, FIRST + at)
        self.refresh()

    def refresh(self) -> None:
        scope, table, index = self._scope, self._scope.table, self._grid.currentIndex()
        self._picture.show_face(scope.face)
        piles = [(pile.name, label(pile.name)) for pile in scope.document.game.piles]
        self._pile.set_choices([(None, tr("No pile")), *piles])
        self._pile.set_value(table.pile)
        is_on = index.isValid() and 0 <= index.column() - FIRST < len(table.columns)
        self._at = index.column() - FIRST if is_on else min(self._at, len(table.columns) - 1)
        self._column.setVisible(bool(table.columns))
        if table.columns:
            self._at = max(0, self._at)
            self.name.set_path((*scope.path, "columns", self._at))
            self._sort.set_value(table.columns[self._at].sort)
            self._left.setEnabled(self._at > 0)
            self._right.setEnabled(self._at + 1 < len(table.columns))
        sort = table.columns[self._at].sort if is_on and table.entries else None
        self._cell.setVisible(sort in self._choosers)
        for own, chooser in self._choosers.items():
            chooser.setVisible(own == sort)
        if sort in self._choosers:
            text = str(written(table, scope.row, index.column()))
            self._colour.set_value(colour_named(text) or "#ffffff")
            self._icon.set_value(text)
            self._image.set_value(text)

    def _fill(self, text: str | None) -> None:
        cells = [(row, FIRST + self._at, text or "") for row in self._grid.chosen_rows()]
        self._grid.cells.type_in(tr("Change a cell"), cells)

    def _retype(self, sort: ColumnSort) -> None:
        try:
            self._scope.change(tr("Change a column"), with_sort(self._scope.table, self._at, sort))
        except BadCell as refusal:
            self.refresh()
            self._scope.refused.emit(say(refusal.message))

    def _shift(self, by: int) -> None:
        to = self._at + by
        self._scope.change(tr("Move a column"), with_column_moved(self._scope.table, self._at, to))
        self.choose_column(to)

    def _delete(self) -> None:
        delete_part(self, self._scope.document, (*self._scope.path, "columns", self._at))
