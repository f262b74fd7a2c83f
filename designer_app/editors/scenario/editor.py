"""Puts a scenario's board beside its position's values and its steps."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton

from designer_app import settings
from designer_app.document import Document
from designer_app.editors.board.section import Section
from designer_app.editors.board.symbols import SymbolList
from designer_app.editors.editor import Editor
from designer_app.editors.scenario.board_pane import BoardPane, ScenarioScope
from designer_app.editors.scenario.position import Position
from designer_app.editors.scenario.sentences import Sentences
from designer_app.editors.scenario.steps import new_actions, new_expectations, step_sentence
from designer_app.panels.problems import as_on_cards
from designer_app.widgets.buttons import button, menu_item
from designer_app.widgets.labels import Badge, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row, scrolling
from model.game import ScenarioLine, Setup
from model.paths import Path, append_at, exists_at, get_at, is_within
from model.topology import NO_BOARD, board_of
from runtime_player.hosts.qt.translation import tr

_Offered = Callable[[], Iterable[tuple[str, ScenarioLine]]]


class ScenarioEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        self._scope = ScenarioScope(document, path)
        self.board = BoardPane(self._scope)
        self.board.canvas.hint.connect(self.hint)
        self.verdict = Badge("good")
        self._play = button(tr("Play this position"), partial(self.play_wanted.emit, path), "play")
        self._trouble = text_label("", "error", wrap=True)
        self._back = button(tr("Show the position"), partial(self._show_board, (*path, "setup")))
        head = column(
            row(self.verdict, STRETCH, self._play), self._trouble, self._back,
            margins=(16, 6, 14, 6),
        )  # fmt: skip
        self._position = Position(document, path)
        make = partial(step_sentence, document, self._show_board)
        self._steps = Sentences(document, (*path, "lines"), make)
        self._advice = text_label(
            tr("Add what is played from the position, and what should hold."), "small", wrap=True
        )
        adders = (
            self._adder(
                tr("Play"), tr("Add something to play"), lambda: new_actions(document.game)
            ),
            self._adder(
                tr("Expect"),
                tr("Add an expectation"),
                lambda: new_expectations(document.game, path),
            ),
        )
        steps = Section(tr("Steps"))
        steps.add(self._advice, self._steps, row(*adders))
        self._symbols = SymbolList(self._scope)
        self._area = scrolling(panel(column(steps, self._position, self._symbols, STRETCH, gap=0)))
        self._side = panel(column(panel(head, edge="bottom"), self._area, gap=0), "panel", "left")
        self.setLayout(row(self.board, self._side, gap=0, grow=self.board))
        document.findings_changed.connect(self._follow_results)
        self.refresh()

    def refresh(self) -> None:
        self.board.refresh()
        self.board.setVisible(board_of(self.document.game) is not NO_BOARD)
        self._symbols.refresh()
        self._back.setVisible(self._scope.path[2] == "lines")
        self._show_results()

    def reveal(self, path: Path) -> None:
        is_board = exists_at(self.document.game, path[:4]) and path[2:3] == ("lines",)
        if path[2:3] == ("setup",) or (is_board and len(path) > 3):
            self._show_board(path[:4] if is_board else path[:3])
        for one in (*self._steps.rows, *self._position.rows):
            if is_within(path, one.path):
                QTimer.singleShot(0, one, partial(self._area.ensureWidgetVisible, one))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(320, min(420, self.width() * 2 // 5)))

    def _follow_results(self) -> None:
        """Results come at any moment, and must not end a stroke on the board."""
        if exists_at(self.document.game, self.path):
            self._show_results()

    def _show_results(self) -> None:
        document = self.document
        self._steps.refresh()
        self._position.refresh()
        self._advice.setVisible(not self._steps.rows)
        own = [one for one in document.listed_problems if is_within(one.path, self.path)]
        rows = [one.path for one in (*self._steps.rows, *self._position.rows)]
        rest = [one for one in own if one.path[:4] not in rows]
        self._trouble.setText(as_on_cards(rest[0].message.then(rest[0].hint)) if rest else "")
        self._trouble.setVisible(bool(rest))
        if any(one.is_error for one in own):
            self.verdict.show_text(tr("Fails"), "error")
        elif self.path in document.passing:
            self.verdict.show_text(tr("Passes"), "good")
        else:
            is_coming = settings.tests_scenarios() and not document.errors
            self.verdict.show_text("" if is_coming else tr("Not tested"), "warning")
        self._play.setEnabled(not document.errors)

    def _show_board(self, path: Path) -> None:
        self._scope.shown = path
        self.refresh()

    def _adder(self, text: str, name: str, offered: _Offered) -> QPushButton:
        def offer() -> None:
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            for title, line in offered():
                menu_item(menu, title, partial(self._add, line))
            menu.popup(made.mapToGlobal(made.rect().bottomLeft()))

        made = button(text, offer, "plus", "dashed")
        made.setAccessibleName(name)
        return made

    def _add(self, line: ScenarioLine) -> None:
        lines = (*self.path, "lines")
        self.document.edit(tr("Add a step"), append_at(self.document.game, lines, line))
        added = (*lines, len(get_at(self.document.game, lines)) - 1)
        self.reveal(added)
        if not isinstance(line, Setup) and (field := self._steps.rows[-1].findChild(QLineEdit)):
            QTimer.singleShot(0, field, field.setFocus)
