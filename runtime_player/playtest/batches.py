"""Plays some games of a series on one machine."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from functools import partial
from itertools import pairwise
from threading import Event
from time import perf_counter
from typing import Any

from runtime_player.console.seats import Occupant
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.rules import MOVE_NUMBER, MOVE_PICKS, MOVE_SIZE, NOBODY, NOTHING, Fault
from runtime_player.manifest import Manifest, MoveInfo
from runtime_player.match import seed_halves, seed_with
from runtime_player.notation import Played, Ticks, add_played, named_move
from runtime_player.playtest.gauges import gauges_of, read_turns
from runtime_player.playtest.kernel.meter import SPLIT
from runtime_player.playtest.kernel.surveyor import MISHAP_SIZE, TICK
from runtime_player.playtest.plan import Example, Manner, Series
from runtime_player.playtest.statistics import Bins, Mishap, Seen, Statistics, add_seen
from runtime_player.playtest.workers import Job, Stop, next_size
from runtime_player.replay import Replay
from runtime_player.wasm import Machine

_SLICE_SECONDS = 0.01
_FIRST_EFFORT = 200
_SMALLEST_SHARE = 8  # games, to be worth a machine of their own


def job_of(series: Series, games: int) -> Job[Statistics]:
    return Job(partial(play_batch, series), games, 2**30 // max(series.patience, SPLIT))


def play_batch(series: Series, batch: range, stop: Stop) -> Statistics | None:
    """None if it was stopped."""
    surveyor = _played(series, batch, stop)
    if surveyor is None:
        return None
    keepers = [surveyor, surveyor.census, surveyor.census.holdings]
    keepers += [surveyor.meter, surveyor.meter.standings] if surveyor.has_meter else []
    bins: dict[str, Any] = {
        one.name: _bins(getattr(keeper, one.name))
        for one in fields(Statistics)
        for keeper in keepers
        if one.type is Bins and hasattr(keeper, one.name)
    }
    return Statistics(surveyor.moves, surveyor.measured, _mishaps(surveyor), **bins)


def play_on_all_cores(series: Series, batch: range, stop: Stop) -> Statistics | None:
    """The same as `play_batch`, sooner."""
    count = max(1, min(os.cpu_count() or 1, len(batch) // _SMALLEST_SHARE))
    ends = [len(batch) * index // count for index in range(count + 1)]
    with ThreadPoolExecutor(count) as threads:
        shares = [batch[first:last] for first, last in pairwise(ends)]
        played = list(threads.map(lambda share: play_batch(series, share, stop), shares))
    return None if None in played else sum(filter(None, played), Statistics())


def replay_of(example: Example, stop: Stop | None = None) -> Replay | None:
    """Plays the game again. None if it was stopped."""
    series, number = example.series, example.number
    surveyor = _played(series, range(number, number + 1), stop or Event())
    if surveyor is None:
        return None
    manifest, log = series.build.manifest, surveyor.log[: surveyor.logged * MOVE_SIZE]
    history: list[Played] = []
    for at in range(0, len(log), MOVE_SIZE):
        move = tuple(log[at : at + MOVE_SIZE])
        add_played(history, Ticks(1) if move[MOVE_NUMBER] == TICK else named_move(manifest, move))
    seed = seed_with(surveyor.game_seed[:]) if number else series.seed
    return Replay(series.build.text, manifest.options, seed, tuple(history))


def move_items(manifest: Manifest) -> list[int]:
    """Each move's item in the census. The ways that one picture can lie are one move."""
    items: dict[tuple[str, str], int] = {}
    numbered = enumerate(manifest.moves, len(manifest.kinds))
    return [items.setdefault((move.token, move.name), item) for item, move in numbered]


def _played(series: Series, batch: range, stop: Stop) -> Any:
    if stop.is_set():
        return None
    surveyor, effort = _surveyor(series, batch), _FIRST_EFFORT
    while not stop.is_set():
        start = perf_counter()
        if surveyor.play(effort) < effort:
            return surveyor
        effort = next_size(effort, perf_counter() - start, _SLICE_SECONDS)
    return None


def _surveyor(series: Series, batch: range) -> Any:
    manifest = series.build.manifest
    machine = Machine(series.build.rules, series.build.surveyor)
    rules, kinds = machine.call("new_rules"), manifest.kinds
    moves, endings = len(manifest.moves), len(manifest.endings)
    census = machine.new("Census", rules, len(kinds), moves, len(manifest.sources))
    census.move_items[:] = move_items(manifest)
    census.move_kinds[:] = [kinds.index(m.token) if m.token else NOTHING for m in manifest.moves]
    census.move_cards[:] = [_card_field(move) for move in manifest.moves]
    census.first_row = manifest.token_count
    census.holdings.holders[:] = _holders(manifest)
    seed = machine.ints(CHANCE_SIZE)
    seed[:] = seed_halves(series.seed)
    surveyor = machine.new(
        "Surveyor", census, endings, series.patience, seed, batch.start, len(batch)
    )
    surveyor.occupants[:] = series.bots
    if set(series.bots) != {Occupant.RANDOM_BOT}:
        surveyor.bot, surveyor.has_bot = machine.new("Bot", rules), True
    if series.manner is Manner.MEASURED:
        surveyor.meter, surveyor.has_meter = _meter(machine, rules, series), True
    if series.manner is Manner.EXPLORING:
        explorer = machine.new("Explorer", rules, moves, endings)
        explorer.is_known[:] = [int(at in series.known_endings) for at in range(endings)]
        surveyor.explorer, surveyor.has_explorer = explorer, True
    return surveyor


def _card_field(move: MoveInfo) -> int:
    fields = (at for at, pick in enumerate(move.picks, MOVE_PICKS) if pick.sort == "kind")
    return next(fields, NOTHING)


def _holders(manifest: Manifest) -> list[int]:
    """Hands are the players' own piles that cards are picked from, or else all their piles."""
    own = {pile.name for pile in manifest.piles if pile.seat is not None}
    hands = own & {pick.pile for move in manifest.moves for pick in move.picks} or own
    return [(pile.seat or 0) if pile.name in hands else NOBODY for pile in manifest.piles]


def _meter(machine: Machine, rules: Any, series: Series) -> Any:
    gauges, turns = gauges_of(series.build.manifest), read_turns(series.patience)
    standings = machine.new("Standings", rules, series.rolls_out, len(turns))
    standings.sides[:] = series.build.sides
    meter = machine.new("Meter", standings, len(gauges), len(turns))
    meter.turns[:] = turns
    meter.sources[:] = [gauge.source for gauge in gauges]
    meter.indices[:] = [gauge.index for gauge in gauges]
    meter.wanted[:] = [gauge.wanted for gauge in gauges]
    return meter


def _bins(counts: Any) -> Bins:
    return Bins(tuple(counts.totals[: counts.end]), tuple(counts.firsts[: counts.end]))


def _mishaps(surveyor: Any) -> dict[Mishap, Seen]:
    rows = surveyor.mishaps[: surveyor.mishap_count * MISHAP_SIZE]
    mishaps: dict[Mishap, Seen] = {}
    for at in range(0, len(rows), MISHAP_SIZE):
        game, fault, seat, culprit, accomplice, is_yet_to_move = rows[at : at + MISHAP_SIZE]
        mishap = Mishap(Fault(fault), seat, culprit, accomplice, bool(is_yet_to_move))
        add_seen(mishaps, mishap, Seen(1, game))
    return mishaps
