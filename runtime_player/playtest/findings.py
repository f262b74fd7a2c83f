"""Validation from play. A finding says what was seen, and claims no proof."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from time import perf_counter

from model.paths import Path
from model.wording import Phrase, label, phrase
from runtime_player.kernel.rules import NOTHING, Fault
from runtime_player.playtest import figures
from runtime_player.playtest.batches import play_batch, play_on_all_cores
from runtime_player.playtest.build import SurveyBuild
from runtime_player.playtest.faults import explain_fault
from runtime_player.playtest.kernel.surveyor import Fate
from runtime_player.playtest.plan import Example, Manner, Plan, Series, series_of
from runtime_player.playtest.report import Finding
from runtime_player.playtest.statistics import Mishap, Seen, Statistics, add_seen
from runtime_player.playtest.workers import Stop

_ROUNDS = (0, 1, 2, 4, 8, 16, 32, 64, 125, 250, 500, 1000)  # games so far, of each sort
_FEWEST_GAMES = 125  # of each, before anything is said never to happen
_FEWEST_LONG, _LONG_MOVES = 64, 20_000  # fewer exploring games will do, if they are this long
_FEWEST_ENDED = 100
_HURRY_SECONDS = 0.3  # until then it waits for better figures
_ENOUGH_SECONDS = 2.0
_MOST_SECONDS = 10.0
_MOST_EXPLORING = 5_000_000  # moves, times the cells of the board


def find_in_play(build: SurveyBuild, stop: Stop) -> Iterator[tuple[Finding, ...]]:
    """Each yield replaces the last. A slow game is judged on fewer games than a quick one."""
    if not any(move.name for move in build.manifest.moves) and not build.manifest.tick_rate:
        yield ()  # validation has said that nothing can move yet
        return
    series, played, start = series_of(build, Plan()), Statistics(), perf_counter()
    search = _Search(series, play_on_all_cores)
    for first, last in pairwise(_ROUNDS):
        batch = play_on_all_cores(series, range(first, last), stop)
        if batch is None:
            return
        played += batch
        troubles = troubles_in(series, played)
        for games in (first, last) if last >= _FEWEST_GAMES else (0,):
            if not search.explore(played, games, stop):
                return
            seconds = perf_counter() - start
            if seconds > _HURRY_SECONDS or games == _ROUNDS[-1]:
                yield (*troubles, *search.findings(played))
        if seconds > _seconds_worth(played):
            return


def find_missing(series: Series, played: Statistics, stop: Stop) -> tuple[Finding, ...]:
    """What never happened in these games, nor in others that looked for it.

    It is bounded by moves and not by time, so that a report depends only on its seed.
    """
    search = _Search(series, play_batch)
    for games in _ROUNDS[1:] if played.games >= _FEWEST_GAMES else ():
        is_spent = search.explored.moves * len(series.build.cells) > _MOST_EXPLORING
        if is_spent or not search.explore(played, games, stop):
            break
    return search.findings(played)


def _seconds_worth(played: Statistics) -> float:
    if _is_spoilt(played):
        return _HURRY_SECONDS
    if played.games < _FEWEST_GAMES:
        return _MOST_SECONDS
    return _HURRY_SECONDS if 2 * played.unfinished > played.games else _ENOUGH_SECONDS


class _Search:
    """Looks with explorers for the endings and the moving tokens that other games have missed."""

    def __init__(
        self, series: Series, play: Callable[[Series, range, Stop], Statistics | None]
    ) -> None:
        self._series, self._play = series, play
        self.explored = Statistics()

    def explore(self, played: Statistics, games: int, stop: Stop) -> bool:
        """Explores until it has played so many games. False if it was stopped."""
        build, both = self._series.build, played + self.explored
        if games <= self.explored.games or _is_spoilt(played):
            return True
        if not (_unreached(build, both) or _unmoved(build, both)):
            return True
        # Steering round every known ending may go on for ever.
        patience = min(self._series.patience, 200 + 4 * len(played.lengths.totals))
        known = frozenset(ending for ending, _ in both.endings.filled())
        series = replace(
            series_of(build, Plan(seed=self._series.seed), Manner.EXPLORING),
            patience=patience,
            known_endings=known,
        )
        batch = self._play(series, range(self.explored.games, games), stop)
        self.explored += batch or Statistics()
        return batch is not None

    def findings(self, played: Statistics) -> tuple[Finding, ...]:
        games, moves = self.explored.games, self.explored.moves
        is_enough = games >= _FEWEST_GAMES or (games >= _FEWEST_LONG and moves >= _LONG_MOVES)
        if not is_enough or _is_spoilt(played):
            return ()
        return tuple(_absences(self._series, played + self.explored))


def troubles_in(series: Series, played: Statistics) -> tuple[Finding, ...]:
    """The games that stopped on a fault, ended at once or never ended."""
    build, alike = series.build, dict[Mishap, Seen]()
    for mishap, seen in played.mishaps.items():
        add_seen(alike, _essence(mishap), seen)
    findings = []
    for mishap, seen in sorted(alike.items(), key=lambda item: (-item[1].games, item[0])):
        what, hint, path = _explained(build, mishap)
        message = what.then(_how_often(seen.games, played.games))
        key = f"{mishap.fault.name.lower()} {mishap.seat} {mishap.culprit} {mishap.accomplice}"
        key += " first" * mishap.is_yet_to_move
        example = Example(series, seen.first)
        findings.append(Finding(key, message, hint, path, example, mishap.fault != Fault.NONE))
    endless = played.fates.first(Fate.ENDLESS)
    # Random play wanders about a puzzle or a maze for ever, which is no fault of the game.
    if endless is not None and build.manifest.endings and len(build.manifest.players) > 1:
        message = phrase(
            "{share} of games never ended: {count} of {games} went on for {moves} moves.",
            share=figures.percent(played.fates[Fate.ENDLESS] / played.games),
            count=figures.amount(played.fates[Fate.ENDLESS]),
            games=figures.amount(played.games),
            moves=figures.amount(series.patience),
        )
        hint = phrase("Add an ending that must come, such as a draw after so many turns.")
        example = Example(series, endless)
        findings.append(Finding("endless", message, hint, ("endings",), example, False))
    return tuple(findings)


def _essence(mishap: Mishap) -> Mishap:
    """Without what does not change the finding."""
    if mishap.fault in (Fault.NONE, Fault.STUCK):
        return mishap
    culprit, accomplice = mishap.culprit, mishap.accomplice
    if NOTHING not in (culprit, accomplice):
        culprit, accomplice = sorted((culprit, accomplice))
    return Mishap(mishap.fault, 0, culprit, accomplice, False)


def _explained(build: SurveyBuild, mishap: Mishap) -> tuple[Phrase, Phrase, Path]:
    manifest, parts, (fault, seat, culprit, accomplice, _) = build.manifest, build.parts, mishap
    player = label(manifest.players[seat])
    if fault == Fault.NONE:
        what = phrase(
            "{player} has no first move: “{ending}” ends the game before it.",
            player=player,
            ending=label(manifest.endings[culprit]),
        )
        return what, phrase("Check the set-up against this ending."), parts.endings[culprit]
    if fault == Fault.STUCK and mishap.is_yet_to_move:
        hint = phrase("Check that they have tokens in the set-up, and which way they face.")
        return phrase("{player} has no first move.", player=player), hint, parts.players[seat]
    if fault == Fault.STUCK:
        what = phrase("{player} gets stuck, and no ending applies.", player=player)
        hint = phrase("Let a player who cannot move lose, draw or pass, under Mechanics.")
        return what, hint, parts.players[seat]
    path = ("rules",) if culprit == NOTHING else parts.sources[culprit]
    if NOTHING not in (culprit, accomplice):
        one, other = (label(manifest.sources[source]) for source in (culprit, accomplice))
        what = phrase("“{one}” and “{other}” undo each other for ever.", one=one, other=other)
        return what, phrase("Give one of them a condition that stops it."), path
    hint = phrase("Open the game to see what led to it.")
    return explain_fault(manifest, fault, seat, culprit), hint, path


def _how_often(count: int, games: int) -> Phrase:
    return phrase(
        "Seen in {count} of {games}.", count=figures.amount(count), games=figures.games(games)
    )


def _is_spoilt(played: Statistics) -> bool:
    """When most games break down, what they never come to is no news."""
    return 2 * sum(seen.games for seen in played.mishaps.values()) > played.games


def _unreached(build: SurveyBuild, played: Statistics) -> list[int]:
    if 2 * played.fates[Fate.ENDLESS] > played.games and not played.endings.count:
        return []
    if len(build.manifest.players) == 1 and build.manifest.tick_rate:
        return []  # a test of skill, which random keys are not meant to pass
    return [at for at in range(len(build.manifest.endings)) if not played.endings[at]]


def _unmoved(build: SurveyBuild, played: Statistics) -> list[int]:
    """A token without moves of its own is not expected to move."""
    movers = {move.token for move in build.manifest.moves}
    return [
        kind
        for kind, name in enumerate(build.manifest.kinds)
        if name in movers and not played.motions[kind]
        if build.parts.kinds[kind] not in build.warned
    ]


def _absences(series: Series, played: Statistics) -> Iterator[Finding]:
    build, example, games = series.build, Example(series, 0), figures.games(played.games)
    for kind in _unmoved(build, played):
        name = label(build.manifest.kinds[kind])
        if kind in build.set_out or played.appearances[kind]:
            message = phrase("“{name}” never moved in {games}.", name=name, games=games)
            hint = phrase("Check that it is not hemmed in, and that its conditions can be met.")
        else:
            message = phrase("“{name}” never came into play in {games}.", name=name, games=games)
            hint = phrase("Drag it into the set-up, or let a move or a rule bring it in.")
        yield Finding(f"unmoved {kind}", message, hint, build.parts.kinds[kind], example, False)
    for ending in _unreached(build, played) if played.endings.count >= _FEWEST_ENDED else ():
        name, path = label(build.manifest.endings[ending]), build.parts.endings[ending]
        message = phrase("“{name}” was never reached in {games}.", name=name, games=games)
        hint = phrase("An ending above it may always come first, or it may take more skill.")
        yield Finding(f"unreached {ending}", message, hint, path, example, False)
