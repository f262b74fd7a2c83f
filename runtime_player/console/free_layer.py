"""Writes the free tokens that are in sight into the scene, and has the camera follow."""

from typing import Final

from runtime_player.console.camera import Camera
from runtime_player.console.guises import sprite_guise
from runtime_player.console.referee import Referee
from runtime_player.console.scene import UNIT, SceneLayer, Sheet
from runtime_player.console.tracks import Tracks
from runtime_player.kernel.free_rows import (
    FREE_AGE,
    FREE_FLAGS,
    FREE_IDENTITY,
    FREE_KIND,
    FREE_MIRRORED,
    FREE_OWNER,
    FREE_ROW,
    FREE_STATE,
    FREE_X,
    FREE_Y,
)
from runtime_player.kernel.rules import NOWHERE, Rules
from runtime_player.kernel.subset import ints

_BEYOND_SIGHT: Final = 2 * UNIT  # a token that has just left is still gliding out


def free_guise(rules: Rules, rows: list[int], at: int) -> int:
    frame = rules.frame_of(rows[at + FREE_KIND], rows[at + FREE_STATE], rows[at + FREE_AGE])
    return sprite_guise(frame, rows[at + FREE_FLAGS] & FREE_MIRRORED != 0)


class FreeLayer:
    """A pixel has as many fine parts as a cell has units, so `cell_size` converts them."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.view = referee.director.view
        self.room = self.view.free_room()
        self.rows = ints(self.room * FREE_ROW)
        self.sheet = Sheet(SceneLayer.FREE, self.room)
        referee.scene.free = self.sheet
        self.tracks = Tracks(self.room + 1)  # the last is for what the camera follows
        self.camera = Camera(self.view, referee.scene)
        self.followed = ints(2)
        self.follows = False
        self.cursor = NOWHERE
        self.turn = 0
        self.is_cut = True

    def cut(self) -> None:
        """The next picture does not follow from the last."""
        self.is_cut = True

    def is_moving(self) -> bool:
        is_running = self.referee.clock.running and not self.referee.director.pausing
        return (is_running and self.room > 0) or self.camera.is_moving()

    def look_towards(self, x: int, y: int) -> None:
        """With no token to follow, the camera goes where the pointer has been used."""
        is_on_board = 0 <= x < self.view.width() * UNIT and 0 <= y < self.view.height() * UNIT
        if self.camera.is_used and is_on_board and not self.follows:
            self.camera.aim_at(x, y)

    def draw(self, milliseconds: int) -> None:
        """After this much time."""
        if self.room == 0 and not self.camera.is_used:
            return
        self._keep_time()
        if self.camera.is_used:
            self._aim()
            if self.is_cut:
                self.camera.centre()
            self.camera.elapse(milliseconds)
            self.camera.draw()
        if self.room > 0:
            self._draw_tokens()
        self.is_cut = False

    def _keep_time(self) -> None:
        clock, turn = self.referee.clock, self.view.turn()
        if self.is_cut or turn < self.turn:
            self.tracks.forget()
        self.tracks.tick += max(0, turn - self.turn)
        self.turn = turn
        is_running = clock.running and not self.referee.director.pausing
        self.tracks.lag = UNIT - clock.share_of(UNIT) if is_running else 0

    def _aim(self) -> None:
        """At the keyboard's cursor when that moves, and at the followed token when that does."""
        tracks, size, cursor = self.tracks, self.view.cell_size(), self.referee.marker.cursor
        seat = self.referee.seats.person(0) if self.referee.is_ticking() else self.referee.mover
        self.follows = self.view.find_followed(seat, self.followed)
        if self.follows:
            x, y = self.followed[0] // size, self.followed[1] // size
            has_moved = x != tracks.xs[self.room] or y != tracks.ys[self.room]
            tracks.place(self.room, 0, x, y)
            if has_moved or self.is_cut or cursor == NOWHERE:
                self.camera.aim_at(tracks.x, tracks.y)
        if cursor not in (NOWHERE, self.cursor):
            stage = self.referee.director.stage
            self.camera.aim_at(stage.centre_x(cursor), stage.centre_y(cursor))
        self.cursor = cursor

    def _draw_tokens(self) -> None:
        view, rows, tracks, sheet = self.view, self.rows, self.tracks, self.sheet
        across, up, size = self.camera.across, self.camera.up, view.cell_size()
        count = view.list_free(
            rows,
            (across.start - _BEYOND_SIGHT) * size,
            (up.start - _BEYOND_SIGHT) * size,
            (across.start + across.seen + _BEYOND_SIGHT) * size,
            (up.start + up.seen + _BEYOND_SIGHT) * size,
        )
        sheet.begin()
        for at in range(0, count * FREE_ROW, FREE_ROW):
            identity = rows[at + FREE_IDENTITY]
            x, y = rows[at + FREE_X] // size, rows[at + FREE_Y] // size
            tracks.place(identity % self.room, identity, x, y)
            sheet.put(rows[at + FREE_KIND])
            sheet.put(rows[at + FREE_OWNER])
            sheet.put(free_guise(view, rows, at))
            sheet.put(tracks.x)
            sheet.put(tracks.y)
        sheet.end()
