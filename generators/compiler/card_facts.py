"""What the engine and the hosts are told about piles and playing cards."""

from itertools import accumulate

from generators.compiler.assembly import Assembly
from generators.kernel.specialise import Givens
from model import limits
from model.game import Game
from model.tables import first_kinds
from model.topology import NO_BOARD
from model.validation.bodies import REVERSED_VARIABLE
from model.validation.plan import Term
from model.validation.tables import card_total
from model.vocabulary.playing_cards import TURNS_FACES
from runtime_player.kernel.rules import NOTHING
from runtime_player.manifest import TableInfo

PICKED_FROM_PILES = ("kinds_in", "cards_in", "cards_where", "places_in")


def pile_rooms(assembly: Assembly) -> list[int]:
    """A pile whose capacity was left alone has room for all the playing cards."""
    total = card_total(assembly.game)
    usual = total if _knows_cards(assembly) else max(total, limits.USUAL_CAPACITY)
    capacities = (pile.capacity for pile, _ in assembly.storage.piles)
    return [usual if capacity == limits.USUAL_CAPACITY else capacity for capacity in capacities]


def _knows_cards(assembly: Assembly) -> bool:
    return card_total(assembly.game) > 0 and "stack" not in assembly.ops


def pile_givens(assembly: Assembly) -> Givens:
    game, storage, rooms = assembly.game, assembly.storage, pile_rooms(assembly)
    starts = list(accumulate(rooms, initial=0))
    everyone = (2 << len(assembly.seats)) - 1
    viewers = [
        {"everyone": everyone, "owner": 0 if seat is None else 2 << seat, "nobody": 0}[pile.seen_by]
        for pile, seat in storage.piles
    ]
    started = [table.pile for table in game.tables]
    homes = {pile.name: storage.first_pile(pile) for pile in game.piles if pile.name in started}
    usual_back = next((at for at, name in enumerate(started) if name), 0 if started else NOTHING)
    return {
        "PILES": len(rooms),
        "PILE_STARTS": starts,
        "PILE_ROOM": starts[-1],
        "PILE_CAPACITY": max(rooms, default=0),
        "PILE_VIEWERS": viewers,
        "HAS_SECRETS": any(mask != everyone for mask in viewers) or "turn_down" in assembly.ops,
        "HAS_BOARD": game.board != NO_BOARD,
        "CARD_ROWS": len(assembly.kind_names) - len(game.tokens),
        "ROW_COPIES": [entry.copies for table in game.tables for entry in table.entries],
        "ROW_HOMES": [homes.get(t.pile or "", NOTHING) for t in game.tables for _ in t.entries],
        "PILE_HOMES": [homes.get(pile.name, NOTHING) for pile, _ in storage.piles],
        "PILE_BACKS": [
            started.index(pile.name) if pile.name in started else usual_back
            for pile, _ in storage.piles
        ],
        "KNOWS_CARDS": _knows_cards(assembly),
        "FACES": not assembly.ops.isdisjoint(TURNS_FACES),
        "WALK_ROOM": assembly.pile_walks * max(rooms, default=0),
        "REVERSED_SLOT": storage.first_slot(REVERSED_VARIABLE)
        if "reverse_order" in assembly.ops
        else NOTHING,
    }


def table_infos(game: Game) -> tuple[TableInfo, ...]:
    firsts = first_kinds(game.tables, len(game.tokens))
    return tuple(
        TableInfo(table.name, first, len(table.entries), table.pile or "")
        for table, first in zip(game.tables, firsts, strict=False)
    )


def picked_pile(game: Game, source: Term) -> str:
    """The name of the pile whose cards or places a pick is among, or ""."""
    piles = (one for one in source.args[0].walk() if one.op == "pile") if source.args else iter(())
    pile = next(piles, None) if source.op in PICKED_FROM_PILES else None
    return "" if pile is None else game.piles[pile.key].name
