"""Compiles the moves: finding the legal ones, making one, and its gesture."""

from collections import Counter
from dataclasses import dataclass, field, replace

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.frame import Frame
from generators.compiler.move_shape import Preference, preferences_of
from generators.compiler.offers import Branches, Offer
from generators.compiler.planned_move import SEAT, PlannedMove
from generators.compiler.timing_facts import round_of
from generators.kernel.fold import FALSE, TRUE, apply
from generators.kernel.tree import BOOL, INT, Block, Const, Do, Expr, Local, Op, Return, Sourced
from model.game import Move
from model.validation.clock import Grip
from model.vocabulary.word import Sort
from runtime_player.kernel import rules


@dataclass
class MoveBounds:
    """How much room the legal moves can need."""

    branches: Branches = field(default_factory=dict)
    grouped: int = 0
    fans: int = 0
    single: int = 0
    has_proofs: bool = False
    # For the small build: the singles that are of no fan, and the fields that singles and fans use.
    unfanned: int = 0
    keeps_tokens: bool = False
    kept_picks: int = 0
    fans_of: Counter[tuple[int | None, int | None]] = field(default_factory=Counter)
    """By layer and kind. A player's moves have neither."""

    def most_fans(self) -> int:
        """Each kind counts as filling its layer, so only the one with the most fans counts."""
        most: Counter[int | None] = Counter()
        for (layer, _), fans in self.fans_of.items():
            most[layer] = max(most[layer], fans)
        return most.total()


def compile_moves(assembly: Assembly, moves: list[PlannedMove]) -> MoveBounds:
    declines = int(bool(assembly.follow_ups))
    bounds = MoveBounds(single=declines, unfanned=declines)
    offers = [(move, offer) for move in moves if (offer := _offered(move, bounds))]
    possible = [move for move, _ in offers]
    proofs = dispatch([(move, _proof(move)) for move in possible])
    bounds.has_proofs = bool(proofs)
    assembly.supply("proves", (*proofs, Return(TRUE)))
    grips = tuple(one for move, offer in offers if _is_grip(move) for one in offer)
    ranked = [(move, offer) for move, offer in offers if not _is_grip(move)]
    assembly.supply("offer_moves", _by_priority(ranked, bounds.has_proofs) + grips)
    assembly.supply("perform", dispatch([(move, _performed(move)) for move in possible]))
    clicks = dispatch([(move, _clicks(move)) for move in possible])
    assembly.supply("write_clicks", (*clicks, Return(code.ZERO)))
    which = parameters_of("preference")[0]
    values = [_preferred(assembly, one) for one in preferences_of(assembly.plan.game.laws)]
    assembly.supply("preference", (Return(code.select(which, values or [code.ZERO])),))
    return bounds


def _is_grip(move: PlannedMove) -> bool:
    return isinstance(move.routine.part, Grip)


def _preferred(assembly: Assembly, preference: Preference) -> Expr:
    _, me, outcome = parameters_of("preference")
    frame = Frame.of(assembly, None, preference.law, me)
    lets = {key: frame.local(key, code.type_of(one.sort)) for key, one in preference.lets.items()}
    value = replace(frame, names=lets).value(preference.value)
    call = assembly.function(f"preferred {preference.law}", (Return(value),), INT)
    before = {lets[key]: frame.value(term) for key, term in preference.lets.items()}
    return code.given(call, {code.SELF: outcome, **before})


def _by_priority(offers: list[tuple[PlannedMove, Block]], has_proofs: bool) -> Block:
    """Forced moves, then the others, and then passes, which do not count as being able to move."""
    total = code.own("total", code.own("choices"))
    none_yet = code.equal(total, code.ZERO)
    first: Block = ()
    others: Block = ()
    forced_passes: Block = ()
    passes: dict[str | None, Block] = {"when_stuck": (), "any_time": ()}
    for move, offer in offers:
        routine = move.routine
        forced = FALSE if routine.trigger is None else move.frame(SEAT).value(routine.trigger)
        if routine.part.passes:
            passes[routine.part.passes] += offer
            forced_passes += code.when(forced, offer) if routine.part.passes == "any_time" else ()
            continue
        first += code.when(forced, offer)
        others += code.when(code.negation(forced), offer)
    confirmed = code.do("confirm_one") if has_proofs else ()
    counted = code.assign(code.own("without_passes", code.own("choices")), total)
    passing = code.when(none_yet, passes["when_stuck"]) + passes["any_time"]
    free = others + confirmed + counted + passing
    if forced_passes:
        return first + confirmed + counted + forced_passes + code.when(none_yet, free)
    return first + confirmed + code.when(none_yet, free, counted) if first else free


