"""The system's accessibility settings. Tk has no call for them, and Qt only from 6.10."""

import ctypes
import os
import subprocess
import sys
from typing import ClassVar

_GET_HIGH_CONTRAST, _GET_CLIENT_AREA_ANIMATION = 0x42, 0x1042
_LONGEST_ASKING = 1  # second


class _HighContrast(ctypes.Structure):
    _fields_: ClassVar = [
        ("size", ctypes.c_uint),
        ("flags", ctypes.c_uint32),
        ("scheme", ctypes.c_void_p),
    ]


def system_wishes() -> dict[str, bool]:
    """Some fields of a Presentation."""
    if sys.platform == "win32":
        ask = ctypes.windll.user32.SystemParametersInfoW
        contrast, animates = _HighContrast(ctypes.sizeof(_HighContrast)), ctypes.c_int(1)
        ask(_GET_HIGH_CONTRAST, contrast.size, ctypes.byref(contrast), 0)
        ask(_GET_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animates), 0)
        return {"contrast": bool(contrast.flags & 1), "calm": not animates.value}
    if sys.platform == "darwin":
        read = "defaults", "read", "com.apple.universalaccess"
        return {
            "contrast": _answer_of(*read, "increaseContrast") == "1",
            "calm": _answer_of(*read, "reduceMotion") == "1",
        }
    if "XDG_CURRENT_DESKTOP" not in os.environ:
        return {}
    get, desktop = ("gsettings", "get"), "org.gnome.desktop"
    return {
        "contrast": _answer_of(*get, f"{desktop}.a11y.interface", "high-contrast") == "true",
        "calm": _answer_of(*get, f"{desktop}.interface", "enable-animations") == "false",
    }


def _answer_of(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=_LONGEST_ASKING)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.strip()
