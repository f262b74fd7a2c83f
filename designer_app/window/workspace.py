"""Every pane that shows one document. Another document gets a new workspace."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from designer_app import settings
from designer_app.document import Document
from designer_app.new_parts import add_part
from designer_app.panels.outline import Outline
from designer_app.panels.player import PlayerPane
from designer_app.panels.problems import Problems
from designer_app.places import BOARD, SETUP, place_of
from designer_app.sections import SECTIONS
from designer_app.widgets.fields import finish_typing
from designer_app.widgets.layouts import column
from designer_app.window.editor_area import EditorArea
from model.paths import Path
from runtime_player.hosts.qt.translation import say


class Workspace(QWidget):
    hint = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.place = SETUP
        self._is_arranged = False
        document.setParent(self)
        self.outline = Outline(document)
        self.area = EditorArea(document)
        self.player = PlayerPane(document)
        self.problems = Problems(document)
        upper = _split(Qt.Orientation.Horizontal, self.area, self.player, grows=0)
        right = _split(Qt.Orientation.Vertical, upper, self.problems, grows=0)
        whole = _split(Qt.Orientation.Horizontal, self.outline, right, grows=1)
        self._splitters = {"outline": whole, "problems": right, "player": upper}
        for splitter in self._splitters.values():
            splitter.splitterMoved.connect(self._remember_layout)
        self.setLayout(column(whole))
        for pane in (self.outline, self.area, self.player, self.problems):
            pane.go_to.connect(self.go_to)
        self.outline.adding.connect(self.add)
        self.area.hint.connect(self.hint)
        document.changed.connect(self._follow)
        document.revisited.connect(self.go_to)
        self.go_to(SETUP)

    def go_to(self, path: Path) -> None:
        finish_typing()
        self.place = BOARD if path == BOARD else place_of(self.document.game, path)
        self.outline.select(self.place)
        section = SECTIONS.get(str(self.place[0]))
        self.hint.emit(say(section.about) if section else "")
        self.area.show_place(self.place).reveal(path)

    def add(self, path: Path) -> None:
        self.go_to(add_part(self.document, path))
        self.area.ask_for_name()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_arranged:
            self._is_arranged = True
            self._arrange()

    def _follow(self) -> None:
        """An editor takes care of itself while its part exists."""
        if self.place != BOARD:
            self.place = place_of(self.document.game, self.place)
        self.outline.select(self.place)
        self.area.show_place(self.place)

    def _arrange(self) -> None:
        width, height = self.window().width(), self.window().height() - 80
        outline, player = (224, 368) if width >= 1500 else (196, 312)
        problems = 156 if height >= 800 else 96
        sizes = {
            "outline": [outline, width - outline],
            "problems": [height - problems, problems],
            "player": [width - outline - player, player],
        }
        for name, splitter in self._splitters.items():
            if not splitter.restoreState(settings.recalled_layout(f"layout/{name}")):
                splitter.setSizes(sizes[name])

    def _remember_layout(self) -> None:
        for name, splitter in self._splitters.items():
            settings.remember(f"layout/{name}", splitter.saveState())


def _split(way: Qt.Orientation, *panes: QWidget, grows: int) -> QSplitter:
    splitter = QSplitter(way)
    splitter.setHandleWidth(1)
    splitter.setChildrenCollapsible(False)
    for pane in panes:
        splitter.addWidget(pane)
    splitter.setStretchFactor(grows, 1)
    return splitter
