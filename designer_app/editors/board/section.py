"""One titled part of the panel beside the board."""

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from designer_app.widgets.labels import heading
from designer_app.widgets.layouts import STRETCH, column, row
from model.cells import Cell, cell_name
from model.zones import rectangle
from runtime_player.hosts.qt.translation import tr

LABEL_WIDTH = 68


class Section(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.header = row(heading(title), STRETCH)
        self._body = column(self.header, gap=10, margins=(16, 14, 14, 14))
        self.setLayout(self._body)
        self.setProperty("edge", "bottom")

    def add(self, *items: QWidget | QLayout) -> None:
        for item in items:
            if isinstance(item, QLayout):
                self._body.addLayout(item)
            else:
                self._body.addWidget(item)


def describe_cells(cells: frozenset[Cell]) -> str:
    if not cells:
        return tr("None yet")
    first, last = min(cells), max(cells)
    if first == last:
        return cell_name(first)
    if cells == rectangle(first, last):
        return tr("{first} to {last}", first=cell_name(first), last=cell_name(last))
    return tr("{count} cells", count=len(cells))
