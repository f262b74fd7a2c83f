"""One token: what it is on the left, how it moves in the middle, and a trial on the right."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from designer_app.document import Document
from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.notes import notes_of
from designer_app.editors.editor import Editor
from designer_app.editors.token.diagram_panel import DiagramPanel
from designer_app.editors.token.freedom_panel import FreedomPanel
from designer_app.editors.token.look_panel import LookPanel
from designer_app.editors.token.nature import NaturePanel, OwnerBox
from designer_app.editors.token.trial import trial_seat
from designer_app.editors.token.try_panel import TryPanel
from designer_app.editors.trait.gallery import TraitGallery
from designer_app.editors.trait.sheet_list import GiftList, SheetList
from designer_app.editors.trait.shelf import Shelf
from designer_app.editors.trait.trait_list import TraitList
from designer_app.editors.trait.variable_list import VariableList
from designer_app.pictures import figure_of
from designer_app.sections import HELD
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from designer_app.widgets.name_field import NameField
from designer_app.widgets.segmented import Segmented
from model.bodies import bodies_in
from model.game import Token
from model.paths import Path, get_at
from model.setup import Placed, all_placements
from runtime_player.hosts.qt.translation import tr


class TokenEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        index, shelf = int(path[1]), Shelf(document, path)
        self._owner = OwnerBox(document, path)
        self._notes = text_label("", "small", wrap=True)
        self._problem = text_label("", "error", wrap=True)
        self._look = LookPanel(document, path)
        self._traits = TraitList(shelf, tr("Traits"))
        self._variables = VariableList(document, path)
        self._variables.added.connect(self.start_part)
        self._sheets = SheetList(document, path)
        self._sheets.added.connect(self.start_part)
        self._gifts = GiftList(document, path, tr("What it receives"))
        self._nature = NaturePanel(document, path)
        self._diagram = DiagramPanel(document, index)
        self._freedom = FreedomPanel(document, path)
        self._gallery = TraitGallery(shelf, closes=True)
        self._trial = TryPanel(document, index)
        lists = (self._traits, self._variables, self._sheets, self._gifts)
        for links in (*lists, self._diagram, self._gallery, self._look.sprite):
            links.go_to.connect(self.go_to)
        self._diagram.hint.connect(self.hint)
        self._traits.gallery_wanted.connect(partial(self._show_gallery, True))
        self._gallery.closed.connect(partial(self._show_gallery, False))
        self._traits.take_drops_on(self)
        basics = (NameField(document, path), self._owner, self._nature, self._notes, self._problem)
        self._gift_section = _section(self._gifts)
        titled = {
            tr("Basics"): _section(column(*basics, gap=6)),
            tr("Look"): _section(self._look),
            tr("Traits"): _section(self._traits),
            tr("Moves"): _section(self._sheets),
        }
        sections = (*titled.values(), _section(self._variables), self._gift_section)
        self._scroller = scrolling(panel(column(*sections, STRETCH, gap=0)))
        self._traits.show_new_in(self._scroller)
        self._left = panel(column(self._shortcuts(titled), self._scroller, gap=0), "panel", "right")
        self._right = panel(row(scrolling(self._trial)), "panel", "left")
        self._drawing = scrolling(self._diagram)
        self._hulling = scrolling(self._freedom)
        self._page = Segmented(tr("Show"), {"hull": tr("Touching"), "moves": tr("Moves on cells")})
        self._page.edited.connect(lambda _: self.refresh())
        self._pager = panel(row(STRETCH, self._page, STRETCH, margins=6), "panel", "bottom")
        pages = row(self._drawing, self._hulling, self._gallery, gap=0)
        middle = panel(column(self._pager, pages, gap=0), "canvas")
        self.setLayout(row(self._left, middle, self._right, gap=0, grow=middle))
        self._gallery.hide()
        self.refresh()

    def _shortcuts(self, sections: dict[str, QWidget]) -> QWidget:
        """The column is taller than most screens, so its headings stay in sight."""
        links = row(gap=0, margins=(6, 4, 6, 4))
        for title, section in sections.items():
            link = button(title, partial(self._scroll_to, section), kind="link")
            link.setAccessibleName(tr("Scroll to {section}", section=title))
            links.addWidget(link)
        return panel(links, edge="bottom")

    def _scroll_to(self, section: QWidget) -> None:
        self._scroller.verticalScrollBar().setValue(section.y())

    def _token(self) -> Token:
        token: Token = get_at(self.document.game, self.path)
        return token

    def caption(self) -> str:
        name, placed = self._token().name, all_placements(self.document.game)
        count = sum(what.number for what in placed.values() if what.token == name and not what.body)
        count += sum(what.token == name for what, _ in bodies_in(self.document.game, placed))
        count += sum(one.token == name for one in self.document.game.placings)
        return tr("{count} on the board", count=count) if count else tr("Not on the board yet")

    def refresh(self) -> None:
        game, token = self.document.game, self._token()
        told_elsewhere = [(field,) for field in ("traits", *HELD["tokens"])]
        own = (one for one in self.document.errors if one.path[:2] == self.path)
        shown = (one for one in own if one.path[2:3] not in told_elsewhere)
        notes = f"{notes_of(token)}\n{notes_of(token.look)}".strip()
        for label, text in (
            (self._notes, notes),
            (self._problem, " ".join(map(explanation, shown))),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        lists = (self._traits, self._variables, self._sheets, self._gifts)
        for part in (self._owner, self._look, self._nature, *lists):
            part.refresh()
        self._gift_section.setVisible(not self._gifts.is_empty)
        if not self._gallery.isHidden():
            self._gallery.refresh()
        self._show_middle()
        if self._shows_hull():
            self._freedom.refresh()
            return
        owner = None if token.neutral else game.players[trial_seat(game, token)].name
        for board in (self._diagram, self._trial):
            board.refresh(figure_of(game, Placed(token.name, owner), self.document.folder))

    def reveal(self, path: Path) -> None:
        parts: dict[object, QWidget] = {"look": self._look, "traits": self._traits}
        parts |= {"pixels": self._look}
        parts |= {"owner": self._owner, "dropped": self._gifts, "variables": self._variables}
        parts |= dict.fromkeys(
            ("extends", "layer", "stacks", "shares_cells", "reserve", "body"), self._nature
        )
        if part := parts.get(path[2] if len(path) > 2 else ""):
            self._scroller.ensureWidgetVisible(part, 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(214, min(260, self.width() // 4)))
        self._right.setFixedWidth(max(180, min(300, self.width() // 4)))

    def _has_both_pages(self) -> bool:
        """A token on a cell has a shape too, which free tokens touch."""
        token, tokens = self._token(), self.document.game.tokens
        return not token.free and bool(token.hull or any(one.free for one in tokens))

    def _shows_hull(self) -> bool:
        return bool(self._token().free) or (self._has_both_pages() and self._page.value() == "hull")

    def _show_middle(self) -> None:
        shows_hull, has_room = self._shows_hull(), self._gallery.isHidden()
        self._pager.setVisible(has_room and self._has_both_pages())
        self._drawing.setVisible(has_room and not shows_hull)
        self._hulling.setVisible(has_room and shows_hull)
        self._right.setVisible(not shows_hull)

    def _show_gallery(self, is_shown: bool) -> None:
        self._gallery.setVisible(is_shown)
        self._show_middle()
        if is_shown:
            self._gallery.refresh()
            self._gallery.start_search()


def _section(part: QWidget | QLayout) -> QWidget:
    return panel(column(part, margins=(12, 11, 10, 12)), edge="bottom")
