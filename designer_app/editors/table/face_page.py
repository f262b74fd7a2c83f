"""The page on which the face of a table's cards is laid out."""

from PySide6.QtWidgets import QWidget

from designer_app.editors.cards.faces import explanation
from designer_app.editors.table.face_canvas import FaceCanvas
from designer_app.editors.table.face_forms import CardForm, PrintForm
from designer_app.editors.table.face_palette import FacePalette
from designer_app.editors.table.face_scope import FaceScope, placed_at, title_of
from designer_app.editors.table.preview import Pager
from designer_app.editors.table.scope import TableScope
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from model.paths import Path, is_within
from model.tables import Print
from runtime_player.hosts.qt.translation import tr

_PALETTE_WIDTH, _FORM_WIDTH = 128, 220


class FacePage(QWidget):
    def __init__(self, cards: TableScope) -> None:
        super().__init__()
        scope = self.scope = FaceScope(cards)
        self.canvas, self._pager, self._palette = FaceCanvas(scope), Pager(cards), FacePalette()
        self._card, self._print = CardForm(scope), PrintForm(scope)
        self._which = ChoiceBox(tr("Part of the face"))
        self._problem = text_label(role="warning", wrap=True)
        self._which.edited.connect(scope.choose)
        self._palette.chosen.connect(self._put)
        self.canvas.turn_wanted.connect(self._pager.turn)
        self.canvas.text_wanted.connect(self._print.text.setFocus)
        self.canvas.setToolTip(tr("Arrow keys move, with Shift they resize. Alt stops snapping."))
        scope.chosen_changed.connect(self.refresh)
        title = row(heading(tr("Drag on")), margins=(6, 0, 0, 0))
        left = panel(column(title, self._palette, gap=6, margins=(6, 12, 4, 6)), "side", "right")
        left.setFixedWidth(_PALETTE_WIDTH)
        middle = panel(column(self.canvas, self._pager, gap=0, margins=(0, 0, 0, 6)), "canvas")
        forms = column(self._which, self._problem, self._card, self._print, STRETCH, margins=12)
        right = panel(column(scrolling(panel(forms))), "side", "left")
        right.setFixedWidth(_FORM_WIDTH)
        self.setLayout(row(left, middle, right, gap=0, grow=middle))

    def refresh(self) -> None:
        scope, cards = self.scope, self.scope.cards
        self._palette.show_columns(cards.table.columns)
        self._which.set_choices(
            [(None, tr("The whole card")), *enumerate(map(title_of, scope.prints))]
        )
        self._which.set_value(scope.chosen)
        is_whole = scope.chosen is None
        shown, hidden = (self._card, self._print) if is_whole else (self._print, self._card)
        hidden.hide()
        shown.show()
        within = (*cards.path, "face", *(() if scope.chosen is None else ("prints", scope.chosen)))
        problems = [one for one in cards.document.problems if is_within(one.path, within)]
        self._problem.setText(explanation(problems[0]) if problems else "")
        self._problem.setVisible(bool(problems))
        for part in (shown, self.canvas, self._pager):
            part.refresh()

    def reveal(self, path: Path) -> None:
        if path[2:3] == ("face",):
            self.scope.choose(int(path[4]) if path[3:4] == ("prints",) and path[4:] else None)

    def _put(self, one: Print) -> None:
        self.scope.add(placed_at(one, 50 - one.width / 2, 50 - one.height / 2))
        self.canvas.setFocus()
