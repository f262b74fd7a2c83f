"""A canvas within the screen's, which cuts a board off at its edges and can scroll it."""

import tkinter as tk
from dataclasses import replace
from functools import partial

from runtime_player.display import CameraView
from runtime_player.hosts.tk.easel import Box
from runtime_player.hosts.tk.scenery import BoardFrame
from runtime_player.layout import Layout

_POINTER_EVENTS = (
    "<ButtonPress-1>", "<B1-Motion>", "<ButtonRelease-1>", "<ButtonPress-3>", "<ButtonRelease-3>",
    "<Motion>",
)  # fmt: skip


class Porthole:
    """It covers the `window`. The whole board is drawn on its `canvas`, in `frame`."""

    def __init__(self, outer: tk.Canvas, window: BoardFrame, layout: Layout) -> None:
        size = (round(cells * window.cell) for cells in (window.layout.width, window.layout.height))
        self._box = box = Box(window.left, window.top, *size)
        self._shift = 0, 0
        self.frame = BoardFrame(0, 0, window.cell, layout)
        # Having one name, each takes the place of the last.
        self.canvas = tk.Canvas(
            outer, name="porthole", width=box.width, height=box.height, highlightthickness=0,
            background=outer["background"], confine=False, xscrollincrement=1, yscrollincrement=1,
        )  # fmt: skip
        outer.create_window(box.left, box.top, window=self.canvas, anchor="nw", tags="board")
        for sequence in _POINTER_EVENTS:
            self.canvas.bind(sequence, partial(_pass_on, outer, sequence))

    def follow(self, camera: CameraView | None) -> BoardFrame:
        """Gives the board's frame on the outer canvas."""
        right, down = camera.shift(self.frame.layout) if camera else (0, 0)
        x, y = round(right * self.frame.cell), round(down * self.frame.cell)
        if (x, y) != self._shift:
            self.canvas.xview_scroll(x - self._shift[0], "units")
            self.canvas.yview_scroll(y - self._shift[1], "units")
            self._shift = x, y
        return replace(self.frame, left=self._box.left - x, top=self._box.top - y, window=self._box)


def _pass_on(outer: tk.Canvas, sequence: str, event: "tk.Event[tk.Canvas]") -> None:
    x, y = event.x_root - outer.winfo_rootx(), event.y_root - outer.winfo_rooty()
    outer.event_generate(sequence, x=x, y=y)
