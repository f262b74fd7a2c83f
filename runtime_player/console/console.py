"""The one class that a host talks to.

A host calls `start`, then passes on input and time. After each call it reads the layers that
`changes` names, calls `seen`, and sets its timer by `wake_after`. When that wakes it, it
calls `advance`, and then `think` for as long as that asks.
"""

from typing import Final

from runtime_player.console.announcer import MOST_LEFT_OUT, Announcer
from runtime_player.console.card_picker import CardPicker
from runtime_player.console.controls import Controls
from runtime_player.console.depicting import most_sprites
from runtime_player.console.director import Director
from runtime_player.console.free_layer import FreeLayer
from runtime_player.console.marker import Marker
from runtime_player.console.narrator import Narrator
from runtime_player.console.poses import POSE_TIME, Poses
from runtime_player.console.referee import IDLE, Referee
from runtime_player.console.refusal import Refusal
from runtime_player.console.scene import Message, Scene
from runtime_player.console.seats import Occupant
from runtime_player.console.speech import SHOWN_SAYINGS
from runtime_player.console.stage import Stage
from runtime_player.console.table_controls import TableControls
from runtime_player.console.table_drawer import TableDrawer
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE, Key, Rules
from runtime_player.kernel.subset import ints

FRAME: Final = 16
"""Milliseconds between the pictures of an animation."""

LONGEST_ADVANCE: Final = 1000
"""More time than this in one call means that the host was asleep, and the rest is dropped."""


