"""The controls of each sort of line that a scenario plays or expects."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.scenario.sentences import Choices, Sentence, by_name
from designer_app.theme import restyle
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.fields import TextField
from designer_app.widgets.labels import plain_tip, text_label
from designer_app.widgets.layouts import panel, row
from model import limits
from model.game import (
    ExpectCondition,
    ExpectCount,
    ExpectDraw,
    ExpectLegal,
    ExpectPlay,
    ExpectResult,
    ExpectTurn,
    Game,
    Play,
    Press,
    ScenarioLine,
    Setup,
    Wait,
)
from model.paths import Path, get_at
from model.scenarios import at_board
from model.text.mistake import BadLine
from model.text.scenario_lines import read_moves, write_moves
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_KEYS = {
    "up": (phrase("Up"), "↑", "arrow-up"),
    "down": (phrase("Down"), "↓", "arrow-down"),
    "left": (phrase("Left"), "←", "arrow-left"),
    "right": (phrase("Right"), "→", "arrow-right"),
    "action": (phrase("Action"), "●", "circle-medium"),
}


def new_actions(game: Game) -> Iterator[tuple[str, ScenarioLine]]:
    yield tr("Play moves"), Play()
    yield tr("Press keys"), Press()
    if game.cover.ticks:
        yield tr("Let ticks go by"), Wait()


def new_expectations(game: Game, scenario: Path) -> Iterator[tuple[str, ScenarioLine]]:
    first = game.players[0].name
    yield tr("A move is legal"), ExpectLegal()
    yield tr("A move is not legal"), ExpectLegal(illegal=True)
    yield tr("So many moves are legal"), ExpectCount(count=1)
    yield tr("A player wins or loses"), ExpectResult(player=first)
    yield tr("A draw"), ExpectDraw()
    yield tr("Play goes on"), ExpectPlay()
    yield tr("It is a player’s turn"), ExpectTurn(player=first)
    start = at_board(game, (*scenario, "setup")).setup
    yield tr("The board looks like this"), Setup(rows=start.rows, legend=start.legend)
    yield tr("A condition holds"), ExpectCondition()


def step_sentence(document: Document, show_board: Callable[[Path], None], path: Path) -> Sentence:
    line = get_at(document.game, path)
    picture = "play" if isinstance(line, Play | Press | Wait) else "target"
    made = Sentence(document, path, tr("Step {number}", number=int(path[-1]) + 1), picture)
    match line:
        case Play():
            made.fill(tr("Play"), _MovesField(made), _seat(made))
        case Press():
            made.fill(tr("Press"), *_keys(made), _seat(made))
        case Wait():
            made.fill(
                tr("Ticks go by:"), made.number("ticks", tr("Ticks"), 1, limits.SCENARIO_TICKS)
            )
        case ExpectLegal():
            verdicts: Choices = [(False, tr("is legal")), (True, tr("is not legal"))]
            verdict = made.choice("illegal", tr("Legal or not"), verdicts.copy)
            made.fill(_MovesField(made), verdict, _seat(made))
        case ExpectCount():
            count = made.number("count", tr("Number of moves"), 0, limits.NUMBER)
            made.fill(tr("Legal moves:"), count, _seat(made))
        case ExpectResult():
            results: Choices = [(False, tr("wins")), (True, tr("loses"))]
            made.fill(
                _player(made), made.choice("loses", tr("Result"), results.copy), _ending(made)
            )
        case ExpectDraw():
            made.fill(tr("A draw"), _ending(made))
        case ExpectPlay():
            made.fill(tr("Play goes on"))
        case ExpectTurn():
            made.fill(tr("To move:"), _player(made))
        case ExpectCondition():
            made.fill(made.slot("value", tr("Condition")))
        case Setup():
            show = button(tr("Show it"), partial(show_board, path), "checkerboard")
            made.fill(tr("The board looks like this"), show)
    return made


def _player(made: Sentence) -> QWidget:
    return made.choice("player", tr("Player"), lambda: by_name(made.game.players))


def _ending(made: Sentence) -> QWidget:
    def offered() -> Choices:
        endings = {one.part.name: one.part for one in made.document.analysis.plan.game.endings}
        named = by_name(endings.values())
        ways = ((name, tr("by “{ending}”", ending=title)) for name, title in named)
        return [(None, tr("in any way")), *ways]

    return made.choice("ending", tr("Ending"), offered)


def _seat(made: Sentence) -> QWidget:
    """Only with a clock can several players move at one time."""

    def offered() -> Choices:
        named = (
            (name, tr("by {player}", player=title)) for name, title in by_name(made.game.players)
        )
        return [(None, tr("by whoever is to move")), *named]

    def update() -> None:
        is_open = bool(made.game.cover.ticks) and len(made.game.players) > 1
        box.setVisible(is_open or made.item.player is not None)

    box = made.choice("player", tr("Whose move"), offered)
    made.updates.append(update)
    return box


def _keys(made: Sentence) -> tuple[QWidget, QWidget]:
    def change(*added: str) -> None:
        keys = (*made.item.pressed, *added) if added else made.item.pressed[:-1]
        made.document.set(tr("Change the keys"), (*made.path, "pressed"), keys)

    pressed = text_label(role="strong", wrap=True)
    made.updates.append(
        lambda: pressed.setText(
            " ".join(_KEYS[key][1] if key in _KEYS else key for key in made.item.pressed)
        )
    )
    pad = row(gap=0, margins=2)
    for key, (name, _, picture) in _KEYS.items():
        text = tr("Add the key {key}", key=say(name))
        pad.addWidget(icon_button(text, picture, partial(change, key), 26))
    for action in made.document.game.actions:
        pad.addWidget(button(action.name, partial(change, action.name)))
    pad.addWidget(icon_button(tr("Remove the last key"), "backspace-outline", change, 26))
    return pressed, panel(pad, "segments")


class _MovesField(TextField):
    """What does not read as moves is marked, and kept out of the game."""

    def __init__(self, made: Sentence) -> None:
        super().__init__(tr("Moves"), "e2-e4")
        self._made = made
        self.edited.connect(self._take)
        self.editingFinished.connect(self._show)
        made.updates.append(self._follow)

    def _take(self, text: str) -> None:
        try:
            moves = read_moves(text)
        except BadLine as error:
            self._mark(say(error.message))
        else:
            self._mark("")
            path = (*self._made.path, "moves")
            self._made.document.set(tr("Change the moves"), path, moves, (id(self), path))

    def _mark(self, mistake: str) -> None:
        restyle(self, "refused", bool(mistake))
        usual = tr("The cells to click, then any choices: e2-e4 or e7-e8=Queen")
        self.setToolTip(plain_tip(mistake or usual))

    def _follow(self) -> None:
        """Text that is being typed stays as it is while it means the same."""
        try:
            is_same = read_moves(self.text()) == self._made.item.moves
        except BadLine:
            is_same = True
        if not (is_same and self.hasFocus()):
            self._show()
        self.setFixedWidth(
            max(96, min(200, self.fontMetrics().horizontalAdvance(self.text()) + 34))
        )

    def _show(self) -> None:
        if self.isVisible() or not self.text():  # a row that is discarded loses the focus too
            self._mark("")
            self.set_value(write_moves(self._made.item.moves))
