"""One move of a game, with the function that makes it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.frame import Frame
from generators.compiler.move_shape import Condition, MoveShape, shape_of
from generators.compiler.words.bodies import without_limbs
from generators.compiler.words.tokens import of_kind, owned_by
from generators.kernel.fold import NO_CELLS, apply
from generators.kernel.tree import CELLS, INT, Block, Call, Const, Expr, Local, Op, Sourced
from model.game import Law, Move
from model.validation.plan import Routine, Step, Term, compound
from model.validation.talk import Answering
from model.vocabulary.word import Need, Role, Sort
from runtime_player.kernel.rules import DECLINE

SEAT = Local("seat", INT)
_ME = Local("me", INT)


@dataclass(frozen=True)
class PlannedMove:
    assembly: Assembly
    kind: int | None
    routine: Routine[Move]
    shape: MoveShape
    number: Const
    title: str
    laws: tuple[Routine[Law], ...]

    def frame(self, me: Expr, seats: tuple[int, ...] = ()) -> Frame:
        frame = Frame.of(self.assembly, self.kind, self.routine.part.name, me)
        return replace(frame, seats=seats or frame.seats, has_token=self.kind is not None)

    def act(self, me: Expr, picks: list[Expr]) -> Call:
        """The call that does its actions, with the token's spot already in `here`."""
        call, names = self._actions
        given = dict(zip((_ME, *names), (me, *picks), strict=True))
        return code.given(call, given)

    @cached_property
    def _actions(self) -> tuple[Call, list[Expr]]:
        frame = self.frame(_ME)
        frame = frame.with_token() if frame.has_token else frame
        names: list[Expr] = []
        for pick in self.shape.picks:
            names.append(frame.local(pick.name.key))
            frame = frame.naming(pick.name.key, names[-1])
            frame = frame.naming(_picked(pick.name).key, names[-1])
        body = code.assign(code.own("source"), frame.source) + self._counted()
        body += frame.block(tuple(_acting(self.routine.steps)))
        return self.assembly.function(f"do {self.title}", (Sourced(self.title, body),)), names

    def _counted(self) -> Block:
        if not any(move.part.passes for _, move in self.assembly.moves):
            return ()
        passes = code.own("passes")
        return code.assign(
            passes, apply(Op.ADD, passes, code.ONE) if self.routine.part.passes else code.ZERO
        )

    @cached_property
    def split(self) -> tuple[MoveShape, tuple[Condition, ...]]:
        """What is tested when it is offered, and what is left to prove. A pass leaves nothing."""
        return (self.shape, ()) if self.routine.part.passes else self.shape.split()

    def passes(self, frame: Frame, conditions: Sequence[Condition]) -> Expr:
        if any(Need.TRIAL in condition.term.needs for condition in conditions):
            frame = self.trying(frame)
        return code.all_of(frame.value(condition.term) for condition in conditions)

    def trying(self, frame: Frame) -> Frame:
        """Trying the move out takes a frame that names all its picks."""
        picks = [frame.names[pick.name.key] for pick in self.shape.picks]
        attempt = (frame.spot(frame.here), self.act(frame.me, picks))
        return replace(frame, attempt=attempt, own_cell=frame.here)

    def by_facing(
        self, movers: tuple[Expr, ...], search: Callable[[Frame, Expr | None], Block]
    ) -> Iterator[tuple[Expr, Block]]:
        """A search among SEAT's tokens, with the test for when it applies.

        Directions are constants within one facing, so each facing gets code of its own.
        """
        assembly = self.assembly
        facings = defaultdict(list)
        bodies: list[tuple[Block, list[int]]] = []  # comparing trees is quicker than hashing them
        for seat in assembly.seats_of(self.kind):
            facings[assembly.game.players[seat].facing].append(seat)
        for seats in facings.values():
            frame = self.frame(SEAT, tuple(seats))
            tokens = None if self.kind is None else frame.local("tokens", CELLS)
            body = search(frame, tokens)
            if body and tokens is not None and self.kind is not None:
                # Anyone may move a neutral token.
                mine = () if assembly.game.tokens[self.kind].neutral else (owned_by(frame, SEAT),)
                found = code.overlap(of_kind(assembly.kind(self.kind)), *mine, *movers)
                found = without_limbs(frame, self.kind, found)
                body = code.assign(tokens, found) + code.when(code.unequal(tokens, NO_CELLS), body)
            sharing = next((others for same, others in bodies if same == body), None)
            if sharing is None:
                bodies.append((body, seats))
            else:
                sharing += seats
        for body, seats in bodies:
            tests = [code.equal(SEAT, assembly.seat(seat)) for seat in seats]
            if body:
                yield (
                    code.all_of(()) if len(seats) == len(assembly.seats) else code.any_of(tests),
                    body,
                )


def _picked(name: Term) -> Term:
    return replace(name, key=f"\npicked {name.key}")


def _acting(steps: Sequence[Step]) -> Iterator[Step]:
    """The cards that run when a move is made. A pick takes its name back from an earlier `let`."""
    named = set[str]()
    for step in steps:
        if step.op == "let":
            named.add(step.args[0].key)
        if step.role is Role.PICK and step.args[0].key in named:
            yield Step("let", Role.CONTROL, (step.args[0], _picked(step.args[0])), step.text)
        elif step.role not in (Role.PICK, Role.REQUIRE):
            yield step


def _on_main_layer(law: Routine[Law]) -> Routine[Law]:
    def pinned(step: Step) -> Step:
        value = step.args[-1]
        on_main = compound("on", value.sort, (value, Term("layer", Sort.LAYER)))
        return replace(step, args=(*step.args[:-1], on_main))

    return replace(law, steps=tuple(map(pinned, law.steps)))


def planned_moves(assembly: Assembly) -> list[PlannedMove]:
    plan, moves = assembly.plan, []
    has_reserves = any(token.reserve is not None for token in assembly.game.tokens)
    for number, (kind, routine) in enumerate(assembly.moves, start=DECLINE + 1):
        title = assembly.title(kind, routine.part.name)
        shared = map(_on_main_layer, plan.game.laws) if assembly.layer_of(kind) else plan.game.laws
        laws = (*(() if kind is None else plan.tokens[kind].laws), *shared)
        laws = () if isinstance(routine.part, Answering) or routine.part.passes else laws
        named = Const(number, INT, f"MOVE_{title.upper()}")
        shape = shape_of(routine, laws, has_reserves)
        if kind is None and routine.part.key:
            shape = replace(shape, destination=None)  # it has its key and a button, and no dot
        moves.append(PlannedMove(assembly, kind, routine, shape, named, title, laws))
    return moves
