"""Compiles the test of whether a seat has a move that would take the token on a cell."""

from dataclasses import replace
from functools import partial

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.frame import Frame
from generators.compiler.move_shape import Condition
from generators.compiler.offers import Offer
from generators.compiler.planned_move import PlannedMove
from generators.compiler.words.lookahead import BY_ANYONE
from generators.kernel.fold import FALSE, choose
from generators.kernel.tree import BOOL, Block, Expr, Return
from model.validation.plan import Term, compound
from model.vocabulary.word import Need, Sort

# No designer's name has a line break in front.
_TARGET = Term("local", Sort.CELL, key="\ntarget")
_GUARDED = Term("local", Sort.CELL, key="\nguarded")


def compile_threats(assembly: Assembly, moves: list[PlannedMove], *, singly: bool = False) -> None:
    """Only with `singly` can the test be asked about one attacker."""
    attacker = parameters_of("threatens")[2]
    movers = choose(
        code.equal(attacker, BY_ANYONE), assembly.everywhere, code.call("only", attacker)
    )
    found = [
        code.all_of(
            (applies, assembly.function(f"threat {move.title}", (*body, Return(FALSE)), BOOL))
        )
        for move in (moves if "attacked" in assembly.ops else ())
        if not move.routine.part.follow_up and (takes := _takes(move))
        for applies, body in move.by_facing(
            (movers,) if singly else (), partial(_search, move, takes)
        )
    ]
    assembly.supply("threatens", (Return(code.any_of(found)),))


def _takes(move: PlannedMove) -> Term | None:
    """The condition on which the move takes the target, or None if it never does."""
    victims, assembly = move.shape.victims, move.assembly
    if victims is None or assembly.sharing.layer_count > 1:
        assembly.tries_threats = True
        is_gone = compound("equal", Sort.FLAG, (_GUARDED, Term("nowhere", Sort.CELL)))
        return compound("afterwards", Sort.FLAG, (is_gone,), Need.TRIAL)
    target = compound("list", Sort.CELLS, (_TARGET,))
    takes = None
    for victim in victims:
        hit = compound(
            "in", Sort.FLAG, (victim, target) if victim.sort is Sort.CELL else (_TARGET, victim)
        )
        takes = hit if takes is None else compound("or", Sort.FLAG, (takes, hit))
    return takes


def _granted(test: Term, *, wanted: bool) -> Term:
    """The test with each part that looks ahead taken to come out as the move needs it to."""
    if not test.needs & (Need.TRIAL | Need.THREATS):
        return test
    if test.op not in ("and", "or", "not", "on"):
        return Term("yes" if wanted else "no", Sort.FLAG)
    parts = (_granted(arg, wanted=wanted != (test.op == "not")) for arg in test.args)
    return compound(test.op, Sort.FLAG, tuple(parts), test.needs & ~(Need.TRIAL | Need.THREATS))


def _search(move: PlannedMove, takes: Term, frame: Frame, tokens: Expr | None) -> Block:
    target = parameters_of("threatens")[1]
    frame = frame.naming(_TARGET.key, target).naming(_GUARDED.key, code.own("guarded"))
    kept = (replace(one, term=_granted(one.term, wanted=True)) for one in move.shape.conditions)
    shape = replace(move.shape, conditions=(*kept, Condition(takes, "it takes the target")))
    return Offer(replace(frame, in_threat=True), move, shape, tokens, None).block()
