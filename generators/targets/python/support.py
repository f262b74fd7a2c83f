"""The functions that printed Python calls. Each is printed only if it is used."""


def _guard(name: str, test: str, error: str) -> str:
    return (
        f"def {name}(value):\n    if not {test}:\n        raise {error} % value)\n    return value"
    )


SUPPORT = {
    "cells_in": """\
def cells_in(cells):
    # A set of cells is a number with bit n set for cell n.
    digits = bin(cells)
    found = []
    at = digits.rfind("1")
    while at > 0:
        found.append(len(digits) - 1 - at)
        at = digits.rfind("1", 0, at)
    return found""",
    "count_cells": """\
def count_cells(cells):
    return bin(cells).count("1")""",
    "checked_number": _guard(
        "checked_number", "-(2**31) <= value < 2**31", 'OverflowError("%d is beyond 32 bits"'
    ),
    "checked_shift": _guard("checked_shift", "0 <= value <= 30", 'ValueError("a shift by %d"'),
    "checked_divisor": _guard("checked_divisor", "value > 0", 'ValueError("a division by %d"'),
    "checked_index": _guard("checked_index", "value >= 0", 'IndexError("an index of %d"'),
    "checked_cell": _guard(
        "checked_cell",
        "(value >= 0 and EVERY_CELL >> value)",
        'IndexError("cell %d is off the board"',
    ),
}
