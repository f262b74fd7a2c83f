"""Makes a scenario of a game in play. It is played before it is handed over, so it holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from designer_app.explaining.scenarios.expectations import expect
from designer_app.explaining.scenarios.rehearsal import Rehearsal, Unmet
from designer_app.explaining.scenarios.taking_down import for_options, plain_board, take_down
from designer_app.explaining.scenarios.wishes import Keep, Verdict
from model import limits
from model.cards import Call, Name, Number, Value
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
    Scenario,
    ScenarioLine,
    TypedMove,
    Wait,
)
from model.text.scenario_lines import write_moves
from model.validation import analyse
from model.wording import Explained, Phrase, label, phrase
from runtime_player.by_hand import Changed
from runtime_player.changes import ImpossibleChange
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.rules import MOVE_SEAT, NOTHING, Fault, Key, Result, Status
from runtime_player.match import Match, seed_with
from runtime_player.notation import NamedMove, Played, Ticks, name_of_cell
from runtime_player.position import position_facts
from runtime_player.timeline import Timeline
from runtime_player.typed_moves import typed_moves

_MOVES_IN_A_LINE = 8
_MOST_LISTED = 40
_MOST_STEPS = limits.ITEMS - 100  # so that each could have a line, with room for expectations


class Kept(NamedTuple):
    scenario: Scenario
    title: Phrase


def keep(
    game: Game,
    options: Mapping[str, int | bool],
    match: Match,
    seed: int,
    history: Sequence[Played],
    what: Keep | Verdict,
) -> Kept:
    """The match is spoilt. Raises Explained if no scenario can say it."""
    return _Keeper(game, for_options(game, options), match, seed, history).keep(what)


class _Keeper:
    def __init__(
        self, game: Game, start: Scenario, match: Match, seed: int, history: Sequence[Played]
    ) -> None:
        self._game, self._start, self._match = game, start, match
        self._manifest, self._rules = match.manifest, match.rules
        self._course = Timeline(match)
        self._course.follow(seed, history)
        by_hand = [at for at, one in enumerate(self._course.entries) if isinstance(one, Changed)]
        self._floor = self._course.place_before(by_hand[-1] + 1) if by_hand else 0

    def keep(self, what: Keep | Verdict) -> Kept:
        if self._rules.fault() not in (Fault.NONE, Fault.STUCK):
            raise Explained(phrase("Play has stopped with a fault. Take back a move first."))
        facts, last = self._facts(), self._course.last
        shows_move = what is Keep.OBVIOUS and last > self._floor
        title, expected = self._outcome() if what is Keep.OBVIOUS else self._asked(what)
        tested = () if isinstance(what, Verdict) and what.should_be_legal else expected
        for scenario in self._openings(last - shows_move):
            if self._holds(scenario, tested, facts):
                return Kept(_with_lines(scenario, expected), title)
        raise Explained(
            phrase("It depends on earlier play that a scenario cannot hold.").then(
                phrase("Play on to the start of a turn, and keep that.")
            )
        )

    # What should hold.

    def _outcome(self) -> tuple[Phrase, Sequence[ScenarioLine]]:
        rules, manifest, course = self._rules, self._manifest, self._course
        if rules.status() == Status.OVER:
            ending = manifest.endings[rules.ending()]
            results = {
                rules.result(s): one for s, one in reversed(list(enumerate(manifest.players)))
            }
            line: ScenarioLine = ExpectDraw(ending=ending)
            if Result.WON in results:
                line = ExpectResult(player=results[Result.WON], ending=ending)
            elif Result.DREW not in results:
                line = ExpectResult(player=results[Result.LOST], loses=True, ending=ending)
            return phrase("{name}", name=label(ending)), [line]
        if course.last == self._floor:
            return self._asked(Keep.LEGAL_MOVES)
        lines = [plain_board(self._game, self._start, self._match), *self._scores(), *self._turn()]
        if isinstance(course.step(course.last), Ticks):
            return phrase("After tick {number}", number=rules.turn() - 1), lines
        return phrase("After {move}", move=write_moves((self._typed(course.last)[1],))), lines

    def _asked(self, what: Keep | Verdict) -> tuple[Phrase, Sequence[ScenarioLine]]:
        if isinstance(what, Verdict):
            return self._verdict(what)
        number = self._rules.turn()
        if what is Keep.POSITION:
            return phrase("Position at turn {number}", number=number), []
        if what is Keep.PLAY_GOES_ON:
            return phrase("Play goes on at turn {number}", number=number), self._turn()
        seat = 0 if self._manifest.tick_rate else self._rules.current()
        words = typed_moves(self._match, seat).values() if self._match.is_waiting() else ()
        moves = [_pieces(word) for word in words] if len(words) <= _MOST_LISTED else []
        lines: list[ScenarioLine] = [ExpectCount(count=len(words))]
        for at in range(0, len(moves), _MOVES_IN_A_LINE):
            lines.append(ExpectLegal(moves=tuple(moves[at : at + _MOVES_IN_A_LINE])))
        player = label(self._manifest.players[seat])
        return phrase("Moves of {player} at turn {number}", player=player, number=number), lines

    def _verdict(self, verdict: Verdict) -> tuple[Phrase, Sequence[ScenarioLine]]:
        attempt, manifest = verdict.attempt, self._manifest
        move = ("-".join(name_of_cell(manifest, cell) for cell in attempt.cells),)
        if attempt.key != Key.NONE:
            numbers = range(len(manifest.moves))
            move = (
                next(
                    manifest.moves[n].name for n in numbers if self._rules.key_of(n) == attempt.key
                ),
            )
        line = ExpectLegal(
            moves=(move,),
            illegal=not verdict.should_be_legal,
            player=self._named(attempt.seat or 0),
        )
        if verdict.should_be_legal:
            return phrase("{move} is legal", move=move[0]), [line]
        return phrase("{move} is not legal", move=move[0]), [line]

    def _turn(self) -> list[ScenarioLine]:
        if not self._match.is_waiting():
            return []
        if self._manifest.tick_rate or len(self._manifest.players) == 1:
            return [ExpectPlay()]
        return [ExpectTurn(player=self._manifest.players[self._rules.current()])]

    def _scores(self) -> Iterator[ScenarioLine]:
        """The numbers that players see."""
        own = {variable.name for variable in self._game.variables}
        for slot, variable in enumerate(self._manifest.values):
            if variable.shown and variable.sort == "number" and variable.name in own:
                held: Value = Name(name=variable.name)
                if variable.seat is not None:
                    player = Name(name=self._manifest.players[variable.seat])
                    held = Call(word="of", args=(held, player))
                if abs(number := self._rules.value(slot)) <= limits.NUMBER:
                    yield ExpectCondition(value=Call(word="==", args=(held, Number(value=number))))

    # Where it starts.

    def _openings(self, latest: int) -> Iterator[Scenario]:
        """Ever earlier, for a repetition or a run of passes, each with the moves from there."""
        course, before, turns = self._course, latest + 1, 1
        has_cells_only = not self._rules.free_room()  # a set-up cannot say how free tokens move
        while has_cells_only and (place := self._turn_start(before, turns)) is not None:
            played, before, turns = tuple(self._played(place)), place, turns * 2
            course.seek(place)
            luck = seed_with([self._rules.chance_half(half) for half in range(CHANCE_SIZE)])
            for seed in (0, str(luck)):
                course.seek(place)
                start = self._start.model_copy(update={"seed": seed, "lines": played})
                yield take_down(self._game, start, self._match)
        is_short = len(course.entries) <= _MOST_STEPS and course.last <= limits.SCENARIO_TICKS
        if not self._floor and is_short and course.seed >= 0:
            seed = course.seed if course.seed <= limits.NUMBER else str(course.seed)
            yield self._start.model_copy(update={"seed": seed, "lines": tuple(self._played(0))})

    def _turn_start(self, before: int, turns: int) -> int | None:
        """That of so many turns before the place, or else the earliest that will do."""
        course, found = self._course, None
        for place in reversed(range(max(self._floor, course.last - _MOST_STEPS), before)):
            course.seek(place)
            in_tick = (
                self._manifest.tick_rate and place and isinstance(course.step(place), NamedMove)
            )
            is_open = self._match.is_waiting() or place == self._floor
            if is_open and not in_tick and self._rules.following() == NOTHING:
                found, turns = place, turns - 1
                if not turns:
                    break
        return found

    def _played(self, start: int) -> list[ScenarioLine]:
        lines: list[ScenarioLine] = []
        for place in range(start + 1, self._course.last + 1):
            above = lines[-1] if lines else None
            if isinstance(self._course.step(place), Ticks):
                if isinstance(above, Wait):
                    lines.pop()
                lines.append(Wait(ticks=1 + (above.ticks if isinstance(above, Wait) else 0)))
                continue
            player, move = self._typed(place)
            earlier: tuple[TypedMove, ...] = ()
            has_room = isinstance(above, Play) and len(above.moves) < _MOVES_IN_A_LINE
            if isinstance(above, Play) and has_room and above.player == player:
                earlier = above.moves
                lines.pop()
            lines.append(Play(player=player, moves=(*earlier, move)))
        return lines

    def _typed(self, place: int) -> tuple[str | None, TypedMove]:
        """The move that led to the place, and who made it if that is not plain."""
        move = self._course.raw_move(place)
        self._course.seek(place - 1)
        word = typed_moves(self._match, move[MOVE_SEAT])[move]
        return self._named(move[MOVE_SEAT]), _pieces(word)

    def _named(self, seat: int) -> str | None:
        is_open = self._manifest.tick_rate and len(self._manifest.players) > 1
        return self._manifest.players[seat] if is_open else None

    # Whether it is true to the game.

    def _facts(self) -> list[tuple[object, ...]]:
        return [one for one in position_facts(self._manifest, self._rules) if one[0] != "chance"]

    def _holds(
        self, scenario: Scenario, expected: Sequence[ScenarioLine], facts: list[tuple[object, ...]]
    ) -> bool:
        """A condition is on the facts, so it needs no test of its own."""
        try:
            played = Rehearsal(self._game, scenario, self._match)
            for line in (*scenario.lines, *expected):
                if isinstance(line, Play | Press | Wait):
                    played.act(line)
                elif not isinstance(line, ExpectCondition):
                    expect(played, line)
        except (Unmet, ImpossibleChange):
            return False
        if self._facts() != facts:
            return False
        named = scenario.model_copy(update={"name": "Kept"})
        alone = self._game.model_copy(update={"scenarios": (named,)})
        return not any(problem.is_error for problem in analyse(alone).problems)


def _with_lines(scenario: Scenario, more: Sequence[ScenarioLine]) -> Scenario:
    return scenario.model_copy(update={"lines": (*scenario.lines, *more)})


def _pieces(word: str) -> TypedMove:
    return tuple(re.split("[=,]", word))
