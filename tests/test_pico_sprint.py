"""The quick core does just what rp2040py's own does."""

from random import Random

from rp2040py.rp2040 import RP2040

from tests.pico_sprint import SIO_STATE, Sprinter

RAM, SPAN = 0x20000000, 0x1000
EDGES = (0, 1, 31, 32, 33, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0xFFFFFFF9, 0x10000100)
SIO = (0xD0000000, 0xD0000060, 0xD0000100)
SECOND_HALVES = (0x8F5F, 0x8310, 0x8810)


def state(mcu):
    core, sio = mcu.core, [int(getattr(mcu.sio, name)) % 2**32 for name in SIO_STATE]
    return list(core.registers), core.apsr, core.pm, core.cycles, sio, bytes(mcu.sram[:SPAN])


def test_every_opcode_has_the_same_result_and_cycles_or_is_left_alone():
    luck, quick, plain, taken = Random(1), RP2040(), RP2040(), 0
    sprinter, memory = Sprinter(quick), luck.randbytes(SPAN)
    for mcu in (quick, plain):
        mcu.flash[:SPAN] = memory[::-1]
    # Arithmetic, the divider and the mask have few opcodes and many edges.
    again = (*range(0x4000, 0x4800), *range(0x6000, 0x61C0), *range(0x6800, 0x69C0))
    for opcode in (*range(0x10000), *again * 8, *(0xB672, 0xF3BF, 0xF3EF, 0xF383) * 100):
        near = RAM + 0x400 + 4 * luck.randrange(64)
        values = (near, luck.randrange(64), luck.getrandbits(32), *map(luck.choice, (EDGES, SIO)))
        registers = [*luck.choices(values, k=13), near, luck.choice(values), near + 0x802]
        rest, flags = luck.choice((luck.getrandbits(16), *SECOND_HALVES)), luck.getrandbits(32)
        code = (rest << 16 | opcode).to_bytes(4, "little")
        for mcu in (quick, plain):
            mcu.sram[:SPAN] = memory
            mcu.sram[registers[15] - RAM : registers[15] - RAM + 4] = code
            for number, value in enumerate(registers):
                mcu.core.registers[number] = value
            mcu.core.apsr, mcu.core.pm = flags, flags & 1
        if sprinter.sprint(1):
            plain.core.execute_instruction()
            taken += 1
        assert state(quick) == state(plain), f"{opcode:04x}"
    assert taken > 45_000
