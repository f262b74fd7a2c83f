"""The three pages of a table."""

from designer_app.document import Document
from designer_app.editors.editor import Editor
from designer_app.editors.table.effect_page import EffectPage
from designer_app.editors.table.face_page import FacePage
from designer_app.editors.table.rows_page import RowsPage
from designer_app.editors.table.scope import TableScope
from designer_app.widgets.layouts import column, panel, row
from designer_app.widgets.segmented import Segmented
from model.paths import Path, exists_at
from model.validation.plan import Origin
from runtime_player.hosts.qt.translation import tr


class TableEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        self.scope = TableScope(document, path, self)
        self.rows = RowsPage(self.scope)
        self._pages: dict[str, RowsPage | EffectPage | FacePage] = {"rows": self.rows}
        self._shown = "rows"
        titles = {"rows": tr("Cards"), "effect": tr("Effect"), "face": tr("Face")}
        self._tabs = Segmented(tr("Page"), titles)
        self._tabs.edited.connect(self.show_page)
        self.rows.grid.effect_wanted.connect(lambda: self.show_page("effect"))
        self.scope.turned.connect(self._turned)
        self.scope.refused.connect(self.hint)
        document.spotlight.moved.connect(self._follow_light)
        bar = row(self._tabs, 8, self.rows.tools, gap=0, margins=(12, 6, 8, 6))
        bar.setStretchFactor(self.rows.tools, 1000)
        bar.addStretch(1)
        self._body = column(panel(bar, edge="bottom"), self.rows, gap=0, grow=self.rows)
        self.setLayout(self._body)
        self.refresh()

    def caption(self) -> str:
        entries = self.scope.table.entries
        kinds, count = len(entries), sum(entry.copies for entry in entries)
        if kinds != count:
            return tr("{count} cards of {kinds} kinds", count=count, kinds=kinds)
        return tr("1 card") if count == 1 else tr("{count} cards", count=count)

    def show_page(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = self._effect_page() if name == "effect" else FacePage(self.scope)
            self._body.addWidget(self._pages[name], 1)
        self._shown = name
        self._tabs.set_value(name)
        for own, page in sorted(self._pages.items(), key=lambda one: one[0] == name):
            page.setVisible(own == name)
        self.rows.tools.setVisible(name == "rows")
        self._pages[name].refresh()

    def _effect_page(self) -> EffectPage:
        page = EffectPage(self.scope, self.rows.grid)
        page.hint.connect(self.hint)
        page.go_to.connect(self.go_to)
        return page

    def refresh(self) -> None:
        has_cards = bool(self.scope.table.entries)
        self._tabs.buttons["effect"].setEnabled(has_cards)
        if self._shown == "effect" and not has_cards:
            self.show_page("rows")
        self.rows.refresh()
        if self._shown == "face":  # the effect's page follows the document by itself
            self._pages["face"].refresh()

    def _turned(self) -> None:
        if self._shown != "rows":
            self.rows.refresh()
            self._pages[self._shown].refresh()

    def reveal(self, path: Path) -> None:
        field, game = path[2:3], self.document.game
        if field == ("face",):
            self.show_page("face")
        elif field == ("columns",) and len(path) > 3 and exists_at(game, path[:4]):
            self.show_page("rows")
            self.rows.side.choose_column(int(path[3]))
        elif field == ("entries",) and len(path) > 3 and exists_at(game, path[:4]):
            if int(path[3]) != self.scope.row or self._shown == "rows":
                self.rows.grid.go(*self.rows.grid.cells.cell_at(path))
            if path[4:]:
                self.show_page("effect" if path[4] == "cards" else "rows")
        if not isinstance(page := self._pages[self._shown], RowsPage):
            page.reveal(path)

    def subject(self) -> Origin | None:
        page = self._pages[self._shown]
        return page.subject() if isinstance(page, EffectPage) else None

    def _follow_light(self) -> None:
        lit = self.document.spotlight.lit
        if lit and not lit.library and lit.path[:2] == self.path:
            self.reveal(lit.path)
