"""The cards to choose from, with those that suit the open sheet first."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QFrame

from designer_app import theme
from designer_app.editors.cards.carrying import carry
from designer_app.editors.cards.catalogue import card_offers, lane_offers
from designer_app.editors.cards.lanes import LANES, Lane
from designer_app.editors.cards.offer_list import OfferList
from designer_app.editors.cards.offers import Groups
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.placing import sheet_refusal
from designer_app.editors.cards.popups import SearchField
from designer_app.editors.cards.tints import ink
from designer_app.widgets.layouts import column
from designer_app.widgets.segmented import Segmented
from model.paths import Path, get_at
from model.validation import Analysis
from runtime_player.hosts.qt.translation import say, tr

_ALL = "all"


class CardList(OfferList):
    def __init__(self) -> None:
        super().__init__(tr("Cards"), as_cards=True)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.doubleClicked.connect(self.choose_current)

    def startDrag(self, actions: Qt.DropAction) -> None:
        if (offer := self.offer_at(self.currentRow())) is None:
            return
        box, ratio = self.box_of(offer).rect, self.devicePixelRatioF()
        rect = QRectF(0, 0, box.width() + 42, box.height() + 12)
        picture = QPixmap((rect.size() * ratio).toSize() + QSize(1, 1))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            paint_frame(painter, rect, theme.colours().selected, ink("indigo"))
            self.paint_offer(painter, offer, rect)
        carry(self, offer, picture)


class Palette(QFrame):
    """Its tabs narrow it to the cards of one lane."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("ground", "panel")
        self.setProperty("edge", "right")
        self._suited: tuple[Analysis, Path] | None = None
        self.cards = CardList()
        self.cards.chosen.connect(self.chosen)
        self.search = SearchField(tr("Search cards"), self.cards)
        self.search.textChanged.connect(self._search)
        self._tabs = {kind: self._make_tabs(lanes) for kind, lanes in LANES.items()}
        above = column(self.search, *self._tabs.values(), margins=(0, 0, 8, 0))
        self.setLayout(column(above, self.cards, gap=6, margins=(10, 12, 2, 0)))

    def suit(self, analysis: Analysis, sheet: Path) -> None:
        before, self._suited = self._suited, (analysis, sheet)
        if before is None or before[1] != sheet:
            for kind, tabs in self._tabs.items():
                tabs.set_value(_ALL)
                tabs.setVisible(isinstance(get_at(analysis.game, sheet), kind))
        if before != self._suited:
            self._fill()

    def _make_tabs(self, lanes: tuple[Lane, ...]) -> Segmented:
        titles = {lane.title.text: say(lane.title) for lane in lanes}
        tabs = Segmented(tr("Show cards for"), {_ALL: tr("All"), **titles})
        tabs.edited.connect(self._turn)
        return tabs

    def _turn(self) -> None:
        self._fill()
        self.cards.scrollToTop()

    def _search(self, text: str) -> None:
        """It looks through every lane's cards."""
        if text:
            for tabs in self._tabs.values():
                tabs.set_value(_ALL)
            self._fill()
        self.cards.search(text)

    def _fill(self) -> None:
        if self._suited is None:
            return
        analysis, path = self._suited
        sheet = get_at(analysis.game, path)
        wanted = self._tabs[type(sheet)].value()
        if lane := next((lane for lane in LANES[type(sheet)] if lane.title.text == wanted), None):
            self.cards.show_groups(lane_offers(analysis, path, lane))
            return
        groups = card_offers(analysis.game, sheet)
        suited: Groups = {title: [] for title in groups}
        others = suited[tr("For use elsewhere")] = []
        for title, offers in groups.items():
            for offer in offers:
                (others if sheet_refusal(analysis, offer, path) else suited[title]).append(offer)
        self.cards.dimmed = others
        self.cards.show_groups(suited)
