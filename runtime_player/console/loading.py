"""How long the Loading screen stays."""

from typing import Final

from runtime_player.console.referee import IDLE

LOADING_TIME: Final = 1200
"""The fewest milliseconds, so that the level's name can be read."""

_LOADING_STEP: Final = 40
_MOST_UNREADY: Final = LOADING_TIME * 4 // 5  # the bar waits here for the level


class Loading:
    def __init__(self) -> None:
        self.waited = IDLE
        self.is_ready = False

    def begin(self) -> None:
        self.waited = 0
        self.is_ready = False

    def note_ready(self) -> None:
        self.is_ready = True

    def end(self) -> None:
        self.waited = IDLE

    def elapse(self, milliseconds: int) -> None:
        if self.waited != IDLE:
            most = LOADING_TIME if self.is_ready else _MOST_UNREADY
            self.waited = min(self.waited + milliseconds, most)

    def is_under_way(self) -> bool:
        return self.waited != IDLE

    def is_done(self) -> bool:
        return self.waited == LOADING_TIME

    def percent(self) -> int:
        return 100 if self.waited == IDLE else 100 * self.waited // LOADING_TIME

    def time_left(self) -> int:
        """Until the bar moves, or IDLE."""
        return IDLE if self.waited == IDLE else _LOADING_STEP
