"""The table beside the settings of the berth that is chosen on it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.editor import Editor
from designer_app.editors.forms.form import Form
from designer_app.editors.tabletop.canvas import TableCanvas
from designer_app.editors.tabletop.draft import Draft
from designer_app.widgets.buttons import button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from designer_app.widgets.segmented import Segmented
from designer_app.widgets.switch import Switch
from generators.art import board_art
from generators.art.tabletop.boxes import Rect
from model.assets import locked_board
from model.edits import label
from model.paths import Path
from model.tabletop import LEAST_SIDE, REACH
from model.topology import board_of
from runtime_player.hosts.qt.translation import tr

_SIDE_WIDTH = 250


class TabletopEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        self._chosen, self._is_wide = 0, False
        self._draft = Draft(document.game, is_wide=False)
        self.canvas = TableCanvas(self._draft)
        self.canvas.picked.connect(self._choose)
        self.canvas.placed.connect(self._place)
        self.canvas.removal_wanted.connect(self._remove)
        self._form = Form(document, label_width=64)
        self._controls: dict[str, ChoiceBox | NumberBox | Switch] = {}
        self._rows: dict[str, QWidget] = {}
        self._add_berth_rows()
        self._add_table_rows()
        self._advice = text_label("", "small", wrap=True)
        side = scrolling(panel(column(self._form, STRETCH, margins=14)))
        side.setFixedWidth(_SIDE_WIDTH)
        table = panel(column(self.canvas, self._advice, margins=12, grow=self.canvas), "canvas")
        self.setLayout(row(table, side, gap=0, grow=table))
        self.refresh()

    def has_part(self) -> bool:
        return True

    def reveal(self, path: Path) -> None:
        if path[:2] == ("tabletop", "berths") and len(path) > 2:
            self._choose(int(path[2]))

    def refresh(self) -> None:
        game, form = self.document.game, self._form
        draft = self._draft = Draft(game, is_wide=self._is_wide)
        self._chosen = max(0, min(self._chosen, len(draft.berths) - 1))
        board = board_of(game) if draft.wares.board else None
        art = board_art(locked_board(game, board), self.document.folder, game) if board else None
        self.canvas.show_draft(draft, art, self._chosen)
        self._which.set_choices((at, draft.title(one)) for at, one in enumerate(draft.berths))
        self._which.set_value(self._chosen)
        self._piles.set_choices((pile.name, label(pile.name)) for pile in game.piles)
        berth = draft.berths[self._chosen] if draft.berths else None
        for field, control in self._controls.items():
            applies = berth is not None and hasattr(berth, field)
            if berth and field == "whose":
                applies = draft.is_each(berth)
            form.show_row(self._rows[field], applies)
            if applies:
                control.set_value(getattr(berth, field))
        self._felt.set_value(draft.tabletop.felt)
        self._shape.set_value("wide" if self._is_wide else "upright")
        form.show_row(self._shape, not draft.tabletop.berths)
        form.show_row(self._remover, self._chosen < len(draft.tabletop.berths))
        form.show_row(self._resetter, bool(draft.tabletop.berths))
        self._advice.setText(
            tr(
                "Drag a box to move it, and its edge to resize it. With the keyboard, Space "
                "chooses the next, arrows move it, and Shift with arrows resizes it."
            )
            if draft.wares.piles or draft.wares.has_dice or game.tabletop
            else tr("Players see a table once the game has a pile or dice, or you change this one.")
        )

    def _add_berth_rows(self) -> None:
        self._which = ChoiceBox(tr("Chosen"))
        self._which.edited.connect(self._choose)
        self._form.add("", self._which)
        self._piles = ChoiceBox(tr("Pile"))
        spreads = {
            "stack": tr("A stack"),
            "row": tr("A row"),
            "fan": tr("A fan"),
            "grid": tr("A grid"),
        }
        whose = {
            "everyone": tr("Every player"),
            "viewer": tr("The viewer"),
            "rivals": tr("The rivals"),
        }
        controls: dict[str, ChoiceBox | NumberBox | Switch] = {
            "name": self._piles,
            "spread": ChoiceBox(tr("Laid as"), spreads.items()),
            "whose": ChoiceBox(tr("For"), whose.items()),
            "x": NumberBox(tr("Left"), -REACH, REACH),
            "y": NumberBox(tr("Top"), -REACH, REACH),
            "width": NumberBox(tr("Width"), LEAST_SIDE, REACH),
            "height": NumberBox(tr("Height"), LEAST_SIDE, REACH),
            "hidden": Switch(tr("Keep it off the table")),
        }
        for field, control in controls.items():
            control.edited.connect(partial(self._set, field))
            name = "" if isinstance(control, Switch) else control.accessibleName()
            note = tr("A cell is 100 wide.") if field == "height" else ""
            self._controls[field], self._rows[field] = control, self._form.add(name, control, note)
        self._remover = self._form.add("", button(tr("Give it a usual place"), self._remove))

    def _add_table_rows(self) -> None:
        self._felt = ColourButton(tr("Felt"))
        self._felt.edited.connect(self._set_felt)
        self._form.add(tr("Felt"), row(self._felt, STRETCH))
        self._shape = Segmented(tr("Screen"), {"upright": tr("Upright"), "wide": tr("Wide")})
        self._shape.edited.connect(self._set_shape)
        note = tr(
            "The usual table suits itself to the screen. One that you arrange keeps its shape."
        )
        self._form.add("", self._shape, note)
        self._resetter = self._form.add("", button(tr("Back to the usual table"), self._reset))

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.refresh()

    def _change(self, text: str, merge: object, **fields: object) -> None:
        """A pile that is taken out of the panels comes next after those in play."""
        draft, index = self._draft, self._chosen
        self._chosen = min(index, len(draft.play))
        self.document.edit(text, draft.changed(index, **fields), merge and (merge, self._chosen))

    def _place(self, box: Rect, is_by_key: bool) -> None:
        name = self._draft.title(self._draft.berths[self._chosen])
        self._change(tr("Place “{name}”", name=name), "keys" if is_by_key else None, **box.fields())

    def _set(self, field: str, value: object) -> None:
        control = self._controls[field]
        text = tr("Change “{field}”", field=control.accessibleName())
        self._change(text, field if isinstance(control, NumberBox) else None, **{field: value})

    def _remove(self) -> None:
        if self._chosen < len(self._draft.tabletop.berths):
            self.document.edit(tr("Give it a usual place"), self._draft.without(self._chosen))

    def _reset(self) -> None:
        self.document.edit(tr("Back to the usual table"), self._draft.stating(berths=()))

    def _set_felt(self, colour: str) -> None:
        self.document.edit(tr("Change the felt"), self._draft.stating(felt=colour))

    def _set_shape(self, shape: str) -> None:
        self._is_wide = shape == "wide"
        self.refresh()
