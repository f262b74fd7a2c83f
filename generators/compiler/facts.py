"""What the engine and the hosts are told about a compiled game."""

from collections.abc import Iterable
from itertools import accumulate
from typing import TypeVar, cast

from generators.compiler.assembly import Assembly
from generators.compiler.engine.givens import ANYBODY
from generators.compiler.events import TOKEN_EVENTS, event_of
from generators.compiler.moves import MoveBounds
from generators.kernel.specialise import Givens
from model import limits
from model.game import Pile, Variable
from model.validation.plan import Term
from runtime_player import manifest
from runtime_player.kernel.rules import NOBODY, Key

_Part = TypeVar("_Part", Pile, Variable)


def givens_of(assembly: Assembly, bounds: MoveBounds) -> Givens:
    game, grid = assembly.game, assembly.grid
    heard = [(kind, event_of(rule).op) for kind, rule in assembly.rules]
    listens = any(event in TOKEN_EVENTS for _, event in heard)
    keys = (Key[(move.part.key or "none").upper()] for _, move in assembly.moves)
    return {
        "COLUMNS": grid.board.columns,
        "ROWS": grid.board.rows,
        "WRAP_COLUMNS": grid.board.wrap_columns,
        "WRAP_ROWS": grid.board.wrap_rows,
        "ALL_CELLS": grid.everywhere,
        "SEATS": len(game.players),
        "KINDS": len(game.tokens),
        "KIND_OWNERS": [_owner_of(assembly, kind) for kind in range(len(game.tokens))],
        "VALUES": assembly.value_slots[-1],
        "TICK_RATE": game.cover.ticks,
        "MOVE_KEYS": [int(key) for key in (Key.NONE, *keys)],
        "MOVE_LIMIT": min(bounds.grouped + bounds.single, limits.MOVES),
        "SINGLE_LIMIT": min(bounds.single, limits.MOVES),
        "BRANCHES": len(bounds.branches),
        "BRANCH_MOVES": [number for move, _ in bounds.branches for number in move],
        "BRANCH_FIELDS": [open_field for _, open_field in bounds.branches],
        "EVENT_LIMIT": listens * (limits.EVENTS + limits.EVENTS_PER_CELL * grid.cell_count),
        "FOLLOW_UP_LIMIT": limits.FOLLOW_UPS if assembly.follow_ups else 0,
        "STEP_LIMIT": limits.STEPS + limits.STEPS_PER_CELL * grid.cell_count,
        "SETTLES": any(event == "settled" for _, event in heard),
        "VISITS": any(kind is not None and event not in TOKEN_EVENTS for kind, event in heard),
        **_pile_givens(assembly),
    }


def _owner_of(assembly: Assembly, kind: int) -> int:
    token = assembly.game.tokens[kind]
    if token.owner is not None:
        return assembly.seats_of(kind)[0]
    return NOBODY if token.neutral else ANYBODY


def _pile_givens(assembly: Assembly) -> Givens:
    piles = _by_slot(assembly, assembly.game.piles)
    starts = list(accumulate((pile.capacity for pile, _ in piles), initial=0))
    everyone = (2 << len(assembly.seats)) - 1
    viewers = [
        {"everyone": everyone, "owner": 0 if seat is None else 2 << seat, "nobody": 0}[pile.seen_by]
        for pile, seat in piles
    ]
    return {
        "PILES": len(piles),
        "PILE_STARTS": starts,
        "PILE_ROOM": starts[-1],
        "PILE_CAPACITY": max((pile.capacity for pile, _ in piles), default=0),
        "PILE_VIEWERS": viewers,
        "HAS_SECRETS": any(mask != everyone for mask in viewers),
    }


def _by_slot(assembly: Assembly, parts: Iterable[_Part]) -> list[tuple[_Part, int | None]]:
    return [
        (part, seat) for part in parts for seat in (assembly.seats if part.each_player else (None,))
    ]


def manifest_of(assembly: Assembly) -> manifest.Manifest:
    game = assembly.game
    starts = dict(zip(game.variables, assembly.plan.starts, strict=True))
    moves = (
        manifest.MoveInfo(
            move.part.name,
            "" if kind is None else game.tokens[kind].name,
            tuple(
                manifest.PickInfo(step.args[0].key, _sort_of(step.args[0]))
                for step in move.steps
                if step.op == "pick"
            ),
        )
        for kind, move in assembly.moves
    )
    return manifest.Manifest(
        title=game.cover.title,
        instructions=tuple(paragraph.text for paragraph in game.cover.about),
        options=tuple(assembly.options.items()),
        columns=assembly.grid.board.columns,
        rows=assembly.grid.board.rows,
        tick_rate=game.cover.ticks,
        players=tuple(player.name for player in game.players),
        kinds=tuple(token.name for token in game.tokens),
        moves=(manifest.MoveInfo("", "", ()), *moves),
        follow_ups=tuple(assembly.follow_ups),
        endings=tuple(ending.name for ending in game.endings),
        sources=tuple(assembly.sources),
        values=tuple(
            manifest.ValueInfo(variable.name, _sort_of(starts[variable]), seat, variable.shown)
            for variable, seat in _by_slot(assembly, game.variables)
        ),
        piles=tuple(
            manifest.PileInfo(pile.name, seat) for pile, seat in _by_slot(assembly, game.piles)
        ),
    )


def _sort_of(term: Term) -> manifest.Sort:
    return cast(manifest.Sort, term.sort.value)
