# The compiler supplies the abstract methods.
# mypy: disable-error-code="abstract"
from abc import abstractmethod
from typing import Self

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.givens import FREE
from generators.compiler.engine.givens import (
    ALL_CELLS,
    COLUMNS,
    COVERS,
    ENDS_AT_ONCE,
    FOLLOW_UP_LIMIT,
    HAS_SECRETS,
    HEIGHT,
    HIDES_MOVES,
    HISTORY_LIMIT,
    HOLDS_KEYS,
    INTERJECTIONS,
    IS_HEX,
    IS_SMALL,
    JOURNALS,
    KINDS,
    LAYERS,
    MARKS,
    MOVE_GOES,
    MOVE_KEYS,
    MOVE_LIMIT,
    MOVE_ROOM,
    PILE_CAPACITY,
    PILES,
    PREFERENCES,
    REHEARSALS,
    ROWS,
    RUN_LIMIT,
    SEATS,
    SHOWS_EFFECTS,
    SPOTS,
    STACKS,
    TICK_RATE,
    TOGETHER,
    TRIES,
    USES_CHANCE,
    USUAL_SOUNDS,
    VALUES,
    WIDTH,
)
from generators.compiler.engine.history import History
from generators.compiler.engine.replaying import Replaying
from generators.compiler.engine.spots import cell_of
from generators.compiler.engine.turns import Stage
from runtime_player.kernel.chance import CHANCE_SIZE, seed_chance
from runtime_player.kernel.journal import Journal
from runtime_player.kernel.rules import (
    HOLDS,
    MOVE_NUMBER,
    MOVE_SEAT,
    MOVE_SIZE,
    NOTHING,
    NOWHERE,
    Fault,
    Result,
    Status,
)
from runtime_player.kernel.subset import CellSet


