"""Reads what a host supplies to an open build: options, first values, set-up and outline."""

from typing import TYPE_CHECKING

from generators.compiler import code
from generators.kernel.fold import apply
from generators.kernel.tree import (
    CELLS,
    INT,
    ArrayOf,
    Block,
    Const,
    Expr,
    ForRange,
    Local,
    Op,
    Scalar,
    Table,
    TableOf,
)

if TYPE_CHECKING:
    from generators.compiler.assembly import Assembly


def supplied_option(assembly: "Assembly", index: int) -> Expr:
    """A choice is its number from 1."""
    return code.item(_table(assembly, "OPTION_VALUES"), Const(index))


def supplied_start(assembly: "Assembly", name: str) -> Expr:
    index = [variable.name for variable in assembly.game.variables].index(name)
    return code.item(_table(assembly, "FIRST_VALUES"), Const(index))


def supplied_side(assembly: "Assembly", axis: int) -> Expr:
    return code.item(_table(assembly, "BOARD_SIZE"), Const(axis))


def supplied_cells(assembly: "Assembly", index: int) -> Expr:
    return code.item(_table(assembly, "BOARD_SETS", CELLS), Const(index))


def supplied_set_up(assembly: "Assembly") -> Block:
    """Each group of tokens has its cells, and a kind, an owner and a count after their number."""
    numbers, group = _table(assembly, "SET_OUT"), Local("group", INT)
    first = apply(Op.MULTIPLY, group, Const(3))
    what = (code.item(numbers, apply(Op.ADD, first, Const(at))) for at in (1, 2, 3))
    cells = code.item(_table(assembly, "SET_OUT_CELLS", CELLS), group)
    count = code.item(numbers, code.ZERO)
    return (ForRange(group, code.ZERO, count, code.do("set_out", cells, *what)),)


def supplied_joints(assembly: "Assembly") -> Block:
    """After the table's own length, each cell of a large token has its spot and its joints."""
    table, at = _table(assembly, "JOINTS"), Local("at", INT)
    spot, joints = (code.item(table, apply(Op.ADD, at, Const(field))) for field in (0, 1))
    end = code.item(table, code.ZERO)
    return (ForRange(at, Const(1), end, code.do("join_up", spot, joints), 2),)


def supplied_placings(assembly: "Assembly") -> Expr:
    return _table(assembly, "PLACINGS")


def _table(assembly: "Assembly", name: str, element: Scalar = INT) -> TableOf:
    assembly.tables[name] = Table(name, element, (), is_supplied=True)
    return TableOf(name, ArrayOf(element))
