"""Playing cards: their columns and effects, and what is asked of a whole pile."""

from collections.abc import Callable
from dataclasses import replace

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.frame import MEMBERS, STEPS, VALUES, Frame, Members, Piled, Span, lowers
from generators.compiler.loops import for_each, for_span, held
from generators.compiler.pile_loops import reserve_walk, scan
from generators.kernel.fold import TRUE, apply
from generators.kernel.tree import Block, Const, Expr, Local, Op, Return
from model import limits
from model.cards import Name, Number, Quote, Value
from model.table_cells import cell_of
from model.tables import first_kinds
from model.validation.plan import THIS_CARD, Step, Term
from model.vocabulary.word import Sort
from runtime_player.kernel.rules import NOTHING, UNSEEN


def _by_kind(assembly: Assembly, hint: str, numbers: list[int], absent: int, kind: Expr) -> Expr:
    """Looks a card up among the numbers of the rows. Any other kind has the absent one."""
    every = [absent] * (len(assembly.game.tokens) - UNSEEN) + numbers
    if isinstance(kind, Const):
        return Const(every[kind.value - UNSEEN])
    return code.item(assembly.table(hint, every), apply(Op.ADD, kind, Const(-UNSEEN)))


@lowers(VALUES, "this_card")
def _this_card(frame: Frame, _: Term) -> Expr:
    return frame.names.get(THIS_CARD, code.NOTHING)


@lowers(VALUES, "table_column")
def _column(frame: Frame, term: Term) -> Expr:
    assembly, absent = frame.assembly, code.stored(code.absent(term.sort))
    assert isinstance(absent, Const)
    if term.key not in assembly.columns:
        numbers = assembly.columns[term.key] = []
        for table in assembly.game.tables:
            columns: list[tuple[str, str]] = [
                (column.name, column.sort) for column in table.columns
            ]
            at = columns.index((term.key, term.sort)) if (term.key, term.sort) in columns else None
            cells = (None if at is None else cell_of(entry, at) for entry in table.entries)
            numbers += (_number_of(frame, cell, term.sort, absent.value) for cell in cells)
    number = _by_kind(
        assembly, term.key, assembly.columns[term.key], absent.value, _this_card(frame, term)
    )
    return code.loaded(number, term.sort)


def _number_of(frame: Frame, cell: Value | None, sort: Sort, absent: int) -> int:
    match cell:
        case Number():
            return cell.value
        case Name() if sort is Sort.FLAG:
            return int(cell.name == "yes")
        case Name():
            return frame.assembly.plan.choices.index(cell.name)
        case Quote() if cell.text:
            return frame.assembly.texts.number(cell.text)
    return absent


def _asking(frame: Frame, term: Term) -> Callable[[Expr], Expr]:
    """The value as it is for any card, compiled once."""
    inner, card = frame.stand_in("card", code.own("seat"))
    value = inner.naming(THIS_CARD, card).value(term)
    return lambda kind: frame.bound("for card", value, {card: kind})


@lowers(VALUES, "of_card")
def _of_card(frame: Frame, term: Term) -> Expr:
    value, card = term.args
    if value.op == "table_column":  # which reads its card only once
        return frame.naming(THIS_CARD, frame.value(card)).value(value)
    return frame.shared(
        "of card", frame.value(card), lambda inner, same: inner.naming(THIS_CARD, same).value(value)
    )


@lowers(MEMBERS, "table")
def _table(frame: Frame, term: Term) -> Members:
    game = frame.assembly.game
    firsts = first_kinds(game.tables, len(game.tokens))
    return Span(Const(firsts[term.key]), Const(firsts[term.key + 1] - 1))


@lowers(MEMBERS, "cards_in")
def _cards_in(frame: Frame, term: Term) -> Members:
    return Piled(frame.value(term.args[0]), lambda _: TRUE, repeats=True)


@lowers(MEMBERS, "cards_where")
def _cards_where(frame: Frame, term: Term) -> Members:
    return Piled(frame.value(term.args[0]), _asking(frame, term.args[1]), repeats=True)


@lowers(MEMBERS, "places_in")
def _places_in(frame: Frame, term: Term) -> Members:
    return Span(code.ONE, code.call("pile_size", *frame.values(term)))


@lowers(VALUES, "count_cards", "cards_total")
def _total(frame: Frame, term: Term) -> Expr:
    total, ask = frame.local("total"), _asking(frame, term.args[1])

    def add(card: Expr, _: Expr) -> Block:
        more: Expr = apply(Op.ADD, total, code.stored(ask(card)))
        is_small = term.op == "count_cards"
        return code.assign(total, more if is_small else code.call("checked", more, frame.source))

    body = code.assign(total, code.ZERO) + scan(frame, frame.value(term.args[0]), add)
    return frame.bound("total of cards", (*body, Return(total)), {})


