"""The part of the side panel that scrolls: choices, variables, piles and instructions."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from model.wording import phrase
from runtime_player.art import Art
from runtime_player.display import Display, ShownPile
from runtime_player.hosts.theme import COLOURS
from runtime_player.hosts.tk.pictures import Pictures, interface_font
from runtime_player.kernel.rules import NOBODY

_PILE_FIGURE = 36
_MOST_RUNS = 60  # of a pile, from its top


def _press(button: ttk.Button, _event: object) -> None:
    button.invoke()


class Notes:
    """Each section is rewritten only when it changes, so a button outlives a press on it."""

    def __init__(
        self, parent: tk.Misc, display: Display, art: Art, choose: Callable[[int], None]
    ) -> None:
        self.display = display
        self.art = art
        self.choose = choose
        self.frame = ttk.Frame(parent)
        self.text = tk.Text(self.frame, width=1, height=1, wrap="word", cursor="arrow")
        self._pictures = Pictures()
        self._written: dict[str, object] = {}
        self._lay_out()
        self._write_instructions()

    def update(self) -> None:
        display = self.display
        self._rewrite("buttons", (display.buttons, display.button_tokens), self._write_buttons)
        self._rewrite("values", display.values, self._write_values)
        self._rewrite("piles", display.piles, self._write_piles)

    def _lay_out(self) -> None:
        text = self.text
        bar = ttk.Scrollbar(self.frame, command=text.yview)

        def scrolled(first: float | str, last: float | str) -> None:
            bar.set(first, last)
            if float(first) > 0 or float(last) < 1:
                bar.pack(side="right", fill="y", before=text)
            else:
                bar.pack_forget()

        text.configure(background=COLOURS["panel"], foreground=COLOURS["text"], padx=0)
        text.configure(borderwidth=0, highlightthickness=0, takefocus=False)
        text.configure(font=interface_font(14), spacing2=3, spacing3=6, yscrollcommand=scrolled)
        text.tag_configure("heading", font=interface_font(12, "bold"), foreground=COLOURS["muted"])
        text.tag_configure("small", font=interface_font(10), foreground=COLOURS["muted"])
        text.tag_configure("small", spacing1=12)
        text.tag_configure("gap", font=interface_font(1), spacing3=0)
        text.pack(side="left", fill="both", expand=True)
        for section in ("buttons", "values", "piles"):
            text.insert("end", "\n", (section, "gap"))

    def _rewrite(self, section: str, content: object, write: Callable[[], None]) -> None:
        """A section ends in a newline that is never deleted, and which keeps its place."""
        if self._written.get(section) == content:
            return
        self._written[section] = content
        text = self.text
        start = text.index(f"{section}.first")
        text.configure(state="normal")
        for _, name, _ in text.dump(start, f"{section}.last", window=True):
            text.nametowidget(name).destroy()
        text.delete(start, f"{section}.last - 1 char")
        text.mark_set("pen", start)
        write()
        text.tag_add(section, start, "pen")
        text.configure(state="disabled")

    def _write_buttons(self) -> None:
        for number, label in enumerate(self.display.buttons):
            command = partial(self.choose, number)
            button = ttk.Button(self.text, text=str(label), style="Choice.TButton", command=command)
            if token := self.display.button_tokens[number]:
                tile = self._tile(*token)
                tile.bind("<ButtonRelease-1>", partial(_press, button))
                self.text.window_create("pen", window=tile)
            self.text.window_create("pen", window=button, padx=2, pady=2)
            if token:
                self.text.insert("pen", "\n", ())
        if self.display.buttons and not self.display.button_tokens[-1]:
            self.text.insert("pen", "\n", ())

    def _write_values(self) -> None:
        for value in self.display.values:
            self.text.insert("pen", f"{value}\n", ())

    def _write_piles(self) -> None:
        for pile in self.display.piles:
            name = phrase("{pile} ({size})", pile=pile.name, size=pile.size)
            self.text.insert("pen", f"{name}\n", "heading")
            self._write_runs(pile)

    def _write_runs(self, pile: ShownPile) -> None:
        for kind, many in pile.runs[-_MOST_RUNS:]:
            tile = self._tile(kind, NOBODY if pile.seat is None else pile.seat)
            self.text.window_create("pen", window=tile)
            if many > 1:
                self.text.insert("pen", f"× {many}  ", ())
        if pile.runs:
            self.text.insert("pen", "\n", ())

    def _tile(self, kind: int, owner: int) -> tk.Canvas:
        size = _PILE_FIGURE
        tile = tk.Canvas(self.text, width=size, height=size, highlightthickness=0)
        tile.configure(background=COLOURS["panel"])
        self._pictures.put(tile, self.art.figure(kind, owner), (size / 2, size / 2), size)
        return tile

    def _write_instructions(self) -> None:
        if instructions := self.display.manifest.instructions:
            self.text.insert("end", f"{phrase('How to play')}\n", "heading")
            self.text.insert("end", "\n".join(instructions) + "\n", ())
        self.text.insert("end", self.art.credit, "small")
