"""One move, rule or ending: its name, its settings and its lanes."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from designer_app.deleting import delete_part
from designer_app.document import Document
from designer_app.editors.cards.faces import explanation, rows_of
from designer_app.editors.cards.lane_view import LaneView
from designer_app.editors.cards.lanes import LANES, Sheet
from designer_app.editors.cards.notes import edit_note, notes_of
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.popups import passing_menu
from designer_app.editors.cards.sentence import Teller
from designer_app.editors.cards.sentence_view import SentenceView
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.cards.tints import wash
from designer_app.new_parts import can_shift, duplicate_part, shift_part
from designer_app.theme import restyle
from designer_app.widgets.buttons import icon_button, menu_item
from designer_app.widgets.labels import ElidedLabel, text_label
from designer_app.widgets.layouts import column, discard, panel, row
from designer_app.widgets.name_field import NameField
from designer_app.widgets.switch import Switch
from model.cards import Blank, Name
from model.game import Ending, KeyName, Move, Rule
from model.paths import Path, get_at
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_YES = Name(name="yes")
_KINDS = {Move: phrase("Move"), Rule: phrase("Rule"), Ending: phrase("Ending")}
_KEYS = {
    None: phrase("No key"),
    "up": phrase("Up arrow"),
    "down": phrase("Down arrow"),
    "left": phrase("Left arrow"),
    "right": phrase("Right arrow"),
    "action": phrase("Action key"),
}


class SheetView(QFrame):
    """It is called what the sheet is, and its lanes “Do of Jump” and the like."""

    touched = Signal()

    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self.path, self._document = path, document
        self.setProperty("ground", "card")
        self._chosen = False
        kind = type(self._sheet())
        self.name = NameField(document, path, as_title=True)
        self.name.textChanged.connect(self._fit_name)
        self._caption = ElidedLabel("", "muted")
        self._switch = Switch(tr("Forced") if kind is Move else tr("At once"))
        self._switch.setToolTip(
            tr("While a forced move is legal, the player must make one.")
            if kind is Move
            else tr("Also test this ending after each move, and not only as a turn starts.")
        )
        self._switch.edited.connect(self._switched)
        self._more = icon_button(tr("More"), "dots-horizontal", self._open_menu)
        self._notes = text_label("", "small", wrap=True)
        self._problem = text_label("", "warning", wrap=True)
        self._forced: QWidget | None = None
        self._forced_slot: SlotEditor | None = None
        self._remarks = column(self._notes, self._problem, gap=4, margins=(14, 0, 12, 0))
        self.lanes = [LaneView(lane, path) for lane in LANES[kind]]
        title = row(
            self.name,
            self._caption,
            self._switch,
            self._more,
            gap=4,
            margins=(6, 5, 6, 4),
            grow=self._caption,
        )
        self.setLayout(column(title, self._remarks, *self.lanes, gap=0))
        self._switch.setVisible(kind is not Rule)
        self._fit_name()

    def _sheet(self) -> Sheet:
        sheet: Sheet = get_at(self._document.game, self.path)
        return sheet

    def refresh(self, teller: Teller) -> None:
        sheet = self._sheet()
        self.setAccessibleName(sheet.name)
        self._caption.setText(_caption(sheet))
        forced = sheet.forced if isinstance(sheet, Move) else None
        self._switch.set_value(forced is not None or (isinstance(sheet, Ending) and sheet.at_once))
        self._show_forced(forced not in (None, _YES))
        problems = [*teller.problems_at(self.path), *teller.problems_at((*self.path, "name"))]
        restyle(self._problem, "role", "error" if any(p.is_error for p in problems) else "warning")
        texts = {self._notes: notes_of(sheet), self._problem: " ".join(map(explanation, problems))}
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))
        self._remarks.setContentsMargins(14, 0, 12, 8 * any((self._forced, *texts.values())))
        for view, rows in zip(self.lanes, rows_of(sheet, self.path, teller).values(), strict=True):
            view.setAccessibleName(tr("{lane} of {sheet}", lane=view.lane.title, sheet=sheet.name))
            view.show_rows(rows)

    def set_chosen(self, chosen: bool) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._chosen:
            with QPainter(self) as painter:
                paint_frame(painter, QRectF(self.rect()), None, wash("indigo", 2.8), radius=10)

    def tab_stops(self) -> list[QWidget]:
        lanes = (stop for lane in self.lanes for stop in (lane, *lane.cards))
        return [self.name, self._switch, self._more, *lanes]

    def sentences(self) -> list[SentenceView]:
        forced = [self._forced_slot] if self._forced_slot else []
        return [*forced, *(card for lane in self.lanes for card in lane.cards)]

    def _fit_name(self) -> None:
        self.name.ensurePolished()
        width = self.name.fontMetrics().horizontalAdvance(self.name.text())
        self.name.setMaximumWidth(max(width, 24) + 24)
        self.name.setMinimumWidth(min(width + 24, 280))

    def _show_forced(self, is_shown: bool) -> None:
        if is_shown and self._forced is None:
            slot = self._forced_slot = SlotEditor(self._document, (*self.path, "forced"))
            slot.setAccessibleName(tr("Forced only if"))
            self._forced = panel(row(text_label(tr("Forced only if"), "muted"), slot, grow=slot))
            self._remarks.insertWidget(0, self._forced)
        elif not is_shown and self._forced is not None:
            discard(self._forced)
            self._forced = self._forced_slot = None

    def _switched(self, on: bool) -> None:
        if isinstance(self._sheet(), Move):
            self._set("forced", _YES if on else None)
        else:
            self._set("at_once", on)

    def _set(self, field: str, value: object) -> None:
        text = tr("Change {name}", name=self._sheet().name)
        self._document.set(text, (*self.path, field), value)

    def _open_menu(self) -> None:
        sheet, menu = self._sheet(), passing_menu(self)
        if isinstance(sheet, Move):
            self._add_move_items(menu, sheet)
        note = partial(edit_note, self._more, self._document, self.path)
        menu_item(menu, tr("Note…"), note, "note-text-outline")
        menu_item(
            menu,
            tr("Duplicate"),
            partial(duplicate_part, self._document, self.path),
            "content-copy",
        )
        for text, step, icon in (
            (tr("Move up"), -1, "arrow-up"),
            (tr("Move down"), 1, "arrow-down"),
        ):
            action = menu_item(
                menu, text, partial(shift_part, self._document, self.path, step), icon
            )
            action.setEnabled(can_shift(self._document.game, self.path, step))
        delete = partial(delete_part, self.window(), self._document, self.path)
        menu_item(menu, tr("Delete"), delete, "trash-can-outline")
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _add_move_items(self, menu: QMenu, move: Move) -> None:
        condition = partial(self._set, "forced", Blank(sort="flag"))
        menu_item(menu, tr("Forced only if…"), condition).setEnabled(move.forced in (None, _YES))
        follow_up = partial(self._set, "follow_up", not move.follow_up)
        ticked = {menu_item(menu, tr("Only as a follow-up"), follow_up): move.follow_up}
        keys = menu.addMenu(tr("Key"))
        for key in (None, *get_args(KeyName)):
            ticked[menu_item(keys, say(_KEYS[key]), partial(self._set, "key", key))] = (
                key == move.key
            )
        for action, is_on in ticked.items():
            action.setCheckable(True)
            action.setChecked(is_on)
        menu.addSeparator()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()


def _caption(sheet: Sheet) -> str:
    words = [say(_KINDS[type(sheet)])]
    if isinstance(sheet, Move):
        words += [tr("follow-up only")] * sheet.follow_up
        words += [say(_KEYS[sheet.key])] if sheet.key else []
    return " · ".join(words)
