"""What the chosen playing card does, as a sheet of sentence cards."""

from designer_app.editors.cards.workbench import Workbench
from designer_app.editors.table.grid import Grid
from designer_app.editors.table.preview import CardPicture, Pager
from designer_app.editors.table.scope import TableScope
from designer_app.widgets.buttons import button
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, row
from model.paths import Path
from runtime_player.hosts.qt.translation import tr


class EffectPage(Workbench):
    def __init__(self, scope: TableScope, grid: Grid) -> None:
        super().__init__(scope.document, scope.path)
        self._scope, self._grid = scope, grid
        self._picture, self._pager = CardPicture(tr("The chosen card")), Pager(scope)
        self._picture.setFixedSize(92, 126)
        about = tr("This happens when a move or a rule does the effect of this playing card.")
        self._share = button("", self._give_to_others, "content-duplicate")
        self._share.setAccessibleName(tr("Give it to the other selected cards"))
        words = column(
            text_label(about, "small", wrap=True),
            row(self._pager, STRETCH),
            row(self._share, STRETCH),
            STRETCH,
        )
        top = row(self._picture, words, gap=12, grow=words)
        self.area.setLayout(column(top, self.stack, STRETCH, gap=12, margins=14))

    def sheet_paths(self) -> list[Path]:
        return [(*self.path, "entries", self._scope.row)] if self._scope.entry else []

    def refresh(self) -> None:
        if self.isHidden():
            return
        super().refresh()
        self._picture.show_face(self._scope.face)
        self._pager.refresh()
        others = len(set(self._grid.chosen_rows()) - {self._scope.row})
        self._share.setText(tr("Give it to the other {count}", count=others))
        self._share.setVisible(others > 0)

    def _give_to_others(self) -> None:
        self._grid.give_effect(self._scope.row, self._grid.chosen_rows())
