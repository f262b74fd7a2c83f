"""Which values of a move's cards its player may not see."""

from collections.abc import Iterable

from model.bodies import COVER_VARIABLE
from model.game import Game
from model.validation.plan import OTHER_PLAYERS, Plan, Step, Term
from model.vocabulary import WORDS
from model.vocabulary.word import Need, Sort

LOOKS_INSIDE = (
    *("top", "kinds_in", "cards_in", "cards_where"),
    *("count_cards", "cards_total", "best_card", "card_at"),
)
_SHOWS_CARDS = (
    *("deal", "deal_several", "deal_all", "deal_from", "transfer_all"),
    *("pass_round", "put_under", "draw_cards", "turn_up", "show", "peek"),
)
_OF_THE_BOARD = {word.id for word in WORDS if Need.POSITION in word.needs} - frozenset(
    {"covered", "covered_cells", "here", "in_reserve", "size", "turn", "passes"}
    | {"me", "current", "previous", "opponent", "opponents", "teammates", "in_play"}
    | {"players_left", "leader", "next_player", "places_in", "is_face_up"}
    | {*OTHER_PLAYERS, *LOOKS_INSIDE}
)


class Secrecy:
    """How tall a pile is, anyone can see. In doubt a value is secret."""

    def __init__(self, game: Game, plan: Plan, steps: Iterable[Step]) -> None:
        self._game, self._plan, self._piles = game, plan, game.piles
        self._turned_down = piles_in(plan, "turn_down") if game.piles else set()
        self._names: set[str] = set()
        self._move_reveals = False
        for step in steps:
            is_secret = any(map(self.hides, step.args))
            if is_secret and step.op == "pick":
                self._names.add(step.args[0].key)
            elif step.op != "require":
                deals = step.op in _SHOWS_CARDS and self.is_hidden(step.args[0], for_others=False)
                self._move_reveals |= is_secret or deals

    def hides(self, term: Term, *, for_others: bool = False) -> bool:
        """With `for_others`, `me` may be another player."""
        if term.op in LOOKS_INSIDE and self.is_hidden(term.args[0], for_others=for_others):
            return True
        if self._may_be_covered(term):
            return True
        if term.op == "local":
            return term.key in self._names
        if term.op == "afterwards" and self._move_reveals:
            return True
        for_others |= term.op in OTHER_PLAYERS
        return any(self.hides(arg, for_others=for_others) for arg in term.args)

    def _may_be_covered(self, term: Term) -> bool:
        if COVER_VARIABLE not in self._plan.variables:
            return False
        if term.op == "variable":
            return self._plan.variables[term.key].home in ("cell", "token")
        if term.op in ("cells_with", "holds") and term.args[-1].op == "kind":
            layer = self._game.tokens[term.args[-1].key].layer
            return not any(one.above and one.name == layer for one in self._game.layers)
        return term.op in _OF_THE_BOARD

    def is_hidden(self, pile: Term, *, for_others: bool) -> bool:
        if pile.op != "pile":
            named = [one for one in pile.walk() if one.op == "pile"]
            return any(self.is_hidden(one, for_others=True) for one in named)
        part = self._piles[pile.key]
        is_mine = part.seen_by == "owner" and part.each_player and not for_others
        return not (is_mine or part.seen_by == "everyone") or pile.key in self._turned_down

    def keeps_hidden(self, pick: Step, steps: Iterable[Step]) -> bool:
        """Whether the others may never see which card was picked from a hidden pile."""
        card, source = pick.args
        if card.sort is not Sort.KIND or not self.hides(source, for_others=True):
            return False
        laid = (s for s in steps if s.op in ("transfer", "stack", "place") and s.args[0] == card)
        return all(self.is_hidden(step.args[-1], for_others=True) for step in laid)


def piles_in(plan: Plan, *ops: str) -> set[int]:
    """Those that any card with one of these words is first about."""
    routines = (routine for one in (*plan.tokens, plan.game) for routine in one.routines())
    steps = (step for routine in routines for step in routine.walk() if step.op in ops)
    return {term.key for step in steps for term in step.args[0].walk() if term.op == "pile"}
