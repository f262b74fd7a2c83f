"""Chooses the functions whose bodies are printed in place of their calls."""

from collections import Counter
from functools import cache

from generators.kernel.tree import Call, Function, Program
from generators.kernel.walk import nodes_in

SMALL = 400
"""The most nodes, with those inlined into it, in a function that is inlined wherever it is used."""
LARGE = 3000
"""The same for a function that has one caller."""
HUGE = 12_000
"""A function that would outgrow this keeps its calls: compiling it would take gigabytes."""
BUDGET = 100_000
"""The most nodes that a whole program gains."""


def worth_inlining(program: Program) -> dict[str, dict[str, Function]]:
    """For each function that is printed, those that are inlined into it."""
    functions = {
        function.name: function
        for function in program.functions
        if function.body is not None and not function.name.endswith(".__init__")
    }
    nodes = {function.name: nodes_in(function.body or ()) for function in program.functions}
    calls = {
        name: [node.function for node in found if type(node) is Call]
        for name, found in nodes.items()
    }
    uses = Counter(callee for callees in calls.values() for callee in callees)

    @cache
    def size(name: str) -> int:
        return len(nodes[name]) + sum(size(callee) for callee in calls[name] if is_inlined(callee))

    def is_inlined(name: str) -> bool:
        return name in functions and size(name) <= (LARGE if uses[name] == 1 else SMALL)

    inlined = {name: function for name, function in functions.items() if is_inlined(name)}
    waiting = [name for name in nodes if name not in inlined or name in program.exports]
    plans: dict[str, dict[str, Function]] = {}
    left = BUDGET
    for name in waiting:
        if name not in plans:
            gain = size(name) - len(nodes[name])
            if size(name) <= HUGE and gain <= left:
                plans[name], left = inlined, left - gain
            else:
                plans[name] = {}
                waiting += calls[name]
    return plans
