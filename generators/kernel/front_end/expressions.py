"""Reads names, constants and operators."""

import ast
import inspect
from abc import ABC, abstractmethod
from itertools import pairwise
from typing import Any

from generators.kernel.fold import FALSE, LARGEST, LONGEST_SHIFT, SMALLEST, apply, choose
from generators.kernel.front_end.catalogue import Catalogue, Shape, describe
from generators.kernel.front_end.sources import Definition, KernelError, Source, source_of
from generators.kernel.tree import (
    BOOL,
    CELLS,
    INT,
    ArrayOf,
    Const,
    Expr,
    FieldOf,
    Given,
    Item,
    Local,
    NewArray,
    Op,
    RecordType,
    Scalar,
    TableOf,
    Type,
)
from generators.kernel.walk import has_calls, is_steady
from runtime_player.kernel.subset import CellSet, Unknown

_BIT_OPS: dict[type, Op] = {ast.BitAnd: Op.BIT_AND, ast.BitOr: Op.BIT_OR, ast.BitXor: Op.BIT_XOR}
_SET_OPS = _BIT_OPS | {ast.Sub: Op.WITHOUT}
_NUMBER_OPS = _BIT_OPS | {
    ast.Add: Op.ADD,
    ast.Sub: Op.SUBTRACT,
    ast.Mult: Op.MULTIPLY,
    ast.FloorDiv: Op.DIVIDE,
    ast.Mod: Op.REMAINDER,
    ast.LShift: Op.SHIFT_LEFT,
    ast.RShift: Op.SHIFT_RIGHT,
}
_EQUALITIES: dict[type, Op] = {ast.Eq: Op.EQUAL, ast.NotEq: Op.UNEQUAL}
_ORDERINGS: dict[type, Op] = {
    ast.Lt: Op.LESS,
    ast.LtE: Op.AT_MOST,
    ast.Gt: Op.GREATER,
    ast.GtE: Op.AT_LEAST,
}


