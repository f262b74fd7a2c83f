"""The properties of the board, and of the zone being painted."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from designer_app.deleting import delete_part
from designer_app.document import Document
from designer_app.editors.board.inks import ZoneInk
from designer_app.editors.forms.form import Form
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.labels import ElidedLabel, heading
from designer_app.widgets.layouts import STRETCH, clear, column, row
from designer_app.widgets.name_field import NameField
from designer_app.widgets.switch import Switch
from model import limits
from model.cells import Cell, cell_name
from model.edits import label
from model.game import Area, Board, Zone
from model.paths import Path, get_at
from model.setup import resize_board
from model.zones import cells_value, literal_cells, rectangle, zone_cells
from runtime_player.hosts.qt.translation import tr

_LABELS = 68
_MARGINS = (16, 16, 14, 14)


class BoardProperties(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        form = self._form = Form(document, _LABELS)
        self._columns = NumberBox(tr("Columns"), 1, limits.BOARD_SIDE)
        self._rows = NumberBox(tr("Rows"), 1, limits.BOARD_SIDE)
        for box in (self._columns, self._rows):
            box.edited.connect(self._resize)
            form.add(box.accessibleName(), box)
        patterns = {"checkered": tr("Checkered"), "grid": tr("Grid"), "plain": tr("Plain")}
        pattern = ChoiceBox(tr("Pattern"), patterns.items())
        form.add(tr("Pattern"), form.bind(pattern, ("board", "pattern")))
        light = form.bind(ColourButton(tr("Light colour")), ("board", "light"))
        dark = form.bind(ColourButton(tr("Dark colour")), ("board", "dark"))
        swap = icon_button(tr("Swap the colours"), "swap-horizontal", self._swap_colours)
        form.add(tr("Colours"), row(light, dark, STRETCH, swap, gap=4))
        self._coordinates = Switch(tr("Show coordinates"), text_first=True)
        self._coordinates.edited.connect(self._show_coordinates)
        form.add("", self._coordinates)
        for text, field in (
            (tr("Wrap left and right"), "wrap_columns"),
            (tr("Wrap top and bottom"), "wrap_rows"),
        ):
            form.add("", form.bind(Switch(text, text_first=True), ("board", field)))
        self.setLayout(column(heading(tr("Board")), form, gap=10, margins=_MARGINS))

    def refresh(self) -> None:
        self._form.refresh()
        self._columns.set_value(self._board.columns)
        self._rows.set_value(self._board.rows)
        self._coordinates.set_value(not self._board.hide_coordinates)

    @property
    def _board(self) -> Board:
        return self._document.game.board or Board()

    def _resize(self) -> None:
        resized = resize_board(self._document.game, self._columns.value(), self._rows.value())
        self._document.edit(tr("Resize the board"), resized, "resize")

    def _swap_colours(self) -> None:
        board = self._board
        swapped = board.model_copy(update={"light": board.dark, "dark": board.light})
        self._document.set(tr("Swap the colours"), ("board",), swapped)

    def _show_coordinates(self, shown: bool) -> None:
        text = tr("Show or hide the coordinates")
        self._document.set(text, ("board", "hide_coordinates"), not shown)


class ZoneProperties(QFrame):
    player_chosen = Signal(object)  # a name

    def __init__(self, document: Document, index: int) -> None:
        super().__init__()
        self.index = index
        self._document = document
        self._path: Path = ("zones", index)
        form = self._form = Form(document, _LABELS)
        form.add(tr("Name"), NameField(document, self._path))
        colour = form.bind(ColourButton(tr("Zone colour")), (*self._path, "colour"))
        form.add(tr("Colour"), row(colour, STRETCH))
        self._cells = ElidedLabel()
        form.add(tr("Cells"), self._cells)
        self._formula = column()
        note = tr("These cells are worked out. Painting replaces that.")
        self._formula_row = form.add("", self._formula, note)
        self._formula_path: Path | None = None
        self._differs = Switch(tr("Differs by player"), text_first=True)
        self._differs.edited.connect(self._set_differs)
        form.add("", self._differs)
        self._player = ChoiceBox(tr("Paint for"))
        self._player.edited.connect(self.player_chosen)
        form.add(tr("Paint for"), self._player)
        delete = button(tr("Delete zone"), self._delete, "trash-can-outline", "quiet")
        self.setProperty("edge", "bottom")
        title = heading(tr("Zone"))
        self.setLayout(column(title, form, row(delete, STRETCH), gap=10, margins=_MARGINS))

    def refresh(self, ink: ZoneInk) -> None:
        self._form.refresh()
        self._cells.setText(_describe(zone_cells(self._zone, ink.player)))
        self._show_formula(ink.player)
        self._differs.set_value(bool(self._zone.areas))
        players = self._document.game.players
        self._player.set_choices((player.name, label(player.name)) for player in players)
        self._player.set_value(ink.player)
        self._form.show_row(self._player, bool(self._zone.areas))

    @property
    def _zone(self) -> Zone:
        return self._document.game.zones[self.index]

    def _show_formula(self, player: str | None) -> None:
        """A file may give a zone as a value such as "the far row", which cannot be painted."""
        names = [area.name for area in self._zone.areas]
        area = ("areas", names.index(player)) if player in names else ()
        value_path = (*self._path, *area, "value")
        value = get_at(self._document.game, value_path)
        path = value_path if value is not None and literal_cells(value) is None else None
        if path != self._formula_path:
            self._formula_path = path
            clear(self._formula)
            if path:
                from designer_app.editors.cards.slot import SlotEditor  # slow, and seldom needed

                self._formula.addWidget(SlotEditor(self._document, path))
        self._form.show_row(self._formula_row, path is not None)
        self._form.show_row(self._cells, path is None)

    def _set_differs(self, differs: bool) -> None:
        """Every player starts from the cells that are shown."""
        shown = self._player.value()
        own = (area.value for area in self._zone.areas if area.name == shown)
        value = next(own, self._zone.value) or cells_value(())
        areas = tuple(Area(name=one.name, value=value) for one in self._document.game.players)
        fields = {"value": None, "areas": areas} if differs else {"value": value, "areas": ()}
        text = tr("Change “{field}”", field=self._differs.text())
        self._document.set(text, self._path, self._zone.model_copy(update=fields))

    def _delete(self) -> None:
        delete_part(self, self._document, self._path)


def _describe(cells: frozenset[Cell]) -> str:
    if not cells:
        return tr("None yet")
    first, last = min(cells), max(cells)
    if first == last:
        return cell_name(first)
    if cells == rectangle(first, last):
        return tr("{first} to {last}", first=cell_name(first), last=cell_name(last))
    return tr("{count} cells", count=len(cells))
