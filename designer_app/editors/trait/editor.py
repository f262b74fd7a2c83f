"""One of the game's own traits."""

from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.cards.lanes import sheet_counts
from designer_app.editors.cards.notes import notes_of, reworded
from designer_app.editors.editor import Editor
from designer_app.editors.trait.parameters import ParameterList
from designer_app.editors.trait.sheet_list import SheetList
from designer_app.editors.trait.trait_list import TraitList
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import ParagraphsField
from designer_app.widgets.flow_layout import FlowLayout
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, panel, row, scrolling
from designer_app.widgets.name_field import NameField
from model.game import Trait
from model.paths import Path, get_at
from runtime_player.hosts.qt.translation import tr


class TraitEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        self._about = ParagraphsField(
            tr("Description"), tr("What does a token with this trait do?")
        )
        self._about.setFixedHeight(64)
        self._about.edited.connect(self._describe)
        self._notes = text_label("", "small", wrap=True)
        self._parameters = ParameterList(document, path)
        self._traits = TraitList(document, path, tr("Includes"))
        self._sheets = SheetList(document, path)
        self._users = FlowLayout()
        self._used_by: object = None
        for links in (self._traits, self._sheets):
            links.go_to.connect(self.go_to)
        naming = column(
            heading(tr("Name")),
            NameField(document, path),
            2,
            heading(tr("Description")),
            self._about,
            self._notes,
        )
        users = column(heading(tr("Used by")), self._users)
        left = column(
            _box(panel(naming)), _box(self._parameters), _box(panel(users)), STRETCH, gap=12
        )
        right = column(_box(self._sheets), _box(self._traits), STRETCH, gap=12)
        page = row(left, right, gap=12, margins=14)
        page.setStretch(0, 3)
        page.setStretch(1, 2)
        self._scroller = scrolling(panel(page))
        self.setLayout(row(panel(row(self._scroller), "canvas")))
        self.refresh()

    def _trait(self) -> Trait:
        trait: Trait = get_at(self.document.game, self.path)
        return trait

    def caption(self) -> str:
        return sheet_counts(self._trait())

    def refresh(self) -> None:
        trait = self._trait()
        self._about.set_value([paragraph.text for paragraph in trait.about])
        self._notes.setText(notes_of(trait))
        self._notes.setVisible(bool(self._notes.text()))
        for part in (self._parameters, self._traits, self._sheets):
            part.refresh()
        self._show_users()

    def reveal(self, path: Path) -> None:
        parts = {"parameters": self._parameters, "traits": self._traits}
        if part := parts.get(str(path[2]) if len(path) > 2 else ""):
            self._scroller.ensureWidgetVisible(part)

    def _show_users(self) -> None:
        game = self.document.game
        users = {
            use[:2]: get_at(game, use[:2]).name for use in self.document.analysis.uses(self.path)
        }
        if users != self._used_by:
            self._used_by = users
            clear(self._users)
            for path, name in users.items():
                icon = "circle-double" if path[0] == "tokens" else "puzzle-outline"
                self._users.addWidget(button(name, partial(self.go_to.emit, path), icon))
            if not users:
                self._users.addWidget(
                    text_label(tr("Nothing yet. Add it to a token, under Traits."), "small")
                )

    def _describe(self, texts: list[str]) -> None:
        path, about = (*self.path, "about"), reworded(self._trait().about, texts)
        self.document.set(tr("Describe a trait"), path, about, merge=path)


def _box(content: QWidget) -> QWidget:
    return panel(row(content, margins=14), "card")
