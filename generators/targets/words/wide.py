"""Sets of many words: each is an address, and operations are calls of small shared loops."""

from dataclasses import replace

from generators.kernel.fold import NO_CELLS, TRUE, apply
from generators.kernel.tree import (
    CELLS,
    Apply,
    Assign,
    Break,
    Call,
    Choose,
    Const,
    Continue,
    Do,
    Expr,
    ForCells,
    Function,
    If,
    Item,
    Local,
    Op,
    Program,
    Return,
    TableOf,
    Tail,
    While,
)
from generators.kernel.walk import has_calls, statements_in
from generators.targets.words.loops import word_loops
from generators.targets.words.lowering import (
    CELL_EDITS,
    SCRATCH,
    WORDS,
    WORDWISE,
    Lowering,
    Parts,
    Steps,
    plus,
    word,
)


class WideLowering(Lowering):
    """No function calls itself, so each has fixed buffers in the scratch table.

    A set that is passed to a function stays as it is until that returns. A set that is returned
    lasts only until the next call.
    """

    def __init__(self, program: Program, word_size: int) -> None:
        super().__init__(program, word_size)
        self.loops = word_loops(self.length, word_size, self.top_word)
        self.buffers: dict[object, Expr] = {}

    def function(self, function: Function) -> Function:
        sets = [parameter for parameter in function.parameters if parameter.type is CELLS]
        assigned = [
            each.target for each in statements_in(function.body or ()) if type(each) is Assign
        ]
        self.buffers = {each: Local(each.name, WORDS) for each in sets if each not in assigned}
        copies = [
            self._run(None, self._buffer(each), Local(each.name, WORDS))
            for each in sets
            if each in assigned
        ]
        return replace(
            function,
            parameters=tuple(Local(p.name, WORDS) if p in sets else p for p in function.parameters),
            result=WORDS if function.result is CELLS else function.result,
            body=function.body and (*copies, *self.block(function.body)),
        )

    def _run(self, op: Op | None, *arguments: Expr) -> Do:
        return Do(self.shared(self.loops[op], *arguments))

    def _buffer(self, key: object) -> Expr:
        if key not in self.buffers:
            self.buffers[key] = Tail(SCRATCH, Const(self.scratch_words), WORDS)
            self.scratch_words += self.length
        return self.buffers[key]

    def _spare(self) -> Expr:
        self.in_use[SCRATCH] += 1
        return self._buffer(self.in_use[SCRATCH])

    def address_of_local(self, cells: Local) -> Expr:
        return self._buffer(cells)

    def snapshot(self, cells: Expr, parts: Parts, steps: Steps) -> Parts:
        in_table = type(cells) is Item and type(cells.array) is TableOf
        if in_table or parts[0] in self.buffers.values() or type(cells) is Const:
            return parts
        spare = self._spare()
        steps.append(self._run(None, spare, parts[0]))
        return [spare]

    argument = snapshot

    def parts(self, cells: Expr, steps: Steps) -> Parts:
        if type(cells) is Call:
            call = Call(cells.function, self.arguments(cells.arguments, steps), WORDS)
            return [self.copy(call, steps)]
        if address := self.address(cells, steps):
            return [address]
        spare = self._spare()
        self._work_out(cells, spare, steps)
        return [spare]

    def _work_out(self, cells: Expr, into: Expr, steps: Steps) -> None:
        """Only the last step writes, and it may write over one of its operands."""
        if type(cells) is Choose:
            then: Steps = []
            otherwise: Steps = []
            self._work_out(cells.then, into, then)
            self._work_out(cells.otherwise, into, otherwise)
            steps.append(If(self.expression(cells.condition), tuple(then), tuple(otherwise)))
        elif type(cells) is not Apply:
            steps.append(self._run(None, into, *self.parts(cells, steps)))
        else:
            (left,), (right,) = self.operands(cells.operands, steps)
            if cells.op in WORDWISE:
                steps.append(self._run(cells.op, into, left, right))
            elif cells.op in CELL_EDITS:
                place = word(into, self.word_of(right))
                steps.append(self._run(None, into, left))
                steps.append(Assign(place, apply(cells.op, place, self.bit_of(right))))
            else:
                steps.append(
                    self._run(cells.op, into, left, self.word_of(right), self.bit_of(right))
                )

    def query(self, op: Op, operands: list[Parts], steps: Steps) -> Expr:
        arguments = [parts[0] for parts in operands]
        if op is Op.HAS:
            cells, cell = arguments
            return apply(Op.HAS, word(cells, self.word_of(cell)), self.bit_of(cell))
        if op is Op.UNEQUAL:
            return apply(Op.NOT, self.shared(self.loops[Op.EQUAL], *arguments))
        return self.shared(self.loops[op], *arguments)

    def assign(self, target: Expr, value: Expr, steps: Steps) -> None:
        if type(target) is Local or not has_calls(target, value):
            self._work_out(value, self.parts(target, steps)[0], steps)
        else:
            source, into = self.operands((value, target), steps)
            steps.append(self._run(None, *into, *source))

    def give_back(self, cells: Expr, steps: Steps) -> None:
        steps.append(Return(*self.parts(cells, steps)))

    def walk(self, loop: ForCells, steps: Steps) -> None:
        walked = self._spare()
        self._work_out(loop.cells, walked, steps)
        index = self.counter(-1, steps)
        current = self.copy(NO_CELLS, steps)
        advance = (
            Assign(index, plus(index, 1)),
            If(apply(Op.EQUAL, index, Const(self.length)), (Break(),)),
            Assign(current, word(walked, index)),
            Continue(),
        )
        skip = If(apply(Op.EQUAL, current, NO_CELLS), advance)
        first_cell = apply(Op.MULTIPLY, index, Const(self.word_size))
        steps.append(While(TRUE, (skip, *self.visit(loop, current, first_cell))))
