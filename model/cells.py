"""The names of cells: a1 is at bottom left, and the column after z is aa.

Exported scripts carry this module, so it needs only the standard library.
"""

import re

Cell = tuple[int, int]
"""A column and a row, both from 0."""


def column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("a") + letter)


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[0])}{cell[1] + 1}"


def named_cell(name: str) -> Cell | None:
    match = re.fullmatch(r"([a-z]{1,2})([1-9][0-9]{0,2})", name)
    if match is None:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(match[2]) - 1
