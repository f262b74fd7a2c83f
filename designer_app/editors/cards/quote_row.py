"""Where the words of a text slot are typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.editors.cards.popups import on_screen, passing_menu
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import TextField
from designer_app.widgets.layouts import STRETCH, column, row
from model.cards import Name, Quote, Value
from model.edits import label
from model.paths import Path
from model.text import write_value
from model.validation import Analysis
from runtime_player.hosts.qt.translation import tr

_USUAL_GAPS = ("me", "current", "rolled", "answer", "right_answer", "turn")
_CHANGING = ("local", "variable", "option", "parameter")


class QuoteRow(QWidget):
    def __init__(
        self, analysis: Analysis, path: Path, value: Value, use: Callable[[Value], None]
    ) -> None:
        super().__init__()
        self._analysis, self._path = analysis, path
        self.field = TextField(tr("Text"))
        self.field.setPlaceholderText(tr("Type the words"))
        self.field.setText(value.text if isinstance(value, Quote) else "")
        self.field.selectAll()
        self.field.returnPressed.connect(lambda: use(Quote(text=self.field.text())))
        done = button(tr("Use this text"), self.field.returnPressed.emit, kind="primary")
        self._gaps = button(tr("Insert a value"), self._offer_gaps, "code-braces", "quiet")
        self._gaps.setToolTip(tr("When the text is said, a name in braces becomes its value."))
        self.setLayout(column(self.field, row(self._gaps, STRETCH, done), gap=4))

    def gap_names(self) -> list[str]:
        own = self._analysis.names_at(self._path)
        names = [name for name, term in own.items() if term.op in _CHANGING]
        return [
            name
            for name in dict.fromkeys((*_USUAL_GAPS, *names))
            if self._analysis.admits(Quote(text=_gap(name)), self._path)
        ]

    def _offer_gaps(self) -> None:
        menu = passing_menu(self)
        for name in self.gap_names():
            menu.addAction(label(name), partial(self._insert, name))
        menu.popup(on_screen(self._gaps).bottomLeft())

    def _insert(self, name: str) -> None:
        self.field.insert(_gap(name))
        self.field.setFocus()


def _gap(name: str) -> str:
    return f"{{{write_value(Name(name=name))}}}"
