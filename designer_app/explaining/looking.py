"""Reads a state of the trace build, settled or not, into plain values."""

from collections.abc import Iterator
from itertools import islice
from typing import cast

from designer_app.explaining.free_tokens import free_tokens_in
from designer_app.explaining.recorder import Recorder
from designer_app.explaining.saying import Token, name_token, say_spot, say_value, verbatim
from designer_app.explaining.trace import Held, Look
from generators.compiler.engine.events import Event
from generators.compiler.engine.queue import Queue
from generators.compiler.engine.recording import Recording
from model.validation.plan import Home
from model.vocabulary.word import Sort
from model.wording import Phrase, label, phrase
from runtime_player.kernel.rules import NOTHING, NOWHERE
from runtime_player.manifest import Manifest
from runtime_player.messages import word_holder

MOST_WAITING = 100

_EVENTS = {
    Event.ARRIVES: phrase("{token} arrives on {cell}"),
    Event.LEAVES: phrase("{token} leaves {cell}"),
    Event.WALKS_OVER: phrase("{token} walks over {cell}"),
    Event.PLACED: phrase("{token} is placed on {cell}"),
    Event.REMOVED: phrase("{token} is removed from {cell}"),
}


def token_event(code: int) -> tuple[Event, Token, int]:
    """An event as the engine's queue holds it, with its token and its cell."""
    return Event(code & 7), Token(code >> 3 & 255, (code >> 11 & 15) - 1, 1), code >> 15


def say_event(manifest: Manifest, event: Event, token: Token, cell: int) -> Phrase:
    values = {"token": name_token(manifest, token), "cell": say_spot(manifest, cell)}
    return Phrase(_EVENTS[event].text, tuple(values.items()))


def held_in(manifest: Manifest, slot: int, value: int) -> Held:
    home: Home
    if slot < len(manifest.values):
        info = manifest.values[slot]
        name, sort, holder = info.name, Sort(info.sort), info.seat
        home, title = "game" if holder is None else "player", verbatim(word_holder(manifest, info))
    else:
        number, holder = divmod(slot - len(manifest.values), _spots(manifest))
        mark = manifest.marks[number]
        name, sort, home = mark.name, Sort(mark.sort), "token" if mark.kinds else "cell"
        title = phrase("{name} at {cell}", name=label(name), cell=say_spot(manifest, holder))
    return Held(name, home, holder, sort, value, title, say_value(manifest, sort, value))


def kept_tokens(recorder: Recorder) -> dict[int, Token]:
    return {spot: Token(*rest) for spot, *rest in recorder.kept_tokens()}


def kept_look(recorder: Recorder) -> Look:
    manifest, rules = recorder.manifest, cast(Recording, recorder.kept.rules)
    tokens, piled = kept_tokens(recorder), range(len(manifest.piles))
    piles = (tuple(rules.pile_kind(one, at) for at in range(rules.pile_size(one))) for one in piled)
    return Look(
        tokens=tokens,
        variables=tuple(_variables(manifest, rules.values[:], tokens)),
        piles=tuple(piles),
        seat=rules.seat,
        turn=max(rules.turn_number, 1),
        events=tuple(islice(_events(recorder, rules.events), MOST_WAITING)),
        follow_ups=tuple(_follow_ups(manifest, rules)),
        free_tokens=tuple(free_tokens_in(manifest, recorder.kept.rules, MOST_WAITING)),
    )


def _spots(manifest: Manifest) -> int:
    return manifest.columns * manifest.rows * len(manifest.layers)


def _variables(manifest: Manifest, values: list[int], tokens: dict[int, Token]) -> Iterator[Held]:
    slots = list(range(len(manifest.values)))
    for number, mark in enumerate(manifest.marks):
        first = len(manifest.values) + number * _spots(manifest)
        if mark.kinds:
            slots += (first + spot for spot, token in tokens.items() if token.kind in mark.kinds)
        else:
            cells = range(first, first + manifest.columns * manifest.rows)
            slots += (slot for slot in cells if values[slot] or mark.sort not in ("number", "flag"))
    return (held_in(manifest, slot, values[slot]) for slot in slots)


def _waiting(queue: Queue) -> Iterator[tuple[int, int]]:
    for position in range(queue.count):
        at = (queue.first + position) % queue.capacity
        yield queue.codes[at], queue.cells[at]


def _events(recorder: Recorder, queue: Queue) -> Iterator[Phrase]:
    """The values that an event carries wait behind it."""
    manifest, codes = recorder.manifest, (code for code, _ in _waiting(queue))
    for code in codes:
        if code < 0:
            name, *carried = recorder.compiled.own_events[-1 - code].args
            values = list(islice(codes, len(carried)))
            said = verbatim(label(name.key))
            for term, value in zip(carried, values, strict=False):
                value_said = say_value(manifest, term.sort, value)
                said = phrase("{first}, {second}", first=said, second=value_said)
        else:
            event, token, cell = token_event(code)
            said = say_event(manifest, event, token, cell)
            if event is Event.REMOVED:
                list(islice(codes, recorder.compiled.token_marks))
        yield said


def _follow_ups(manifest: Manifest, rules: Recording) -> Iterator[Phrase]:
    waiting = [(code >> 5, code >> 2 & 7, spot) for code, spot in _waiting(rules.follow_ups)]
    if rules.due_move != NOTHING:
        waiting.insert(0, (rules.due_move, rules.due_seat, rules.due_token))
    for number, seat, spot in waiting:
        move, player = label(manifest.follow_ups[number]), label(manifest.players[seat])
        if spot == NOWHERE:
            yield phrase("{move} by {player}", move=move, player=player)
        else:
            cell = say_spot(manifest, spot)
            yield phrase("{move} by {player}, from {cell}", move=move, player=player, cell=cell)
