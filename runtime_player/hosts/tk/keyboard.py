"""Tells a key that goes down or up from one that only repeats."""

import tkinter as tk
from collections.abc import Callable

# X11 repeats a key as a release and a press at one moment. Other systems only press again.
_RELEASE_WAIT = 4  # milliseconds
_OTHER_NAMES = {"return": "enter", "shift_l": "shift", "shift_r": "shift"}


class Keyboard:
    """`press` takes a key's name, in lower case, and whether it is a repeat."""

    def __init__(
        self,
        widget: tk.Misc,
        press: Callable[[str, bool], None],
        release: Callable[[str], None],
    ) -> None:
        self._widget, self._press, self._release = widget, press, release
        self._down: dict[int, str] = {}  # by code, as Shift may change a name meanwhile
        self._rising: dict[int, tuple[int, str]] = {}  # when, and the timer
        widget.bind("<KeyPress>", self._pressed)
        widget.bind("<KeyRelease>", self._released)
        widget.bind("<FocusOut>", lambda _: self._release_all())

    def _pressed(self, event: "tk.Event[tk.Misc]") -> str:
        code = event.keycode
        if code in self._rising and self._rising[code][0] != event.time:
            self._rise(code)
        self._stop_rising(code)
        is_repeat = code in self._down
        name = event.keysym.lower().removeprefix("kp_")
        self._press(self._down.setdefault(code, _OTHER_NAMES.get(name, name)), is_repeat)
        return "break"

    def _released(self, event: "tk.Event[tk.Misc]") -> None:
        self._stop_rising(event.keycode)
        timer = self._widget.after(_RELEASE_WAIT, self._rise, event.keycode)
        self._rising[event.keycode] = event.time, timer

    def _rise(self, code: int) -> None:
        self._stop_rising(code)
        if code in self._down:
            self._release(self._down.pop(code))

    def _stop_rising(self, code: int) -> None:
        if code in self._rising:
            self._widget.after_cancel(self._rising.pop(code)[1])

    def _release_all(self) -> None:
        for code in list(self._down):
            self._rise(code)