def _offered(move: PlannedMove, bounds: MoveBounds) -> Block:
    assembly, sizes = move.assembly, [(0, 0, 0, 0)]

    def search(frame: Frame, tokens: Expr | None) -> Block:
        offer = Offer(frame, move, move.split[0], tokens, bounds.branches)
        block = offer.block()
        most = offer.most_moves() if block else 0
        fans = offer.most_fans()
        sizes.append((most, 0, 0, 0) if offer.is_grouped else (0, fans, most, 0 if fans else most))
        return block

    movers = parameters_of("offer_moves")[1:] if assembly.follow_ups else ()
    offers: Block = ()
    for applies, body in move.by_facing(movers, search):
        offers += code.when(applies, (Do(assembly.function(f"offer {move.title}", body)),))
    grouped, fans, single, unfanned = map(max, zip(*sizes, strict=True))
    bounds.grouped += grouped
    bounds.fans += fans
    bounds.single += single
    bounds.unfanned += unfanned
    bounds.fans_of[None if move.kind is None else assembly.layer_of(move.kind), move.kind] += fans
    if single:
        bounds.keeps_tokens |= move.kind is not None
        bounds.kept_picks = max(bounds.kept_picks, len(move.shape.picks))
    return code.when(_is_due(assembly, move.routine.part), offers)


def _is_due(assembly: Assembly, move: Move) -> Expr:
    due = code.own("due_move") if assembly.follow_ups else code.NOTHING
    names = [] if move.follow_up else [code.NOTHING]
    names += [assembly.follow_up(move.name)] if move.name in assembly.follow_ups else []
    tests = [code.equal(due, name) for name in names]
    if move.timing == "together" and (shared := round_of(assembly, move)) != move.name:
        is_open = code.equal(code.own("open_round"), assembly.follow_up(shared))
        tests.append(code.all_of((is_open, code.equal(due, assembly.follow_up(shared)))))
    return code.any_of(tests)


def _field(offset: int) -> Expr:
    moves, at = parameters_of("perform")
    return code.item(moves, apply(Op.ADD, at, Const(offset)))


def _picks(move: PlannedMove) -> list[Expr]:
    return [_field(rules.MOVE_PICKS + index) for index in range(len(move.shape.picks))]


def dispatch(cases: list[tuple[PlannedMove, Block]]) -> Block:
    number = _field(rules.MOVE_NUMBER)
    return tuple(
        statement
        for move, block in cases
        for statement in code.when(code.equal(number, move.number), block)
    )


def _performed(move: PlannedMove) -> Block:
    spot = move.frame(_field(rules.MOVE_SEAT)).spot(_field(rules.MOVE_TOKEN))
    return (
        *code.assign(code.own("here"), spot),
        Do(move.act(_field(rules.MOVE_SEAT), _picks(move))),
    )


def read_move(move: PlannedMove) -> tuple[Frame, Block]:
    """A frame for a move that is in a list, and the code that reads it from there."""
    me, token = Local("me", INT), Local("where", INT)
    frame = replace(move.frame(me), here=token)
    body = code.assign(me, _field(rules.MOVE_SEAT)) + code.assign(token, _field(rules.MOVE_TOKEN))
    for pick, value in zip(move.shape.picks, _picks(move), strict=True):
        local = frame.local(pick.name.key)
        frame = frame.naming(pick.name.key, local)
        body += code.assign(local, value)
    return frame, body


def _proof(move: PlannedMove) -> Block:
    if not (late := move.split[1]):
        return ()
    frame, body = read_move(move)
    test = Sourced("; ".join(one.text for one in late), (Return(move.passes(frame, late)),))
    return (Return(move.assembly.function(f"prove {move.title}", (*body, test), BOOL)),)


def _clicks(move: PlannedMove) -> Block:
    frame, body = read_move(move)
    shape, cells = move.shape, parameters_of("write_clicks")[2]
    clicked = [pick.name for pick in shape.picks if pick.name.sort is Sort.CELL]
    clicked += [shape.destination] if shape.destination else []
    count: Expr = code.ZERO
    for cell in (frame.here, *map(frame.value, clicked)):
        count = code.call("add_click", cells, count, cell)
    return (Return(move.assembly.function(f"clicks of {move.title}", (*body, Return(count)), INT)),)
