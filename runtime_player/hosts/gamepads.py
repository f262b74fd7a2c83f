"""Gamepads on the desktop, through pygame-ce where that is installed. Each is one person's."""

import os
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from time import monotonic_ns
from typing import Any, NamedTuple

from model.keys import MOST_PEOPLE, PAD_INPUTS
from runtime_player.console.pad_sense import FULL_TILT, PadSense, Stroke
from runtime_player.input_names import PAD_IN_MENUS, pad_input
from runtime_player.kernel.rules import NOTHING

# SDL's names, for PAD_INPUTS and then Start.
_SDL_CONTROLS = (
    *("BUTTON_A", "BUTTON_B", "BUTTON_X", "BUTTON_Y"),
    *("BUTTON_LEFTSHOULDER", "BUTTON_RIGHTSHOULDER", "AXIS_TRIGGERLEFT", "AXIS_TRIGGERRIGHT"),
    *("BUTTON_LEFTSTICK", "BUTTON_RIGHTSTICK"),
    *("BUTTON_DPAD_UP", "BUTTON_DPAD_DOWN", "BUTTON_DPAD_LEFT", "BUTTON_DPAD_RIGHT"),
    "BUTTON_START",
)
_SDL_FULL = 32768
PADS_FIRST_WAIT = 1000  # milliseconds, so that loading SDL does not hold up the window
_IN_USE_WAIT, _UNPLUGGED_WAIT = 8, 1000  # milliseconds


class PadStroke(NamedTuple):
    """`in_menus` is the key of the keyboard that it stands for where it is not bound, if any."""

    name: str
    in_menus: str
    stroke: Stroke


def has_gamepad_support() -> bool:
    return find_spec("pygame") is not None


class Gamepads:
    """A host asks for the `strokes`, and again after `wait` milliseconds."""

    def __init__(self) -> None:
        # SDL has no window here, and must leave the host its signals.
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")
        os.environ.update(SDL_NO_SIGNAL_HANDLERS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
        self._pygame = import_module("pygame")
        self._controllers = import_module("pygame._sdl2.controller")
        self._pygame.display.init()
        self._controllers.init()
        self._pads: dict[int, Any] = {}  # by person
        self._senses = [PadSense() for _ in range(MOST_PEOPLE)]
        self._then = monotonic_ns()

    def wait(self) -> int:
        return _IN_USE_WAIT if self._pads else _UNPLUGGED_WAIT

    def strokes(self) -> Iterator[PadStroke]:
        self._follow_plugs()
        milliseconds = (monotonic_ns() - self._then) // 1_000_000
        self._then += milliseconds * 1_000_000
        names = (*PAD_INPUTS, "start")
        for person, sense in enumerate(self._senses):
            sense.feel(*self._state(self._pads.get(person)), milliseconds)
            while (button := sense.next_button()) != NOTHING:
                name = names[button]
                yield PadStroke(pad_input(person, name), PAD_IN_MENUS.get(name, ""), sense.stroke)

    def _follow_plugs(self) -> None:
        """A new pad goes to the first person who has none."""
        events = self._pygame.event.get()
        self._pads = {person: pad for person, pad in self._pads.items() if pad.attached()}
        for event in events:
            free = [person for person in range(MOST_PEOPLE) if person not in self._pads]
            is_added = event.type == self._pygame.CONTROLLERDEVICEADDED
            if is_added and free and self._controllers.is_controller(event.device_index):
                pad = self._controllers.Controller(event.device_index)
                if pad not in self._pads.values():
                    self._pads[free[0]] = pad

    def _state(self, pad: Any) -> tuple[int, int, int]:
        if pad is None:
            return 0, 0, 0

        def reading(name: str) -> int:
            number = getattr(self._pygame, f"CONTROLLER_{name}")
            if name.startswith("AXIS"):
                return int(pad.get_axis(number)) * FULL_TILT // _SDL_FULL
            return int(pad.get_button(number)) * FULL_TILT

        down = (2 * reading(name) > FULL_TILT for name in _SDL_CONTROLS)
        buttons = sum(is_down << bit for bit, is_down in enumerate(down))
        return buttons, reading("AXIS_LEFTX"), reading("AXIS_LEFTY")
