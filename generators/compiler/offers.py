"""The code that finds the legal ways to make one move."""

from collections.abc import Iterable
from dataclasses import replace
from math import prod

from generators.compiler import code
from generators.compiler.card_facts import pile_rooms
from generators.compiler.frame import Frame, Listed, Piled, Span
from generators.compiler.loops import for_cells, for_each
from generators.compiler.move_shape import Condition, MoveShape, Pick
from generators.compiler.planned_move import PlannedMove
from generators.compiler.vectors import HERE, given, mentions, must_wait, passing_cells
from generators.kernel.fold import NO_CELLS, TRUE, apply, cells_in
from generators.kernel.tree import CELLS, Block, Call, Const, Expr, Local, Op, Return, Sourced
from model import limits
from model.validation.plan import Term
from model.vocabulary.word import Sort
from runtime_player.kernel.rules import MOST_PICKS, MOVE_PICKS, MOVE_TOKEN

_MOST_BRANCHES = 64
_MOST_WITH_FIXED_CELLS = 16

Branches = dict[tuple[tuple[int, ...], int], int]
"""For a move with one field open, and that field, its number."""


class Offer:
    """With only one cell left to choose, a move is offered as branches. Otherwise it is in loops,
    of which the innermost may be a fan.

    With no branches to keep, it only returns true as soon as it finds one way to make the move.
    """

    def __init__(
        self,
        frame: Frame,
        move: PlannedMove,
        shape: MoveShape,
        tokens: Expr | None,
        known: Branches | None,
    ) -> None:
        self._frame = frame
        self._move = move
        self._number = move.number
        self._shape = shape
        self._tokens = tokens
        self._branches = known
        self._sieves: dict[tuple[Condition, ...], tuple[Call, Local, dict[str, Local]]] = {}
        self._choices = code.own("choices")
        token = [] if tokens is None else [Pick(HERE, Term("all_cells", Sort.CELLS), "")]
        self._order = [*token, *shape.picks]
        self._fixed = {
            pick.name: values for pick in shape.picks if (values := self._known(pick)) is not None
        }
        free = [pick for pick in self._order if pick.name not in self._fixed]
        self._fixed |= self._fixed_cells(free)
        free = [pick for pick in free if pick.name not in self._fixed]
        self.branch_count = prod(map(len, self._fixed.values()))
        self.is_grouped = [pick.name.sort for pick in free] == [Sort.CELL]
        self.is_grouped &= self.branch_count <= _MOST_BRANCHES
        if self.is_grouped:
            self._order = [*(pick for pick in self._order if pick not in free), *free]
        self._conditions = self._by_level()
        self._has_fans = False

    def most_moves(self) -> int:
        return min(prod(map(self._most_values, self._order)), limits.MOVES)

    def most_fans(self) -> int:
        """Once the block is made."""
        return self._has_fans * prod(map(self._most_values, self._order[:-1]))

    def block(self) -> Block:
        return self._tested(self._frame, -1, self._conditions[-1]) if self.branch_count else ()

    def _is_independent(self, pick: Pick) -> bool:
        return not any(mentions(pick.source, other.name) for other in self._order)

    def _known(self, pick: Pick) -> list[Expr] | None:
        """A pick's values, if they are the same in every position."""
        if pick.name.sort is Sort.CELL or not self._is_independent(pick):
            return None
        members = self._frame.members(pick.source)
        if not isinstance(members, Listed):
            return None
        values = {
            one.value: one for one, on in members.items if isinstance(one, Const) and on == TRUE
        }
        if any(not isinstance(one, Const) or on != TRUE for one, on in members.items):
            return None
        return [values[value] for value in sorted(values)]

    def _fixed_cells(self, free: list[Pick]) -> dict[Term, list[Expr]]:
        """Picks among cells that never change, if that leaves one other cell to choose."""
        zones = {
            pick.name: zone.value
            for pick in free
            if pick.name != HERE and pick.name.sort is Sort.CELL and self._is_independent(pick)
            if isinstance(zone := self._frame.value(pick.source), Const)
        }
        count = prod(zone.bit_count() for zone in zones.values())
        count *= prod(map(len, self._fixed.values()))
        left = [pick.name.sort for pick in free if pick.name not in zones]
        if left != [Sort.CELL] or count > _MOST_WITH_FIXED_CELLS:
            return {}
        return {name: [*map(Const, cells_in(zone))] for name, zone in zones.items()}

    def _most_values(self, pick: Pick) -> int:
        if pick.name in self._fixed:
            return len(self._fixed[pick.name])
        frame = replace(self._frame, here=code.own("here"))
        for other in self._shape.picks:
            frame = frame.naming(other.name.key, frame.here)
        if pick.name.sort is Sort.CELL:
            return _most_cells(frame, pick.source)
        if pick.source.op == "places_in":
            return max(pile_rooms(frame.assembly))
        if pick.source.op == "all_dice":
            return limits.MOST_DICE
        match frame.members(pick.source):
            case Piled():
                return min(len(frame.assembly.kind_names), max(pile_rooms(frame.assembly)))
            case Listed(items=items):
                return len(items)
            case Span(lowest=Const(value=lowest), highest=Const(value=highest)):
                return max(0, highest - lowest + 1)
        return limits.MOVES

    def _by_level(self) -> dict[int, list[Condition]]:
        """Each condition is tested as soon as all that it names has been chosen."""
        levels: dict[int, list[Condition]] = {at: [] for at in range(-1, len(self._order))}
        latest = -1
        for condition in self._shape.conditions:
            named = [
                at for at, pick in enumerate(self._order) if mentions(condition.term, pick.name)
            ]
            level = max([latest if must_wait(condition.term) else -1, *named])
            levels[level].append(condition)
            latest = max(latest, level)
        return levels

    def _tested(self, frame: Frame, level: int, conditions: list[Condition]) -> Block:
        passes = self._move.passes(frame, conditions)
        if isinstance(passes, Const) and not passes.value:
            return ()
        return _noted(conditions, code.when(passes, self._choose(frame, level + 1)))

    def _choose(self, frame: Frame, level: int) -> Block:
        if level == len(self._order) and self._branches is None:
            return (Return(TRUE),)
        if level == len(self._order):
            return self._described(frame) + code.do("add", on=self._choices)
        pick, conditions = self._order[level], self._conditions[level]
        if pick.name.sort is Sort.CELL and pick.name not in self._fixed:
            return self._choose_cell(frame, level)

        def with_value(inner: Frame, value: Expr) -> Block:
            return self._tested(given(inner, pick.name, value), level, conditions)

        if not self.is_grouped:
            loop = for_each(frame, pick.name.key, pick.source, with_value, once=True)
            return _noted([pick], loop)
        unrolled = (with_value(frame, value) for value in self._fixed[pick.name])
        return _noted([pick], tuple(statement for block in unrolled for statement in block))

    def _choose_cell(self, frame: Frame, level: int) -> Block:
        pick = self._order[level]
        cells = self._tokens if pick.name == HERE and self._tokens else frame.value(pick.source)
        rest = []
        for condition in self._conditions[level]:
            passing = passing_cells(frame, condition.term, pick.name)
            if passing is None:
                rest.append(condition)
            else:
                cells = code.overlap(cells, passing)
        if cells == NO_CELLS:
            return ()
        if self.is_grouped or (level == len(self._order) - 1 and not rest):
            offered = self._as_set(frame, pick, cells, rest)
        else:
            offered = for_cells(
                frame,
                pick.name.key or "here",
                cells,
                lambda inner, cell: self._tested(given(inner, pick.name, cell), level, rest),
            )
        return _noted([pick, *(one for one in self._conditions[level] if one not in rest)], offered)

    def _as_set(self, frame: Frame, pick: Pick, cells: Expr, rest: list[Condition]) -> Block:
        cells = self._sifted(frame, pick, cells, rest) if rest else cells
        if self._branches is None:
            return code.when(apply(Op.ANY, cells), (Return(TRUE),))
        if not self.is_grouped:
            return self._fan(frame, pick, cells)
        fields = self._fields(given(frame, pick.name, code.ZERO))
        move = (self._number.value, 0, *(one.value for one in fields if isinstance(one, Const)))
        branch = self._branches.setdefault((move, self._field_of(pick)), len(self._branches))
        return code.do("add_group", Const(branch), cells, on=self._choices)

    def _fan(self, frame: Frame, pick: Pick, cells: Expr) -> Block:
        self._has_fans = True
        added = code.do("add_fan", Const(self._field_of(pick)), cells, on=self._choices)
        return self._described(given(frame, pick.name, code.ZERO)) + added

    def _described(self, frame: Frame) -> Block:
        return code.do("describe", self._number, *self._fields(frame), on=self._choices)

    def _field_of(self, pick: Pick) -> int:
        return MOVE_TOKEN if pick.name == HERE else MOVE_PICKS + self._shape.picks.index(pick)

    def _sifted(self, frame: Frame, pick: Pick, cells: Expr, rest: list[Condition]) -> Expr:
        """The cells that pass conditions tested one cell at a time. Branches share the code."""
        if tuple(rest) not in self._sieves:
            candidates, passing = frame.local("candidates", CELLS), frame.local("passing", CELLS)
            names = {fixed.key: frame.local(fixed.key) for fixed in self._fixed}
            general = replace(frame, names={**frame.names, **names})

            def sift(inner: Frame, cell: Expr) -> Block:
                passes = self._move.passes(given(inner, pick.name, cell), rest)
                dropped = code.assign(passing, apply(Op.WITHOUT_CELL, passing, cell))
                return _noted(rest, code.when(code.negation(passes), dropped))

            loop = for_cells(general, "cell", candidates, sift)
            body = (*code.assign(passing, candidates), *loop, Return(passing))
            call = frame.assembly.function(f"sift {self._move.title}", body, CELLS)
            self._sieves[tuple(rest)] = call, candidates, names
        call, candidates, names = self._sieves[tuple(rest)]
        values = {local: frame.names[name] for name, local in names.items()}
        return code.given(call, {candidates: cells, **values})

    def _fields(self, frame: Frame) -> list[Expr]:
        picks = [frame.names[pick.name.key] for pick in self._shape.picks]
        return [frame.here, *picks, *[code.ZERO] * (MOST_PICKS - len(picks))]


def _most_cells(frame: Frame, zone: Term) -> int:
    """How many cells a zone can ever hold."""
    most = every = frame.assembly.grid.cell_count
    if zone.sort is Sort.CELL:
        most = 1
    elif zone.op in ("list", "union"):
        most = sum(_most_cells(frame, part) for part in zone.args)
    elif zone.op == "overlap":
        most = min(_most_cells(frame, part) for part in zone.args)
    elif zone.op == "shift" and (starts := _most_cells(frame, zone.args[0])) < every:
        most = starts * len(frame.listed(zone.args[1]).items)
    return min(most, every)


def _noted(cards: Iterable[Pick | Condition], block: Block) -> Block:
    text = "; ".join(card.text for card in cards if card.text)
    return (Sourced(text, block),) if text and block else block
