"""The middle of the window: a breadcrumb, and the editor for the place that is chosen."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QFrame, QSizePolicy

from designer_app.document import Document
from designer_app.editors.editor import Editor
from designer_app.places import BOARD, GAME, MECHANICS, SETUP, TABLETOP, is_part, lineage, title_of
from designer_app.sections import OF_THE_BOARD
from designer_app.theme import font
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import ElidedLabel, IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, discard, pane_header, row
from designer_app.widgets.name_field import NameField
from designer_app.window.finding_chip import FindingChip
from model.paths import Path
from model.validation.plan import Origin
from runtime_player.hosts.qt.translation import tr

# Editors are named rather than imported, so that the window opens with only the one it shows.
_BOARD = "board:BoardEditor"
_CARDS = "cards:CardsEditor"
_GAME = "forms.game:GameEditor"
_LEVELS = "board.level_list:LevelList"
_LIBRARY = "trait.library_page:LibraryPage"
_MECHANICS = "trait.mechanics:MechanicsEditor"
_OVERVIEW = "forms.overview:Overview"
_SCREEN = "screen:ScreenEditor"
_SCREENS = "screen.overview:ScreensOverview"
_PART_EDITORS = {
    "players": "forms.player:PlayerEditor",
    "tokens": "token:TokenEditor",
    "traits": "trait:TraitEditor",
    "variables": "forms.variable:VariableEditor",
    "options": "forms.parts:OptionEditor",
    "piles": "forms.parts:PileEditor",
    "actions": "forms.action:ActionEditor",
    "sprites": "sprite:SpriteEditor",
    "tables": "table:TableEditor",
    "sounds": "forms.sound:SoundEditor",
    "levels": _BOARD,
    "scenarios": "scenario:ScenarioEditor",
    "defines": "cards:DefineEditor",
}


def editor_for(place: Path) -> tuple[str, Path]:
    """The editor that shows a place, and the path that it is opened on."""
    if place == GAME:
        return _GAME, GAME
    if place == TABLETOP:
        return "tabletop:TabletopEditor", TABLETOP
    if place == MECHANICS:
        return _MECHANICS, MECHANICS
    if place[0] == "screens":
        return _SCREEN if place[1:] else _SCREENS, place
    if place in (BOARD, SETUP) or place[0] in OF_THE_BOARD:
        return _BOARD, SETUP
    if place == ("levels",):
        return _LEVELS, place
    *holder, field = place[:-1] if is_part(place) else place
    if field not in _PART_EDITORS:
        return _CARDS, (*holder, "endings" if field == "endings" else "moves")
    return _PART_EDITORS[str(field)] if is_part(place) else _OVERVIEW, place


class EditorArea(QFrame):
    go_to = Signal(object)
    hint = Signal(str)
    play_wanted = Signal(object)
    packages_wanted = Signal()
    install_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.editor: Editor | None = None
        self._document = document
        self._opened: tuple[str, Path] | None = None
        self._crumbs: list[tuple[Path, str]] = []
        self._links = row(gap=2)
        self._title = text_label(role="title")
        self._title.setContentsMargins(6, 0, 4, 0)
        self._name = NameField(document, ("players", 0), as_title=True)
        self._name.setAccessibleName(tr("Rename"))
        self._name.setToolTip(tr("Click to rename"))
        self._name.textChanged.connect(self._fit_name)
        self._fit_name()
        self._caption = ElidedLabel(role="small")
        self.finding = FindingChip(document)
        named = (self._links, self._title, self._name, self._caption)
        header = pane_header(*named, STRETCH, self.finding, left=10)
        self.header = header
        self._body = column(header, gap=0)
        self.setLayout(self._body)
        self.setProperty("ground", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_place(self, place: Path, card: Origin | None = None) -> Editor:
        """With the `card` of a library, that card's sheets stand in for the place's editor."""
        wanted = editor_for(place)
        if card and card.library:
            wanted = _LIBRARY, (card.library, *card.path[:2])
        if self.editor is None or wanted != self._opened:
            self._open(*wanted)
        assert self.editor
        game = self._document.game
        crumbs = [(above, title_of(game, above)) for above in lineage(place)[:-1]]
        if crumbs != self._crumbs:
            self._crumbs = crumbs
            clear(self._links)
            for above, title in crumbs:
                link = button(title, partial(self.go_to.emit, above), kind="quiet")
                link.setMaximumWidth(160)
                self._links.addWidget(link)
                self._links.addWidget(IconLabel("chevron-right", "muted", 16))
        self._title.setText(title_of(game, place))
        self._title.setVisible(not is_part(place))
        self._name.setVisible(is_part(place))
        if is_part(place):
            self._name.set_path(place)
        self._caption.setText(self.editor.caption())
        self.finding.show_place(place)
        return self.editor

    def lock(self, is_locked: bool) -> None:
        for part in filter(None, (self.editor, self._name)):
            part.setEnabled(not is_locked)

    def close_editor(self) -> None:
        if self.editor:
            discard(self.editor)
        self.editor = None

    def ask_for_name(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _open(self, name: str, path: Path) -> None:
        if self.editor and self._opened and self._opened[0] == name and self.editor.turn_to(path):
            self._opened = name, path
            return
        module, _, kind = name.partition(":")
        make: Callable[[Document, Path], Editor]
        make = getattr(import_module(f"designer_app.editors.{module}"), kind)
        old, self.editor = self.editor, make(self._document, path)
        self._opened = name, path
        self.editor.go_to.connect(self.go_to)
        self.editor.hint.connect(self.hint)
        self.editor.play_wanted.connect(self.play_wanted)
        self.editor.packages_wanted.connect(self.packages_wanted)
        self.editor.install_wanted.connect(self.install_wanted)
        self.editor.name_wanted.connect(self.ask_for_name)
        self._body.addWidget(self.editor, 1)
        if old:
            discard(old)
        self.editor.show()

    def _fit_name(self) -> None:
        text = self._name.text() or self._name.placeholderText()
        width = QFontMetrics(font(16, QFont.Weight.DemiBold)).horizontalAdvance(text)
        self._name.setFixedWidth(min(width + 26, 300))
