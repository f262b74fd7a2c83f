"""A row for each part of a list."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from designer_app.deleting import delete_part
from designer_app.document import Document
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.layouts import clear, column, panel, row
from model.paths import Path, get_at


class PartRows(QWidget):
    """Rows are made again only when their `keys` change, so typing in one keeps its focus."""

    def __init__(
        self,
        document: Document,
        path: Path,
        make: Callable[[Path], QLayout],
        removing: Callable[[Path], str],
        key: Callable[[Any], Hashable] = type,
    ) -> None:
        super().__init__()
        self._document, self._path = document, path
        self._make, self._removing, self._key = make, removing, key
        self._keys: list[Hashable] = []
        self._rows = column(gap=6)
        self.setLayout(self._rows)
        self.hide()

    def refresh(self) -> None:
        keys = [self._key(part) for part in get_at(self._document.game, self._path)]
        if keys != self._keys:
            self._keys = keys
            clear(self._rows)
            for index in range(len(keys)):
                self._rows.addWidget(self._row((*self._path, index)))
            self.setVisible(bool(keys))

    def _row(self, path: Path) -> QWidget:
        delete = partial(delete_part, self, self._document, path)
        content, remove = self._make(path), icon_button(self._removing(path), "close", delete, 24)
        return panel(row(content, remove, gap=2, grow=content))
