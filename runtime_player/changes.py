"""Makes changes by hand, and takes down a whole position as one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from model.wording import Phrase, phrase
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
from runtime_player.kernel.chance import CHANCE_SIZE
from runtime_player.kernel.free_rows import Fact
from runtime_player.kernel.rows import ARRANGEMENT_SIZE, Arranged
from runtime_player.kernel.rules import DECLINE, MOVE_NUMBER, NOTHING, NOWHERE
from runtime_player.manifest import Sort
from runtime_player.match import Match
from runtime_player.messages import word_name
from runtime_player.notation import PlayError, named_value, raw_value
from runtime_player.position import position_facts

_Arrangement = tuple[int, ...]


class ImpossibleChange(PlayError):
    """It names what the game does not have, or does not fit the position."""


def apply_change(match: Match, changed: Changed) -> tuple[int, ...]:
    """Raises ImpossibleChange, and then changes nothing. Gives the numbers for `Match.arrange`."""
    rows = [(row, change) for change in changed.changes for row in _arrangements(match, change)]
    numbers: list[int] = []
    for row in (*(row for row, _ in rows), (Arranged.DONE,)):
        numbers += [*row, *[0] * (ARRANGEMENT_SIZE - len(row))]
    trial = match.trial()
    if (done := trial.arrange(numbers)) < len(rows):
        raise ImpossibleChange(_misfit(rows[done][1]))
    match.rules.copy_from(trial.rules)
    return tuple(numbers)


def position_as_change(match: Match) -> Changed:
    """Made in any game of these rules, it gives the position of this settled one.

    It leaves out earlier positions and passes, and follow-ups behind the one that is due.
    """
    manifest, rules = match.manifest, match.rules
    tokens: dict[tuple[str, str], PutToken] = {}
    free: dict[int, PutFree] = {}
    rest: list[Change] = []
    for fact in position_facts(manifest, rules):
        match fact:
            case ("token", str(cell), str(kind), str() | None as owner):
                tokens[cell, kind] = PutToken(cell, kind, owner)
            case ("stack", str(cell), str(kind), int(height)):
                tokens[cell, kind] = PutToken(cell, kind, tokens[cell, kind].owner, height)
            case ("token-variable", str(cell), str(kind), str(name), value):
                rest.append(SetVariable(name, value, cell=cell, token=kind))
            case ("free", int(slot), str(kind), str() | None as owner, *numbers):
                free[slot] = PutFree(slot, kind, owner, tuple(numbers))
            case ("free-variable", int(slot), str(name), value):
                free[slot] = replace(free[slot], variables=(*free[slot].variables, (name, value)))
            case ("cell-variable", str(cell), str(name), value):
                rest.append(SetVariable(name, value, cell=cell))
            case ("variable", str(name), str() | None as player, value):
                rest.append(SetVariable(name, value, player))
            case ("pile", str(name), str() | None as player, list(kinds)):
                rest.append(SetPile(name, player, tuple(kinds)))
            case ("face", str(name), str() | None as player, int(index), int(face)):
                rest.append(SetFace(name, player, index, face))
    for seat, player in enumerate(manifest.players):
        rest.append(SetSeat(player, not rules.in_play(seat), rules.turns_to_miss(seat)))
    rest.append(SetTurn(manifest.players[rules.turn_holder()], rules.turn()))
    if rules.following() != NOTHING:
        moves, follower = match.legal_moves(rules.current()), rules.follower()
        rest.append(
            SetFollowUp(
                manifest.follow_ups[rules.following()],
                manifest.players[rules.current()],
                None if follower == NOWHERE else str(named_value(manifest, "cell", follower)),
                any(move[MOVE_NUMBER] == DECLINE for move in moves),
            )
        )
    rest.append(SetChance(tuple(rules.chance_half(half) for half in range(CHANCE_SIZE))))
    return Changed((ClearBoard(), *tokens.values(), *free.values(), *rest))


def _arrangements(match: Match, change: Change) -> Iterable[_Arrangement]:
    raw = partial(_number_for, match)
    match change:
        case ClearBoard():
            return [(Arranged.EMPTY_BOARD,)]
        case ClearCell():
            return [(Arranged.EMPTY_SPOT, spot) for spot in _spots_to_clear(match, change)]
        case PutToken(kind=kind) if raw("kind", kind) >= match.manifest.token_count:
            said = phrase("“{card}” is a playing card, so it lies in piles.", card=word_name(kind))
            raise ImpossibleChange(said)
        case PutToken(cell, kind, owner, count):
            what = raw("kind", kind), raw("player", owner), raw("number", count)
            return [(Arranged.TOKEN, raw("cell", cell), *what)]
        case PutFree():
            return _free_arrangements(match, change)
        case SetVariable():
            return [_variable_arrangement(match, change)]
        case SetPile(kinds=kinds):
            pile = _pile_number(match, change)
            piled = ((Arranged.PILED, pile, raw("kind", kind)) for kind in kinds)
            return [(Arranged.EMPTY_PILE, pile), *piled]
        case SetFace(index=index, face=face):
            return [
                (Arranged.FACE, _pile_number(match, change), raw("number", index), face & 0xFFFF)
            ]
        case SetTurn(player, number):
            return [(Arranged.TURN, raw("player", player), max(0, raw("number", number or 0)))]
        case SetSeat(player, is_out, misses):
            return [(Arranged.SEAT, raw("player", player), is_out, max(0, raw("number", misses)))]
        case SetFollowUp(name, player, at, is_optional):
            if name not in match.manifest.follow_ups:
                said = phrase("The game has no follow-up “{name}”.", name=word_name(name))
                raise ImpossibleChange(said)
            due = match.manifest.follow_ups.index(name), raw("player", player), is_optional
            return [(Arranged.FOLLOW_UP, raw("cell", at), *due)]
        case SetChance(halves):
            numbered = enumerate(halves[:CHANCE_SIZE])
            return [(Arranged.CHANCE, index, half & 0xFFFF) for index, half in numbered]


def _free_arrangements(match: Match, change: PutFree) -> list[_Arrangement]:
    raw, marks = partial(_number_for, match), match.manifest.free_marks
    slot, numbered = (
        raw("number", change.slot),
        zip(range(Fact.X, Fact.KIND), change.numbers, strict=False),
    )
    facts = [(fact, raw("number", number)) for fact, number in numbered]
    for name, value in change.variables:
        known = [(at, mark) for at, mark in enumerate(marks, Fact.VARIABLES) if mark.name == name]
        facts += [(at, raw(mark.sort, value)) for at, mark in known]
    whose = raw("kind", change.kind), raw("player", change.owner)
    return [(Arranged.FREE, slot, *whose), *((Arranged.FACT, slot, *fact) for fact in facts)]


def _spots_to_clear(match: Match, change: ClearCell) -> list[int]:
    manifest, cell = match.manifest, _number_for(match, "cell", change.cell)
    layers = [at for at, name in enumerate(manifest.layers) if change.layer in (None, name)]
    if not layers:
        raise ImpossibleChange(phrase("The game has no layer “{name}”.", name=change.layer))
    return [cell + layer * manifest.columns * manifest.rows for layer in layers]


def _pile_number(match: Match, change: SetPile | SetFace) -> int:
    seat = change.player and _number_for(match, "player", change.player)
    for number, pile in enumerate(match.manifest.piles):
        if (pile.name, pile.seat) == (change.name, seat):
            return number
    raise ImpossibleChange(phrase("The game has no such pile: “{name}”.", name=change.name))


def _variable_arrangement(match: Match, change: SetVariable) -> _Arrangement:
    manifest = match.manifest
    if change.cell is None:
        seat = change.player and _number_for(match, "player", change.player)
        for slot, variable in enumerate(manifest.values):
            if (variable.name, variable.seat) == (change.name, seat):
                return Arranged.VALUE, slot, _number_for(match, variable.sort, change.value)
    else:
        cell, kind = (
            _number_for(match, "cell", change.cell),
            _number_for(match, "kind", change.token),
        )
        for number, mark in enumerate(manifest.marks):
            if mark.name == change.name and kind in (mark.kinds or (NOTHING,)):
                value = _number_for(match, mark.sort, change.value)
                return Arranged.MARK, cell, kind, number, value
    raise ImpossibleChange(
        phrase("The game has no such variable: “{name}”.", name=word_name(change.name))
    )


def _number_for(match: Match, sort: Sort, value: NamedValue) -> int:
    number = raw_value(match.manifest, sort, value)
    if number is not None and (sort != "cell" or number < 0 or match.rules.has_cell(number)):
        return number
    said = {
        "cell": phrase("The board has no cell {value}.", value=value),
        "kind": phrase("The game has no token “{value}”.", value=value),
        "player": phrase("The game has no player “{value}”.", value=value),
    }
    raise ImpossibleChange(
        said.get(sort) or phrase("“{value}” is not a value that fits.", value=value)
    )


def _misfit(change: Change) -> Phrase:
    match change:
        case PutToken(count=count) if count < 1:
            return phrase("A stack has at least one token.")
        case PutToken(kind=kind):
            return phrase("“{token}” does not stack.", token=word_name(kind))
        case SetVariable(cell=cell, token=str(token)):
            return phrase("There is no {token} on {cell}.", token=word_name(token), cell=cell)
        case PutFree(kind=kind):
            return phrase("There is no room for this free “{token}”.", token=word_name(kind))
        case SetPile(name=name):
            return phrase("“{pile}” does not hold so many.", pile=word_name(name))
    return phrase("In this game nobody is put out or misses a turn.")
