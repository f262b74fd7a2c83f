"""A free token has no cell to click, so its move is its player's: all who can make it, do."""

from dataclasses import replace

from model.game import Game, Move
from model.validation.plan import Plan, Routine, Step, Term, compound
from model.vocabulary.word import Need, Role, Sort

THIS = Term("local", Sort.FREE, key="\nthis")

_GUARDS = ("pick", "require")


def as_players_move(game: Game, plan: Plan, kind: int, move: Routine[Move]) -> Routine[Move]:
    token, this = game.tokens[kind], Term("this", Sort.FREE, needs=Need.POSITION | Need.HERE)
    named = Term("kind", Sort.KIND, key=kind)
    every = compound("free_tokens", Sort.CROWD, (compound("list", Sort.KINDS, (named,)),))
    movers = replace(every, needs=Need.POSITION)
    if any(other.extends == token.name for other in game.tokens):
        movers = _where(movers, _equal(compound("kind_of", Sort.KIND, (this,)), named))
    if not token.neutral:
        owner = compound("owner_of", Sort.PLAYER, (this,))
        movers = _where(movers, _equal(owner, Term("me", Sort.PLAYER)))
    guards = [_required(Step("require", Role.REQUIRE, (), f"have a {token.name}"), movers)]
    laws = () if move.part.passes else plan.tokens[kind].laws
    last = max((at for at, step in enumerate(move.steps) if step.op in _GUARDS), default=-1)
    for steps in (move.steps[: last + 1], *(law.steps for law in laws)):
        lets: dict[str, Term] = {}
        for step in steps:
            filled = step.args[-1].filled("local", lets)
            if step.op == "let":
                lets[step.args[0].key] = filled
            elif step.op == "pick":
                lets.pop(step.args[0].key, None)
                guards.append(replace(step, args=(step.args[0], filled)))
            else:
                movers = _where(movers, filled)
                guards.append(_required(step, movers))
    acts = tuple(step for step in move.steps if step.op not in _GUARDS)
    loop = Step("for_each", Role.CONTROL, (THIS, movers), move.part.name, acts)
    return replace(move, steps=(*guards, loop))


def _equal(left: Term, right: Term) -> Term:
    return compound("equal", Sort.FLAG, (left, right))


def _where(crowd: Term, condition: Term) -> Term:
    return compound("crowd_where", Sort.CROWD, (crowd, condition))


def _required(step: Step, movers: Term) -> Step:
    return replace(step, args=(compound("crowd_any", Sort.FLAG, (movers,)),))
