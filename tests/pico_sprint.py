"""Runs an emulated Pico's core many times faster than rp2040py does by itself.

Plain instructions go to `pico_sprint.c`. Peripherals, interrupts and the clock stay rp2040py's.
"""

import ctypes
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rp2040py.sio import RPSIO

from tests.xvfb import required_program

_CYCLE_NANOS = 8
_DIVISION_CYCLES = 8
SIO_STATE = ("div_dividend", "div_divisor", "div_quotient", "div_remainder", "div_csr", "spin_lock")


class _Core(ctypes.Structure):
    _fields_ = (
        ("memories", ctypes.c_void_p * 4),
        *((name, ctypes.c_uint32) for name in (*SIO_STATE, "divisions")),
        ("flags", ctypes.c_bool * 6),
    )


def _shared(name):
    """An attribute of rp2040py's SIO that is kept where the C has it too."""
    return property(
        lambda sio: getattr(sio.shared, name),
        lambda sio, value: setattr(sio.shared, name, int(value)),
    )


_SharedSio = type("SharedSio", (RPSIO,), {name: _shared(name) for name in SIO_STATE})


@cache
def _sprint():
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_suffix(".c"), f"{folder}/sprint.so"
        options = ("-O2", "-shared", "-fPIC")
        subprocess.run([required_program("gcc"), *options, source, "-o", built], check=True)
        sprint = ctypes.PyDLL(built).sprint
    sprint.restype = ctypes.c_uint64
    return sprint


class Sprinter:
    def __init__(self, mcu):
        self._core, self._clock, self._sprint = mcu.core, mcu.clock, _sprint()
        memories = (mcu.core.registers, mcu.bootrom, mcu.flash, mcu.sram)
        places = tuple(np.asarray(one).ctypes.data for one in memories)
        self._shared = mcu.sio.shared = _Core(places, *(getattr(mcu.sio, one) for one in SIO_STATE))
        self._pointer, mcu.sio.__class__ = ctypes.byref(self._shared), _SharedSio
        self._is_due = False
        self._alarm = mcu.clock.create_alarm(self._stop)

    def sprint(self, most):
        """Until it has run that many cycles, or the next instruction is not plain. Gives them."""
        core = self._core
        result = self._sprint(self._pointer, core.apsr | core.pm, most)
        core.apsr, core.pm, cycles = result, result & 1, result >> 32
        core.cycles += cycles + _DIVISION_CYCLES * self._shared.divisions
        return cycles

    def run(self, nanos):
        core, clock = self._core, self._clock
        self._is_due = False
        self._alarm.schedule(nanos)
        while not self._is_due:
            if core.waiting:
                clock.tick(clock.nanos_to_next_alarm)
                continue
            if not core.interrupts_updated:
                most = int(clock.nanos_to_next_alarm) // _CYCLE_NANOS
                clock.tick(self.sprint(most) * _CYCLE_NANOS)
            clock.tick(core.execute_instruction() * _CYCLE_NANOS)

    def _stop(self):
        self._is_due = True
