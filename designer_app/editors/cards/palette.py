"""The cards to choose from, with those that suit the open sheet first."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QFrame

from designer_app import theme
from designer_app.editors.cards.carrying import carry
from designer_app.editors.cards.catalogue import card_offers
from designer_app.editors.cards.offer_list import OfferList
from designer_app.editors.cards.offers import Groups
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.placing import sheet_refusal
from designer_app.editors.cards.popups import SearchField
from designer_app.editors.cards.tints import ink
from designer_app.widgets.layouts import column, row
from model.paths import Path, get_at
from model.validation import Analysis
from runtime_player.hosts.qt.translation import tr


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
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("ground", "panel")
        self.setProperty("edge", "right")
        self._suited: tuple[Analysis, Path | None] | None = None
        self.cards = CardList()
        self.cards.chosen.connect(self.chosen)
        self.search = SearchField(tr("Search cards"), self.cards)
        self.search.textChanged.connect(self.cards.search)
        self.setLayout(
            column(row(self.search, margins=(0, 0, 8, 0)), self.cards, margins=(10, 12, 2, 0))
        )

    def suit(self, analysis: Analysis, sheet: Path | None) -> None:
        if self._suited == (analysis, sheet):
            return
        self._suited = analysis, sheet
        groups = card_offers(analysis.game, get_at(analysis.game, sheet) if sheet else None)
        suited: Groups = {title: [] for title in groups}
        others = suited[tr("For other moves and rules")] = []
        for title, offers in groups.items():
            for offer in offers:
                is_refused = sheet is not None and sheet_refusal(analysis, offer, sheet)
                (others if is_refused else suited[title]).append(offer)
        self.cards.dimmed = others
        self.cards.show_groups(suited)
