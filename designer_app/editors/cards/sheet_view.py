"""One move, rule, law, ending or card of the designer's: its name, settings, picture and lanes."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from designer_app.document import Document
from designer_app.editors.cards.arranging import is_in_token
from designer_app.editors.cards.faces import Row, explanation, rows_of
from designer_app.editors.cards.lane_view import LaneView
from designer_app.editors.cards.lanes import LANES, Lane, Sheet
from designer_app.editors.cards.mark_keeper import MarkKeeper
from designer_app.editors.cards.marks import SheetMarks
from designer_app.editors.cards.notes import notes_of
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.picture import PictureView
from designer_app.editors.cards.sentence import Teller
from designer_app.editors.cards.sentence_view import SentenceView
from designer_app.editors.cards.sheet_menu import KEYS, PASSES, YES, open_sheet_menu, set_setting
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.cards.tints import wash
from designer_app.theme import colours, restyle
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.labels import ElidedLabel, text_label
from designer_app.widgets.layouts import column, discard, panel, row
from designer_app.widgets.name_field import NameField
from designer_app.widgets.switch import Switch
from model.game import Define, Ending, Law, Move, Rule
from model.paths import get_at, is_within
from model.tables import Entry
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_TIMINGS = {"together": phrase("All at once"), "out_of_turn": phrase("Out of turn")}
_KINDS = {
    Move: phrase("Move"),
    Rule: phrase("Rule"),
    Law: phrase("Law"),
    Ending: phrase("Ending"),
    Define: phrase("What the card does"),
    Entry: phrase("Effect"),
}
_PICTURE_KINDS = {
    Move: phrase("Picture move"),
    Rule: phrase("Picture rule"),
    Ending: phrase("Picture ending"),
}


class SheetView(QFrame):
    """It is called what the sheet is, and its lanes “Do of Jump” and the like."""

    touched = Signal()
    paste_wanted = Signal()

    def __init__(self, document: Document, marks: SheetMarks, parent: QWidget) -> None:
        super().__init__(parent)
        path = marks.path
        self.path, self._document = path, document
        self.setProperty("ground", "card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._chosen = False
        self._rows: dict[Lane, list[Row]] = {}
        kind = type(self._sheet())
        self.name = NameField(document, path, as_title=True)
        self.name.textChanged.connect(self._fit_name)
        self._caption = ElidedLabel("", "muted")
        self._switches = [self._make_switch(kind)] if kind in (Move, Ending) else []
        self._follows = Switch(tr("Follow-up only"))
        self._follows.setToolTip(tr("Off, a player may also begin a turn with this move."))
        self._follows.edited.connect(partial(set_setting, document, path, "follow_up"))
        self._more = icon_button(tr("More"), "dots-horizontal", self._open_menu)
        self._labels: dict[str, QLabel] = {}
        self._forced: QWidget | None = None
        self._forced_slot: SlotEditor | None = None
        self._picture: PictureView | None = None
        self._remarks = column(gap=4)
        self.lanes = [LaneView(lane, marks) for lane in LANES[kind]]
        self.marks = MarkKeeper(self, marks, self.lanes, has_heading=kind in (Move, Ending))
        settings = (self._follows, *self._switches, self._more)
        heading = (self.name, self._caption, self.marks.heading, *settings)
        title = row(*heading, gap=4, margins=(6, 5, 6, 4), grow=self._caption)
        self._column = column(title, self._remarks, self.marks.picture, *self.lanes, gap=0)
        self.setLayout(self._column)
        self._fit_name()

    def _make_switch(self, kind: type[Sheet]) -> Switch:
        switch = Switch(tr("Forced") if kind is Move else tr("At once"))
        switch.setToolTip(
            tr("While a forced move is legal, the player must make one.")
            if kind is Move
            else tr("Also test this ending after each move, and not only as a turn starts.")
        )
        switch.edited.connect(self._switched)
        return switch

    def _sheet(self) -> Sheet:
        sheet: Sheet = get_at(self._document.game, self.path)
        return sheet

    def refresh(self, teller: Teller) -> None:
        """Cards that need new widgets wait for `grow`."""
        sheet = self._sheet()
        if sheet.name != self.accessibleName() or not self._rows:
            self.setAccessibleName(sheet.name)
            for view in self.lanes:
                name = tr("{lane} of {sheet}", lane=view.lane.title, sheet=sheet.name)
                view.setAccessibleName(name)
        self._caption.setText(_caption(sheet))
        forced = sheet.forced if isinstance(sheet, Move) else None
        for switch in self._switches:
            switch.set_value(forced is not None or (isinstance(sheet, Ending) and sheet.at_once))
        self._show_follow_up(sheet)
        self._show_forced(forced not in (None, YES))
        self._show_remarks(sheet, teller)
        self._show_picture(getattr(sheet, "picture", None) is not None)
        self._rows = rows_of(sheet, self.path, teller)
        self.marks.refresh(self._picture)

    def fix(self) -> None:
        """Leaves it to be read, and to take breakpoints."""
        self._more.hide()
        for part in (self.name, self._follows, *self._switches, self._picture, self._forced):
            if part:
                part.setEnabled(False)
        self.name.setStyleSheet(f"color: {colours().text}")
        for lane in self.lanes:
            lane.is_fixed = True
            lane.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            lane.setVisible(bool(lane.cards))

    def grow(self, most: int) -> int:
        """Shows the cards, making at most so many new widgets. Gives how many more it needed."""
        wanted = 0
        for view in self.lanes:
            wanted += view.show_rows(self._rows[view.lane], max(0, most - wanted))
        return wanted

    def set_chosen(self, chosen: bool) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._chosen:
                paint_frame(painter, QRectF(self.rect()), None, wash("indigo", 2.8), radius=10)
            self.marks.paint(painter)

    def tab_stops(self) -> list[QWidget]:
        picture = self._picture.tab_stops() if self._picture else []
        lanes = (stop for lane in self.lanes for stop in (lane, *lane.cards))
        return [self.name, self._follows, *self._switches, self._more, *picture, *lanes]

    def sentences(self) -> list[SentenceView]:
        forced = [self._forced_slot] if self._forced_slot else []
        return [*forced, *(card for lane in self.lanes for card in lane.cards)]

    def _fit_name(self) -> None:
        self.name.ensurePolished()
        width = self.name.fontMetrics().horizontalAdvance(self.name.text())
        self.name.setMaximumWidth(max(width, 24) + 24)
        self.name.setMinimumWidth(min(width + 24, 280))

    def _show_remarks(self, sheet: Sheet, teller: Teller) -> None:
        problems = [*teller.problems_at(self.path), *teller.problems_at((*self.path, "name"))]
        texts = {
            "help": self._help(sheet),
            "notes": notes_of(sheet),
            "problem": " ".join(map(explanation, problems)),
        }
        for key, text in texts.items():
            if text and key not in self._labels:
                self._labels[key] = text_label("", "small", wrap=True)
                self._remarks.addWidget(self._labels[key])
            if key in self._labels:
                self._labels[key].setText(text)
                self._labels[key].setVisible(bool(text))
        if problems:
            role = "error" if any(problem.is_error for problem in problems) else "warning"
            restyle(self._labels["problem"], "role", role)
        self._remarks.setContentsMargins(14, 0, 12, 8 * any((self._forced, *texts.values())))

    def _help(self, sheet: Sheet) -> str:
        if isinstance(sheet, Ending) and not self._document.game.cover.ticks:
            if sheet.at_once:
                return tr("Tested after each move too. “Me” is the player whose turn it is.")
            return tr("Tested as each turn starts, so “me” is the player about to move.")
        if not isinstance(sheet, Law):
            return ""
        if is_in_token(self._document.game, self.path):
            return tr("No move of this token is legal unless all of this holds.")
        return tr("No move in the game is legal unless all of this holds.")

    def _show_picture(self, is_shown: bool) -> None:
        if is_shown and self._picture is None:
            self._picture = PictureView(self._document, self.path)
            self._picture.touched.connect(self.touched)
            self._column.insertWidget(3, self._picture)
        elif not is_shown and self._picture is not None:
            discard(self._picture)
            self._picture = None
        if self._picture is not None:
            self._picture.refresh()

    def _show_follow_up(self, sheet: Sheet) -> None:
        """The switch comes out of the menu once another sheet names the move."""
        is_only = isinstance(sheet, Move) and sheet.follow_up
        uses = self._document.analysis.uses(self.path) if isinstance(sheet, Move) else []
        self._follows.set_value(is_only)
        self._follows.setVisible(is_only or any(not is_within(use, self.path) for use in uses))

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
            set_setting(self._document, self.path, "forced", YES if on else None)
        else:
            set_setting(self._document, self.path, "at_once", on)

    def _open_menu(self) -> None:
        open_sheet_menu(self._more, self._document, self.path, self.paste_wanted.emit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()


def _caption(sheet: Sheet) -> str:
    words = [say((_PICTURE_KINDS if getattr(sheet, "picture", None) else _KINDS)[type(sheet)])]
    if isinstance(sheet, Move):
        words += [say(_TIMINGS[sheet.timing])] if sheet.timing else []
        words += [say(PASSES[sheet.passes])] if sheet.passes else []
        words += (
            [say(KEYS.get(sheet.key) or phrase("Key: {name}", name=sheet.key))] if sheet.key else []
        )
    return " · ".join(words)