class ExpressionReader(ABC):
    def __init__(self, catalogue: Catalogue, source: Source) -> None:
        self.catalogue = catalogue
        self.source = source
        self.local_names: set[str] = set()
        self.readable: dict[str, Local] = {}
        """The locals that have a value at this point, whichever way it was reached."""

    @abstractmethod
    def call(self, node: ast.Call) -> Expr: ...

    @abstractmethod
    def at_top_of(self, source: Source) -> "ExpressionReader":
        """A reader for the module-level expressions of a source."""

    def error(self, node: ast.AST, reason: str) -> KernelError:
        return self.source.error(node, reason)

    def unsupported(self, node: ast.AST) -> KernelError:
        return self.error(node, f"`{ast.unparse(node).splitlines()[0]}` is not kernel Python")

    def expect(self, value: Expr, kind: Type | None, node: ast.AST) -> Expr:
        if value.type != kind:
            raise self.error(node, f"expected {describe(kind)} here, not {describe(value.type)}")
        return value

    def typed(self, node: ast.expr, kind: Type | None) -> Expr:
        return self.expect(self.expression(node), kind, node)

    def type_of(self, value: Expr, node: ast.AST) -> Type:
        if value.type is None:
            raise self.error(node, "this function returns nothing")
        return value.type

    def expression(self, node: ast.expr) -> Expr:
        match node:
            case ast.Constant(value=int()):
                return self.constant(node.value, node)
            case ast.Name(id=name) if name in self.local_names:
                return self._local(node)
            case ast.Name() | ast.Attribute() if self.is_global(node):
                return self._global(node)
            case ast.Attribute():
                return self.field(self.expression(node.value), node)
            case ast.Subscript():
                return self._item(node)
            case ast.Call():
                return self.call(node)
            case ast.BinOp(left=ast.List(elts=[ast.Constant(value=0) as zero]), op=ast.Mult()):
                return NewArray(
                    self.typed(node.right, INT), ArrayOf(self.constant(zero.value, zero).type)
                )
            case ast.BinOp():
                return self.binary(node, self.expression(node.left), self.expression(node.right))
            case ast.UnaryOp():
                return self._unary(node)
            case ast.BoolOp():
                return apply(_logical(node), *(self.typed(each, BOOL) for each in node.values))
            case ast.Compare():
                return self._comparisons(node)
            case ast.IfExp():
                then = self.expression(node.body)
                otherwise = self.typed(node.orelse, self.type_of(then, node))
                return choose(self.condition(node.test), then, otherwise)
        raise self.unsupported(node)

    def condition(self, node: ast.expr) -> Expr:
        if isinstance(node, ast.BoolOp):
            return apply(_logical(node), *map(self.condition, node.values))
        value = self.expression(node)
        if value.type is CELLS:
            return apply(Op.ANY, value)
        if value.type is INT:
            return apply(Op.UNEQUAL, value, Const(0))
        return self.expect(value, BOOL, node)

    # Names.

    def is_global(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute):
            if not self.is_global(node.value):
                return False
            owner = self.source.value_of(node.value)
            return inspect.ismodule(owner) or inspect.isclass(owner)
        return isinstance(node, ast.Name) and node.id not in self.local_names

    def _local(self, node: ast.Name) -> Local:
        if node.id not in self.readable:
            raise self.error(
                node,
                f"`{node.id}` may have no value here: assign it on every path first "
                "(a loop's variable lasts only as long as its loop)",
            )
        return self.readable[node.id]

    def constant(self, value: Any, node: ast.AST, name: str = "") -> Const:
        if isinstance(value, CellSet):
            return Const(value.bits, CELLS, name)
        if not isinstance(value, int):
            raise self.error(node, f"`{ast.unparse(node)}` is not a number, a flag or a CellSet")
        if not SMALLEST <= value <= LARGEST:
            raise self.error(node, f"{value} does not fit in 32 bits")
        return Const(int(value), BOOL if isinstance(value, bool) else INT, name)

    def _global(self, node: ast.Name | ast.Attribute) -> Expr:
        value = self.source.value_of(node)
        if isinstance(node, ast.Name):
            definition = self.source.definition_of(node.id)
        elif inspect.ismodule(owner := self.source.value_of(node.value)):
            definition = source_of(owner).definition_of(node.attr)
        else:
            return self.constant(value, node, f"{owner.__name__}.{node.attr}")
        declared = definition and definition.node
        if not (
            definition
            and isinstance(declared, ast.AnnAssign)
            and "Final" in ast.unparse(declared.annotation)
        ):
            raise self.error(node, f"`{ast.unparse(node)}` is not a constant marked Final")
        if isinstance(value, Unknown):
            return self._given(definition, declared)
        if isinstance(value, tuple):
            return self.table(definition, [self.constant(each, node) for each in value])
        return self.constant(value, node, definition.name)

    def _given(self, definition: Definition, node: ast.AnnAssign) -> Expr:
        assert node.value
        if isinstance(node.value, ast.Call):
            kind = self.catalogue.type_of(node.annotation, definition.source, None)
            return Given(definition.name, kind)
        return self.at_top_of(definition.source).expression(node.value)

    def table(self, definition: Definition, values: list[Const]) -> TableOf:
        kinds = {value.type for value in values} or {INT}
        if len(kinds) > 1:
            raise definition.source.error(definition.node, "a table holds values of one type")
        table = self.catalogue.table(definition, kinds.pop(), tuple(each.value for each in values))
        return TableOf(table.name, ArrayOf(table.element))

    def table_values(self, table: TableOf) -> list[Const]:
        found = next(each for each in self.catalogue.tables.values() if each.name == table.name)
        return [Const(value, found.element) for value in found.values]

    def shape_of(self, record: Expr, node: ast.AST) -> Shape:
        if not isinstance(record.type, RecordType):
            raise self.error(node, f"{describe(record.type)} has no `{ast.unparse(node)}`")
        return self.catalogue.shapes[record.type.name]

    def field(self, record: Expr, node: ast.Attribute) -> FieldOf:
        shape = self.shape_of(record, node)
        found = self.catalogue.fields_of(shape).get(node.attr)
        if not found:
            raise self.error(
                node,
                f"{shape.type.name} has no field `{node.attr}` yet: assign it in `__init__` "
                "or declare its type in the class",
            )
        return FieldOf(record, found.name, found.type)

    def _item(self, node: ast.Subscript) -> Item:
        array, index = self.expression(node.value), self.typed(node.slice, INT)
        if not isinstance(array.type, ArrayOf):
            raise self.error(node, f"{describe(array.type)} cannot be indexed")
        if isinstance(index, Const) and index.value < 0:
            raise self.error(node, "an index is never negative")
        return Item(array, index, array.type.element)

    # Operators.

    def binary(self, node: ast.BinOp | ast.AugAssign, left: Expr, right: Expr) -> Expr:
        self.expect(right, left.type, node)
        allowed = {INT: _NUMBER_OPS, BOOL: _BIT_OPS, CELLS: _SET_OPS}
        op = allowed[left.type].get(type(node.op)) if isinstance(left.type, Scalar) else None
        if op is None:
            raise self.error(node, f"kernel Python has no such operator for {describe(left.type)}")
        if left.type is BOOL:
            bits = apply(op, apply(Op.NUMBER_OF, left), apply(Op.NUMBER_OF, right))
            return apply(Op.UNEQUAL, bits, Const(0))
        if isinstance(right, Const):
            if op in (Op.DIVIDE, Op.REMAINDER) and right.value <= 0:
                raise self.error(node, "a divisor is above 0")
            if op in (Op.SHIFT_LEFT, Op.SHIFT_RIGHT) and not 0 <= right.value <= LONGEST_SHIFT:
                raise self.error(node, f"a shift count is from 0 to {LONGEST_SHIFT}")
        result = apply(op, left, right)
        if isinstance(left, Const) and isinstance(right, Const) and not isinstance(result, Const):
            raise self.error(node, "the result does not fit in 32 bits")
        return result

    def _unary(self, node: ast.UnaryOp) -> Expr:
        match node:
            case ast.UnaryOp(op=ast.Not()):
                return apply(Op.NOT, self.condition(node.operand))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(value))):
                return self.constant(-value, node)
            case ast.UnaryOp(op=ast.USub()):
                return apply(Op.NEGATE, self.typed(node.operand, INT))
            case ast.UnaryOp(op=ast.Invert()):
                return apply(Op.BIT_XOR, self.typed(node.operand, INT), Const(-1))
        return self.typed(node.operand, INT)

    def _comparisons(self, node: ast.Compare) -> Expr:
        if len(node.ops) == 1 and isinstance(node.ops[0], ast.In | ast.NotIn):
            found = self._membership(node.left, node.comparators[0])
            return found if isinstance(node.ops[0], ast.In) else apply(Op.NOT, found)
        values = [self.expression(each) for each in (node.left, *node.comparators)]
        self._refuse_calls(node, *values[1:-1])
        tests = [
            self._comparison(node, type(op), left, right)
            for op, (left, right) in zip(node.ops, pairwise(values), strict=True)
        ]
        return apply(Op.AND, *tests) if len(tests) > 1 else tests[0]

    def _comparison(self, node: ast.AST, op: type, left: Expr, right: Expr) -> Expr:
        if op in _ORDERINGS:
            return apply(
                _ORDERINGS[op], self.expect(left, INT, node), self.expect(right, INT, node)
            )
        if op in _EQUALITIES and isinstance(left.type, Scalar):
            return apply(_EQUALITIES[op], left, self.expect(right, left.type, node))
        raise self.unsupported(node)

    def _membership(self, node: ast.expr, among: ast.expr) -> Expr:
        value = self.expression(node)
        if isinstance(among, ast.Tuple):
            return self.one_of(node, value, [self.expression(each) for each in among.elts])
        cells = self.expression(among)
        if isinstance(cells, TableOf):
            return self.one_of(node, value, [*self.table_values(cells)])
        # HAS evaluates the set first, and `in` the cell.
        if not is_steady(value) and not is_steady(cells):
            self._refuse_calls(node, value, cells)
        return apply(Op.HAS, self.expect(cells, CELLS, among), self.expect(value, INT, node))

    def one_of(self, node: ast.AST, value: Expr, choices: list[Expr]) -> Expr:
        self._refuse_calls(node, value, *choices)
        found: Expr = FALSE
        for choice in choices:
            found = apply(Op.OR, found, self._comparison(node, ast.Eq, value, choice))
        return found

    def _refuse_calls(self, node: ast.AST, *values: Expr) -> None:
        if has_calls(*values):
            raise self.error(node, "put the result of the call in a variable before comparing it")


def _logical(node: ast.BoolOp) -> Op:
    return Op.AND if isinstance(node.op, ast.And) else Op.OR
