"""The traits that the game itself uses, beside a gallery of more."""

from PySide6.QtGui import QResizeEvent

from designer_app.document import Document
from designer_app.editors.editor import Editor
from designer_app.editors.trait.gallery import TraitGallery
from designer_app.editors.trait.sheet_list import GiftList
from designer_app.editors.trait.shelf import Shelf
from designer_app.editors.trait.trait_list import TraitList
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from model.paths import Path
from runtime_player.hosts.qt.translation import tr


class MechanicsEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        shelf = Shelf(document, ())
        self._used = TraitList(shelf, tr("In this game"))
        self._gifts = GiftList(document, (), tr("What they bring"))
        self._gallery = TraitGallery(shelf, closes=False)
        self._used.gallery_wanted.connect(self._gallery.start_search)
        for links in (self._used, self._gifts, self._gallery):
            links.go_to.connect(self.go_to)
        invitation = tr("Drag a mechanic here, or click one: a way to win, to place, to capture…")
        self._invitation = text_label(invitation, "muted", wrap=True)
        chosen = column(self._used, self._invitation, self._gifts, STRETCH, gap=16, margins=14)
        scroller = scrolling(panel(chosen))
        self._left = panel(row(scroller), "panel", "right")
        self._used.show_new_in(scroller)
        self._used.take_drops_on(self._left)
        right = panel(row(self._gallery), "canvas")
        self.setLayout(row(self._left, right, gap=0, grow=right))
        self.refresh()

    def refresh(self) -> None:
        for part in (self._used, self._gifts, self._gallery):
            part.refresh()
        self._gifts.setVisible(not self._gifts.is_empty)
        self._invitation.setVisible(not self.document.game.mechanics)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(250, min(320, self.width() // 3)))
