"""A Raspberry Pi Pico in rp2040py, running real MicroPython firmware.

It runs only when asked, by its own clock, so a test gives the same result on a busy machine.
`plugged_in()` instead keeps it running behind a serial port.
"""

import os
import pty
import select
import threading
import tty
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice, ResetCause
from rp2040py.external.key_mock import KeyMock
from rp2040py.external.st7735s import St7735s
from rp2040py.peripherals.dma import MULTI_CHAN_TRIGGER
from rp2040py.rp2040 import RP2040

from tests.pico_sprint import Sprinter
from tests.xvfb import missing

FIRMWARE = Path(
    os.environ.get("PICO_FIRMWARE")
    or Path(__file__).parents[2] / "shared/reference/pico-micropython-1.25.uf2"
)
FILES = slice(0xA0000, 0x200000)
"""Where in flash the firmware keeps its file system."""

_SPI_DATA = (0x4003C008, 0x40040008)
_STRIDE = 0.5  # the milliseconds between looks at whether a wait is over


class BoardError(Exception):
    """Code that was run on the board raised. This holds its traceback."""


class OwnPanel(St7735s):
    """The emulator's Waveshare 0.96."""

    def take(self, data):
        if not self._cs.output_value:
            receive = self._on_data if self._dc.output_value else self._on_command
            for byte in data:
                receive(byte)

    def rgb565(self):
        return np.frombuffer(bytes(self.frame_buffer), ">u2").reshape(self.height, self.width)


