"""A free token has no cell to click, so its move is its player's: all who can make it, do."""

from dataclasses import replace

from model.game import Game, Move
from model.validation.plan import Plan, Routine, Step, Term, bound, compound
from model.vocabulary.word import Need, Role, Sort

THIS = Term("local", Sort.FREE, key="\nthis")

_GUARDS = ("pick", "require")


_Moves = list[tuple[int | None, Routine[Move]]]


def with_free_moves(game: Game, plan: Plan, moves: _Moves) -> _Moves:
    """Kinds that have the same move make it together. Others of its name are told apart."""
    kept: _Moves = []
    alike: dict[object, tuple[Routine[Move], list[int]]] = {}
    for kind, move in moves:
        if kind is None or not game.tokens[kind].free:
            kept.append((kind, move))
        else:
            same = move, plan.tokens[kind].laws, game.tokens[kind].neutral
            alike.setdefault(same, (move, []))[1].append(kind)
    names = {move.part.name for kind, move in kept if kind is None}
    for move, kinds in alike.values():
        if move.part.name in names and not move.part.follow_up:
            name = f"{game.tokens[kinds[0]].name} {move.part.name}"
            move = replace(move, part=move.part.model_copy(update={"name": name}))
        names.add(move.part.name)
        kept.append((None, _as_players_move(game, plan, kinds, move)))
    return kept


def _as_players_move(
    game: Game, plan: Plan, kinds: list[int], move: Routine[Move]
) -> Routine[Move]:
    kind, this = kinds[0], Term("this", Sort.FREE, needs=Need.POSITION | Need.HERE)
    token, names = game.tokens[kind], {game.tokens[one].name for one in kinds}
    named = compound("list", Sort.KINDS, tuple(Term("kind", Sort.KIND, key=one) for one in kinds))
    movers = compound("free_tokens", Sort.CROWD, (named,), Need.POSITION)
    if any(one.extends in names and one.name not in names for one in game.tokens):
        its_kind = compound("kind_of", Sort.KIND, (this,))
        movers = _where(movers, compound("in", Sort.FLAG, (its_kind, named)))
    if not token.neutral:
        owner = compound("owner_of", Sort.PLAYER, (this,))
        movers = _where(movers, _equal(owner, Term("me", Sort.PLAYER)))
    has_any = compound("crowd_any", Sort.FLAG, (movers,))
    guards = [Step("require", Role.REQUIRE, (has_any,), f"have a {token.name}")]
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
                # It is put to a token that passes if any does, and so reads as it was written.
                tried = compound("likeliest", Sort.FREE, (movers, _where(movers, filled)))
                guards.append(replace(step, args=(bound(THIS, tried, filled),)))
                movers = _where(movers, filled)
    acts = tuple(step for step in move.steps if step.op not in _GUARDS)
    loop = Step("for_each", Role.CONTROL, (THIS, movers), move.part.name, acts)
    return replace(move, steps=(*guards, loop))


def _equal(left: Term, right: Term) -> Term:
    return compound("equal", Sort.FLAG, (left, right))


def _where(crowd: Term, condition: Term) -> Term:
    return compound("crowd_where", Sort.CROWD, (crowd, condition))
