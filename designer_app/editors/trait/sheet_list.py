"""The moves and rules that are a token's or a trait's own."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer_app.document import Document
from designer_app.editors.cards.editor import NEW_SHEETS
from designer_app.new_parts import add_part
from designer_app.theme import icon
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import heading
from designer_app.widgets.layouts import clear, column, row
from model.paths import Path, get_at, is_within
from runtime_player.hosts.qt.translation import say, tr

_ICONS = {"moves": "gesture-tap", "rules": "lightning-bolt-outline"}


class SheetList(QWidget):
    go_to = Signal(object)

    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, path
        self._shown: object = None
        self._links = column(gap=0)
        new = [
            button(say(NEW_SHEETS[field]), partial(self._new, field), kind="dashed")
            for field in _ICONS
        ]
        self.setLayout(
            column(heading(tr("Its own moves and rules")), self._links, row(*new, gap=6))
        )

    def refresh(self) -> None:
        errors = self._document.analysis.errors
        shown = [
            (path, sheet.name, any(is_within(error.path, path) for error in errors))
            for field in _ICONS
            for index, sheet in enumerate(get_at(self._document.game, (*self._path, field)))
            for path in [(*self._path, field, index)]
        ]
        if shown != self._shown:
            self._shown = shown
            clear(self._links)
            for path, name, is_broken in shown:
                link = button(name, partial(self.go_to.emit, path), _ICONS[str(path[-2])], "flat")
                link.setStyleSheet("text-align: left")
                link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                if is_broken:
                    link.setIcon(icon("alert-circle", "error"))
                self._links.addWidget(link)

    def _new(self, field: str) -> None:
        self.go_to.emit(add_part(self._document, (*self._path, field)))
