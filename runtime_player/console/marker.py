"""Decides which cells are marked."""

from typing import Final

from runtime_player.console.early import EarlyInput
from runtime_player.console.grip import Grip
from runtime_player.console.hint import Hint
from runtime_player.console.picker import Picker
from runtime_player.console.scene import Mark, Scene
from runtime_player.kernel.journal import ENTRY_SIZE, Happened, Journal
from runtime_player.kernel.rules import NOTHING, NOWHERE, Rules, Status
from runtime_player.kernel.subset import ints

_LONGEST_TRAIL: Final = 32

_MOST_TRIALS: Final = 100
"""The most moves tried out for one drawing, and the most dots shown before any click."""

_SMALL_BOARD: Final = 16

_MOST_STEPS: Final = 8
"""How many of a tried move's events are looked at for a capture."""


class Marker:
    def __init__(self, view: Rules, picker: Picker, early: EarlyInput, scene: Scene) -> None:
        self.early = early
        self.view = view
        self.picker = picker
        self.scene = scene
        self.trial = view.twin()
        self.journal = Journal(64)
        self.trial.watch(self.journal)
        self.trials = 0
        self.trail = ints(_LONGEST_TRAIL)
        self.trail_length = 0
        self.cursor = NOWHERE
        self.guiding = False  # after a click that did nothing, all that can be clicked is marked
        self.hint = Hint(picker)
        self.grip = Grip(view, picker)
        # One more than the Mark of each target, while they are gathered.
        self.found = ints(view.columns() * view.rows())
        self.targets = ints(view.columns() * view.rows())
        self.target_count = 0

    def add_to_trail(self, cell: int) -> None:
        for step in range(self.trail_length):
            if self.trail[step] == cell:
                return
        if self.trail_length < _LONGEST_TRAIL:
            self.trail[self.trail_length] = cell
            self.trail_length += 1

    def draw(self) -> None:
        self.scene.marks.begin()
        shows_moves = not self.view.hides_moves()
        for step in range(self.trail_length if shows_moves else 0):
            self.scene.mark(self.trail[step], Mark.LAST_MOVE)
        for click in range(self.picker.clicks):
            self.scene.mark(self.picker.clicked[click], Mark.SELECTED)
        self.grip.look()
        for limb in range(1, self.grip.selected.count):
            self.scene.mark(self.grip.selected.spots[limb] % self.grip.cells, Mark.SELECTED)
        for index in range(self.early.taken, self.early.count):
            cell = self.early.cells[index]
            if cell != NOWHERE and (index % 2 == 0 or cell != self.early.cells[index - 1]):
                self.scene.mark(cell, Mark.SELECTED)
        if shows_moves and not self.picker.narrowed:
            self._mark_targets()
        for click in range(self.hint.clicks):
            self.scene.mark(self.hint.cells[click], Mark.HINT)
        if self.cursor != NOWHERE:
            self.scene.mark(self.cursor, Mark.CURSOR)
        self.scene.marks.end()

    def _mark_targets(self) -> None:
        picker = self.picker
        is_begun = picker.clicks > 0
        shows_tokens = self.guiding or (not is_begun and self._must_capture())
        shows_cells = self.guiding or is_begun or picker.count <= _MOST_TRIALS
        self.trials = 0
        self.target_count = 0
        for index in range(picker.count):
            cell = self.grip.landmark(index)
            if cell == NOWHERE:
                continue
            if not is_begun and picker.lifts(index):
                if shows_tokens:
                    self._find(cell, Mark.MOVABLE)
            elif shows_cells and (is_begun or self.guiding or not self.view.is_covered(cell)):
                free = Mark.MOVABLE if self._is_shared(cell) else Mark.DOT
                self._find(cell, Mark.RING if self._captures(index) else free)
        shows_dots = self.guiding or is_begun or not self._is_open_board()
        for target in range(self.target_count):
            cell = self.targets[target]
            if shows_dots or self.found[cell] - 1 != Mark.DOT:
                self.scene.mark(cell, Mark(self.found[cell] - 1))
            self.found[cell] = 0

    def _is_shared(self, cell: int) -> bool:
        """Tokens that share cells would hide a dot."""
        cells = self.view.columns() * self.view.rows()
        for layer in range(self.view.first_plane(), self.view.layers()):
            if self.view.kind_at(layer * cells + cell) != NOTHING:
                return True
        return False

    def _is_open_board(self) -> bool:
        """Whether any empty cell of a large board will do, so that dots would only be clutter."""
        places = self.view.columns() * self.view.rows()
        for cell in range(places):
            is_empty = self.view.kind_at(cell) == NOTHING and self.view.has_cell(cell)
            if is_empty and self.found[cell] == 0:
                return False
        return places > _SMALL_BOARD

    def _find(self, cell: int, mark: Mark) -> None:
        if self.found[cell] == 0:
            self.targets[self.target_count] = cell
            self.target_count += 1
        self.found[cell] = max(self.found[cell], mark + 1)

    def _must_capture(self) -> bool:
        self.trials = 0
        index = 0
        while index < self.picker.count and self._captures(index):
            index += 1
        return index == self.picker.count

    def _captures(self, index: int) -> bool:
        """Whether a move, or a rule that it sets off, removes a token that is not the mover's."""
        if self.trials == _MOST_TRIALS:
            return False
        self.trials += 1
        self.trial.copy_from(self.view)
        self.journal.clear()
        self.trial.play(self.picker.moves, index)
        for _ in range(_MOST_STEPS):
            shifted = NOWHERE
            for entry in range(self.journal.count):
                at = entry * ENTRY_SIZE
                happened = self.journal.entries[at]
                spot = self.journal.entries[at + 1]
                if happened == Happened.TURN_STARTED:
                    return False
                if happened == Happened.SHIFTED:
                    shifted = spot
                is_removal = happened == Happened.REMOVED and spot != shifted
                if is_removal and self.journal.entries[at + 3] != self.picker.seat:
                    return True
            if self.trial.status() != Status.RUNNING:
                return False
            self.journal.clear()
            self.trial.step()
        return False
