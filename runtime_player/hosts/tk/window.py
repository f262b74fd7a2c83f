"""The window, which passes input and time on to the screens and their session."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from time import monotonic
from tkinter import filedialog

from model.saving import write_atomically
from model.wording import phrase
from runtime_player.console.pad_sense import Stroke
from runtime_player.console.scene import Mark
from runtime_player.hosts.gamepads import Gamepads
from runtime_player.hosts.pads import PAUSE_KEY
from runtime_player.hosts.tk.keyboard import Keyboard
from runtime_player.hosts.tk.log_pane import LogPane
from runtime_player.hosts.tk.presenting import PresentationMenu
from runtime_player.hosts.tk.screen import ScreenCanvas
from runtime_player.hosts.tk.steering import control_after, control_at, control_towards
from runtime_player.input_names import mouse_input
from runtime_player.narration import SWITCHING_KEYS
from runtime_player.presentation.wishes import PRESENTATION_KEY, users_wishes
from runtime_player.replay import REPLAY_SUFFIX, write_replay
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownButton

_WINDOW_SIZE = 980, 720
_ARROW_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_RESIZE_WAIT = 40  # milliseconds in which a window that is being dragged comes to rest
_SPARE_TIME = 100  # milliseconds until anything is due, in which a figure can be painted ahead


class GameWindow:
    def __init__(self, root: tk.Tk, screens: Screens, title: str) -> None:
        self.root, self.screens = root, screens
        self._wishes = users_wishes()
        screens.presentation = self._wishes.presentation
        self.presentations = PresentationMenu(root, self._wishes, partial(self._act, self._present))
        self.view = ScreenCanvas(root, screens, self._act)
        self.easel = self.view.easel
        self.log = LogPane(root, self.view.canvas)
        self._timer = self._resizing = ""
        self._pressed: Hashable = None  # the control under the pointer when it went down
        self._is_on_board = False
        self._bind_input()
        room = root.winfo_screenwidth() - 40, root.winfo_screenheight() - 100
        root.title(title)
        root.geometry("{}x{}".format(*map(min, _WINDOW_SIZE, room)))
        root.minsize(360, 360)
        self.view.canvas.pack(fill="both", expand=True)
        self.view.canvas.focus_set()

    def _bind_input(self) -> None:
        canvas = self.view.canvas
        Keyboard(canvas, self._press_key, self._release_key)
        bindings: dict[str, Callable[[tk.Event[tk.Canvas]], object]] = {
            "<Configure>": self._resize_soon,
            "<ButtonPress-1>": self._press,
            "<B1-Motion>": self._drag,
            "<ButtonRelease-1>": self._release,
            "<ButtonPress-2>": lambda _: self._press_key(mouse_input("middle"), False),
            "<ButtonRelease-2>": lambda _: self._release_key(mouse_input("middle")),
            "<ButtonPress-3>": lambda _: self._press_key(mouse_input("right"), False),
            "<ButtonRelease-3>": lambda _: self._release_key(mouse_input("right")),
            "<Motion>": self._hover,
            "<MouseWheel>": lambda event: canvas.yview_scroll(
                -1 if event.delta > 0 else 1, "units"
            ),
            "<Button-4>": lambda _: canvas.yview_scroll(-1, "units"),
            "<Button-5>": lambda _: canvas.yview_scroll(1, "units"),
            "<Tab>": lambda _: self._tab(1),
            "<<PrevWindow>>": lambda _: self._tab(-1),
            "<Shift-Tab>": lambda _: self._tab(-1),
            "<<Undo>>": lambda _: self._shortcut("take_back"),
            "<Control-n>": lambda _: self._shortcut("play"),
            f"<{PRESENTATION_KEY}>": lambda _: self.presentations.open(),
            "<F11>": lambda _: self.root.attributes("-fullscreen", not self._is_full_screen()),
            "<Control-s>": lambda _: self._save_replay(),
        }
        for key, name in SWITCHING_KEYS.items():
            bindings[f"<{key}>"] = partial(self._flip, name)
        for sequence, action in bindings.items():
            canvas.bind(sequence, action)
        canvas.bind("<FocusOut>", lambda _: self._act(self._lose_focus), add=True)
        for widget in (canvas, self.root):
            widget.bind("<Control-q>", lambda _: self.root.quit())
        self.root.protocol("WM_DELETE_WINDOW", self.root.quit)

    def _present(self) -> None:
        self.screens.presentation = self._wishes.presentation
        self.view.resize(self.view.canvas.winfo_width(), self.view.canvas.winfo_height())

    def _flip(self, name: str, _: object) -> None:
        self._wishes.switch(name, not getattr(self._wishes.presentation, name))
        self._act(self._present)

    def _is_full_screen(self) -> bool:
        return bool(self.root.attributes("-fullscreen"))

    def _resize_soon(self, event: "tk.Event[tk.Canvas]") -> None:
        wait = _RESIZE_WAIT if self._resizing else 0
        if self._resizing:
            self.root.after_cancel(self._resizing)
        resize = partial(self.view.resize, event.width, event.height)
        self._resizing = self.root.after(wait, self._act, resize)

    # The pointer.

    def _point(self, event: "tk.Event[tk.Canvas]") -> tuple[float, float]:
        """The table is told of it."""
        point = event.x, self.view.canvas.canvasy(event.y)
        if self.view.board and self.view.cloth:
            self.view.cloth.point(*point)
        return point

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        point, board = self._point(event), self.view.board
        self.view.canvas.focus_set()
        self._pressed = control_at(self.easel.controls, *point)
        self._is_on_board = self._pressed is None and board is not None
        if self._is_on_board and self.screens.controls.meaning(mouse_input("left")):
            self._is_on_board = False
            self._focus_on(None)
            self._press_key(mouse_input("left"), False)
        elif board and self._is_on_board:
            self._focus_on(None)
            self._act(self.screens.session.press, *board.frame.to_cells(*point))
        else:
            self._drag(event)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        point, control = self._point(event), self.easel.controls.get(self._pressed)
        if self.view.board and self._is_on_board:
            self._act(self.screens.session.drag, *self.view.board.frame.to_cells(*point))
        elif control and control.slide:
            control.slide(max(0, min(1, (point[0] - control.box.left) / control.box.width)))

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        point, name = self._point(event), self._pressed
        self._release_key(mouse_input("left"))
        if self.view.board and self._is_on_board:
            self._act(self.screens.session.release, *self.view.board.frame.to_cells(*point))
        elif name is not None and name == control_at(self.easel.controls, *point):
            if self.easel.controls[name].takes_focus and not self.view.board:
                self.easel.focus = name
            self._use(name)
        self._pressed, self._is_on_board = None, False

    def _hover(self, event: "tk.Event[tk.Canvas]") -> None:
        if (name := control_at(self.easel.controls, *self._point(event))) != self.easel.hover:
            self.easel.hover = name
            self.view.canvas.configure(cursor="" if name is None else "hand2")
            self._act(self.view.outdate)
        elif self.view.board and self.view.cloth:
            self.view.cloth.update()

    # The keyboard. With a board in sight, the keys are the game's until Tab is pressed.

    def _press_key(self, name: str, is_repeat: bool, in_menus: str | None = None) -> None:
        """Or a button of the mouse, or of a gamepad, which stands for a key `in_menus`."""
        session, meant = self.screens.session, self.screens.controls.meaning(name)
        if self.screens.controls.is_waiting:
            if not is_repeat:
                self._act(self.screens.catch, name)
            return
        is_on_board = self.view.board and self.easel.focus not in self.easel.controls
        if is_on_board and session.ask_narrator("" if meant and name != "enter" else name):
            self._act(session.catch_up)
            return
        name = name if in_menus is None else in_menus
        is_ticking = session.manifest.tick_rate > 0
        is_playing = self.view.board and not session.is_over()
        if is_on_board and meant:
            if not (is_repeat and is_ticking):
                self._act(session.key, *meant)
        elif name in _ARROW_WAYS:
            self._steer(_ARROW_WAYS[name])
        elif is_repeat:
            pass
        elif name == mouse_input("right"):
            self._act(session.cancel)
        elif name in ("tab", "backtab"):
            self._tab(1 if name == "tab" else -1)
        elif name in ("enter", "space"):
            self._use(self.easel.focus)
        elif name == "escape":
            self._escape()
        elif name == PAUSE_KEY and (is_playing or self.screens.shown().name == "Pause"):
            self._act(self.screens.back)

    def _release_key(self, name: str) -> None:
        if pad_key := self.screens.controls.meaning(name):
            self._act(self.screens.session.key_up, *pad_key)

    def listen_to_pads(self, pads: Gamepads) -> None:
        for name, in_menus, stroke in pads.strokes():
            if stroke == Stroke.UP:
                self._release_key(name)
            elif self.root.tk.call("focus"):
                self._press_key(name, stroke == Stroke.REPEAT, in_menus)
        self.root.after(pads.wait(), self.listen_to_pads, pads)

    def _lose_focus(self) -> None:
        """Only to another program, and not to the field of a name."""
        session = self.screens.session
        if self.view.board and not self.root.tk.call("focus"):
            session.lose_focus()
            if session.manifest.tick_rate and not session.is_over():
                self.screens.back()

    def _escape(self) -> None:
        session = self.screens.session
        is_selected = any(mark == Mark.SELECTED for _, mark in session.display.marks)
        if self.view.board and self.easel.focus in self.easel.controls:
            self._focus_on(None)
        elif self.view.board and (is_selected or session.console.holds_card()):
            self._act(session.cancel)
        else:
            self._act(self.screens.back)

    def _tab(self, steps: int) -> str:
        self._focus_on(control_after(self.easel.controls, self.easel.focus, steps))
        return "break"

    def _steer(self, way: tuple[int, int]) -> None:
        controls, here = self.easel.controls, self.easel.focus
        turn = controls[here].turn if here in controls else None
        if way[0] and turn:
            turn(way[0])
        elif here in controls and (ahead := control_towards(controls, here, way)) is not None:
            self._focus_on(ahead)
        else:
            self._tab(sum(way))

    def _focus_on(self, name: Hashable) -> None:
        if name != self.easel.focus:
            self.easel.focus = name
            self._act(self.view.outdate)
            if name in self.easel.controls:
                self.view.scroll_to(self.easel.controls[name].box)

    def _use(self, name: Hashable) -> None:
        if control := self.easel.controls.get(name):
            if self.view.board and control.press:
                self.easel.focus = None
            self.view.outdate()
            if control.press:
                control.press()
            elif control.turn:
                control.turn(1)

    def _shortcut(self, action: str) -> None:
        """It does only what a button in sight does."""
        for item in self.screens.shown().seen():
            if isinstance(item, ShownButton) and item.action == action:
                self._act(self.screens.press, item.key)
                return

    # Time.

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        began = monotonic()
        if self.view.board:
            self.screens.session.catch_up()
        action(*arguments)
        self._refresh(began)

    def _wake(self) -> None:
        began = monotonic()
        self.screens.wake()
        self._refresh(began)

    def _refresh(self, began: float) -> None:
        """The time that drawing took comes off the wait."""
        screens, root = self.screens, self.root
        self.view.update()
        self.log.follow(screens, self.view.shown, is_at_board=self.view.board is not None)
        if shared := screens.take_shared():
            root.clipboard_clear()
            root.clipboard_append(str(shared))
            self.view.tell(phrase("Copied, ready to paste: {text}", text=shared))
        if screens.wants_to_close:
            root.quit()
        due = screens.wake_after()
        root.update_idletasks()
        if self._timer:
            root.after_cancel(self._timer)
        board = self.view.board
        if board and (due is None or due > _SPARE_TIME) and board.paint_ahead():
            due = 0
        spent = int((monotonic() - began) * 1000)
        self._timer = "" if due is None else root.after(max(1, due - spent), self._wake)

    def _save_replay(self) -> None:
        name = filedialog.asksaveasfilename(
            defaultextension=REPLAY_SUFFIX, initialfile=f"game{REPLAY_SUFFIX}"
        )
        try:
            if name:
                write_atomically(Path(name), write_replay(self.screens.session.replay()).encode())
        except OSError as error:
            self.view.tell(phrase("The replay was not saved: {reason}.", reason=error.strerror))