class Pico:
    """`parts` are wired to it: by default the emulator's own panel. The first is `panel`.

    It starts at power-on, with `files` (another's `files()`) or else an empty file system.
    """

    def __init__(self, *parts, files=None):
        if not FIRMWARE.exists():
            missing(f"{FIRMWARE.name}, or another image named by PICO_FIRMWARE,")
        self.parts = parts or (OwnPanel(),)
        self.panel = self.parts[0]
        self._board = BaseDevice(board=BoardSpec(mcu=RP2040, extras=(), image=FIRMWARE))
        self.mcu, self._cdc = self._board.mcu, self._board.cdc
        for part in self.parts:
            part.attach(self.mcu)
        self.heard = bytearray()
        self._to_say = bytearray()
        self._room = None
        self._keys = {}
        self._sprinter = Sprinter(self.mcu)
        self.mcu.clk_peri = 48_000_000  # as MicroPython sets it
        self._join_usb()
        self._speed_spi()
        self.mcu.flash[FILES] = _formatted() if files is None else files
        self.mcu.leave_reset()

    @property
    def now(self):
        """Milliseconds of the emulated clock."""
        return self.mcu.clock.nanos / 1e6

    def run(self, milliseconds):
        self.run_until(lambda: False, milliseconds, must=False)

    def run_until(self, is_done, milliseconds=30_000, *, must=True):
        end = self.now + milliseconds
        while not is_done():
            if self.now >= end:
                assert not must, f"the board took too long, and said {bytes(self.heard[-2000:])}"
                return
            self._sprinter.run(min(end - self.now + 1e-6, _STRIDE) * 1e6)

    def settle(self, quiet=40):
        """Runs until the board has slept through nearly all of that many milliseconds."""
        for _ in range(60_000 // quiet):
            cycles = self.mcu.core.cycles
            self.run(quiet)
            if self.mcu.core.cycles - cycles < quiet * 125_000 // 10:
                return
        raise AssertionError("the board never rests")

    def is_resting(self):
        return self.mcu.core.waiting

    def key(self, pin):
        """A button from this pin to ground, with `press()` and `release()`."""
        if pin not in self._keys:
            self._keys[pin] = KeyMock(pin, active_high=False)
            self._keys[pin].attach(self.mcu)
        return self._keys[pin]

    def click(self, pin, milliseconds=30):
        self.key(pin).press()
        self.run(milliseconds)
        self.key(pin).release()
        self.run(milliseconds)

    def reset(self):
        self._board.hard_reset()

    def cut_power(self):
        """And brings it back. Only flash is kept."""
        self._board.hard_reset(cause=ResetCause.POWER_ON)
        self.mcu.sram[:] = b"\xa5" * len(self.mcu.sram)

    def files(self):
        return bytes(self.mcu.flash[FILES])

    def say(self, data):
        self._to_say += data
        self._offer()

    def hear(self, ending, milliseconds=30_000):
        """What the board prints up to this."""
        self.run_until(lambda: ending in self.heard, milliseconds)
        before, _, self.heard[:] = self.heard.partition(ending)
        return bytes(before)

    def execute(self, code, milliseconds=120_000):
        """Interrupts the board, runs the code there, and gives what it prints."""
        self.run_until(lambda: self._cdc.dtr)
        self.say(b"\r\x03")
        self.settle(10)
        self.heard.clear()
        self.say(b"\r\x01")
        self.hear(b"to exit\r\n>")
        self.say(code.encode() + b"\x04")
        self.hear(b"OK")
        printed, error = self.hear(b"\x04", milliseconds), self.hear(b"\x04")
        if error:
            raise BoardError(error.decode())
        return printed.decode().replace("\r\n", "\n")

    def put(self, files):
        """Writes files, straight from the emulator's memory: far quicker than by the port."""
        self.execute("import os, uctypes")
        for name, data in files.items():
            steps = [str(folder) for folder in Path(name).parents[-2::-1]]
            self.mcu.flash[0x800000 : 0x800000 + len(data)] = data
            self.execute(
                f"for step in {steps}:\n try: os.mkdir(step)\n except OSError: pass\n"
                f"with open({name!r}, 'wb') as file:\n"
                f" file.write(uctypes.bytearray_at(0x10800000, {len(data)}))"
            )

    @contextmanager
    def plugged_in(self):
        """Gives the name of a serial port. Inside, only that may be used to reach the board."""
        near, far = pty.openpty()
        tty.setraw(far)
        os.set_blocking(near, False)
        unplugged = threading.Event()
        self.heard.clear()
        thread = threading.Thread(target=self._serve, args=(near, unplugged))
        thread.start()
        try:
            yield os.ttyname(far)
        finally:
            unplugged.set()
            thread.join()
            os.close(near)
            os.close(far)

    def _serve(self, near, unplugged):
        while not unplugged.is_set():
            is_idle = self.is_resting()
            wanted = [near] if self.heard else []
            readable, writable, _ = select.select([near], wanted, [], 0.005 if is_idle else 0)
            if readable:
                self.say(os.read(near, 4096))
            if writable:
                del self.heard[: os.write(near, self.heard)]
            self.run(5 if is_idle and not readable else 0.5)

    def _join_usb(self):
        """As a real host does, it sends nothing until it has bytes.

        The emulator's own sends empty packets, and the firmware never sleeps.
        """
        usb = self.mcu.usb_ctrl
        read, forget = usb.on_endpoint_read, usb.on_reset

        def on_read(endpoint, size):
            if endpoint == 0:
                read(endpoint, size)
            else:
                self._room = (endpoint, size)
                self._offer()

        def on_reset():
            self._room = None
            self._to_say.clear()
            forget()

        usb.on_endpoint_read, usb.on_reset = on_read, on_reset
        self._cdc.on_serial_data = self.heard.extend

    def _offer(self):
        if self._room and self._to_say:
            (endpoint, size), self._room = self._room, None
            self.mcu.usb_ctrl.endpoint_read_done(endpoint, bytes(self._to_say[:size]))
            del self._to_say[:size]

    def _speed_spi(self):
        """Hands a part all the bytes of a DMA transfer at once, and charges their wire time."""
        dma, write = self.mcu.dma, self.mcu.dma.write_uint32
        takers = {_SPI_DATA[p.spi_index]: p for p in self.parts if hasattr(p, "take")}

        def on_write(offset, value):
            if offset == MULTI_CHAN_TRIGGER:
                for channel in dma.channels:
                    if value >> channel.index & 1 and channel._write_addr in takers:
                        part, count = takers[channel._write_addr], channel._trans_count_reload
                        start = channel._read_addr - 0x20000000
                        part.take(bytes(self.mcu.sram[start : start + count]))
                        hertz = self.mcu.spi[part.spi_index].clock_frequency
                        # The SPI block rests for a clock and a half between bytes.
                        self.mcu.clock.tick(count * 9.5e9 / hertz)
                        return
            write(offset, value)

        dma.write_uint32 = on_write


@cache
def _formatted():
    pico = Pico(files=b"\xff" * (FILES.stop - FILES.start))
    pico.execute("pass")
    return pico.files()
