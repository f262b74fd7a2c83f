"""What the engine and the hosts are told about a compiled game."""

from collections.abc import Mapping
from random import Random
from typing import cast

from generators.actions import action_infos
from generators.compiler.assembly import Assembly
from generators.compiler.body_facts import body_givens
from generators.compiler.card_facts import picked_pile, pile_givens, table_infos
from generators.compiler.cell_titles import cell_titles
from generators.compiler.clock_facts import clock_givens, look_givens
from generators.compiler.engine.givens import ANYBODY
from generators.compiler.engine.history import PRINT_BITS, PRINT_PARTS
from generators.compiler.events import TOKEN_EVENTS, event_of
from generators.compiler.free_facts import free_givens, free_slots
from generators.compiler.grid import Grid, unpacked
from generators.compiler.move_shape import preferences_of
from generators.compiler.moves import MoveBounds
from generators.compiler.outline import Outline
from generators.compiler.readings import card_readings, landmarks
from generators.compiler.storage import Slot
from generators.compiler.timing_facts import timing_givens
from generators.kernel.fold import apply
from generators.kernel.specialise import Givens
from generators.kernel.tree import Const, Op
from model import limits
from model.topology import NO_BOARD
from model.validation.clock import first_speed
from model.validation.secrecy import Secrecy
from model.vocabulary.word import Sort
from model.wording import label
from runtime_player import manifest
from runtime_player.kernel.rules import MOVE_SIZE, NOBODY

_MOST_FANS = 256
_REORDERING = {"extra_turn", "give_turn", "skip_turn", "eliminate"}


def givens_of(assembly: Assembly, bounds: MoveBounds) -> Givens:
    game, ops = assembly.game, assembly.ops
    spots = assembly.spot_count
    heard = [(kind, event_of(rule).op) for kind, rule in assembly.rules]
    listens = any(event in (*TOKEN_EVENTS, "announced", "runs_out") for _, event in heard)
    settles = any(event == "settled" for _, event in heard)
    per_spot = limits.EVENTS_PER_CELL + len(assembly.storage.token_marks)
    steps_for_cells = apply(Op.MULTIPLY, Const(limits.STEPS_PER_CELL), assembly.outline.places)
    most_moves = min(bounds.grouped + bounds.single, limits.MOVES)
    return {
        **assembly.sharing.givens(),
        "SPOTS": spots,
        "SEATS": len(game.players),
        "TEAMS": [sum(1 << mate for mate in assembly.team_of(seat)) for seat in assembly.seats],
        "REORDERS": not ops.isdisjoint(_REORDERING),
        "IS_SMALL": False,
        "MOVE_LIMIT": most_moves,
        "MOVE_ROOM": max(most_moves, 1),
        "KEPT_SIZE": MOVE_SIZE,
        "SKIPPED": 0,
        "SINGLE_LIMIT": min(bounds.single, limits.MOVES),
        "BRANCHES": len(bounds.branches),
        "BRANCH_MOVES": [number for move, _ in bounds.branches for number in move],
        "BRANCH_FIELDS": [open_field for _, open_field in bounds.branches],
        "FAN_LIMIT": min(bounds.fans, _MOST_FANS),
        "PROOFS": bounds.has_proofs,
        "PREFERENCES": len(preferences_of(assembly.plan.game.laws)),
        "EVENT_LIMIT": listens * (limits.EVENTS + per_spot * spots),
        "FOLLOW_UP_LIMIT": limits.FOLLOW_UPS if assembly.follow_ups else 0,
        "RUN_LIMIT": limits.FOLLOW_UPS,
        "HISTORY_LIMIT": limits.HISTORY if "times_seen" in ops else 0,
        "CELL_KEYS": _cell_keys(assembly.grid.cell_count if "times_seen" in ops else 0),
        "SHOWS_EFFECTS": not ops.isdisjoint(("mark", "blink", "explode")),
        "USUAL_SOUNDS": not game.cover.no_usual_sounds,
        # A try may ask what is attacked, and so try out a move that has tries of its own.
        "REHEARSALS": assembly.redo_depth * (2 if assembly.tries_threats else 1),
        "HIDES_MOVES": assembly.grid.board.hide_moves,
        "USES_CHANCE": assembly.uses_chance,
        "STEP_LIMIT": apply(
            Op.ADD,
            Const(limits.STEPS + limits.STEPS_PER_SLOT * free_slots(assembly)),
            steps_for_cells,
        ),
        "SETTLES": settles,
        "IS_PLAIN": not (listens or settles or assembly.follow_ups),
        "VISITS": any(kind is not None and event not in TOKEN_EVENTS for kind, event in heard),
        "ENDS_AT_ONCE": any(ending.part.at_once for ending in assembly.plan.game.endings),
        "TRIES": assembly.tries_moves,
        "TRIES_THREATS": assembly.tries_threats,
        "FLOODS": len(assembly.floods),
        "COSTS": "reach_at_cost" in ops,
        **clock_givens(assembly, bounds),
        **look_givens(assembly),
        **_board_givens(assembly.grid, assembly.outline),
        **_token_givens(assembly),
        **_value_givens(assembly, spots),
        **pile_givens(assembly),
        **body_givens(assembly),
        **free_givens(assembly),
        **assembly.talk.givens(ops),
        **timing_givens(assembly),
    }


