"""Short ways to write the kernel code that talks to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from generators.compiler.engine.rules import Rules, new_rules
from generators.kernel.fold import FALSE, NO_CELLS, TRUE, apply, choose
from generators.kernel.front_end import read_program
from generators.kernel.tree import (
    BOOL,
    CELLS,
    INT,
    ArrayOf,
    Assign,
    Block,
    Call,
    Const,
    Do,
    Expr,
    FieldOf,
    Function,
    If,
    Item,
    Local,
    Op,
    Program,
    RecordType,
    Scalar,
    Type,
)
from model.prepared import prepared
from model.vocabulary.word import Sort

SELF = Local("self", RecordType("Rules"))
ZERO, ONE = Const(0), Const(1)
NOWHERE, NOTHING, NOBODY = (Const(-1, INT, name) for name in ("NOWHERE", "NOTHING", "NOBODY"))

_TYPES = {Sort.FLAG: BOOL, Sort.CELLS: CELLS}
_ABSENT = {
    Sort.NUMBER: ZERO,
    Sort.FLAG: FALSE,
    Sort.CELL: NOWHERE,
    Sort.DIRECTION: ZERO,
    Sort.PLAYER: NOBODY,
    Sort.TEXT: ZERO,
    Sort.CELLS: NO_CELLS,
}


def type_of(sort: Sort) -> Scalar:
    return _TYPES.get(sort, INT)


def absent(sort: Sort) -> Const:
    """What a value is when there is none to be had."""
    return _ABSENT.get(sort, NOTHING)


@cache
def read_engine(rules: type[Rules], *searches: type) -> Program:
    name = "-".join([rules.__module__, *(search.__name__ for search in searches)])
    return prepared(name, lambda: read_program(rules, new_rules, *searches))


@cache
def engine_functions() -> dict[str, Function]:
    return {function.name: function for function in read_engine(Rules).functions}


@cache
def _field_types() -> dict[tuple[str, str], Type]:
    records = read_engine(Rules).records
    return {(record.name, field.name): field.type for record in records for field in record.fields}


def own(name: str, of: Expr = SELF) -> FieldOf:
    assert isinstance(of.type, RecordType)
    return FieldOf(of, name, _field_types()[of.type.name, name])


def call(method: str, *arguments: Expr, on: Expr = SELF) -> Call:
    assert isinstance(on.type, RecordType)
    function = engine_functions()[f"{on.type.name}.{method}"]
    return Call(function.name, (on, *arguments), function.result)


def do(method: str, *arguments: Expr, on: Expr = SELF) -> Block:
    return (Do(call(method, *arguments, on=on)),)


def given(call: Call, values: Mapping[Any, Expr]) -> Call:
    """The call with these values in place of some of its arguments."""
    return Call(call.function, tuple(values.get(one, one) for one in call.arguments), call.type)


def assign(target: Local | FieldOf | Item, value: Expr) -> Block:
    return (Assign(target, value),)


def item(array: Expr, index: Expr) -> Item:
    assert isinstance(array.type, ArrayOf)
    return Item(array, index, array.type.element)


def when(condition: Expr, then: Block, otherwise: Block = ()) -> Block:
    if isinstance(condition, Const):
        return then if condition.value else otherwise
    if not then:
        return (If(negation(condition), otherwise),) if otherwise else ()
    return (If(condition, then, otherwise),)


def negation(condition: Expr) -> Expr:
    return apply(Op.NOT, condition)


def equal(left: Expr, right: Expr) -> Expr:
    return apply(Op.EQUAL, left, right)


def unequal(left: Expr, right: Expr) -> Expr:
    return apply(Op.UNEQUAL, left, right)


def all_of(conditions: Iterable[Expr]) -> Expr:
    return _joined(Op.AND, list(conditions), TRUE)


def any_of(conditions: Iterable[Expr]) -> Expr:
    return _joined(Op.OR, list(conditions), FALSE)


def union(sets: Iterable[Expr]) -> Expr:
    return _joined(Op.BIT_OR, list(sets), NO_CELLS)


def overlap(*sets: Expr) -> Expr:
    return _joined(Op.BIT_AND, sets, NO_CELLS)


def _joined(op: Op, operands: Sequence[Expr], none: Const) -> Expr:
    """Long lists are halved, which keeps the tree shallow."""
    if len(operands) <= 1:
        return operands[0] if operands else none
    half = len(operands) - 1 if len(operands) <= 8 else len(operands) // 2
    return apply(op, _joined(op, operands[:half], none), _joined(op, operands[half:], none))


def select(index: Expr, options: Sequence[Expr], first: int = 0) -> Expr:
    """The option at an index, which may be read many times."""
    if all(option == options[0] for option in options):
        return options[0]
    half = len(options) // 2
    return choose(
        apply(Op.LESS, index, Const(first + half)),
        select(index, options[:half], first),
        select(index, options[half:], first + half),
    )


def stored(value: Expr) -> Expr:
    return apply(Op.NUMBER_OF, value) if value.type is BOOL else value


def loaded(number: Expr, sort: Sort) -> Expr:
    return unequal(number, ZERO) if sort is Sort.FLAG else number
