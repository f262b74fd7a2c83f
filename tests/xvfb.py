"""A private X server with a real pointer and keyboard. Tests ask for the `xvfb` fixture."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

PATIENCE = 30  # seconds


def required_program(*names):
    """The first of these on the PATH. Without one the test is skipped, except in CI."""
    for name in names:
        if found := shutil.which(name):
            return found
    return missing(names[0])


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def eventually(look, what):
    """Waits until `look()` gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.05)
    return seen


class Screen:
    """There is no window manager: keys go to the window under the pointer."""

    def __init__(self, display):
        self.display = display
        self.env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.env.pop("WAYLAND_DISPLAY", None)

    @contextmanager
    def running(self, *command, **popen):
        """Starts a program on this screen, and ends it afterwards."""
        with subprocess.Popen([str(part) for part in command], env=self.env, **popen) as process:
            try:
                yield process
            finally:
                process.kill()

    def xdotool(self, *args, check=True):
        command = ["xdotool", *map(str, args)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE, check=check
        )
        return done.stdout.strip()

    def window(self, title):
        """The id of the visible window whose title matches this regular expression."""
        search = ("search", "--onlyvisible", "--name", title)
        return eventually(lambda: self.xdotool(*search, check=False), title).split()[0]

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "mousedown", 1, "mouseup", 1)

    def drag(self, start, end, steps=8):
        self.xdotool("mousemove", *map(round, start), "mousedown", 1)
        for step in range(1, steps + 1):
            point = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            self.xdotool("mousemove", *point, "sleep", 0.02)
        self.xdotool("mouseup", 1)

    def press(self, *keys):
        self.xdotool("key", *keys)


@pytest.fixture
def xvfb():
    required_program("xdotool")
    # With -displayfd the server picks a free display, and names it once it is ready.
    options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    command = [required_program("Xvfb"), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield Screen(f":{number}")
        finally:
            server.terminate()