class Console:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        view = rules.twin()
        grips = 2 * len(Key) * int(rules.holds_keys())
        self.scene = Scene(
            cells=rules.columns() * rules.rows(),
            spots=rules.columns() * rules.rows() * rules.layers(),
            sprites=most_sprites(rules),
            labels=rules.value_count() + rules.move_limit() + rules.seats() + SHOWN_SAYINGS + 3,
            runs=rules.pile_count() * rules.pile_capacity(),
            played=(2 * rules.top_tick_rate() + 8 + grips) * (rules.seats() + 1),
        )
        self.stage = Stage(view, self.scene)
        self.director = Director(rules, view, self.stage)
        self.picker = CardPicker(rules, self.director.dealer)
        self.marker = Marker(view, self.picker, self.stage.early, self.scene)
        self.referee = Referee(rules, self.director, self.picker, self.marker, self.scene)
        self.announcer = Announcer(view, self.referee, self.scene)
        self.controls = Controls(self.referee, self.stage)
        self.table = TableControls(self.controls, self.picker)
        self.drawer = TableDrawer(view, self.table, self.scene)
        self.free = FreeLayer(self.referee)
        self.poses = Poses(self.stage, self.free.camera)
        self.has_started = False
        self.seed = ints(CHANCE_SIZE)
        self.owes_deal = False  # the game began before there was a table to see it dealt on

    # Setting up.

    def new_narrator(self, kinds: int) -> Narrator:
        """It allocates, so a host makes one only if it is wanted."""
        return Narrator(self.referee, self.controls.refusal, kinds)

    def show_value(self, slot: int) -> None:
        """Before `start`: gives a variable a label."""
        self.announcer.shown[slot] = 1

    def leave_move_out(self, number: int) -> None:
        """The board offers no button for this move, since the screen round it has one."""
        if self.announcer.left_out_count < MOST_LEFT_OUT:
            self.announcer.left_out[self.announcer.left_out_count] = number
            self.announcer.left_out_count += 1
            self._draw()

    def animate_sprites(self) -> None:
        """A game of turns then wakes its host for as long as a sprite is in sight."""
        self.poses.is_wanted = True

    def leave_clock_out(self) -> None:
        self.announcer.leaves_clock_out = True
        self._draw()

    def clear_table(self, width: int, height: int, em: int, turns_cards: bool) -> None:
        """Then a host gives it each fitting and handle, and calls `lay_table`."""
        self.table.forget()
        self.picker.leave_table()
        self.table.fittings.clear(width, height, em, turns_cards)

    def fit(
        self, fit: int, first: int, seating: int, chair: int,
        left: int, top: int, width: int, height: int, shape: int,
    ) -> None:  # fmt: skip
        self.table.fittings.add(fit, first, seating, chair, shape)
        self.table.fittings.place_last(left, top, width, height)

    def give_handle(
        self, move: int, grasp: int, pick: int, pile: int, stride: int, target: int, step: int
    ) -> None:
        self.picker.add_handle(move, grasp, pick).lead(pile, stride, target, step)

    def lay_table(self) -> None:
        self.stage.shows_dice = (
            self.table.fittings.dice() != NOTHING and self.rules.tick_rate() == 0
        )
        self.director.dealer.lay(self.director.viewer)
        self.picker.return_to_table()
        is_unplayed = self.referee.last_mover == NOBODY and not self.referee.is_ticking()
        if (self.owes_deal or self.director.acting) and is_unplayed and not self.referee.is_held:
            self.start(self.seed)
        self.owes_deal = False
        self._draw()

    def skip_deal(self) -> None:
        """Laying the table does not start the game again."""
        self.owes_deal = False

    def keep_calm(self, is_calm: bool) -> None:
        """Reduces motion: nothing glides, blinks or bursts. The game keeps its pace."""
        self.scene.is_calm = is_calm

    def set_occupant(self, seat: int, occupant: Occupant) -> None:
        self.referee.seats.occupants[seat] = occupant
        if self.has_started:
            self.controls.let_go()
            self.picker.close()
            self.referee.rethink()
            self._carry_on()

    def start(self, seed: list[int]) -> None:
        self.has_started = True
        self.owes_deal = self.table.fittings.count == 0 and self.rules.pile_count() > 0
        for half in range(CHANCE_SIZE):
            self.seed[half] = seed[half]
        self.rules.start(seed)
        self.referee.thinker.start(seed)
        self.referee.reset()
        self.free.cut()
        self.director.open()
        self._carry_on()

    def resume(self, last_mover: int) -> None:
        """After `start`: shows the position that the host has played the rules to."""
        self.referee.reset()
        self.referee.last_mover = last_mover
        self.owes_deal = False
        self.free.cut()
        self.director.cut()
        self._carry_on()

    def reseed_bots(self, seed: list[int]) -> None:
        """Before `resume`, so that bots play as if they had not seen this turn yet."""
        self.referee.thinker.start(seed)

    def hold(self, is_held: bool) -> bool:
        """While it is held no bot moves, and only a person starts the clock. Says if that ran."""
        was_running = self.referee.clock.running
        self.referee.is_held = is_held
        self.referee.thinker.turn = 0  # or a bot would take this for its second move of the turn
        if is_held:
            self.referee.conceal()
            self.referee.clock.running = False
        self.referee.rethink()
        self._carry_on()
        return was_running

    def is_clock_running(self) -> bool:
        return self.referee.clock.running

    def run_clock(self) -> None:
        self.referee.start_clock()
        self._draw()

    def mark_last_move(self, cell: int) -> None:
        """After `resume`: adds a cell to those marked as the last move."""
        if self.rules.has_secrets() and self.rules.following() != NOTHING:
            return  # it may be a choice that the others have not seen
        self.marker.add_to_trail(cell)
        self.marker.draw()

    # Input. Positions are on the lattice, and may be off the board.

    def point(self, x: int, y: int) -> None:
        """In the table's own units: as the pointer moves, and before each press and release."""
        self.table.point(x, y)
        self.drawer.draw()

    def press(self, x: int, y: int) -> None:
        if not self.table.press():
            self.controls.press(x, y)
        self._draw()

    def drag(self, x: int, y: int) -> None:
        self.controls.drag(x, y)
        self.stage.draw(self.director.progress())

    def release(self, x: int, y: int) -> None:
        if not self.table.release(self.stage.cell_under(x, y)):
            self.controls.release(x, y)
        self.free.look_towards(x, y)
        self._draw()

    def click(self, cell: int) -> None:
        self.controls.click(cell)
        self._draw()

    def key(self, key: Key, pad: int) -> None:
        """In a ticking game, pad 0 is the first person's keys, pad 1 the second's and so on."""
        if not self.table.key(key):
            cursor = self.marker.cursor
            self.controls.key(key, pad)
            if cursor != NOWHERE and cursor == self.marker.cursor:
                self.table.leave_board(key)
        self._draw()

    def key_up(self, key: Key, pad: int) -> None:
        seats = self.referee.seats
        if seats.at_pad(pad) != NOBODY:
            seats.keys.lift(seats.at_pad(pad), key)

    def let_keys_go(self) -> None:
        self.referee.seats.keys.lift_all()

    def lose_focus(self) -> None:
        """The keyboard has gone to another window, so a game with people in it pauses."""
        self.let_keys_go()
        if self.referee.seats.person(0) != NOBODY:
            self.referee.clock.running = False
        self._draw()

    def toggle_pause(self) -> None:
        self.referee.toggle_pause()
        self._draw()

    def cancel(self) -> None:
        """Drops the selection or, with none, pauses the clock."""
        self.controls.cancel()
        self._draw()

    def choose(self, place: int) -> None:
        button = self.announcer.button_at(place)
        self.controls.let_go()
        if 0 <= button < self.picker.buttons:
            self.controls.play(self.picker.choose(button))
        elif button == self.picker.buttons:
            if self.announcer.command == Message.REVEAL:
                self.referee.reveal()
            elif self.announcer.command == Message.PLAY:
                self.referee.start_clock()
            elif self.announcer.command in (Message.CANCEL, Message.PAUSE):
                self.controls.cancel()
        self._draw()

    def play(self, moves: list[int], index: int) -> None:
        """Makes a move that is legal for the `prompted` seat, however the host came by it."""
        self.controls.let_go()
        self.referee.play(moves, index)
        self._draw()

    def confidant(self) -> int:
        """The person who is shown what the others at this screen may not see, or NOBODY."""
        seat, privacy = self.referee.picker.seat, self.referee.privacy
        return (
            seat if seat != NOBODY and privacy.is_shared() and privacy.is_private(seat) else NOBODY
        )

    def can_hint(self) -> bool:
        return self.referee.can_advise()

    def hint(self) -> None:
        """Has the strong bot look for a move for the `prompted` seat. It pauses the clock."""
        self.controls.let_go()
        self.referee.advise()
        self._draw()

    # Time.

    def advance(self, milliseconds: int) -> None:
        left = max(0, min(milliseconds, LONGEST_ADVANCE))
        due = self.referee.time_left()
        while due != IDLE and due <= left:
            self.referee.elapse(due)
            self.referee.act()
            self.controls.catch_up()
            left -= due
            due = self.referee.time_left()
        self.referee.elapse(left)
        self._look_round(max(0, min(milliseconds, LONGEST_ADVANCE)))
        if self.referee.news:
            self._draw_rest()
        else:
            self.stage.draw(self.director.progress())
            self.drawer.draw()

    def think(self, microseconds: int) -> bool:
        """Lets bots think for a moment, and says whether to call it again before drawing.

        It takes the time since the first of these calls, which passes 0.
        """
        was_sought = self.marker.hint.is_sought
        goes_on = self.referee.thinker.think(microseconds)
        if was_sought and self.marker.hint.is_found:
            self._draw()
        return goes_on

    def is_thinking(self) -> bool:
        return self.referee.thinker.is_thinking()

    def hurry(self) -> None:
        """In a game of turns, skips to the end of the animation."""
        self.referee.hurry()
        self._draw()

    def wake_after(self) -> int:
        """Milliseconds until `advance` or `think` has something to do, or IDLE."""
        if self.is_thinking():
            return 0
        due = self.referee.time_left()
        if self.poses.is_playing() and not 0 <= due < POSE_TIME:
            due = POSE_TIME
        is_lively = self.stage.has_effects() or self.free.is_moving()
        if due == IDLE and is_lively:
            return FRAME
        return min(due, FRAME) if self.director.is_moving() or is_lively else due

    # Output.

    def prompted(self) -> int:
        """The seat of the person whose move the console is ready for, or NOBODY."""
        return self.picker.seat

    def holds_card(self) -> bool:
        return self.picker.held != NOTHING

    def seen_value(self, slot: int) -> int:
        """A variable as the players have seen it so far: it keeps pace with the animation."""
        return self.director.view.value(slot)

    def seen_readout(self, which: int, seat: int) -> int:
        return self.director.view.readout(which, seat)

    def seen_sayings(self) -> int:
        """How many sayings have been shown so far. The labels hold the last few."""
        return self.stage.heard

    def seen_mover(self) -> int:
        return self.referee.mover

    def is_clock_stopped(self) -> bool:
        return self.referee.is_ticking() and not self.referee.clock.running

    def is_still(self) -> bool:
        """Whether all that has been played has been shown."""
        return not self.director.acting

    def refusal(self) -> Refusal:
        """A host that tells of it clears its `is_new`."""
        return self.controls.refusal

    def changes(self) -> int:
        """Bit `1 << layer` is set for each SceneLayer that has changed since `seen`."""
        return self.scene.changes()

    def numbers(self, layer: int) -> list[int]:
        """A layer's rows, end to end. It is always the same array."""
        return self.scene.sheet(layer).numbers

    def length(self, layer: int) -> int:
        """How many of the `numbers` are in use."""
        return self.scene.sheet(layer).length

    def seen(self) -> None:
        self.scene.seen()

    def _carry_on(self) -> None:
        if self.referee.seats.person(0) == NOBODY and not self.referee.is_held:
            self.referee.start_clock()
        self.referee.proceed()
        self._draw()

    def _draw(self) -> None:
        self._look_round(0)
        self._draw_rest()

    def _look_round(self, milliseconds: int) -> None:
        self.free.draw(milliseconds)
        if self.poses.is_used:
            self.poses.draw(milliseconds)

    def _draw_rest(self) -> None:
        self.referee.news = False
        self.stage.draw(self.director.progress())
        self.marker.draw()
        self.announcer.draw()
        self.drawer.draw()
        self.stage.band.draw()
