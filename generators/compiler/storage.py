"""Where each variable, reserve and pile is kept."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from model.bodies import JOINTS_VARIABLE
from model.game import Game, Pile
from model.validation.plan import Plan, VariablePlan


@dataclass(frozen=True)
class Slot:
    """One value of the game or of a seat: a variable's, or else the reserve of a kind."""

    variable: VariablePlan | None
    kind: int | None
    seat: int | None


class Storage:
    """A mark is a variable of tokens or of cells."""

    def __init__(self, game: Game, plan: Plan) -> None:
        self._seats = range(len(game.players))
        variables = plan.variables.values()
        self.slots = [
            Slot(variable, None, seat)
            for variable in variables
            if variable.home in ("game", "player")
            for seat in self._holders(variable.home == "player")
        ]
        reserved = [kind for kind, token in enumerate(game.tokens) if token.reserve is not None]
        self.slots += [Slot(None, kind, seat) for kind in reserved for seat in self._seats]
        of_tokens = [variable for variable in variables if variable.home == "token"]
        self._free = {kind for kind, token in enumerate(game.tokens) if token.free}
        self._plan = plan
        self._bodied = tuple(kind for kind, token in enumerate(game.tokens) if token.body)
        self.free_marks = [one for one in of_tokens if self.free_kinds_with(one.part.name)]
        self.token_marks = [
            one for one in of_tokens if one not in self.free_marks or self.kinds_with(one.part.name)
        ]
        self.marks = self.token_marks + [one for one in variables if one.home == "cell"]
        self.piles = [
            (pile, seat) for pile in game.piles for seat in self._holders(pile.each_player)
        ]

    def first_slot(self, name: str) -> int:
        return _first(
            slot.variable is not None and slot.variable.part.name == name for slot in self.slots
        )

    def first_reserve(self, kind: int) -> int:
        """It is -1 for a kind that has none."""
        return _first(slot.kind == kind for slot in self.slots)

    def first_pile(self, pile: Pile) -> int:
        return _first(other is pile for other, _ in self.piles)

    def mark_number(self, name: str) -> int:
        return _first(mark.part.name == name for mark in self.marks)

    def free_mark_number(self, name: str) -> int:
        return _first(mark.part.name == name for mark in self.free_marks)

    def free_kinds_with(self, name: str) -> tuple[int, ...]:
        return tuple(kind for kind in sorted(self._free) if name in self._plan.tokens[kind].starts)

    def kinds_with(self, name: str) -> tuple[int, ...]:
        """Of those that stand on cells."""
        if name == JOINTS_VARIABLE:
            return self._bodied
        having = (kind for kind, token in enumerate(self._plan.tokens) if name in token.starts)
        return tuple(kind for kind in having if kind not in self._free)

    def _holders(self, each_player: bool) -> Iterator[int | None]:
        return iter(self._seats if each_player else (None,))


def _first(tests: Iterable[bool]) -> int:
    return next((index for index, holds in enumerate(tests) if holds), -1)
