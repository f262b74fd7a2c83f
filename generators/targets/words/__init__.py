"""Lowers cell sets of any width to sets of one machine word, which is all that a target prints.

The lowered program may also hold `Tail` and `After`, and may shift a word by a variable count.
"""

from generators.kernel.tree import Program
from generators.targets.words.lowering import SCRATCH, Lowered
from generators.targets.words.narrow import NarrowLowering
from generators.targets.words.wide import WideLowering

__all__ = ["SCRATCH", "Lowered", "lower_sets"]

MOST_UNROLLED = 6
"""Sets of up to this many words live in locals. With 64 bits that covers a 19 × 19 board."""


def lower_sets(program: Program, word_size: int) -> Lowered:
    """The size of a word is a number of bits, and a power of two from 8 up."""
    if program.cell_count <= word_size:
        return Lowered(program, scratch_words=0)
    is_narrow = program.cell_count <= MOST_UNROLLED * word_size
    return (NarrowLowering if is_narrow else WideLowering)(program, word_size).lower()