@lowers(VALUES, "best_card")
def _best_card(frame: Frame, term: Term) -> Expr:
    best, most, value = map(frame.local, ("best", "most", "value"))
    ask = _asking(frame, term.args[1])

    def compare(card: Expr, _: Expr) -> Block:
        better = code.assign(best, card) + code.assign(most, value)
        return code.assign(value, ask(card)) + code.when(apply(Op.AT_LEAST, value, most), better)

    body = code.assign(best, code.NOTHING) + code.assign(most, Const(-limits.NUMBER))
    body += scan(frame, frame.value(term.args[0]), compare)
    return frame.bound("best card", (*body, Return(best)), {})


@lowers(VALUES, "card_at", "is_face_up")
def _look(frame: Frame, term: Term) -> Expr:
    return code.call(term.op, *frame.values(term))


@lowers(VALUES, "next_player")
def _next_player(frame: Frame, _: Term) -> Expr:
    return code.call("next_in_play", frame.me)


@lowers(
    STEPS,
    *("transfer", "transfer_all", "deal_several", "deal_from", "put_under", "draw_cards"),
    *("refill", "turn_up", "turn_down", "conceal", "reverse_order"),
)
def _act(frame: Frame, step: Step) -> Block:
    return code.do(step.op, *frame.values(step))


@lowers(STEPS, "peek")
def _peek(frame: Frame, step: Step) -> Block:
    return code.do("peek", *frame.values(step), frame.me)


@lowers(STEPS, "show")
def _show(frame: Frame, step: Step) -> Block:
    saved, pile = held(frame, "pile", frame.value(step.args[0]))
    every = Const(limits.PILE_CAPACITY)
    return saved + for_each(
        frame, "seat", step.args[1], lambda _, seat: code.do("peek", pile, every, seat)
    )


@lowers(STEPS, "deal_all")
def _deal_all(frame: Frame, step: Step) -> Block:
    saved, pile = held(frame, "pile", frame.value(step.args[0]))
    rounds = apply(Op.MIN, frame.value(step.args[2]), code.call("pile_size", pile))

    def one_round(inner: Frame, _: Expr) -> Block:
        dealt: Block = ()
        for seat in inner.assembly.seats:
            deal = code.do("deal", pile, inner.as_seat(seat).value(step.args[1]))
            dealt += code.when(code.call("in_play", inner.assembly.seat(seat)), deal)
        return dealt

    return saved + for_span(frame, "round", Span(code.ONE, rounds), one_round)


@lowers(STEPS, "pass_round")
def _pass_round(frame: Frame, step: Step) -> Block:
    """Each gives their lowest card in turn, so no pile holds more than one card too many."""
    assembly, sizes = frame.assembly, dict[int, Local]()
    saved: Block = ()
    most: Expr = code.ZERO
    for seat in assembly.seats:
        sizes[seat] = frame.local("size")
        pile = frame.as_seat(seat).value(step.args[0])
        saved += code.assign(sizes[seat], code.call("pile_size", pile))
        most = apply(Op.MAX, most, sizes[seat])

    def one_round(inner: Frame, number: Expr) -> Block:
        passed: Block = ()
        for seat, size in sizes.items():
            giver = assembly.seat(seat)
            found, taker = held(inner, "taker", code.call("next_in_play", giver))
            target = replace(inner, me=taker, seats=assembly.seats).value(step.args[0])
            pile = inner.as_seat(seat).value(step.args[0])
            is_due = code.all_of((code.call("in_play", giver), apply(Op.AT_LEAST, size, number)))
            passed += code.when(is_due, found + code.do("move_card", pile, code.ZERO, target, TRUE))
        return passed

    return saved + for_span(frame, "round", Span(code.ONE, most), one_round)


@lowers(STEPS, "sort_by")
def _sort_by(frame: Frame, step: Step) -> Block:
    saved, pile = held(frame, "pile", frame.value(step.args[0]))
    (keys, first), ask = reserve_walk(frame), _asking(frame, step.args[1])

    def note(card: Expr, index: Expr) -> Block:
        return code.assign(code.item(keys, apply(Op.ADD, first, index)), ask(card))

    return saved + scan(frame, pile, note) + code.do("sort_pile", pile, keys, first)


@lowers(STEPS, "do_effect")
def _do_effect(frame: Frame, step: Step) -> Block:
    assembly = frame.assembly
    saved, card = held(frame, "card", frame.value(step.args[0]))
    saved += code.do("note_effect", card, frame.me)
    numbers = [NOTHING] * (len(assembly.kind_names) - len(assembly.game.tokens))
    for number, effect in enumerate(step.steps):
        for kind in effect.args[0].key:
            numbers[kind - len(assembly.game.tokens)] = number
    if not step.steps:
        return saved
    found, which = held(frame, "effect", _by_kind(assembly, "effects", numbers, NOTHING, card))
    inner = frame.naming(THIS_CARD, card)
    blocks = [(), *(inner.block(effect.steps) for effect in step.steps)]
    return saved + found + _switch(which, blocks, NOTHING)


def _switch(index: Expr, blocks: list[Block], first: int) -> Block:
    """Halving keeps the tree shallow, however many effects there are."""
    if len(blocks) == 1:
        return blocks[0]
    half = len(blocks) // 2
    return code.when(
        apply(Op.LESS, index, Const(first + half)),
        _switch(index, blocks[:half], first),
        _switch(index, blocks[half:], first + half),
    )
