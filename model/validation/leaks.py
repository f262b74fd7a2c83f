"""Warns of moves that give a hidden card away by being legal or not."""

from collections.abc import Iterator

from model.game import Game, Law, Move
from model.validation.findings import Findings
from model.validation.plan import OTHER_PLAYERS, Plan, Step, Term
from model.validation.secrecy import LOOKS_INSIDE, Secrecy, piles_in
from model.wording import phrase


def check_leaks(game: Game, plan: Plan, findings: Findings) -> None:
    """A pile that some card shows or turns up may be in sight when it is asked about."""
    if not game.piles:
        return
    secrecy, shown = Secrecy(game, plan, ()), piles_in(plan, "turn_up", "show", "peek")
    told = set()
    routines = (routine for one in (*plan.tokens, plan.game) for routine in one.routines())
    for routine in (one for one in routines if isinstance(one.part, Move | Law)):
        forced = [routine.trigger] if routine.trigger else []
        asked = (*forced, *_guarding(routine.steps))
        hidden = [pile for term in asked for pile in _hidden_in(term, secrecy) if pile not in shown]
        path = (routine.uses[0] if routine.uses else routine.origin).path
        if hidden and path not in told:
            told.add(path)
            message = phrase(
                "Whether “{name}” is legal depends on hidden cards in “{pile}”.",
                name=routine.part.name,
                pile=game.piles[hidden[0]].name,
            )
            hint = phrase("That gives them away. Test them in an “if” among its actions instead.")
            findings.warn(path, message, hint)


def _guarding(steps: tuple[Step, ...]) -> Iterator[Term]:
    lets: dict[str, Term] = {}
    for step in steps:
        if step.op == "let":
            lets[step.args[0].key] = step.args[1].filled("local", lets)
        elif step.op in ("pick", "require", "prefer_most"):
            yield step.args[-1].filled("local", lets)


def _hidden_in(term: Term, secrecy: Secrecy, *, for_others: bool = False) -> Iterator[int]:
    if term.op in LOOKS_INSIDE:
        pile = term.args[0]
        is_mine = pile.op == "of" and pile.args[1].op == "me"
        if secrecy.is_hidden(pile.args[0] if is_mine else pile, for_others=for_others):
            yield from (one.key for one in pile.walk() if one.op == "pile")
    for arg in term.args:
        yield from _hidden_in(arg, secrecy, for_others=for_others or term.op in OTHER_PLAYERS)
