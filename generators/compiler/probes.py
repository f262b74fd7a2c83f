"""The code that works out, on a copy of the game, the values that a card is about to see."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generators.compiler import code
from generators.compiler.engine import recorded
from generators.compiler.frame import Frame, Listed, Span
from generators.compiler.loops import for_each, held
from generators.kernel.fold import TRUE
from generators.kernel.tree import Block, Call, Const, Do, Expr, Function
from model.validation.plan import Term, same_place_args
from model.vocabulary.word import ONE_OF, SEVERAL, SINGLE, Need, Sort

LITERALS = ("number", "cell", "kind", "player", "choice", "text")

_ROOM = 600  # for the sizes of the parts of one card's values, which are compiled each by itself
_NUMBERED = (*SINGLE, Sort.PILE)


class Probed(NamedTuple):
    term: Term
    afterwards: bool = False


@cache
def recording_functions() -> dict[str, Function]:
    functions = code.read_engine(recorded.Rules).functions
    return {function.name: function for function in functions}


def recording(method: str, *arguments: Expr) -> Call:
    function = recording_functions()[f"Rules.{method}"]
    return Call(function.name, (code.SELF, *arguments), function.result)


class Probe:
    """The values themselves come first and in order, so they draw what the card will draw."""

    def __init__(self, frame: Frame, terms: Sequence[Term]) -> None:
        self.probed: list[Probed] = []
        self._frame = frame
        self._room = _ROOM
        self._later: list[tuple[Frame, Term]] = []
        self._body = tuple(line for term in terms for line in self._see(frame, Probed(term)))
        self._body += self._see_parts([(frame, term) for term in terms], afterwards=False)
        if self._later and frame.attempt:
            token, act = frame.attempt
            self._body += (Do(recording("take_up", token)), Do(act), Do(recording("forgive")))
            self._body += self._see_parts(self._later, afterwards=True)

    def block(self) -> Block:
        if not self._body:
            return ()
        see = self._frame.assembly.function("values seen", self._body)
        return (Do(code.given(see, {code.SELF: recording("fresh_probe")})),)

    def _see_parts(self, wholes: list[tuple[Frame, Term]], afterwards: bool) -> Block:
        body: Block = ()
        waiting = deque(wholes)
        while waiting:
            frame, whole = waiting.popleft()
            if whole.op == "afterwards" and not afterwards:
                follows = frame.has_token and frame.here == frame.own_cell
                self._later.append((frame.with_token() if follows else frame, whole))
                continue
            if whole.op == "bind" and Need.CHANCE not in whole.needs:
                name, value, inner = whole.args
                saved, same = held(frame, "it", frame.value(value))
                body += saved
                parts = [(frame.naming(name.key, same), inner)]
            else:
                parts = list(_parts(frame, whole))
            for inside, part in parts:
                is_listed = part.sort in ONE_OF and part.sort is not Sort.CELLS
                is_wanted = Need.CHANCE not in part.needs and (not is_listed or whole.op == "in")
                if part.size <= self._room:
                    self._room -= part.size
                    body += self._see(inside, Probed(part, afterwards)) if is_wanted else ()
                    waiting.append((inside, part))
        return body

    def _see(self, frame: Frame, probed: Probed) -> Block:
        term, which = probed.term, Const(len(self.probed))
        is_known = probed in self.probed and Need.CHANCE not in term.needs
        if is_known or term.sort not in (*_NUMBERED, *SEVERAL.values()):
            return ()
        if term.op in LITERALS and term.sort is not Sort.CELL:
            return ()
        self.probed.append(probed)
        if term.sort is Sort.CELL:
            return (Do(recording("see_cell", which, frame.value(term), Const(frame.layer))),)
        if term.sort is Sort.FREE:
            return (Do(recording("see_free", which, frame.value(term))),)
        if term.sort in _NUMBERED:
            return (Do(recording("see", which, code.stored(frame.value(term)))),)
        return (*_members(frame, term), Do(recording("see", which, code.ZERO)))


def _parts(frame: Frame, whole: Term) -> Iterator[tuple[Frame, Term]]:
    if whole.op == "on":
        value, layer = whole.args
        yield replace(frame, layer=frame.assembly.layer_named(layer.key)), value
    else:
        parts = whole.args if whole.op == "afterwards" else same_place_args(whole)
        yield from ((frame, part) for part in parts)


def _members(frame: Frame, term: Term) -> Block:
    if term.sort is Sort.CELLS:
        return (Do(recording("see_cells", frame.value(term))),)
    members = frame.members(term)
    if isinstance(members, Span) and term.sort is Sort.NUMBERS:
        return (Do(recording("see_span", members.lowest, members.highest)),)
    if isinstance(members, Listed):
        return tuple(Do(recording("see_member", thing, there)) for thing, there in members.items)
    return for_each(frame, "card", term, lambda _, one: (Do(recording("see_member", one, TRUE)),))
