"""Compiles the set-up, and what each variable starts as."""

from collections import defaultdict
from collections.abc import Callable

from generators.compiler import code
from generators.compiler.assembly import Assembly, parameters_of
from generators.compiler.frame import Frame
from generators.compiler.placing import put_freely
from generators.compiler.supplied import supplied_joints, supplied_set_up, supplied_start
from generators.compiler.words.variables import in_range
from generators.kernel.fold import apply
from generators.kernel.tree import CELLS, INT, Block, Const, Expr, ForRange, Local, Op, Return
from model.bodies import joints_in
from model.cells import Cell
from model.game import Game
from model.setup import Placed, all_placements
from model.validation.plan import VariablePlan


def compile_setup(assembly: Assembly) -> None:
    game, storage = assembly.game, assembly.storage
    body = _set_out(assembly) if assembly.left_open is None else supplied_set_up(assembly)
    body += _joined(assembly)
    body += code.do("set_out_cards") if game.tables else ()
    for index, slot in enumerate(storage.slots):
        if slot.variable is not None:
            start = _start(assembly, slot.variable, None, assembly.seat(slot.seat or 0))
        else:
            start = Const(game.tokens[slot.kind or 0].reserve or 0)
        body += code.assign(code.item(code.own("values"), Const(index)), start)
    for index, mark in enumerate(storage.marks):
        if mark.home == "cell":
            body += code.do(
                "fill_mark", Const(index), _start(assembly, mark, None, assembly.seat(0))
            )
    assembly.supply("set_up", body + put_freely(assembly))
    _supply_starts(assembly, "first_mark", storage.token_marks, storage.kinds_with)
    _supply_starts(assembly, "first_free_mark", storage.free_marks, storage.free_kinds_with)


def groups_of(game: Game) -> list[tuple[Placed, list[Cell]]]:
    """In the order in which they are set out, which decides what chance gives each token."""
    groups: defaultdict[Placed, list[Cell]] = defaultdict(list)
    for (cell, _), what in all_placements(game).items():
        groups[what._replace(body="")].append(cell)
    order = sorted(groups, key=lambda what: (what.token, what.owner or "", what.number))
    return [(what, groups[what]) for what in order]


def _set_out(assembly: Assembly) -> Block:
    game, grid = assembly.game, assembly.grid
    kinds = {token.name: assembly.kind(index) for index, token in enumerate(game.tokens)}
    seats = {player.name: assembly.seat(index) for index, player in enumerate(game.players)}
    body: Block = ()
    for (token, owner, number, _), cells in groups_of(game):
        seat = code.NOBODY if owner is None else seats[owner]
        if bits := grid.bits(cell for cell in cells if cell in grid.topology.cells):
            body += code.do("set_out", Const(bits, CELLS), kinds[token], seat, Const(number))
    return body


def _joined(assembly: Assembly) -> Block:
    game, grid = assembly.game, assembly.grid
    if not any(token.body for token in game.tokens):
        return ()
    if assembly.left_open is not None:
        return supplied_joints(assembly)
    placed = {at: what for at, what in all_placements(game).items() if at[0] in grid.topology.cells}
    rows = [
        number
        for (cell, layer), joints in joints_in(game, placed).items()
        for number in (assembly.layer_named(layer) * grid.cell_count + grid.index(cell), joints)
    ]
    if not rows:
        return ()
    table, at = assembly.table("joints", rows), Local("at", INT)
    spot, joints = (code.item(table, apply(Op.ADD, at, Const(field))) for field in (0, 1))
    return (ForRange(at, code.ZERO, Const(len(rows)), code.do("join_up", spot, joints), 2),)


def _supply_starts(
    assembly: Assembly,
    method: str,
    marks: list[VariablePlan],
    kinds_with: Callable[[str], tuple[int, ...]],
) -> None:
    mark, kind, owner = parameters_of(method)
    me = code.call("seat_for", owner)
    tests: Block = ()
    for index, variable in enumerate(marks):
        for its_kind in kinds_with(variable.part.name):
            is_it = (code.equal(mark, Const(index)), code.equal(kind, assembly.kind(its_kind)))
            tests += code.when(
                code.all_of(is_it), (Return(_start(assembly, variable, its_kind, me)),)
            )
    assembly.supply(method, (*tests, Return(code.ZERO)))


def _start(assembly: Assembly, variable: VariablePlan, kind: int | None, me: Expr) -> Expr:
    """The game's own start comes before its tokens'. A trait that is not used gives none."""
    plan, name = assembly.plan, variable.part.name
    if kind is None and name in (assembly.left_open or ()):
        return in_range(variable.part, supplied_start(assembly, name))
    holders = (plan.game, *plan.tokens) if kind is None else (plan.tokens[kind],)
    start = next((holder.starts[name] for holder in holders if name in holder.starts), None)
    if start is None:
        return code.stored(code.absent(variable.sort))
    frame = Frame.of(assembly, kind, name, me)
    frame = frame.as_seat(me.value) if isinstance(me, Const) else frame
    return in_range(variable.part, code.stored(frame.value(start)))
