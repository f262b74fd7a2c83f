"""Chooses how the small build keeps each mark, and sends the engine through `load` and `store`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.engine import small
from generators.compiler.engine.small import LARGEST_BYTE, Form
from generators.compiler.foresight import PLACES
from generators.compiler.peaks import Peaks
from generators.kernel.rewrite import Rewriter
from generators.kernel.specialise import Givens
from generators.kernel.tree import (
    INT,
    Assign,
    Block,
    Call,
    Do,
    Expr,
    FieldOf,
    Item,
    Program,
    Statement,
)
from model.bodies import COVER_VARIABLE, JOINTS_VARIABLE
from model.validation.plan import Step, Term, VariablePlan
from model.vocabulary.word import Sort

_FEW_SPOTS = 64  # on so few, a mark is not worth a guess
_SMALL_NUMBER = 15  # a mark that trials keep within this is expected to stay within a byte
_SHORT_WAY = 2
_SPARE_EXCEPTIONS = 8
_MOST_SPARSE = 8  # tokens, since exceptions are searched one by one
_OWN_ACCESS = ("Rules.load", "Rules.store", "Rules.clear_marks")


def is_guessed(assembly: Assembly, mark: VariablePlan) -> bool:
    """Whether trial games could find a smaller form for it."""
    return assembly.spot_count > _FEW_SPOTS and not _fits_byte(assembly, mark)


def mark_givens(assembly: Assembly, peaks: Peaks | None) -> Givens:
    storage, spots = assembly.storage, assembly.spot_count
    values = slot = len(storage.slots)
    forms, shifts, bytes_used, exceptions, guesses = [], [], 0, 0, False
    for number, mark in enumerate(storage.marks):
        form = Form.BYTE if _fits_byte(assembly, mark) else Form.WIDE
        if peaks and is_guessed(assembly, mark):
            bearers = _bearers(assembly, mark, peaks)
            form = _guess(mark, peaks.largest[number]) if bearers is None else Form.SPARSE
            exceptions += bearers or 0
            guesses |= form is not Form.WIDE
        forms.append(form)
        shifts.append((values if form is Form.WIDE else bytes_used) - slot)
        values += spots * (form is Form.WIDE)
        bytes_used += spots * (form in (Form.BYTE, Form.WAY))
        slot += spots
    return {
        "VALUE_ROOM": values,
        "MARK_FORMS": forms,
        "MARK_SHIFTS": shifts,
        "BYTE_ROOM": bytes_used,
        "HAS_WAYS": Form.WAY in forms,
        "EXCEPTIONS": exceptions + _SPARE_EXCEPTIONS * guesses,
        "LAST_SLOT": slot,
    }


def _fits_byte(assembly: Assembly, mark: VariablePlan) -> bool:
    if mark.part.name in (COVER_VARIABLE, JOINTS_VARIABLE):
        return mark.part.name == COVER_VARIABLE
    largest = {
        Sort.FLAG: 1,
        Sort.PLAYER: len(assembly.seats) - 1,
        Sort.KIND: len(assembly.kind_names) - 1,
        Sort.CHOICE: len(assembly.plan.choices) - 1,
        Sort.CELL: assembly.grid.cell_count - 1,
        Sort.NUMBER: max(map(abs, mark.part.bounds)),
    }
    return mark.sort in largest and largest[mark.sort] <= LARGEST_BYTE


def _guess(mark: VariablePlan, largest: int) -> Form:
    if mark.sort is Sort.DIRECTION and largest <= _SHORT_WAY:
        return Form.WAY
    is_number = mark.sort is Sort.NUMBER and mark.part.name != JOINTS_VARIABLE
    # Random play may never have touched it, and then it may be wanted for any number.
    return Form.BYTE if is_number and 0 < largest <= _SMALL_NUMBER else Form.WIDE


def _bearers(assembly: Assembly, mark: VariablePlan, peaks: Peaks) -> int | None:
    """How many tokens have the mark, if they are few and no card makes another."""
    kinds = assembly.storage.kinds_with(mark.part.name)
    tokens = [assembly.game.tokens[kind] for kind in kinds]
    if mark.home != "token" or any(token.stacks or token.body for token in tokens):
        return None
    routines = (r for one in (*assembly.plan.tokens, assembly.plan.game) for r in one.routines())
    made = (kind for routine in routines for kind in _kinds_made(list(routine.walk())))
    if any(kind.op != "kind" or kind.key in kinds for kind in made):
        return None
    count = sum(peaks.tokens[kind] for kind in kinds)
    return count if count <= _MOST_SPARSE else None


def _kinds_made(steps: list[Step]) -> Iterator[Term]:
    """A name stands for all that it is given, as the parameter of a define is."""
    making = (step for step in steps if step.op in (*PLACES, "become", "transform"))
    namings = [step for step in steps if step.op in ("let", "pick", "for_each")]
    for kind in (arg for step in making for arg in step.args if arg.sort is Sort.KIND):
        named = [one.args[1] for one in namings if one.args[0].key == kind.key]
        yield from named if kind.op == "local" and named else [kind]


@cache
def packing_engine() -> Program:
    engine, router = code.read_engine(small.Rules), _Router()
    functions = (
        replace(one, body=router.block(one.body))
        if one.body and one.name not in _OWN_ACCESS
        else one
        for one in engine.functions
    )
    return replace(engine, functions=tuple(functions))


class _Router(Rewriter):
    def item(self, node: Item) -> Expr:
        owner = _owner_of_values(node)
        return Call("Rules.load", (owner, node.index), INT) if owner else node

    def statement(self, node: Statement) -> Block:
        match node:
            case Assign(Item() as target, value) if owner := _owner_of_values(target):
                index, value = map(self.expression, (target.index, value))
                return (Do(Call("Rules.store", (owner, index, value), None)),)
        return super().statement(node)


def _owner_of_values(node: Item) -> Expr | None:
    array = node.array
    return array.record if isinstance(array, FieldOf) and array.name == "values" else None
