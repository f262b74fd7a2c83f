"""Goes through a game's screens as a player would, by the words on them."""

from functools import cache

from generators.editions import CompiledEdition
from generators.screens import design_screens
from model.files import find_game
from model.text import read_game
from runtime_player.screens import shown
from runtime_player.screens.screens import Screens
from runtime_player.screens.store import Store

# One player, who adds to a score until they stop.
TALLY = """format 1
game "Tally"
option step = 1, lowest 1, highest 9
player Solo
board square(2, 2)
variable score = 0, shown
variable stopped = no
move Add:
    score += step
move Stop:
    stopped = yes
ending Stopped:
    require stopped
    win(Solo)
"""


def example(name):
    return find_game(name).read_text(encoding="utf-8")


@cache
def _parts(text, preset):
    game, folder = read_game(text).game, find_game("chess").parent  # of the examples' images
    return CompiledEdition(game, dict(preset), folder), design_screens(game, folder)


class Visit:
    """Time passes only in `wait`."""

    def __init__(self, text, store=None, preset=(), **more):
        self.store = store or Store(None)
        self.screens = Screens(*_parts(text, preset), self.store, **{"clock": lambda: 0} | more)

    @property
    def session(self):
        return self.screens.session

    @property
    def name(self):
        return self.screens.shown().name

    @property
    def notice(self):
        notice = self.screens.shown().notice
        return notice and str(notice)

    def all(self, sort):
        return [item for item in self.screens.shown().seen() if isinstance(item, sort)]

    def one(self, sort):
        (item,) = self.all(sort)
        return item

    def buttons(self):
        return [str(one.text) for one in self.all(shown.ShownButton)]

    def button(self, text):
        return self.all(shown.ShownButton)[self.buttons().index(text)]

    def focused(self):
        focus = self.screens.shown().focus
        return next(str(one.text) for one in self.all(shown.ShownButton) if one.key == focus)

    def texts(self):
        return [str(one.text) for one in self.all(shown.ShownText)]

    def readouts(self):
        return {str(one.label or one.style): one for one in self.all(shown.ShownReadout)}

    def values(self):
        return {label: str(one.value) for label, one in self.readouts().items()}

    def scores(self):
        return [(row.name, row.score) for row in self.one(shown.ShownScores).rows]

    def shows_board(self):
        return bool(self.all(shown.ShownBoard))

    def press(self, *texts):
        for text in texts:
            self.screens.press(self.button(text).key)
        return self

    def set(self, sort, value, label=None):
        items = (one for one in self.all(sort) if label is None or str(one.label) == label)
        self.screens.set(next(items).key, value)
        return self

    def back(self):
        self.screens.back()
        return self

    def play(self, moves):
        for move in moves.split():
            self.session.play_typed(move)
        self.session.hurry()
        return self

    def frames(self, longest=60_000):
        """Passes time as a host's timer would, and gives the time so far at each waking."""
        waited = 0
        while waited < longest and (due := self.screens.wake_after()) is not None:
            due = min(due, 1000, longest - waited)
            self.screens.advance(due)
            self.session.think()
            waited += due
            yield waited

    def wait(self, longest=60_000):
        for _ in self.frames(longest):
            self.screens.shown()
        return self
