"""What can be told of a move's actions before it is made."""

from collections import Counter
from collections.abc import Iterable, Mapping

from model.validation.plan import Step, Term, changed_by
from model.validation.scope import UNSURE
from model.vocabulary.word import Need, Role, Sort

TRAVELS = ("go", "carry", "swap")
PLACES = ("place", "place_turned", "drop_in")

_WRITES = ("set", "increase", "decrease")
_STEADY = ("step", "step_back", "scale", "opposite", "offset", "me", "list")
_UNKNOWN = Term("unknown", Sort.CELL, needs=UNSURE)


class Foresight:
    """`cards` pairs each card with its values as terms to be read before the move.

    A value is None if it depends on chance, or on something that an earlier card may change.
    """

    def __init__(self, steps: Iterable[Step], lets: Mapping[str, Term]) -> None:
        self._lets = dict(lets)
        self._written: set[Term] = set()
        self._has_acted = self._has_moved = self._has_changed_kind = False
        self.cards: list[tuple[Step, list[Term | None]]] = []
        for step in steps:
            if step.op == "let":
                self._lets[step.args[0].key] = self._foreseen(step.args[1]) or _UNKNOWN
                continue
            self.cards.append((step, [*map(self._foreseen, step.args)]))
            for inner in step.walk():
                self._note(inner)

    def first_aim(self, ops: tuple[str, ...]) -> Term | None:
        return next((values[-1] for step, values in self.cards if step.op in ops), None)

    def reserves_needed(self) -> Iterable[tuple[Term, int]]:
        """Each kind that is sure to be placed, and how often, before any reserve is added to."""
        needed = Counter[Term]()
        for step, values in self.cards:
            if any(inner.op == "add_to_reserve" for inner in step.walk()):
                break
            if step.op in PLACES and values[0]:
                needed[values[0]] += 1
        return needed.items()

    def _note(self, step: Step) -> None:
        target = changed_by(step) if step.op in _WRITES else None
        if target and target.op == "variable":
            self._written.add(target)
        elif step.role is Role.ACTION:
            self._has_acted = True
        if step.op in TRAVELS:
            self._has_moved |= step.op == "go" or any(arg.op == "here" for arg in step.args)
        self._has_moved |= step.op == "fall"
        self._has_changed_kind |= step.op in ("become", "transform")

    def _foreseen(self, value: Term) -> Term | None:
        if any(Need.POSITION in term.needs and self._may_differ(term) for term in value.walk()):
            return None
        filled = value.filled("local", self._lets)
        return None if filled.needs & UNSURE or filled.is_too_large else filled

    def _may_differ(self, term: Term) -> bool:
        if term.op == "variable":
            is_replaced = Need.HERE in term.needs and (self._has_moved or self._has_changed_kind)
            return is_replaced or term in self._written
        return self._has_moved if term.op == "here" else self._has_acted and term.op not in _STEADY
