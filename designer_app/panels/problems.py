"""The game's problems, as they come and go."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from designer_app.document import Document
from designer_app.places import lineage, place_of, trail
from designer_app.theme import icon
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.labels import TONE_ICONS, Badge, ElidedLabel, IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, Item, clear, column, panel, row, scrolling
from designer_app.widgets.segmented import Segmented
from model.edits import label
from model.paths import Path
from model.text import Mistake
from model.validation import Fix, Problem
from model.wording import Phrase
from runtime_player.hosts.qt.translation import say, tr

_HEADER = 38
_MOST_SHOWN = 30
_UNLIMITED = 16_777_215  # Qt's largest size for a widget


class Listed(NamedTuple):
    """A mistake in the text is listed as a problem too."""

    problem: Problem
    where: str
    mistake: Mistake | None = None


def list_header(*items: Item) -> QFrame:
    header = panel(row(*items, gap=7, margins=(18, 0, 10, 0)), edge="bottom")
    header.setFixedHeight(_HEADER)
    return header


def as_on_cards(said: Phrase) -> str:
    """With each name as the cards show it."""
    return say(_relabelled(said))


def _relabelled(said: Phrase) -> Phrase:
    def shown(gap: str, value: object) -> object:
        if isinstance(value, Phrase):
            return _relabelled(value)
        is_name = isinstance(value, str) and f"“{{{gap}}}”" in said.text and "." not in value
        return label(str(value)) if is_name else value

    return Phrase(said.text, tuple((gap, shown(gap, value)) for gap, value in said.values))


class ProblemRow(QFrame):
    chosen = Signal(object)  # what is listed
    fix_wanted = Signal(object)

    def __init__(self, listed: Listed) -> None:
        super().__init__()
        self.listed = listed
        problem, worded = listed.problem, say if listed.mistake else as_on_cards
        tone = "error" if problem.is_error else "warning"
        words = column(text_label(worded(problem.message), "medium", wrap=True), gap=2)
        if problem.hint:
            words.addWidget(text_label(worded(problem.hint), "small", wrap=True))
        self.place = ElidedLabel(listed.where, "small")
        self.place.setFixedWidth(210)
        buttons = row(STRETCH, button(tr("Go to it"), self._go, kind="flat"))
        if fix := problem.fix:
            mend = partial(self.fix_wanted.emit, fix)
            buttons.addWidget(button(worded(fix.label), mend, "auto-fix", "primary"))
        ending = panel(buttons)
        ending.setMinimumWidth(max(250, ending.sizeHint().width()))
        items = (IconLabel(TONE_ICONS[tone], tone, 20), words, self.place, ending)
        self.setLayout(row(*items, gap=12, margins=(16, 8, 16, 8), grow=words))
        self.setProperty("edge", "bottom")
        self.setAccessibleName(worded(problem.message))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._go()

    def _go(self) -> None:
        self.chosen.emit(self.listed)


class Problems(QFrame):
    go_to = Signal(object)
    go_to_line = Signal(int, int)
    height_limited = Signal(int)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._place: Path = ()
        self._lines: list[ProblemRow] = []
        self._errors, self._warnings = Badge("error"), Badge("warning")
        self._fold = icon_button(tr("Show or hide the problems"), "chevron-down", self._toggle)
        filters = {
            "all": tr("All problems"),
            "errors": tr("Errors"),
            "warnings": tr("Warnings"),
            "here": tr("This part"),
        }
        self._filter = Segmented(tr("Problems to show"), filters)
        self._filter.edited.connect(self._refresh)
        title = (
            IconLabel("alert-circle-outline", "text", 16),
            text_label(tr("Problems"), "strong"),
        )
        header = list_header(
            *title, self._errors, self._warnings, STRETCH, self._filter, self._fold
        )
        self._rows = column(gap=0)
        self._more = text_label(role="small")
        self._more.setContentsMargins(48, 10, 0, 10)
        well = text_label(tr("No problems. The game is ready to play."), "muted")
        tick = IconLabel("check-circle-outline", "good", 20)
        self._well = panel(row(tick, well, STRETCH, gap=12, margins=(16, 12, 16, 12)))
        self.list = scrolling(panel(column(self._rows, self._well, self._more, STRETCH, gap=0)))
        self.list.setMinimumHeight(44)
        self.setLayout(column(header, self.list, gap=0))
        self.setProperty("ground", "panel")
        document.changed.connect(self._refresh)
        self._refresh()

    def show_place(self, place: Path) -> None:
        self._place = place
        if self._filter.value() == "here":
            self._refresh()

    def unfold(self) -> None:
        if self.list.isHidden():
            self._toggle()

    def _refresh(self) -> None:
        mistakes = self._document.version.mistakes
        problems = [Problem((), one.message) for one in mistakes] or self._document.problems
        errors = sum(problem.is_error for problem in problems)
        self._errors.show_text(str(errors or ""))
        self._warnings.show_text(str(len(problems) - errors or ""))
        self._filter.setVisible(bool(problems) and not mistakes)
        self._well.setVisible(not problems)
        if mistakes:
            shown = [
                Listed(problem, tr("Line {line}", line=mistake.line or 1), mistake)
                for problem, mistake in zip(problems[:_MOST_SHOWN], mistakes, strict=False)
            ]
        else:
            wanted = list(filter(self._is_wanted, problems))[:_MOST_SHOWN]
            shown = [Listed(one, trail(self._document.game, one.path)) for one in wanted]
        self._more.setText(tr("{count} more not shown.", count=len(problems) - len(shown)))
        self._more.setVisible(len(problems) > len(shown))
        self._show(shown)

    def _show(self, shown: list[Listed]) -> None:
        if shown == [line.listed for line in self._lines]:
            return
        clear(self._rows)
        self._lines = [ProblemRow(listed) for listed in shown]
        for line in self._lines:
            line.chosen.connect(self._go)
            line.fix_wanted.connect(self._fix)
            self._rows.addWidget(line)

    def _is_wanted(self, problem: Problem) -> bool:
        wanted = self._filter.value()
        if wanted == "here":
            return self._place in lineage(place_of(self._document.game, problem.path))
        return wanted == "all" or problem.is_error == (wanted == "errors")

    def _go(self, listed: Listed) -> None:
        if listed.mistake:
            self.go_to_line.emit(listed.mistake.line, listed.mistake.column)
        else:
            self.go_to.emit(listed.problem.path)

    def _fix(self, fix: Fix) -> None:
        self._document.set(as_on_cards(fix.label), fix.path, fix.value)
        self.go_to.emit(fix.path)

    def _toggle(self) -> None:
        opening = self.list.isHidden()
        self.list.setVisible(opening)
        self.height_limited.emit(_UNLIMITED if opening else _HEADER)
        self._fold.setIcon(icon("chevron-down" if opening else "chevron-up", "muted"))
