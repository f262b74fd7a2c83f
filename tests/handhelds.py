"""A whole handheld on a virtual screen, and someone who reads it."""

import re
from functools import cache
from inspect import getsource

from generators.handheld.making import make_handheld
from generators.targets.python import load_python
from runtime_player import position
from runtime_player.console.referee import IDLE
from runtime_player.devices.virtual import MemoryKeeper, VirtualScreen
from runtime_player.handheld.ports import Button
from runtime_player.match import seed_halves
from tests.tables import IMAGES, game_of

_MOST_PAGES = 20
_DIGESTED = [f"Rules.{name}" for name in re.findall(r"\brules\.(\w+)\(", getsource(position))]


@cache
def build_of(name, glass, options=(), save_bytes=None):
    build = make_handheld(
        game_of(name), dict(options), IMAGES, glass, exports=_DIGESTED, save_bytes=save_bytes
    )
    return build, load_python(build.program, checked=True)


class Holder:
    """It paints after each input. It reads the parts in sight from the handheld's own tables."""

    def __init__(
        self,
        name,
        glass,
        save=b"",
        *,
        options=(),
        seed=1,
        panel=VirtualScreen,
        game=b"",
        save_bytes=None,
    ):
        self.build, self.made = build_of(name, glass, options, save_bytes)
        self.screen, self.keeper = panel(self.build.kit, glass), MemoryKeeper(save, game)
        self.rules = self.made.new_rules()
        self.handheld = self.made.Handheld(
            self.rules, self.made.Variant(), self.screen, self.keeper
        )
        self.tables = {table.name: table.values for table in self.build.program.tables}
        self.page = self.handheld.usher.page
        self.do("power_on", seed_halves(seed))

    def do(self, method, *arguments):
        getattr(self.handheld, method)(*arguments)
        self.handheld.paint()

    def press(self, buttons):
        for name in buttons.upper().split():
            self.do("button", Button[name], True)
            self.do("button", Button[name], False)

    def wait(self, times=200):
        for _ in range(times):
            if (due := self.handheld.wake_after()) == IDLE:
                return
            self.do("advance", due)

    def digest(self):
        return position.digest(self.build.manifest, self.rules)

    def parts(self):
        """The text and the middle of each, by its number."""
        page, tables, scribe = self.page, self.tables, self.handheld.painter.scribe
        found = {}
        for line, top in zip(page.lines[: page.rows], page.tops, strict=False):
            for part in range(*tables["LINE_PARTS"][line : line + 2]):
                if (saying := page.saying(part)) >= 0:
                    scribe._compose(saying)
                    text = "".join(chr(n) if 32 <= n < 127 else "¤" for n in scribe.letters)
                    x = tables["PART_X"][part] + tables["PART_WIDTH"][part] // 2
                    found[part] = text[: scribe.count], x, top + tables["LINE_HEIGHT"][line] // 2
        return found

    def texts(self):
        return [text for text, _, _ in self.parts().values()]

    def said(self):
        return " ".join(self.texts()).lower()

    def focused(self):
        return self.parts().get(self.page.focus, ("",))[0]

    def seek(self, text):
        """With the arrows alone."""
        for _ in range(2 * _MOST_PAGES):
            row = self.parts().get(self.page.focus, (0, 0, 0))
            for said, x, y in self.parts().values():
                for _ in range(5 if said == text and y == row[2] else 0):
                    if self.focused() != text:
                        self.press("right" if x > row[1] else "left")
            if self.focused() == text:
                return
            self.press("down")
        raise AssertionError(f"{text} is not among {self.texts()}")

    def choose(self, *texts):
        """By the buttons if it has any, and else by a tap."""
        for text in texts:
            if self.build.glass.has_buttons:
                self.seek(text)
                self.press("a")
                continue
            for _ in range(_MOST_PAGES):
                pagers = [(x + 9, y) for said, x, y in self.parts().values() if "/" in said]
                if pagers and text not in self.texts():
                    self.do("touch", *pagers[0])
            places = [place for said, *place in self.parts().values() if said == text]
            assert places, f"{text} is not among {self.texts()}"
            self.do("touch", *places[-1])
