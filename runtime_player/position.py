"""The one encoding of a position that does not depend on the compiler or on a game's order."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from runtime_player.by_hand import NamedValue
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.free_rows import Fact
from runtime_player.kernel.rules import NOTHING, Fault, Result, Rules, Status
from runtime_player.manifest import Manifest, Sort
from runtime_player.notation import name_of_cell, named_value


def position_facts(manifest: Manifest, rules: Rules) -> list[tuple[Any, ...]]:
    """All that is true of a settled game, by name. docs/replays.md lists the facts."""

    def named(sort: Sort, value: int | None) -> NamedValue:
        return None if value is None else named_value(manifest, sort, value)

    facts: list[tuple[object, ...]] = [
        ("status", Status(rules.status()).name.lower()),
        ("turn", rules.turn(), named("player", rules.current())),
        ("chance", *(rules.chance_half(half) for half in range(CHANCE_SIZE))),
    ]
    facts += _board_facts(manifest, rules)
    facts += _free_facts(manifest, rules)
    for slot, variable in enumerate(manifest.values):
        value = named(variable.sort, rules.value(slot))
        facts.append(("variable", variable.name, named("player", variable.seat), value))
    for number, pile in enumerate(manifest.piles):
        kinds = [
            named("kind", rules.pile_kind(number, at)) for at in range(rules.pile_size(number))
        ]
        facts.append(("pile", pile.name, named("player", pile.seat), kinds))
        for at in range(len(kinds)):
            if face := rules.pile_face(number, at):
                facts.append(("face", pile.name, named("player", pile.seat), at, face))
    if rules.dice_count():
        facts.append(("dice", *map(rules.die, range(rules.dice_count()))))
    if (following := rules.following()) != NOTHING:
        facts.append(("follow-up", manifest.follow_ups[following], named("cell", rules.follower())))
    if (ending := rules.ending()) != NOTHING:
        facts.append(("ending", manifest.endings[ending]))
    for seat, player in enumerate(manifest.players):
        if (result := rules.result(seat)) != Result.NONE:
            facts.append(("result", player, Result(result).name.lower()))
        if not rules.in_play(seat):
            facts.append(("out", player))
        if turns := rules.turns_to_miss(seat):
            facts.append(("misses", player, turns))
    if (fault := rules.fault()) != Fault.NONE:
        facts.append(("fault", Fault(fault).name.lower()))
    return facts


def _board_facts(manifest: Manifest, rules: Rules) -> Iterator[tuple[object, ...]]:
    """A kind has one layer, so a cell and a kind name a token."""
    cells = manifest.columns * manifest.rows
    for spot in range(cells * len(manifest.layers)):
        if (kind := rules.kind_at(spot)) == NOTHING:
            continue
        token = name_of_cell(manifest, spot % cells), named_value(manifest, "kind", kind)
        yield "token", *token, named_value(manifest, "player", rules.owner_at(spot))
        if (height := rules.how_many(spot)) > 1:
            yield "stack", *token, height
        for number, mark in enumerate(manifest.marks):
            if kind in mark.kinds:
                value = named_value(manifest, mark.sort, rules.mark(number, spot))
                yield "token-variable", *token, mark.name, value
    for number, mark in enumerate(manifest.marks):
        for cell in () if mark.kinds else filter(rules.has_cell, range(cells)):
            value = named_value(manifest, mark.sort, rules.mark(number, cell))
            yield "cell-variable", name_of_cell(manifest, cell), mark.name, value


def _free_facts(manifest: Manifest, rules: Rules) -> Iterator[tuple[object, ...]]:
    for slot in range(rules.free_room()):
        if (kind := rules.free_fact(slot, Fact.LIVING)) == NOTHING:
            continue
        owner = named_value(manifest, "player", rules.free_fact(slot, Fact.OWNER))
        numbers = (rules.free_fact(slot, fact) for fact in range(Fact.X, Fact.KIND))
        yield "free", slot, named_value(manifest, "kind", kind), owner, *numbers
        for number, mark in enumerate(manifest.free_marks):
            if kind in mark.kinds:
                value = rules.free_fact(slot, Fact.VARIABLES + number)
                yield "free-variable", slot, mark.name, named_value(manifest, mark.sort, value)


def encode_position(manifest: Manifest, rules: Rules) -> bytes:
    """A line of compact JSON for each fact, in the order of their UTF-8 bytes."""
    lines = (
        json.dumps(fact, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        for fact in position_facts(manifest, rules)
    )
    return b"".join(sorted(lines))


def digest(manifest: Manifest, rules: Rules) -> str:
    return sha256(encode_position(manifest, rules)).hexdigest()
