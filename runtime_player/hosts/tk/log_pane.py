"""Narration as a log beside the game. Tk has no voice."""

import tkinter as tk

from model.wording import phrase
from runtime_player.narration import Logbook, Utterance
from runtime_player.screens.reading import ScreenReading
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownScreen

_NO_VOICE = phrase(
    "A script has no voice, so narration is shown as text. The web page and Meeplesmith can speak."
)


class LogPane:
    def __init__(self, root: tk.Tk, beside: tk.Widget) -> None:
        self._beside = beside
        self.text = tk.Text(root, width=34, wrap="word", font="TkTextFont", state="disabled")
        self.text.configure(background="#14171f", foreground="#ffffff", relief="flat", takefocus=0)
        self.text.configure(padx=10, pady=10, spacing3=6, highlightthickness=0)
        self._book, self._reading = Logbook(), ScreenReading()
        self._was_spoken = False

    def follow(self, screens: Screens, shown: ShownScreen | None, *, is_at_board: bool) -> None:
        wishes = screens.presentation
        if not (wishes.text or wishes.speech):
            self.text.pack_forget()
            return
        self.text.pack(side="right", fill="y", before=self._beside)
        news = [Utterance(_NO_VOICE)] if wishes.speech and not self._was_spoken else []
        self._was_spoken = wishes.speech
        news += [Utterance(said)] if shown and (said := self._reading.news(shown)) else []
        news += self._book.news_of(screens.session.narrate() if is_at_board else None)
        for utterance in news:
            self._book.add(utterance)
        if news:
            self.text.configure(state="normal")
            self.text.replace("1.0", "end", "\n".join(map(str, self._book.lines())))
            self.text.configure(state="disabled")
            self.text.see("end")