def _cell_keys(cell_count: int) -> list[int]:
    draws = Random(0)
    return [draws.getrandbits(PRINT_BITS) for _ in range(cell_count * PRINT_PARTS)]


def _board_givens(grid: Grid, outline: Outline) -> Givens:
    board, topology, ways = grid.board, grid.topology, grid.ways("all_directions")
    rays = [] if outline.is_open else grid.rays
    exits = []
    if topology.is_linked:
        tables = (topology.exits.get(unpacked(way), {}) for way in ways)
        exits = [grid.index(table.get(cell)) for table in tables for cell in grid.lattice()]
    return {
        "COLUMNS": board.columns,
        "ROWS": board.rows,
        "CELLS": grid.cell_count,
        "WIDTH": outline.width,
        "HEIGHT": outline.height,
        "ALL_CELLS": outline.cells,
        "HAS_HOLES": grid.has_holes or outline.is_open,
        "IS_HEX": board.shape == "hex",
        "IS_LINKED": topology.is_linked,
        "COLUMN_LAP": grid.laps[0],
        "ROW_LAP": grid.laps[1],
        "WAYS": len(ways),
        "NEIGHBOURLY": ways,
        "EXITS": exits,
        "HAS_RAYS": bool(rays),
        "RAYS": rays,
        "FIRST_CELL": 1,
        "LAST_CELL": 1 << grid.cell_count - 1,
    }


def _token_givens(assembly: Assembly) -> Givens:
    tokens = assembly.game.tokens
    kinds = range(len(tokens))
    return {
        "KINDS": len(tokens),
        "KIND_OWNERS": [_owner_of(assembly, kind) for kind in kinds],
        "KIND_LAYERS": [
            assembly.sharing.first_plane if tokens[kind].shares_cells else assembly.layer_of(kind)
            for kind in kinds
        ],
        "STACKS": any(token.stacks for token in tokens),
        "KIND_STACKS": [int(token.stacks) for token in tokens],
        "RESERVES": any(token.reserve is not None for token in tokens),
        "KIND_RESERVES": [assembly.storage.first_reserve(kind) for kind in kinds],
    }


def _owner_of(assembly: Assembly, kind: int) -> int:
    token = assembly.game.tokens[kind]
    if token.owner is not None:
        return assembly.seats_of(kind)[0]
    return NOBODY if token.neutral else ANYBODY


