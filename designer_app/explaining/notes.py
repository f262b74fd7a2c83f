"""Reads the values and the changes among the notes that the trace build leaves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from designer_app.explaining.cell_bits import CellBits
from designer_app.explaining.free_tokens import free_change
from designer_app.explaining.looking import held_in
from designer_app.explaining.recorder import Entry
from designer_app.explaining.saying import (
    Token,
    name_token,
    say_spot,
    say_token,
    say_value,
)
from designer_app.explaining.telling import Reading
from designer_app.explaining.trace import (
    Change,
    Did,
    Held,
    Look,
    PileChange,
    TokenChange,
    VariableChange,
)
from generators.compiler.engine.recording import Noted
from generators.compiler.probes import Probed
from generators.compiler.tracing import Site
from model.vocabulary.word import ONE_OF, Sort
from model.wording import Phrase, phrase
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOBODY, NOTHING, NOWHERE
from runtime_player.manifest import Manifest

_OF_TOKENS = (Happened.MOVED, Happened.PLACED, Happened.REMOVED, Happened.BECAME)


def values_after(entries: Sequence[Entry], at: int) -> tuple[Entry, ...]:
    """The notes of what was seen that follow an entry."""
    end = at + 1
    while end < len(entries) and Noted.VALUE <= entries[end][0] <= Noted.TOKEN:
        end += 1
    return tuple(entries[at + 1 : end])


def readings_of(site: Site, notes: Sequence[Entry]) -> dict[Probed, Reading]:
    readings: dict[Probed, Reading] = {}
    members: list[int] = []
    several: Sequence[int] | None = None
    bits = 0
    for noted, first, second, third, fourth in notes:
        if noted == Noted.MEMBER:
            members.append(first)
        elif noted == Noted.MASK:
            bits |= second << first
        elif noted == Noted.SPAN:
            several = range(first, second + 1)
        elif noted == Noted.VALUE:
            probed = site.probed[first]
            if probed.term.sort is Sort.CELLS:
                several = CellBits(bits)
            several = several or tuple(dict.fromkeys(members))
            readings[probed] = Reading(several if probed.term.sort in ONE_OF else second, third)
            members, several, bits = [], None, 0
        else:
            token = Token(first, second, third)
            readings[probed] = readings[probed]._replace(token=token, spot=fourth)
    return readings


class Changes:
    """Turns notes into changes. Some take several notes."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._handled, self._owner, self._height = NOTHING, NOBODY, 1
        self._told: set[tuple[Did, int]] = set()  # the halves of a token's move between stacks

    def read(self, entry: Entry) -> Change | None:
        noted, first, second, third, fourth = entry
        token = Token(second, third, self._height)
        if noted in _OF_TOKENS:
            self._height = 1
        match noted:
            case Happened.SHIFTED:
                self._told = {(Did.REMOVED, first), (Did.PLACED, fourth)}
                return token_change(self._manifest, Did.MOVED, token, first, fourth)
            case Happened.MOVED:
                return token_change(self._manifest, Did.MOVED, token, first, fourth)
            case Happened.PLACED | Noted.STACKED:
                return self._half(Did.PLACED, token, first)
            case Happened.REMOVED | Noted.UNSTACKED:
                return self._half(Did.REMOVED, token, first)
            case Happened.BECAME:
                return self._became(token, first, fourth)
            case Noted.SET:
                before, after = (held_in(self._manifest, first, one) for one in (second, third))
                return _variable_change(before, after)
            case Noted.FREE_SET:
                return free_change(self._manifest, first, second, third, fourth)
            case Noted.HANDLED:
                self._handled = first
            case Noted.TALL:
                self._height = first
            case Noted.OWNED:
                self._owner = first
            case Happened.DEALT:
                return PileChange(self._handled, first, second, self._say_dealt(first, second))
        return None

    def _half(self, did: Did, token: Token, spot: int) -> Change | None:
        if (did, spot) in self._told:
            self._told.remove((did, spot))
            return None
        start, end = (NOWHERE, spot) if did is Did.PLACED else (spot, NOWHERE)
        return token_change(self._manifest, did, token, start, end)

    def _became(self, token: Token, spot: int, old: int) -> Change:
        manifest, was = self._manifest, Token(old, self._owner, token.height)
        said = phrase(
            "the {old} on {cell} becomes {token}",
            old=name_token(manifest, was),
            cell=say_spot(manifest, spot),
            token=say_token(manifest, token),
        )
        return TokenChange(Did.BECAME, token, spot, spot, said, was)

    def _say_dealt(self, start: int, end: int) -> Phrase:
        token = say_token(self._manifest, Token(self._handled))
        pile, target = (say_value(self._manifest, Sort.PILE, one) for one in (start, end))
        if start == NOTHING:
            return phrase("{token} is put on {pile}", token=token, pile=target)
        if end == NOTHING:
            return phrase("{token} is taken out of {pile}", token=token, pile=pile)
        return phrase("{token} goes from {start} to {end}", token=token, start=pile, end=target)


def token_change(manifest: Manifest, did: Did, token: Token, start: int, end: int) -> TokenChange:
    left, reached = say_spot(manifest, start), say_spot(manifest, end)
    if did is Did.PLACED:
        said = phrase("{token} is placed on {cell}", token=say_token(manifest, token), cell=reached)
    elif did is Did.REMOVED:
        said = phrase(
            "the {token} on {cell} is removed", token=name_token(manifest, token), cell=left
        )
    else:
        name = name_token(manifest, token)
        said = phrase("the {token} goes from {start} to {end}", token=name, start=left, end=reached)
    return TokenChange(did, token, start, end, said)


def _variable_change(before: Held, after: Held) -> VariableChange:
    said = phrase("{name}: {old} → {new}", name=after.title, old=before.said, new=after.said)
    return VariableChange(before, after, said)


def changes_between(manifest: Manifest, before: Look, after: Look) -> Iterator[Change]:
    """Those of tokens and variables, for a change by hand, which leaves no notes."""
    for spot, token in sorted(before.tokens.items() - after.tokens.items()):
        yield token_change(manifest, Did.REMOVED, token, spot, NOWHERE)
    for spot, token in sorted(after.tokens.items() - before.tokens.items()):
        yield token_change(manifest, Did.PLACED, token, NOWHERE, spot)
    old, new = ({(one.name, one.holder): one for one in look.variables} for look in (before, after))
    for key, held in (old | new).items():
        zero = replace(held, value=0, said=say_value(manifest, held.sort, 0))
        was, now = old.get(key, zero), new.get(key, zero)
        if was.value != now.value and (held.home != "token" or (key in old and key in new)):
            yield _variable_change(was, now)
