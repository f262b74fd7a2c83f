"""The entries of a replay's `moves`, to JSON and back."""

import json
from collections.abc import Iterable
from dataclasses import astuple
from itertools import takewhile
from operator import is_

from runtime_player.by_hand import (
    Change,
    Changed,
    ClearBoard,
    ClearCell,
    NamedValue,
    PutFree,
    PutToken,
    SetChance,
    SetFace,
    SetFollowUp,
    SetPile,
    SetSeat,
    SetTurn,
    SetVariable,
)
from runtime_player.notation import NamedMove, Played, Ticks, add_played

_CHANGE_TAGS = {
    ClearBoard: "clear-board",
    ClearCell: "clear",
    PutToken: "put",
    PutFree: "free",
    SetVariable: "set",
    SetPile: "pile",
    SetFace: "face",
    SetTurn: "turn",
    SetSeat: "seat",
    SetFollowUp: "follow-up",
    SetChance: "chance",
}


def entries_of(played: Iterable[Played]) -> list[dict[str, object]]:
    history: list[Played] = []
    for each in played:
        add_played(history, each)
    return [_entry_of(each) for each in history]


class WrittenEntries:
    """A history as JSON. Only what is new since the last time is written out."""

    def __init__(self) -> None:
        self._history: list[Played] = []
        self._texts: list[str] = []

    def text_of(self, history: list[Played]) -> str:
        same = sum(takewhile(bool, map(is_, self._history, history)))
        self._texts[same:] = (
            json.dumps(_entry_of(one), separators=(",", ":")) for one in history[same:]
        )
        self._history = list(history)
        return f"[{','.join(self._texts)}]"


def _entry_of(played: Played) -> dict[str, object]:
    if isinstance(played, Ticks):
        return {"ticks": played.count}
    if isinstance(played, Changed):
        return {"change": [[_CHANGE_TAGS[type(one)], *astuple(one)] for one in played.changes]}
    return {
        "player": played.player,
        "move": played.name,
        "token": played.token,
        "picks": dict(sorted(played.picks, key=lambda pick: pick[0])),
    }


def read_entry(entry: object) -> Played:
    """Raises ValueError."""
    match entry:
        case {"ticks": int(count)} if count > 0:
            return Ticks(int(count))
        case {"change": list(changes)}:
            return Changed(tuple(map(_read_change, changes)))
        case {
            "player": str(player),
            "move": str() | None as name,
            "token": str() | None as token,
            "picks": dict(picks),
        }:
            named = frozenset((pick, _read_value(value)) for pick, value in picks.items())
            return NamedMove(player, name, token, named)
    raise ValueError(entry)


def _read_value(value: object) -> NamedValue:
    match value:
        case [int(columns), int(rows)]:
            return columns, rows
        case int() | str() | None:
            return value
    raise ValueError(value)


def _read_variable(pair: object) -> tuple[str, NamedValue]:
    match pair:
        case [str(name), value]:
            return name, _read_value(value)
    raise ValueError(pair)


def _read_change(change: object) -> Change:
    match change:
        case ["clear-board"]:
            return ClearBoard()
        case ["clear", str(cell), str() | None as layer]:
            return ClearCell(cell, layer)
        case ["put", str(cell), str(kind), str() | None as owner, int(count)]:
            return PutToken(cell, kind, owner, count)
        case ["free", int(slot), str(kind), str() | None as owner, list(numbers), list(held)] if (
            _all_are(int, numbers)
        ):
            return PutFree(slot, kind, owner, tuple(numbers), tuple(map(_read_variable, held)))
        case ["set", str(name), value, str() | None as who, str() | None as at, str() | None as of]:
            return SetVariable(name, _read_value(value), who, at, of)
        case ["pile", str(name), str() | None as holder, list(kinds)] if _all_are(str, kinds):
            return SetPile(name, holder, tuple(kinds))
        case ["face", str(name), str() | None as holder, int(index), int(face)]:
            return SetFace(name, holder, index, face)
        case ["turn", str(player), int() | None as number]:
            return SetTurn(player, number)
        case ["seat", str(player), bool(is_out), int(misses)]:
            return SetSeat(player, is_out, misses)
        case ["follow-up", str(name), str(player), str() | None as at, bool(is_optional)]:
            return SetFollowUp(name, player, at, is_optional)
        case ["chance", list(halves)] if _all_are(int, halves):
            return SetChance(tuple(halves))
    raise ValueError(change)


def _all_are(kind: type, values: Iterable[object]) -> bool:
    return all(isinstance(value, kind) for value in values)
