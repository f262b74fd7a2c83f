"""The cards to choose from, with those that suit the open sheet first."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QFrame

from designer_app import theme
from designer_app.editors.cards.carrying import carry
from designer_app.editors.cards.catalogue import (
    by_package,
    card_offers,
    defined_offers,
    trait_offers,
)
from designer_app.editors.cards.offer_list import OfferList
from designer_app.editors.cards.offers import Groups, Offer, board_words_last
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.placing import sheet_refusal
from designer_app.editors.cards.popups import SearchField
from designer_app.editors.cards.shortcuts import card_finds
from designer_app.editors.cards.tints import ink
from designer_app.settings import recalled_text, remember
from designer_app.widgets.layouts import column
from designer_app.widgets.segmented import Segmented
from model.game import Trait
from model.paths import Path, get_at
from model.validation import Analysis
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_RECENT, _MOST_RECENT = "recent_cards", 16
# Each tab's title, and what it says while it is empty.
_TABS = {
    "all": (phrase("All"), phrase("Add a sheet first")),
    "recent": (phrase("Recent"), phrase("No cards used yet")),
    "library": (phrase("Library"), phrase("Nothing for here")),
    "mine": (phrase("Mine"), phrase("None of your own yet")),
}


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
    """With no sheet to suit, it offers only traits."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("ground", "panel")
        self.setProperty("edge", "right")
        self._suited: tuple[Analysis, Path | None, list[Trait]] | None = None
        self.cards = CardList()
        self.cards.dimmed_group = tr("For use elsewhere")
        self.cards.chosen.connect(self.chosen)
        self.search = SearchField(tr("Search cards"), self.cards)
        self.search.textChanged.connect(self._search)
        self._tabs = Segmented(tr("Which cards"), {tab: say(_TABS[tab][0]) for tab in _TABS})
        self._tabs.edited.connect(self._turn)
        above = column(self.search, self._tabs, margins=(0, 0, 8, 0))
        self.setLayout(column(above, self.cards, gap=6, margins=(10, 12, 2, 0)))

    def suit(self, analysis: Analysis, sheet: Path | None, traits: list[Trait]) -> None:
        if self._suited is None or self._suited[:2] != (analysis, sheet):
            self._suited = analysis, sheet, traits
            self._fill()

    def note_use(self, offer: Offer) -> None:
        names = dict.fromkeys([offer.name, *recalled_text(_RECENT).splitlines()])
        remember(_RECENT, "\n".join(list(names)[:_MOST_RECENT]))

    def _turn(self) -> None:
        self._fill()
        self.cards.scrollToTop()

    def _search(self, text: str) -> None:
        """It looks through every tab."""
        if text:
            self._tabs.set_value("all")
        self._fill()
        self.cards.search(text)

    def _fill(self) -> None:
        if self._suited is None:
            return
        analysis, path, traits = self._suited
        tab = str(self._tabs.value())
        groups = _groups_of(tab, analysis, path, traits)
        if path and self.search.text().strip():
            groups |= card_finds(analysis, path)
        groups = board_words_last(analysis.game, groups)
        suited: Groups = {title: [] for title in groups}
        others = suited[self.cards.dimmed_group] = []
        for title, offers in groups.items():
            for offer in offers:
                is_refused = path and sheet_refusal(analysis, offer, path)
                (others if is_refused else suited[title]).append(offer)
        self.cards.if_empty = say(_TABS[tab][1])
        self.cards.show_groups(suited)


def _groups_of(tab: str, analysis: Analysis, path: Path | None, traits: list[Trait]) -> Groups:
    game = analysis.game
    own = {trait.name for trait in game.traits}
    mine = {tr("My traits"): trait_offers(game, (one for one in traits if one.name in own))}
    others = trait_offers(game, (one for one in traits if one.name not in own))
    library = by_package(game, tr("Ready-made"), others)
    if tab in ("mine", "library"):
        cards = defined_offers(analysis, own=tab == "mine") if path else []
        if tab == "mine":
            return {tr("My cards"): cards, **mine}
        return _joined(library, by_package(game, tr("Library cards"), cards))
    groups = card_offers(analysis, get_at(analysis.game, path)) if path else {}
    groups = _joined(groups, mine | library)
    if tab == "all":
        return groups
    named = {offer.name: offer for offers in groups.values() for offer in offers}
    recent = recalled_text(_RECENT).splitlines()
    return {tr("Used lately"): [named[name] for name in recent if name in named]}


def _joined(first: Groups, second: Groups) -> Groups:
    """A package's traits and its cards have one title."""
    return {title: [*first.get(title, ()), *second.get(title, ())] for title in first | second}
