"""The rules of kernel Python that concern a whole program."""

from graphlib import CycleError, TopologicalSorter

from generators.kernel.front_end.catalogue import Catalogue, Routine
from generators.kernel.tree import ArrayOf, New, NewArray, Scalar
from generators.kernel.walk import callees, nodes_in


def check_program(catalogue: Catalogue, exports: list[str]) -> None:
    routines = {routine.name: routine for routine in catalogue.routines if routine.function}
    callers: dict[str, list[Routine]] = {name: [] for name in routines}
    allocating = []
    for routine in routines.values():
        assert routine.function
        nodes = nodes_in(routine.function.body or ())
        for name in callees(nodes).keys() & routines.keys():
            callers[name].append(routine)
        if any(isinstance(node, New | NewArray) for node in nodes):
            allocating.append(routine)
    _refuse_recursion(routines, callers)
    for routine in allocating:
        _check_callers(routine, routine, callers, exports)
    _check_copies(catalogue)


def _refuse_recursion(routines: dict[str, Routine], callers: dict[str, list[Routine]]) -> None:
    graph = {name: [caller.name for caller in found] for name, found in callers.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1]
        first = routines[cycle[0]]
        reason = f"no function may call itself: {' calls '.join(cycle)}"
        raise first.source.error(first.node, reason) from None


def _check_callers(
    allocator: Routine, routine: Routine, callers: dict[str, list[Routine]], exports: list[str]
) -> None:
    """Memory is never freed, so every path to an allocation has to start in an `__init__`."""
    if routine.is_initialiser:
        return
    if routine is not allocator and (routine.name in exports or not callers[routine.name]):
        reason = f"`{allocator.name}` allocates, so only `__init__` may lead to it"
        raise routine.source.error(routine.node, reason)
    for caller in callers[routine.name]:
        _check_callers(allocator, caller, callers, exports)


def _check_copies(catalogue: Catalogue) -> None:
    """Plain Python would copy every list, and compiled code only those inside the record."""
    for shape, source, node in catalogue.copies:
        for field in shape.fields.values():
            is_plain = isinstance(field.type, ArrayOf) and isinstance(field.type.element, Scalar)
            if is_plain and not field.length:
                raise source.error(
                    node,
                    f"`{field.name}` has no constant length, so it cannot be copied: "
                    "keep it in a record of its own, which is left alone",
                )
