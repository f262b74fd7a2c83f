"""Makes the functions that a program spends its time in quicker, and slower to compile.

The result holds `Goto` and `Label`, which only the WebAssembly target prints.
"""

from dataclasses import replace
from functools import lru_cache

from generators.kernel.prune import prune
from generators.kernel.tree import Function, Program
from generators.kernel.walk import callees, nodes_in
from generators.optimiser.effects import Effects
from generators.optimiser.evaluator import Evaluator
from generators.optimiser.promotion import promoted
from generators.optimiser.sizes import Sizes, TooLarge
from generators.optimiser.straight import Straightened
from generators.optimiser.tidying import tidied

BUDGET = 60_000
"""The most nodes that are made. Past it, the functions that are left stay as they were written."""


@lru_cache(maxsize=8)  # an edit of looks, texts or screens leaves the program as it was
def optimise(program: Program, *hot: str) -> Program:
    """Reworks the hot functions, innermost first, and then whatever they still call."""
    functions, effects = Straightened(program), Effects(program)
    sizes = Sizes(program, functions)

    def reworked(name: str) -> Function:
        evaluator = Evaluator(program, functions, effects, sizes, name)
        try:
            function = tidied(evaluator.function())
        except TooLarge:
            sizes.is_frugal = True
            return reworked(name)
        if name not in hot:
            return function
        return tidied(promoted(function, effects, evaluator.reasoner, program.cell_count))

    made: dict[str, Function] = {}
    waiting = list(hot)
    for name in waiting:
        if name not in made and functions.get(name) and sum(sizes.made.values()) < BUDGET:
            made[name] = reworked(name)
            nodes = nodes_in(made[name].body or ())
            sizes.made[name] = len(nodes)
            waiting += callees(nodes)
    kept = tuple(made.get(function.name, function) for function in program.functions)
    return prune(replace(program, functions=kept))
