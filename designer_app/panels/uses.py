"""Where one name is used. The list keeps up with edits."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from designer_app.document import Document
from designer_app.panels.problems import list_header
from designer_app.places import trail
from designer_app.theme import icon
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.labels import ElidedLabel, IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, column
from model.edits import label
from model.game import Game
from model.paths import Path, exists_at, get_at
from runtime_player.hosts.qt.translation import tr


class Uses(QFrame):
    go_to = Signal(object)
    closed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._path: Path = ()
        self._name = ""
        self._count = 0  # of its list, to tell a renamed part from a deleted one
        self._uses: list[Path] = []
        self.title, self.summary = ElidedLabel(role="strong"), text_label(role="small")
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Uses"))
        self.list.setProperty("kind", "bare")
        self.list.setMinimumHeight(44)
        self.list.itemClicked.connect(self._go)
        self.list.itemActivated.connect(self._go)
        close = icon_button(tr("Back to the problems"), "close", self._close)
        title = (IconLabel("text-search", "text", 16), self.title, self.summary)
        body = column(self.list, margins=(10, 4, 10, 4))
        self.setLayout(column(list_header(*title, STRETCH, close), body, gap=0))
        self.setProperty("ground", "panel")
        document.changed.connect(self._follow)

    def show_part(self, path: Path) -> None:
        self._show(path)
        self.list.setCurrentRow(0)
        self.list.setFocus()

    def _show(self, path: Path) -> None:
        game = self._document.game
        self._path, self._name = path, get_at(game, path).name
        self._count = len(get_at(game, path[:-1]))
        self._uses = list(dict.fromkeys(self._document.analysis.uses(path)))
        count = len(self._uses)
        self.title.setText(tr("Uses of {name}", name=label(self._name)))
        several = tr("1 place") if count == 1 else tr("{count} places", count=count)
        self.summary.setText(several if count else tr("Nothing uses it"))
        row = self.list.currentRow()
        self.list.clear()
        for use in self._uses:
            self.list.addItem(QListWidgetItem(icon("arrow-right", "muted"), _describe(game, use)))
        self.list.setCurrentRow(min(row, count - 1))

    def _follow(self) -> None:
        if not self._path:
            return
        game, holder = self._document.game, self._path[:-1]
        parts = get_at(game, holder) if exists_at(game, holder) else ()
        names = [getattr(part, "name", None) for part in parts]
        if self._name in names:
            self._show((*holder, names.index(self._name)))
        elif len(names) == self._count and exists_at(game, (*self._path, "name")):
            self._show(self._path)
        else:
            self._close()

    def _go(self, item: QListWidgetItem) -> None:
        self.go_to.emit(self._uses[self.list.row(item)])

    def _close(self) -> None:
        self._path = ()
        self.closed.emit()


def _describe(game: Game, use: Path) -> str:
    numbers = [int(use[at + 1]) + 1 for at, step in enumerate(use[:-1]) if step == "cards"]
    if numbers:
        card = ".".join(map(str, numbers))
        return tr("{place} · card {number}", place=trail(game, use), number=card)
    return trail(game, use)
