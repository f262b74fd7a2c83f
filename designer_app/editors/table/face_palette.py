"""What can be put on a face: the table's columns, text, art and shapes."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from designer_app.editors.table.face_scope import PRINT_SORTS
from designer_app.editors.table.scope import COLUMN_SORTS
from designer_app.theme import icon
from model.faces import NAME_GAP
from model.tables import Column, Print
from model.wording import label
from runtime_player.hosts.qt.translation import say, tr

_GROUND = "#dfe3ee"


class CarriedPrint(QMimeData):
    def __init__(self, one: Print) -> None:
        super().__init__()
        self.print = one
        self.setData("application/x-meeplesmith-print", QByteArray(b"print"))


class FacePalette(QListWidget):
    """A click or Enter puts a thing in the middle of the card, and a drag anywhere."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._columns: tuple[Column, ...] | None = None
        self.prints: list[Print] = []
        self.setAccessibleName(tr("Things to put on the face"))
        self.setProperty("kind", "contents")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(16, 16))
        self.setDragEnabled(True)
        self.itemClicked.connect(self._choose)

    def show_columns(self, columns: tuple[Column, ...]) -> None:
        if columns != self._columns:
            self._columns, self.prints = columns, []
            self.clear()
            for title, icon_name, ink, one in _offers(columns):
                QListWidgetItem(icon(icon_name, ink), title, self).setSizeHint(QSize(0, 25))
                self.prints.append(one)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag = QDrag(self)
        drag.setMimeData(CarriedPrint(self.prints[self.currentRow()]))
        drag.setPixmap(self.viewport().grab(self.visualItemRect(self.currentItem())))
        drag.exec(Qt.DropAction.CopyAction)

    def _choose(self) -> None:
        self.chosen.emit(self.prints[max(0, self.currentRow())])


def _offers(columns: tuple[Column, ...]) -> Iterator[tuple[str, str, str, Print]]:
    name = Print(text=f"{{{NAME_GAP}}}", width=80, height=14, size=10)
    yield tr("Name"), "tag-outline", "link", name
    for column in columns:
        yield label(column.name), COLUMN_SORTS[column.sort][1], "link", _print_of(column)
    for one in (
        Print(text=tr("Text"), width=50, height=12),
        Print(sort="art", icon="star", width=34, height=24),
        Print(sort="box", width=60, height=20, colour=_GROUND),
        Print(sort="oval", width=28, height=20, colour=_GROUND),
    ):
        title, icon_name = PRINT_SORTS[one.sort]
        yield say(title), icon_name, "muted", one


def _print_of(column: Column) -> Print:
    gap = f"{{{column.name}}}"
    match column.sort:
        case "icon" | "image":
            return Print(sort="art", column=column.name, width=60, height=36)
        case "colour":
            return Print(sort="box", colour_from=column.name, width=60, height=20, colour=_GROUND)
        case "text":
            return Print(text=gap, width=80, height=28, size=7, thin=True)
    return Print(text=gap, width=24 if column.sort == "number" else 50, height=14)
