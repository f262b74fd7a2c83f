"""Asks for some values of each column, and makes a card of every combination."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from designer_app.widgets.buttons import button
from designer_app.widgets.fields import TextField
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, row
from model.spreadsheets.figures import BadCell
from model.spreadsheets.rows import name_key
from model.table_cells import texts_in
from model.table_edits import as_column_name, check_rows, combinations
from model.tables import Table
from model.wording import label, phrase
from runtime_player.hosts.qt.translation import say, tr

_LINES = 3
_RANGE = re.compile(r"(\d{1,9}) *(?:-|–|\.\.|to) *(\d{1,9})")


class Combining(QDialog):
    made = Signal(object)  # headings, then rows

    def __init__(self, parent: QWidget, table: Table) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Every combination"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(520)
        own = [
            (label(one.name), ", ".join(map(label, texts_in(table, at))))
            for at, one in enumerate(table.columns)
            if one.sort in ("choice", "number")
        ]
        given = own or [(tr("colour"), tr("Red, Blue, Green, Yellow")), (tr("number"), "1-9")]
        self._lines: list[tuple[TextField, TextField]] = []
        about = tr("One card is made for each way to take a value from every line.")
        body = column(
            text_label(tr("Every combination"), "title"), text_label(about, "muted"), margins=22
        )
        for at, (name, values) in enumerate([*given, *[("", "")] * _LINES][:_LINES], 1):
            named = TextField(tr("Column {number}", number=at), tr("Column"))
            listed = TextField(tr("Values {number}", number=at), tr("Values, with commas between"))
            named.setFixedWidth(130)
            for field, text in ((named, name), (listed, values)):
                field.setText(text)
                field.edited.connect(self._count)
            self._lines.append((named, listed))
            body.addLayout(row(named, listed))
        self._total, self._add = (
            text_label(role="muted"),
            button(tr("Add"), self._make, kind="primary"),
        )
        self._add.setDefault(True)
        body.addSpacing(8)
        body.addLayout(row(self._total, STRETCH, button(tr("Cancel"), self.reject), self._add))
        self.setLayout(body)
        self._count()

    def _rows(self) -> list[list[str]]:
        """Raises BadCell."""
        values: dict[str, list[str]] = {}
        for named, listed in self._lines:
            name, typed = as_column_name(named.text()), _values(listed.text())
            if typed and name_key(name) in ("", "name", *map(name_key, values)):
                raise BadCell(phrase("Give each column a name of its own."))
            values |= {name: typed} if typed else {}
        return combinations(values) if values else [[]]

    def _count(self) -> None:
        try:
            count = len(self._rows()) - 1
            self._total.setText(tr("Cards: {count}", count=count))
        except BadCell as refusal:
            count = 0
            self._total.setText(say(refusal.message))
        self._add.setEnabled(count > 0)

    def _make(self) -> None:
        self.accept()
        self.made.emit(self._rows())


def _values(text: str) -> list[str]:
    """“1-9” is nine of them. Raises BadCell."""
    values: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if ends := _RANGE.fullmatch(part):
            numbers = range(int(ends[1]), int(ends[2]) + 1)
            check_rows(len(numbers))
            values += map(str, numbers)
        else:
            values.append(part)
    return list(dict.fromkeys(values))
