"""Compiles the placings of free tokens."""

from generators.compiler import code
from generators.compiler.assembly import Assembly
from generators.compiler.supplied import supplied_placings
from generators.kernel.fold import FALSE, apply
from generators.kernel.tree import INT, Block, Const, Expr, ForRange, Local, Op
from model.game import Game
from model.placings import owner_of_placing
from runtime_player.kernel.rules import NOBODY


def placing_rows(game: Game) -> list[tuple[int, int, int, int]]:
    """Each is a kind, x, y and an owner."""
    kinds = {token.name: kind for kind, token in enumerate(game.tokens)}
    seats: dict[str | None, int] = {one.name: seat for seat, one in enumerate(game.players)}
    return [
        (kinds[one.token], one.x, one.y, seats.get(owner_of_placing(game, one), NOBODY))
        for one in game.placings
    ]


def put_freely(assembly: Assembly) -> Block:
    """First those that the set-up has on cells. A table of placings starts with its own length."""
    if not assembly.has_free:
        return ()
    numbers = [number for row in placing_rows(assembly.game) for number in row]
    table: Expr
    if assembly.left_open is None:
        table = assembly.table("placings", [len(numbers) + 1, *numbers])
    else:
        table = supplied_placings(assembly)
    at = Local("at", INT)
    fields = (code.item(table, apply(Op.ADD, at, Const(field))) for field in range(4))
    loop = ForRange(at, code.ONE, code.item(table, code.ZERO), code.do("spawn", *fields), 4)
    return (*code.do("loosen", FALSE), loop, *code.assign(code.own("spawned"), code.NOTHING))