class Rules(Replaying):
    """A game in play, as `runtime_player.kernel.rules` describes it."""

    still: Self

    @abstractmethod
    def set_up(self) -> None: ...

    @abstractmethod
    def write_clicks(self, moves: list[int], at: int, cells: list[int]) -> int: ...

    def columns(self) -> int:
        return COLUMNS

    def rows(self) -> int:
        return ROWS

    def width(self) -> int:
        return WIDTH

    def height(self) -> int:
        return HEIGHT

    def layers(self) -> int:
        return LAYERS

    def has_cell(self, cell: int) -> bool:
        return cell in ALL_CELLS

    def is_hex(self) -> bool:
        return IS_HEX

    def seats(self) -> int:
        return SEATS

    def move_limit(self) -> int:
        return MOVE_LIMIT

    def move_room(self) -> int:
        return MOVE_ROOM

    def value_count(self) -> int:
        return VALUES

    def pile_count(self) -> int:
        return PILES

    def pile_capacity(self) -> int:
        return PILE_CAPACITY

    def has_secrets(self) -> bool:
        return HAS_SECRETS or TOGETHER

    def shows_effects(self) -> bool:
        return SHOWS_EFFECTS

    def has_usual_sounds(self) -> bool:
        return USUAL_SOUNDS

    def tune(self) -> int:
        return self.playing_tune

    def hides_moves(self) -> bool:
        return HIDES_MOVES

    def twin(self) -> "Rules":
        twin = Rules(self.choices)
        if IS_SMALL and HISTORY_LIMIT:
            twin.history = History()
        if TRIES:
            twin.trial = self.trial
        if PREFERENCES:
            twin.deeper = self.deeper
        if REHEARSALS:
            twin.rehearsal = self.rehearsal
        return twin

    def hide_from(self, seat: int) -> None:
        self.hide_piles(seat)
        if TOGETHER:
            self.hide_choices(seat)
        if COVERS:
            self.hide_covered()
        for index in range(CHANCE_SIZE):
            self.chance[index] = 0

    def watch(self, journal: Journal) -> None:
        self.journal = journal
        self.watched = True

    def keep_stills_in(self, still: Self) -> None:
        self.still = still

    def take_still(self: Self) -> None:
        self.still.copy_from(self)

    def start(self, seed: list[int]) -> None:
        if JOURNALS or USES_CHANCE:  # digests hold the generator, used or not
            seed_chance(self.chance, seed)
        self.set_tune(NOTHING)
        self.choices.forget()
        for kind in range(KINDS):
            self.kinds[kind] = CellSet()
        for index in range(LAYERS * SEATS):
            self.owners[index] = CellSet()
        for layer in range(LAYERS):
            self.occupied[layer] = CellSet()
        for spot in range(SPOTS if STACKS else 0):
            self.extras[spot] = 0
        if MARKS:
            self.clear_marks()
        for pile in range(PILES):
            self.heights[pile] = 0
        if HISTORY_LIMIT:
            self.history.clear()
        self.clear_queues()
        self.drop_round()
        if TOGETHER:
            self.is_guess = False
        if INTERJECTIONS:
            self.has_interjected = False
        self.state = Status.RUNNING
        self.stage = Stage.SET_UP
        self.trouble = Fault.NONE
        self.blamed = NOTHING
        self.source = NOTHING
        self.ended_by = NOTHING
        self.changed = False
        self.has_followed_up = False
        self.steps = 0
        self.played = 0
        self.turn_number = 0
        self.reset_seats()
        self.reset_talk()
        self.clear_due()
        if FREE:
            self.clear_free()
        self.set_up()

    def clicks(self, moves: list[int], index: int, cells: list[int]) -> int:
        return self.write_clicks(moves, index * MOVE_SIZE, cells)

    def add_click(self, cells: list[int], count: int, cell: int) -> int:
        for index in range(count):
            if cells[index] == cell:
                return count
        if cell == NOWHERE:
            return count
        cells[count] = cell
        return count + 1

    def goes(self, move_number: int) -> bool:
        return MOVE_GOES[move_number] != 0

    def key_of(self, move_number: int) -> int:
        return MOVE_KEYS[move_number]

    def play(self, moves: list[int], index: int) -> None:
        at = index * MOVE_SIZE
        self.choices.forget()
        if TICK_RATE:
            is_grip = HOLDS_KEYS and MOVE_KEYS[moves[at + MOVE_NUMBER]] > HOLDS
            self.played |= int(not is_grip) << moves[at + MOVE_SEAT]
        else:
            self.state = Status.RUNNING
            if not FOLLOW_UP_LIMIT or self.due_move == NOTHING:
                if HISTORY_LIMIT:
                    self.take_fingerprint()
                    self.history.keep()
                self.stage = Stage.MOVED
            elif ENDS_AT_ONCE:
                self.has_followed_up = True
            self.clear_due()
        self.steps = 0
        if TOGETHER and self.is_sealed(moves[at + MOVE_NUMBER]):
            self.seal(moves, index)
            return
        self.unsettle()
        self.perform(moves, at)
        self.try_listing()

    def turn(self) -> int:
        return max(self.turn_number, 1)

    def following(self) -> int:
        return self.due_move

    def follower(self) -> int:
        return cell_of(self.due_token)

    def value(self, slot: int) -> int:
        return self.values[slot]

    def chance_half(self, index: int) -> int:
        return self.chance[index]

    def ending(self) -> int:
        return self.ended_by

    def result(self, seat: int) -> Result:
        return Result(self.results[seat])

    def fault(self) -> Fault:
        return self.trouble

    def culprit(self) -> int:
        return self.blamed


def new_rules() -> Rules:
    rules = Rules(Choices())
    if IS_SMALL and HISTORY_LIMIT:
        rules.history = History()
    if REHEARSALS:
        outer = rules
        for _ in range(REHEARSALS):
            outer.rehearsal = Rules(rules.choices)
            outer = outer.rehearsal
        outer.rehearsal = outer
    if TRIES:
        # Whether a tried move leaves a token under attack may take a second trial.
        rules.trial = Rules(rules.choices)
        rules.trial.trial = Rules(rules.choices)
    if PREFERENCES:
        searched = Choices()
        last = rules
        for _ in range(RUN_LIMIT):
            last.deeper = Rules(searched)
            if IS_SMALL and HISTORY_LIMIT:
                last.deeper.history = History()
            last.deeper.shallower = last
            last = last.deeper
            if TRIES:
                last.trial = rules.trial
    return rules