def _value_givens(assembly: Assembly, spots: int) -> Givens:
    storage = assembly.storage
    values, marks = len(storage.slots), storage.marks
    bearers = [set(storage.kinds_with(mark.part.name)) for mark in storage.token_marks]
    ranges = [
        (index, index + 1)
        for index, slot in enumerate(storage.slots)
        if slot.variable is None or slot.variable.part.remembered
    ]
    starts = (values + at * spots for at, mark in enumerate(marks) if mark.part.remembered)
    ranges += [(start, start + spots) for start in starts]
    return {
        "VALUES": values,
        "MARKS": len(marks),
        "VALUE_ROOM": values + len(marks) * spots,
        "TOKEN_MARKS": len(storage.token_marks),
        "KIND_MARKS": [
            int(kind in kinds) for kind in range(len(assembly.game.tokens)) for kinds in bearers
        ],
        "SHOWN_MARKS": [int(mark.part.shown and mark.sort is Sort.NUMBER) for mark in marks],
        "REMEMBERED": len(ranges),
        "REMEMBERED_SLOTS": [end for ends in ranges for end in ends],
    }


def manifest_of(assembly: Assembly, options: Mapping[str, int | bool]) -> manifest.Manifest:
    game, storage = assembly.game, assembly.storage
    secrecy = Secrecy(game, assembly.plan, ())
    moves = (
        manifest.MoveInfo(
            move.part.name,
            "" if kind is None else game.tokens[kind].name,
            tuple(
                manifest.PickInfo(
                    step.args[0].key,
                    _named(step.args[0].sort),
                    picked_pile(game, step.args[1]),
                    secrecy.keeps_hidden(step, move.steps),
                )
                for step in move.steps
                if step.op == "pick"
            ),
            is_sealed=move.part.timing == "together",
        )
        for kind, move in assembly.moves
    )
    marks = (
        manifest.MarkInfo(
            mark.part.name,
            _named(mark.sort),
            storage.kinds_with(mark.part.name) if mark.home == "token" else (),
        )
        for mark in storage.marks
    )
    return manifest.Manifest(
        title=game.cover.title,
        cell_titles=cell_titles(assembly.grid.board),
        landmarks=landmarks(game, assembly.grid.board),
        readings=card_readings(game),
        instructions=tuple(paragraph.text for paragraph in game.cover.about),
        options=tuple(options.items()),
        columns=assembly.grid.board.columns,
        rows=assembly.grid.board.rows,
        is_hex=assembly.grid.board.shape == "hex",
        tick_rate=first_speed(game),
        players=tuple(player.name for player in game.players),
        kinds=tuple(assembly.kind_names),
        tables=table_infos(game),
        has_board=game.board != NO_BOARD,
        moves=(manifest.MoveInfo("", "", ()), *moves),
        follow_ups=tuple(assembly.follow_ups),
        endings=tuple(ending.part.name for ending in assembly.plan.game.endings),
        sources=tuple(assembly.sources),
        values=tuple(_value_info(assembly, slot) for slot in storage.slots),
        piles=tuple(manifest.PileInfo(pile.name, seat) for pile, seat in storage.piles),
        marks=tuple(marks),
        free_marks=tuple(
            manifest.MarkInfo(
                one.part.name, _named(one.sort), storage.free_kinds_with(one.part.name)
            )
            for one in storage.free_marks
        ),
        readouts=tuple(
            manifest.PickInfo(key, _named(term.sort))
            for key, term in assembly.plan.readouts.items()
        ),
        choices=assembly.plan.choices,
        actions=action_infos(game),
        texts=assembly.texts.in_order(),
        sayings=tuple(assembly.talk.sayings),
        layers=("", *(layer.name for layer in game.layers), *assembly.sharing.planes),
        planes=len(assembly.sharing.planes),
    )


def _value_info(assembly: Assembly, slot: Slot) -> manifest.ValueInfo:
    if slot.variable is not None:
        part, sort = slot.variable.part, _named(slot.variable.sort)
        return manifest.ValueInfo(part.name, sort, slot.seat, part.shown, part.counts_down)
    name = label(assembly.game.tokens[slot.kind or 0].name)
    is_theirs = slot.seat in assembly.seats_of(slot.kind)
    return manifest.ValueInfo(f"{name} reserve", "number", slot.seat, is_theirs)


def _named(sort: Sort) -> manifest.Sort:
    return cast(manifest.Sort, sort.value)
