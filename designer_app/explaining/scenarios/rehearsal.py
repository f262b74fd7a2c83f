"""Plays the lines of one scenario."""

from typing import NamedTuple

from designer_app.explaining.scenarios.opening import open_scenario
from model.cells import Cell, named_cell
from model.game import Game, Play, Press, Scenario, TypedMove, Wait
from model.paths import Path
from model.text.scenario_lines import write_moves
from model.validation import Fix
from model.validation.scenarios import typed_name
from model.wording import Phrase, phrase
from runtime_player.actions import key_called
from runtime_player.attempt import Attempt
from runtime_player.kernel.rules import MOVE_NUMBER, Fault, Key
from runtime_player.match import Match, RawMove
from runtime_player.messages import word_fault, word_name
from runtime_player.notation import (
    AmbiguousMove,
    IllegalMove,
    MalformedMove,
    Played,
    Ticks,
    add_played,
    named_move,
)
from runtime_player.typed_moves import TYPED_TICK, read_typed


class Unmet(Exception):
    """What was expected and what was found. The paths start within the line.

    With a `refused` move, the reason is still to be found out.
    """

    def __init__(
        self,
        message: Phrase,
        reason: Phrase | None = None,
        path: Path = (),
        fix: Fix | None = None,
        refused: "Refused | None" = None,
    ) -> None:
        super().__init__(message)
        self.message, self.reason, self.path = message, reason, path
        self.fix, self.refused = fix, refused


class Refused(NamedTuple):
    seat: int
    move: TypedMove


class Rehearsal:
    """Raises ImpossibleChange if the position cannot be set."""

    def __init__(self, game: Game, scenario: Scenario, match: Match) -> None:
        self.game, self.scenario, self.match = game, scenario, match
        self.manifest, self.rules = match.manifest, match.rules
        self.history: list[Played] = [*open_scenario(game, scenario, match)]

    def act(self, line: Play | Press | Wait) -> None:
        match line:
            case Play():
                for at, move in enumerate(line.moves):
                    self._play(move, line.player, ("moves", at))
            case Press():
                for at, key in enumerate(line.pressed):
                    self._press(key, line.player, ("pressed", at))
            case Wait():
                # A game that ends meanwhile just stays over, as it does in play.
                for _ in range(line.ticks):
                    self._tick()

    def seat_of(self, player: str | None) -> int:
        if player is None:
            return 0 if self.manifest.tick_rate else self.rules.current()
        if player not in self.manifest.players:
            raise Unmet(phrase("{player} is not among those who play.", player=word_name(player)))
        return self.manifest.players.index(player)

    def legal_moves(self, seat: int) -> list[RawMove]:
        return self.match.legal_moves(seat) if self.match.is_waiting() else []

    def is_legal(self, move: TypedMove, seat: int, path: Path) -> bool:
        """Clicks that begin a legal move count, as they are not refused in play."""
        try:
            read_typed(self.match, seat, _typed(move))
        except MalformedMove as error:
            raise Unmet(error.message, path=path) from None
        except AmbiguousMove:
            return True
        except IllegalMove:
            cells = self._cells(move)
            begun = (self.match.gesture(one)[: len(cells)] for one in self.legal_moves(seat))
            return len(move) == 1 and bool(cells) and cells in begun
        return True

    def refusal(self, move: TypedMove, seat: int) -> Phrase | None:
        """As a typed move is refused."""
        try:
            read_typed(self.match, seat, _typed(move))
        except IllegalMove as error:
            return error.message
        return None

    def attempt(self, refused: Refused) -> Attempt | None:
        """What a person would have done. There is none if clicks and keys are not the trouble."""
        seat, move = refused
        if cells := self._cells(move):
            gestures = map(self.match.gesture, self.legal_moves(seat))
            is_taken = any(one and one == cells[: len(one)] for one in gestures)
            return None if is_taken else Attempt(seat, cells)
        named = (
            n for n, one in enumerate(self.manifest.moves) if typed_name(one.name) == _typed(move)
        )
        key = next(filter(None, map(self.rules.key_of, named)), None)
        return Attempt(seat, key=Key(key)) if key else None

    def _cells(self, move: TypedMove) -> tuple[int, ...]:
        named = [named_cell(name) for name in move[0].casefold().split("-")]
        cells: list[Cell] = [] if None in named else list(filter(None, named))
        return tuple(row * self.manifest.columns + column for column, row in cells)

    def check_sound(self, path: Path = ()) -> None:
        """Being unable to move is let pass, so that a rule can be tested on a bare board."""
        if self.rules.fault() not in (Fault.NONE, Fault.STUCK):
            raise Unmet(phrase("play stops: {fault}.", fault=self.fault()), path=path)

    def fault(self) -> Phrase:
        said = word_fault(self.manifest, self.rules.fault(), self.rules.current())
        if (culprit := self.rules.culprit()) < 0:
            return said
        return phrase("{fault}, in “{part}”", fault=said, part=self.manifest.sources[culprit])

    def _play(self, move: TypedMove, player: str | None, path: Path) -> None:
        if self.manifest.tick_rate and _typed(move) == TYPED_TICK:
            self._tick()
            return
        seat = self.seat_of(player)
        try:
            legs = read_typed(self.match, seat, _typed(move))
        except IllegalMove as error:
            message = phrase("it plays {move}, which is not legal.", move=write_moves((move,)))
            raise Unmet(message, error.message, path, refused=Refused(seat, move)) from None
        except (MalformedMove, AmbiguousMove) as error:
            raise Unmet(error.message, path=path) from None
        for leg in legs:
            self._make(leg, path)

    def _press(self, key: str, player: str | None, path: Path) -> None:
        moves = self.legal_moves(self.seat_of(player))
        wanted = key_called(self.manifest, key)
        keyed = [move for move in moves if self.rules.key_of(move[MOVE_NUMBER]) == wanted]
        if keyed:
            self._make(keyed[0], path)
        self._tick()

    def _make(self, move: RawMove, path: Path) -> None:
        self.history.append(named_move(self.manifest, move, self.match.gesture(move)))
        self.match.play(move)
        self.check_sound(path)

    def _tick(self) -> None:
        if self.manifest.tick_rate and self.match.is_waiting():
            self.match.tick()
            add_played(self.history, Ticks(1))
            self.check_sound()


def _typed(move: TypedMove) -> str:
    first, *others = map(typed_name, move)
    return f"{first}={','.join(others)}" if others else first
