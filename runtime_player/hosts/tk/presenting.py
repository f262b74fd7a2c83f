"""The menu of presentations in a script's window."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from runtime_player.presentation.wishes import SWITCHES, Wishes


class PresentationMenu:
    def __init__(self, root: tk.Tk, wishes: Wishes, on_change: Callable[[], object]) -> None:
        self._root, self._wishes, self._on_change = root, wishes, on_change
        self.menu = tk.Menu(root, tearoff=False)
        self._ticks = {name: tk.BooleanVar(root) for name in ("contrast", "signs", "calm", "text")}
        for name, tick in self._ticks.items():
            tick.set(getattr(wishes.presentation, name))
            switch = partial(self._switch, name)
            self.menu.add_checkbutton(label=str(SWITCHES[name]), variable=tick, command=switch)

    def open(self) -> None:
        self.menu.tk_popup(self._root.winfo_rootx() + 12, self._root.winfo_rooty() + 12, 0)

    def _switch(self, name: str) -> None:
        self._wishes.switch(name, self._ticks[name].get())
        self._on_change()
