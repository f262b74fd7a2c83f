"""Which screens a game has a use for, and what counts as its score."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from model import screens
from model.cards import Name
from model.game import Game, Variable
from model.options import fewest_players
from model.screens import Button, Scoring, items_in

if TYPE_CHECKING:
    from model.validation.plan import Plan

MOVES_MADE = Scoring(value=Name(name="moves made"), less_is_better=True)
_MOST_BESIDE_BOARD = 200  # characters of instructions
_MOST_SEATS_BESIDE_BOARD = 3


@dataclass(frozen=True)
class ScreenNeeds:
    """A game that `is_plain` opens on its board, with all else beside that."""

    game: Game
    scoring: Scoring | None
    shown: tuple[Variable, ...]
    has_end: bool
    is_plain: bool
    is_long: bool  # too long to be given up at one press
    names: tuple[str, ...]  # of the standard screens that it has, of its own or by default


def needs_of(game: Game, plan: "Plan") -> ScreenNeeds:
    kept = [one for one in plan.variables.values() if one.home in ("game", "player")]
    numbers = {one.part.name.lower(): one.part.name for one in kept if one.sort == "number"}
    scoring = game.cover.scoring or _evident_scoring(game, numbers)
    own = {screen.name for screen in game.screens}
    is_crowded = len(game.players) > _MOST_SEATS_BESIDE_BOARD
    is_plain = not (game.cover.ticks or game.levels or scoring or is_crowded or screens.MENU in own)
    is_long = not (game.cover.ticks or game.levels)
    buttons = [one for s in game.screens for _, one in items_in(s) if isinstance(one, Button)]
    named = own | {button.target for button in buttons if button.action == "go_to"}
    told = sum(len(paragraph.text) for paragraph in game.cover.about)
    has_use = {
        screens.MENU: not is_plain,
        screens.OPTIONS: bool(game.options),
        screens.PLAYERS: not is_plain and len(game.players) > 1,
        screens.INSTRUCTIONS: told > (_MOST_BESIDE_BOARD if is_plain else 0),
        screens.LEVELS: bool(game.levels),
        screens.GAME: True,
        screens.PAUSE: not is_plain or any(button.action == "pause" for button in buttons),
        screens.CONFIRM: is_long
        or any(button.asks for button in buttons)
        or (scoring is not None and not plan.game.endings),
        screens.RESULTS: not is_plain and bool(plan.game.endings or scoring),
        screens.SCORES: scoring is not None,
        screens.CONTROLS: any(move.key for one in (plan.game, *plan.tokens) for move in one.moves),
        screens.LOADING: bool(game.levels) and any(token.free for token in game.tokens),
    }
    return ScreenNeeds(
        game,
        scoring,
        tuple(one.part for one in kept if one.part.shown),
        bool(plan.game.endings),
        is_plain,
        is_long,
        tuple(name for name in screens.STANDARD_SCREENS if name in named or has_use.get(name)),
    )


def _evident_scoring(game: Game, numbers: dict[str, str]) -> Scoring | None:
    """Where players take turns against each other, a score only says who has won."""
    is_solitary = fewest_players(game) == 1
    for name in ("score", "points") if is_solitary or game.cover.ticks else ():
        if name in numbers:
            return Scoring(value=Name(name=numbers[name]))
    if not (is_solitary and game.levels) or game.cover.ticks:
        return None
    if "moves" in numbers:
        return Scoring(value=Name(name=numbers["moves"]), less_is_better=True)
    return MOVES_MADE
