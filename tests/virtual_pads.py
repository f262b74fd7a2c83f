"""Gamepads that SDL itself makes up, and treats as any other."""

import ctypes
from importlib import import_module

SOUTH, EAST, NORTH, START, DOWN = 0, 1, 3, 6, 12
_GAME_CONTROLLER = 1


class VirtualPad:
    """SDL must have been started."""

    def __init__(self):
        sdl = self._sdl = ctypes.CDLL(import_module("pygame._sdl2.controller").__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
        self._stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        for trigger in (4, 5):
            sdl.SDL_JoystickSetVirtualAxis(self._stick, trigger, ctypes.c_int16(-32768))

    def set_button(self, button, is_down):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, int(is_down))

    def tilt(self, right):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, 0, ctypes.c_int16(int(right * 32767)))

    def unplug(self):
        sdl = self._sdl
        own = sdl.SDL_JoystickInstanceID(self._stick)
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == own:
                sdl.SDL_JoystickDetachVirtual(index)
