"""Edits to a board's markings. Those that an edit does not touch stay exactly as written."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from model.cells import Cell
from model.game import Marking
from model.zones import cells_value, literal_cells, ordered_cells, path_value

_Marking = TypeVar("_Marking", bound=Marking)
Join = tuple[Cell, Cell]


def cells_of(marking: Marking | None) -> frozenset[Cell]:
    return (marking and literal_cells(marking.cells)) or frozenset()


def chain_of(marking: Marking | None) -> tuple[Cell, ...]:
    return (marking and ordered_cells(marking.cells)) or ()


def has_comments(marking: Marking) -> bool:
    return bool(marking.notes or marking.remark)


def with_cells(marking: Marking | None, cells: Iterable[Cell]) -> Marking:
    value = cells_value(cells)
    return marking.model_copy(update={"cells": value}) if marking else Marking(cells=value)


def with_chain(marking: Marking | None, chain: Iterable[Cell]) -> Marking:
    value = path_value(chain)
    return marking.model_copy(update={"cells": value}) if marking else Marking(cells=value)


def marked(markings: Iterable[Marking], field: str) -> dict[Cell, str]:
    """Each cell's colour or text. A later marking covers an earlier one."""
    found: dict[Cell, str] = {}
    for marking in markings:
        found |= dict.fromkeys(cells_of(marking), getattr(marking, field))
    return found


def remarked(
    markings: Sequence[_Marking], kind: type[_Marking], field: str, wanted: Mapping[Cell, str]
) -> tuple[_Marking, ...]:
    """The markings that give each cell its wanted colour or text."""
    groups: defaultdict[str, set[Cell]] = defaultdict(set)
    for cell, value in wanted.items():
        groups[value].add(cell)
    old = [cells_of(marking) for marking in markings]
    values = [getattr(marking, field) for marking in markings]
    new = [groups[value] & cells for value, cells in zip(values, old, strict=True)]
    for value, cells in zip(values, new, strict=True):
        groups[value] -= cells
    for value, cells in zip(values, new, strict=True):
        cells |= groups.pop(value, set())
    kept = (
        marking if now == was else marking.model_copy(update={"cells": cells_value(now)})
        for marking, was, now in zip(markings, old, new, strict=True)
        if now or not was or has_comments(marking)
    )
    added = (
        kind.model_validate({"cells": cells_value(cells), field: value})
        for value, cells in groups.items()
    )
    return (*kept, *added)


def broken(
    markings: Iterable[Marking], is_gone: Callable[[Cell, Cell], bool], shortest: int
) -> tuple[Marking, ...]:
    """Breaks chains at the joins that are gone, and drops the pieces that are left too short."""
    result: list[Marking] = []
    for marking in markings:
        pieces: list[list[Cell]] = []
        for cell in chain_of(marking):
            if not pieces or is_gone(pieces[-1][-1], cell):
                pieces.append([])
            pieces[-1].append(cell)
        if len(pieces) > 1:
            result += _written(marking, [piece for piece in pieces if len(piece) >= shortest])
        else:
            result.append(marking)
    return tuple(result)


def tidied(lines: Sequence[Marking], erased: Iterable[Cell] = ()) -> tuple[Marking, ...]:
    """A point needs a line of its own only while nothing is joined to it."""
    chains = [chain_of(line) for line in lines]
    needless = {*erased, *(point for chain in chains if len(chain) > 1 for point in chain)}
    result: list[Marking] = []
    for line, chain in zip(lines, chains, strict=True):
        result += _written(line, []) if len(chain) == 1 and chain[0] in needless else [line]
        needless.update(chain)
    return tuple(result)


def _written(marking: Marking, pieces: Sequence[Sequence[Cell]]) -> list[Marking]:
    """The first piece has the comments."""
    pieces = pieces or ([()] if has_comments(marking) else [])
    return [with_chain(None if index else marking, piece) for index, piece in enumerate(pieces)]
