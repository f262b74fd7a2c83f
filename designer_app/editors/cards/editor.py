"""The sheets of a token, a trait or the game, beside the palette of cards."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from designer_app.document import Document
from designer_app.editors.cards.arranging import gap_beside, gaps_in, sheet_of
from designer_app.editors.cards.card_view import CardView
from designer_app.editors.cards.carrying import carry
from designer_app.editors.cards.catalogue import lane_offers
from designer_app.editors.cards.commands import CardCommands, offer_of
from designer_app.editors.cards.drop_area import DropArea
from designer_app.editors.cards.lane_view import LaneView
from designer_app.editors.cards.lanes import sheet_counts
from designer_app.editors.cards.offers import Offer
from designer_app.editors.cards.palette import Palette
from designer_app.editors.cards.picker import open_slot
from designer_app.editors.cards.placing import placed, refusal, usual_place
from designer_app.editors.cards.popups import OfferPopup
from designer_app.editors.cards.sentence import Chip, Teller
from designer_app.editors.cards.sheet_view import SheetView
from designer_app.editors.editor import Editor
from designer_app.new_parts import add_part
from designer_app.widgets.buttons import Kind, button
from designer_app.widgets.empty_state import EmptyState
from designer_app.widgets.labels import plain_tip
from designer_app.widgets.layouts import STRETCH, column, discard, panel, row
from model.cards import Card
from model.paths import Path, get_at, is_within
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

NEW_SHEETS = {
    "moves": phrase("New move"),
    "rules": phrase("New rule"),
    "endings": phrase("New ending"),
}
_INTRODUCTIONS = {
    "moves": (
        "cards-outline",
        phrase("No moves or rules here yet"),
        phrase("A player chooses a move. A rule acts by itself when something happens."),
    ),
    "endings": (
        "flag-checkered",
        phrase("How does the game end?"),
        phrase("An ending says when the game is over and who wins."),
    ),
}


class CardsEditor(Editor):
    """`path` is a move, rule or ending, or a tuple of them. Those beside it are shown too."""

    def __init__(self, document: Document, path: Path) -> None:
        self._holder = path[:2] if path[0] in ("tokens", "traits") else ()
        self._fields = ("endings",) if path[0] == "endings" else ("moves", "rules")
        super().__init__(document, (*self._holder, self._fields[0]))
        self._chosen: Path | None = None  # a card or a sheet
        self._palette = Palette()
        self._palette.chosen.connect(self._add)
        self._commands = CardCommands(document, self)
        self._commands.done.connect(self._focus)
        self._area = DropArea(document)
        self._area.dropped.connect(self._place)
        self._area.hint.connect(self.hint)
        self._scrolling = QTimer(self)
        self._scrolling.setSingleShot(True)
        self._scrolling.timeout.connect(self._scroll_to_chosen)
        icon, headline, detail = _INTRODUCTIONS[self._fields[0]]
        introduction = EmptyState(icon, say(headline), say(detail), *self._new_buttons("primary"))
        self._introduction = panel(row(introduction), "canvas")
        self._stack = column(gap=12)
        new = row(*self._new_buttons("dashed"))
        self._area.setLayout(column(self._stack, new, STRETCH, gap=12, margins=14))
        sheets = panel(row(self._area.scroller), "canvas")
        self._work = panel(row(self._palette, sheets, gap=0, grow=sheets))
        self.setLayout(row(self._introduction, self._work, gap=0))
        self.refresh()
        self.reveal(path)

    def caption(self) -> str:
        return sheet_counts(get_at(self.document.game, self._holder), self._fields)

    def refresh(self) -> None:
        game, teller = self.document.game, Teller(self.document.analysis)
        paths = [
            (*self._holder, field, index)
            for field in self._fields
            for index in range(len(get_at(game, (*self._holder, field))))
        ]
        old = {sheet.path: sheet for sheet in self._area.sheets}
        if list(old) != paths:
            self._area.sheets = [
                old.pop(path) if path in old else self._new_view(path) for path in paths
            ]
            for gone in old.values():
                self._stack.removeWidget(gone)
                discard(gone)
            for at, sheet in enumerate(self._area.sheets):
                if self._stack.indexOf(sheet) < 0:
                    self._stack.insertWidget(at, sheet)
        count = len(self._cards())
        for sheet in self._area.sheets:
            sheet.refresh(teller)
        if count != len(self._cards()):
            self._order_tabs()
        self._introduction.setVisible(not paths)
        self._work.setVisible(bool(paths))
        self._choose(self._chosen or self.path)

    def reveal(self, path: Path) -> None:
        self._choose(path)
        self._scrolling.start()
        if card := self._chosen_card():
            card.point_at(path[len(card.path) :])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._palette.setFixedWidth(max(232, min(270, self.width() // 4)))

    # The views.

    def _new_buttons(self, kind: Kind) -> list[QWidget]:
        return [
            button(say(NEW_SHEETS[field]), partial(self._new, field), "plus", kind)
            for field in self._fields
        ]

    def _new_view(self, path: Path) -> SheetView:
        sheet = SheetView(self.document, path)
        sheet.touched.connect(partial(self._touch, path))
        for lane in sheet.lanes:
            lane.card_made.connect(self._adopt)
            lane.card_wanted.connect(partial(self._offer_cards, lane))
        return sheet

    def _adopt(self, card: CardView) -> None:
        card.focused.connect(lambda: self._touch(card.path))
        card.chip_opened.connect(partial(self._open_chip, card))
        card.menu_wanted.connect(partial(self._open_menu, card))
        card.dragged.connect(lambda: carry(self, offer_of(self.document, card), card.picture()))
        card.commanded.connect(lambda command: self._commands.run(command, card))
        card.stepped.connect(partial(self._step, card))

    def _cards(self) -> list[CardView]:
        return [card for sheet in self._area.sheets for lane in sheet.lanes for card in lane.cards]

    def _order_tabs(self) -> None:
        stops = [stop for sheet in self._area.sheets for stop in sheet.tab_stops()]
        for first, second in pairwise((self._palette.cards, *stops)):
            QWidget.setTabOrder(first, second)

    # What is chosen.

    def _choose(self, path: Path) -> None:
        """Chooses the innermost card, or else the sheet, that holds the path."""
        cards = self._cards()
        held = [card.path for card in cards if is_within(path, card.path) and card.face.movable]
        sheets = [sheet.path for sheet in self._area.sheets]
        around = [sheet for sheet in sheets if is_within(path, sheet) or is_within(sheet, path)]
        self._chosen = next(iter((*held[::-1], *around, *sheets)), None)
        for card in cards:
            card.set_chosen(card.path == self._chosen and card.face.movable)
        sheet_path = self._chosen and sheet_of(self._chosen)
        for sheet in self._area.sheets:
            sheet.set_chosen(sheet.path == sheet_path and len(sheets) > 1)
        if sheet_path:
            self._palette.suit(self.document.analysis, sheet_path)

    def _touch(self, path: Path) -> None:
        """The window's outline follows the user from sheet to sheet."""
        before = self._chosen
        self._choose(path)
        if before is None or sheet_of(before) != sheet_of(path):
            self.go_to.emit(path)
            self._scrolling.stop()  # Nothing may slip from under the pointer.

    def _chosen_card(self) -> CardView | None:
        return next((card for card in self._cards() if card.path == self._chosen), None)

    def _focus(self, path: Path) -> None:
        self._touch(path)
        self.reveal(path)
        if card := self._chosen_card():
            card.setFocus()
            card.point_at_first_empty()

    def _step(self, card: CardView, step: int) -> None:
        cards = self._cards()
        self._focus(cards[max(0, min(cards.index(card) + step, len(cards) - 1))].path)

    def _scroll_to_chosen(self) -> None:
        # Cards that have just come or gone are not yet allowed for in the sheets' heights.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        sheets = (sheet for sheet in self._area.sheets if sheet.path == self._chosen)
        if shown := next(sheets, None) or self._chosen_card():
            top, scroller = round(shown.mapTo(self._area, QPoint()).y()), self._area.scroller
            scroller.ensureVisible(0, top + shown.height(), 0, 14)
            scroller.ensureVisible(0, top, 0, 14)

    # Edits.

    def _new(self, field: str) -> None:
        path = add_part(self.document, (*self._holder, field))
        self.go_to.emit(path)
        self.reveal(path)
        name = next(sheet.name for sheet in self._area.sheets if sheet.path == path)
        name.setFocus()
        name.selectAll()

    def _open_chip(self, card: CardView, chip: Chip) -> None:
        open_slot(self, self.document, (*card.path, *chip.path), card.screen_rect(chip))

    def _open_menu(self, card: CardView, point: QPoint) -> None:
        self._commands.open_menu(card, [sheet.path for sheet in self._area.sheets], point)

    def _add(self, offer: Offer) -> None:
        game, chosen = self.document.game, self._chosen
        assert chosen, "the palette is hidden until there is a sheet"
        if "cards" in chosen and isinstance(offer.content, Card):
            self._try(offer, sheet_of(chosen), gap_beside(game, chosen, offer.content))
        else:
            self._try(offer, sheet_of(chosen), usual_place(game, offer, sheet_of(chosen)))

    def _offer_cards(self, lane: LaneView, gap: Path | None, anchor: QRect) -> None:
        self._touch(lane.sheet)
        popup = OfferPopup(
            self, tr("Add a card"), lane_offers(self.document.analysis, lane.sheet, lane.lane)
        )
        popup.chosen.connect(partial(self._add_to_lane, lane, gap))
        popup.open(anchor)

    def _add_to_lane(self, lane: LaneView, gap: Path | None, offer: Offer) -> None:
        if not isinstance(offer.content, Card):
            self._try(offer, lane.sheet, (*lane.sheet, "when"))
            return
        gaps = gaps_in(self.document.game, lane.sheet, lane.lane, offer.content)
        self._try(offer, lane.sheet, gap if gap in gaps else max(gaps, default=None))

    def _try(self, offer: Offer, sheet: Path, path: Path | None) -> None:
        if why := refusal(self.document.analysis, offer, sheet, path):
            self._explain(say(why))
        elif path is not None:
            self._place(offer, path)

    def _explain(self, why: str) -> None:
        self.hint.emit(why)
        corner = self._area.scroller.mapToGlobal(QPoint(16, 0))
        QToolTip.showText(corner, plain_tip(why), self)

    def _place(self, offer: Offer, path: Path) -> None:
        game, shown = placed(self.document.game, offer, path)
        self.document.edit(tr("Move a card") if offer.origin else tr("Add a card"), game)
        self._focus(shown)
