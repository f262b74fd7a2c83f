"""Games between random bots. The outcome depends on the seed, never on the number of workers."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from threading import Event, Lock
from time import perf_counter

from model.wording import Phrase
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.rules import MOVE_SIZE, Fault, Status
from runtime_player.kernel.tallies import TALLY_SIZE, Tally
from runtime_player.manifest import Manifest
from runtime_player.match import seed_halves
from runtime_player.notation import Played, Ticks, named_move
from runtime_player.playtest.faults import explain_fault
from runtime_player.replay import add_played
from runtime_player.wasm import Machine, WasmModule

_BATCH_SECONDS = 0.05


@dataclass(frozen=True)
class Outcome:
    """`faulted` games are among the unfinished. `first_fault` is why the first of them stopped."""

    games: int
    wins: tuple[int, ...]
    draws: int
    unfinished: int
    moves: int
    seconds: float
    faulted: int
    first_fault: Phrase | None


def patience(manifest: Manifest) -> int:
    """The moves and ticks after which a game is given up as unfinished."""
    return 10_000 + 10 * manifest.columns * manifest.rows


class _Bots:
    def __init__(self, rules: WasmModule, seed: int) -> None:
        machine = Machine(rules)
        self.playouts = machine.new("Playouts")
        self.seed = machine.ints(CHANCE_SIZE)
        self.seed[:] = seed_halves(seed)


class _Dealer:
    """Hands out game numbers in short batches, so that play can be stopped at any time."""

    def __init__(self, games: int, largest: int) -> None:
        self.stopped = Event()
        self._games, self._largest = games, largest
        self._next = 0
        self._lock = Lock()

    def batches(self) -> Iterator[range]:
        size = 1
        while not self.stopped.is_set():
            with self._lock:
                batch = range(self._next, min(self._next + size, self._games))
                self._next = batch.stop
            if not batch:
                return
            start = perf_counter()
            yield batch
            if perf_counter() - start < _BATCH_SECONDS / 2:
                size = min(size * 2, self._largest)


def play_games(
    manifest: Manifest,
    rules: WasmModule,
    games: int,
    seed: int,
    workers: int = 1,
) -> Outcome:
    """`rules` is a playout build. Threads will do, as wasmtime lets go of Python's lock."""
    limit = patience(manifest)
    dealer = _Dealer(games, largest=2**30 // limit)

    def work(bots: _Bots) -> tuple[list[int], list[tuple[int, list[int]]]]:
        totals, faults = [0] * TALLY_SIZE, []
        for batch in dealer.batches():
            tallies = bots.playouts.play(bots.seed, batch.start, len(batch), limit)[:]
            if tallies[Tally.FAULTED] and not totals[Tally.FAULTED]:
                faults.append((batch.start, tallies))
            totals = [total + tally for total, tally in zip(totals, tallies, strict=True)]
        return totals, faults

    teams = [_Bots(rules, seed) for _ in range(min(workers, games))]
    start = perf_counter()
    with ThreadPoolExecutor(len(teams)) as pool:
        try:
            shares = [done.result() for done in as_completed([pool.submit(work, t) for t in teams])]
        finally:
            dealer.stopped.set()
    seconds = perf_counter() - start
    totals = [sum(column) for column in zip(*(totals for totals, _ in shares), strict=True)]
    first = min((fault for _, faults in shares for fault in faults), default=None)
    return Outcome(
        games=games,
        wins=tuple(totals[Tally.WINS : Tally.WINS + len(manifest.players)]),
        draws=totals[Tally.DRAWS],
        unfinished=totals[Tally.UNFINISHED],
        moves=totals[Tally.MOVES],
        seconds=seconds,
        faulted=totals[Tally.FAULTED],
        first_fault=None if first is None else _fault_in(manifest, first[1]),
    )


def _fault_in(manifest: Manifest, tallies: list[int]) -> Phrase:
    fault, seat = Fault(tallies[Tally.FIRST_FAULT]), tallies[Tally.FIRST_SEAT]
    return explain_fault(manifest, fault, seat, tallies[Tally.FIRST_CULPRIT])


def first_game(manifest: Manifest, rules: WasmModule, seed: int) -> tuple[Played, ...]:
    """The moves of the game that `play_games` plays first."""
    bots = _Bots(rules, seed)
    bots.playouts.begin(bots.seed, 0)
    game = bots.playouts.rules()
    history: list[Played] = []
    for _ in range(patience(manifest)):
        if game.status() != Status.WAITING:
            break
        if bots.playouts.decide():
            history.append(named_move(manifest, tuple(bots.playouts.last_move()[:MOVE_SIZE])))
        elif manifest.tick_rate:
            add_played(history, Ticks(1))
    return tuple(history)
