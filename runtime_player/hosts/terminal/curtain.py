"""Takes one person's secrets out of sight before the next has the terminal."""

from shutil import get_terminal_size

from runtime_player.hosts.terminal.printing import OTHER_PAGE, USUAL_PAGE, has_pages
from runtime_player.kernel.rules import NOBODY


class Curtain:
    """Secrets go on the terminal's other page, which cannot be scrolled back to.

    Where there is none, they scroll away.
    """

    def __init__(self) -> None:
        self.seat = NOBODY

    def open_for(self, seat: int) -> None:
        """For NOBODY it stays shut."""
        if seat != self.seat:
            self.shut()
            self.seat = seat
            if seat != NOBODY and has_pages():
                print(OTHER_PAGE + "\x1b[H", end="")

    def shut(self) -> None:
        if self.seat != NOBODY:
            self.seat = NOBODY
            # It is wiped first, since some terminals have only one page.
            wiped = "\x1b[H\x1b[J" + USUAL_PAGE
            print(wiped if has_pages() else "\n" * get_terminal_size().lines, end="", flush=True)
