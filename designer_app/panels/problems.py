"""The game's problems, as they come and go."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from designer_app.document import Document
from designer_app.places import trail
from designer_app.theme import icon
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.labels import TONE_ICONS, Badge, ElidedLabel, IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, panel, row, scrolling
from model.validation import Fix, Problem
from runtime_player.hosts.qt.translation import say, tr

_HEADER = 38
_MOST_SHOWN = 30
_UNLIMITED = 16_777_215  # Qt's largest size for a widget


class ProblemRow(QFrame):
    go_to = Signal(object)
    fix_wanted = Signal(object)

    def __init__(self, problem: Problem, where: str) -> None:
        super().__init__()
        self.problem = problem
        tone = "error" if problem.is_error else "warning"
        words = column(text_label(say(problem.message), "medium", wrap=True), gap=2)
        if problem.hint:
            words.addWidget(text_label(say(problem.hint), "small", wrap=True))
        place = ElidedLabel(where, "small")
        place.setFixedWidth(210)
        buttons = row(STRETCH, button(tr("Go to it"), self._go, kind="flat"))
        if fix := problem.fix:
            mend = partial(self.fix_wanted.emit, fix)
            buttons.addWidget(button(say(fix.label), mend, "auto-fix", "primary"))
        ending = panel(buttons)
        ending.setMinimumWidth(max(250, ending.sizeHint().width()))
        items = (IconLabel(TONE_ICONS[tone], tone, 20), words, place, ending)
        self.setLayout(row(*items, gap=12, margins=(16, 8, 16, 8), grow=words))
        self.setProperty("edge", "bottom")
        self.setAccessibleName(say(problem.message))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._go()

    def _go(self) -> None:
        self.go_to.emit(self.problem.path)


class Problems(QFrame):
    go_to = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: list[tuple[Problem, str]] | None = None
        self._errors, self._warnings = Badge("error"), Badge("warning")
        self._fold = icon_button(tr("Show or hide the problems"), "chevron-down", self._toggle)
        title = (
            IconLabel("alert-circle-outline", "text", 16),
            text_label(tr("Problems"), "strong"),
        )
        items = (*title, self._errors, self._warnings, STRETCH, self._fold)
        header = panel(row(*items, gap=7, margins=(18, 0, 10, 0)), edge="bottom")
        header.setFixedHeight(_HEADER)
        self._rows = column(gap=0)
        self._more = text_label(role="small")
        self._more.setContentsMargins(48, 10, 0, 10)
        self._list = scrolling(panel(column(self._rows, self._more, STRETCH, gap=0)))
        self._list.setMinimumHeight(44)
        self.setLayout(column(header, self._list, gap=0))
        self.setProperty("ground", "panel")
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        analysis = self._document.analysis
        problems, errors = analysis.problems, len(analysis.errors)
        self._errors.show_text(str(errors or ""))
        self._warnings.show_text(str(len(problems) - errors or ""))
        self._more.setText(tr("And {count} more.", count=len(problems) - _MOST_SHOWN))
        self._more.setVisible(len(problems) > _MOST_SHOWN)
        shown = [(one, trail(analysis.game, one.path)) for one in problems[:_MOST_SHOWN]]
        if shown == self._shown:
            return
        self._shown = shown
        clear(self._rows)
        for problem, where in shown:
            line = ProblemRow(problem, where)
            line.go_to.connect(self.go_to)
            line.fix_wanted.connect(self._fix)
            self._rows.addWidget(line)
        if not shown:
            well = text_label(tr("No problems. The game is ready to play."), "muted")
            tick = IconLabel("check-circle-outline", "good", 20)
            self._rows.addLayout(row(tick, well, STRETCH, gap=12, margins=(16, 12, 16, 12)))

    def _fix(self, fix: Fix) -> None:
        self._document.set(say(fix.label), fix.path, fix.value)
        self.go_to.emit(fix.path)

    def _toggle(self) -> None:
        opening = self._list.isHidden()
        self._list.setVisible(opening)
        self.setMaximumHeight(_UNLIMITED if opening else _HEADER)
        self._fold.setIcon(icon("chevron-down" if opening else "chevron-up", "muted"))
