import itertools
import random
from collections import Counter

import pytest

from generators.kernel.front_end import read_program
from generators.targets.python import load_python
from generators.targets.wasm import print_wasm
from runtime_player.kernel.chance import CHANCE_SIZE, chance_below, next_chance, seed_chance
from runtime_player.kernel.subset import ints
from runtime_player.wasm import Machine


def sfc32(a, b, c, counter):
    while True:
        output = (a + b + counter) % 2**32
        counter = (counter + 1) % 2**32
        a, b, c = b ^ b >> 9, (c + (c << 3)) % 2**32, ((c << 21 | c >> 11) + output) % 2**32
        yield output


@pytest.fixture(params=["plain", "printed", "wasm"])
def target(request):
    """How to call a function by name, and how to make an array."""
    functions = (seed_chance, next_chance, chance_below)
    program = read_program(*functions)
    if request.param == "wasm":
        machine = Machine(print_wasm(program))
        return machine.call, machine.ints
    plain = {function.__name__: function for function in functions}
    found = plain if request.param == "plain" else vars(load_python(program, checked=True))
    return (lambda name, *arguments: found[name](*arguments)), ints


def seeded(target, words):
    call, allocate = target
    chance, seed = allocate(CHANCE_SIZE), allocate(CHANCE_SIZE)
    seed[:] = [half for word in words for half in (word & 0xFFFF, word >> 16)]
    call("seed_chance", chance, seed)
    return chance


@pytest.mark.parametrize(
    "words", [[0] * 4, [2**32 - 1] * 4, random.Random(1).sample(range(2**31), 4), [1, 2, 3, 0xFFF0]]
)
def test_halves_give_the_same_numbers_as_whole_words(target, words):
    call, chance = target[0], seeded(target, words)
    expected = [output >> 2 for output in itertools.islice(sfc32(*words), 12, 512)]
    assert [call("next_chance", chance) for _ in expected] == expected


def test_a_limit_that_does_not_divide_the_range_favours_no_number(target):
    call, chance, third = target[0], seeded(target, [5, 6, 7, 8]), 2**28
    counts = Counter(call("chance_below", chance, 3 * third) // third for _ in range(3000))
    assert sorted(counts) == [0, 1, 2]
    assert all(900 < count < 1100 for count in counts.values())
