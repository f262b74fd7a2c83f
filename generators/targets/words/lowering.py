"""What the lowerings of narrow and of wide sets share.

In memory both keep a set as consecutive words, lowest cells first. In between, a set is its
`Parts`: expressions without side effects, which hold once the steps gathered so far have run.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generators.kernel.fold import apply
from generators.kernel.rewrite import Rewriter
from generators.kernel.tree import (
    CELLS,
    INT,
    After,
    Apply,
    ArrayOf,
    Assign,
    Block,
    Call,
    Const,
    Do,
    Expr,
    Field,
    FieldOf,
    ForCells,
    Function,
    Item,
    Local,
    New,
    NewArray,
    Op,
    Program,
    Record,
    Return,
    Statement,
    Table,
    TableOf,
    Tail,
    Type,
)
from generators.kernel.walk import has_calls

WORDS = ArrayOf(CELLS)
SCRATCH = TableOf(" scratch", WORDS)
"""The one table that is written to. The target makes room for it."""

WORDWISE = (Op.BIT_AND, Op.BIT_OR, Op.BIT_XOR, Op.WITHOUT)
CELL_EDITS = (Op.WITH_CELL, Op.WITHOUT_CELL)

Parts = list[Expr]
Steps = list[Statement]


@dataclass(frozen=True)
class Lowered:
    program: Program
    scratch_words: int


def word(array: Expr, index: Expr | int) -> Item:
    return Item(array, Const(index) if isinstance(index, int) else index, CELLS)


def plus(number: Expr, amount: int) -> Expr:
    return apply(Op.ADD, number, Const(amount))


class Lowering(Rewriter, ABC):
    def __init__(self, program: Program, word_size: int) -> None:
        self.program = program
        self.word_size = word_size
        self.length = -(-program.cell_count // word_size)
        self.top_word = Const((1 << program.cell_count - (self.length - 1) * word_size) - 1, CELLS)
        self.scratch_words = 0
        self.added: dict[str, Function] = {}
        self.constants: dict[int, str] = {}
        self.in_use: Counter[object] = Counter()
        """How many temporaries of each kind the enclosing statements hold."""

    @abstractmethod
    def function(self, function: Function) -> Function: ...

    @abstractmethod
    def parts(self, cells: Expr, steps: Steps) -> Parts: ...

    @abstractmethod
    def snapshot(self, cells: Expr, parts: Parts, steps: Steps) -> Parts:
        """Parts that no call can change."""

    @abstractmethod
    def argument(self, cells: Expr, parts: Parts, steps: Steps) -> Parts: ...

    @abstractmethod
    def address_of_local(self, cells: Local) -> Expr | None: ...

    @abstractmethod
    def query(self, op: Op, operands: list[Parts], steps: Steps) -> Expr:
        """A number or flag about a set."""

    @abstractmethod
    def assign(self, target: Expr, value: Expr, steps: Steps) -> None: ...

    @abstractmethod
    def give_back(self, cells: Expr, steps: Steps) -> None: ...

    @abstractmethod
    def walk(self, loop: ForCells, steps: Steps) -> None: ...

    def lower(self) -> Lowered:
        functions = [self.function(function) for function in self.program.functions]
        constants = [Table(name, CELLS, (value,)) for value, name in self.constants.items()]
        program = Program(
            records=tuple(
                Record(record.name, tuple(map(self._field, record.fields)))
                for record in self.program.records
            ),
            tables=tuple(map(self._table, (*self.program.tables, *constants))),
            functions=(*functions, *self.added.values()),
            exports=self.program.exports,
            cell_count=self.word_size,
        )
        return Lowered(program, self.scratch_words)

    def _field(self, field: Field) -> Field:
        if field.type is CELLS:
            return Field(field.name, WORDS, Const(self.length))
        if field.type == WORDS and field.length:
            return replace(field, length=self._in_words(field.length))
        return field

    def _table(self, table: Table) -> Table:
        if table.element is not CELLS:
            return table
        words = (each for value in table.values for each in self.split(value))
        return replace(table, values=tuple(words))

    def split(self, cells: int) -> list[int]:
        size = self.word_size // 8
        raw = cells.to_bytes(self.length * size, "little")
        return [int.from_bytes(raw[at : at + size], "little") for at in range(0, len(raw), size)]

    def _in_words(self, sets: Expr) -> Expr:
        return apply(Op.MULTIPLY, sets, Const(self.length))

    def word_of(self, cell: Expr) -> Expr:
        return apply(Op.DIVIDE, cell, Const(self.word_size))

    def bit_of(self, cell: Expr) -> Expr:
        return apply(Op.BIT_AND, cell, Const(self.word_size - 1))

    def shared(self, function: Function, *arguments: Expr) -> Call:
        self.added.setdefault(function.name, function)
        return Call(function.name, arguments, function.result)

    # Temporaries.

    def temporary(self, kind: Type | None) -> Local:
        assert kind
        self.in_use[kind] += 1
        return Local(f"\0{kind}{self.in_use[kind]}", kind)

    def keep(self, value: Expr, steps: Steps) -> Expr:
        """Works a value out now, for use later or more than once."""
        if isinstance(value, (Const, Local, TableOf)):
            return value
        return self.copy(value, steps)

    def copy(self, value: Expr, steps: Steps) -> Local:
        kept = self.temporary(value.type)
        steps.append(Assign(kept, value))
        return kept

    def operands(self, nodes: tuple[Expr, ...], steps: Steps) -> list[Parts]:
        """Evaluates sets and other values in order. The others have one part."""
        found = []
        for index, node in enumerate(nodes):
            if node.type is CELLS:
                parts = self.parts(node, steps)
                is_at_risk = has_calls(*nodes[index + 1 :])
                found.append(self.snapshot(node, parts, steps) if is_at_risk else parts)
            else:
                found.append([self.keep(self.expression(node), steps)])
        return found

    def arguments(self, nodes: tuple[Expr, ...], steps: Steps) -> tuple[Expr, ...]:
        return tuple(
            part
            for node, parts in zip(nodes, self.operands(nodes, steps), strict=True)
            for part in (self.argument(node, parts, steps) if node.type is CELLS else parts)
        )

    # Sets in memory.

    def address(self, cells: Expr, steps: Steps) -> Expr | None:
        """The words of a set that lies in memory."""
        if type(cells) is Local:
            return self.address_of_local(cells)
        if type(cells) is Const:
            name = self.constants.setdefault(cells.value, f" cells {len(self.constants)}")
            return TableOf(name, WORDS)
        if type(cells) is FieldOf:
            return FieldOf(self.keep(self.expression(cells.record), steps), cells.name, WORDS)
        if type(cells) is Item:
            array = self.expression(cells.array)
            if has_calls(cells):
                array = self.keep(array, steps)
            start = self.keep(self._in_words(self.expression(cells.index)), steps)
            return Tail(array, start, WORDS)
        return None

    def _one_word(self, cells: Expr, index: Expr, steps: Steps) -> Expr | None:
        """One word of a set, if it can be had without working out the others."""
        if type(cells) is Apply and cells.op in WORDWISE:
            left, right = (self._one_word(each, index, steps) for each in cells.operands)
            return left and right and apply(cells.op, left, right)
        address = self.address(cells, steps)
        return address and word(address, index)

    def _has_directly(self, cells: Expr, cell: Expr, steps: Steps) -> Expr | None:
        if has_calls(cells) or (has_calls(cell) and type(cells) is not Local):
            return None
        attempt: Steps = []
        cell = self.keep(self.expression(cell), attempt)
        found = self._one_word(cells, self.word_of(cell), attempt)
        if found is None:
            return None
        steps += attempt
        return apply(Op.HAS, found, self.bit_of(cell))

    def _edit_in_place(self, target: Expr, value: Expr, steps: Steps) -> bool:
        """`x = x.minus(a).plus(b)` touches two words, however wide the set."""
        edits: list[tuple[Op, Expr]] = []
        source = value
        while type(source) is Apply and source.op in CELL_EDITS:
            edits.insert(0, (source.op, source.operands[1]))
            source = source.operands[0]
        if not edits or source != target or (type(target) is not Local and has_calls(value)):
            return False
        address = self.address(target, steps)
        if address is None:
            return False
        for op, cell in [(op, self.keep(self.expression(cell), steps)) for op, cell in edits]:
            place = word(address, self.word_of(cell))
            steps.append(Assign(place, apply(op, place, self.bit_of(cell))))
        return True

    # Everything that is not a set, but may hold one.

    def expression(self, node: Expr) -> Expr:
        steps: Steps = []
        if type(node) is Apply and node.operands[0].type is CELLS:
            first, last = node.operands[0], node.operands[-1]
            value = self._has_directly(first, last, steps) if node.op is Op.HAS else None
            value = value or self.query(node.op, self.operands(node.operands, steps), steps)
        elif isinstance(node, (Call, New)) and _any_set(node.arguments):
            value = replace(node, arguments=self.arguments(node.arguments, steps))
        elif type(node) is NewArray and node.type == WORDS:
            value = NewArray(self._in_words(self.expression(node.length)), WORDS)
        else:
            return super().expression(node)
        return After(tuple(steps), value, value.type) if steps else value

    def statement(self, node: Statement) -> Block:
        steps: Steps = []
        outside = self.in_use.copy()
        if type(node) is Assign and node.target.type is CELLS:
            if not self._edit_in_place(node.target, node.value, steps):
                self.assign(node.target, node.value, steps)
        elif type(node) is Return and node.value and node.value.type is CELLS:
            self.give_back(node.value, steps)
        elif type(node) is ForCells:
            self.walk(node, steps)
        elif type(node) is Do and node.call.type is CELLS:
            self.parts(node.call, steps)
        elif type(node) is Do and _any_set(node.call.arguments):
            steps.append(
                Do(replace(node.call, arguments=self.arguments(node.call.arguments, steps)))
            )
        else:
            steps += super().statement(node)
        self.in_use = outside
        return tuple(steps)

    def counter(self, start: int, steps: Steps) -> Local:
        variable = self.temporary(INT)
        steps.append(Assign(variable, Const(start)))
        return variable

    def visit(self, loop: ForCells, current: Local, first_cell: Expr) -> Block:
        """One round of a loop: takes the lowest cell out of the current word."""
        bit = self.temporary(INT)
        return (
            Assign(bit, apply(Op.NTH, current, Const(0))),
            Assign(current, apply(Op.WITHOUT_CELL, current, bit)),
            Assign(loop.variable, apply(Op.ADD, first_cell, bit)),
            *self.block(loop.body),
        )


def _any_set(nodes: Iterable[Expr]) -> bool:
    return any(node.type is CELLS for node in nodes)
