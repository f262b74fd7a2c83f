"""Moments while they are being put together, and what their step cards say."""

from dataclasses import dataclass, field
from typing import Any

from designer_app.explaining.saying import (
    Token,
    capitalised,
    listed,
    name_token,
    say_spot,
    say_token,
    say_value,
    some_of,
    verbatim,
)
from designer_app.explaining.sentences import word_of
from designer_app.explaining.telling import Telling, local_name
from designer_app.explaining.trace import Cause, Change, Did, Kind, Moment, Seen, TokenChange
from generators.compiler.tracing import Site
from model.validation.plan import Origin, Routine, Step, Term
from model.vocabulary import piles, tokens
from model.vocabulary.word import Role, Sort
from model.wording import Phrase, label, phrase
from runtime_player.kernel.rules import NOBODY, NOWHERE
from runtime_player.manifest import Manifest

_KINDS = {Role.PICK: Kind.PICK, Role.REQUIRE: Kind.REQUIRE, Role.CONTROL: Kind.CONTROL}
_MEANT_TO_CHANGE = {word.id for word in (*tokens.WORDS, *piles.WORDS)} - {"shuffle"}
_MOST_CHANGES = 3
_ME, _HERE = Term("me", Sort.PLAYER), Term("here", Sort.CELL)


@dataclass(eq=False)
class Draft:
    """`point` is where the trace build can keep its state, and `names` holds its locals by key."""

    kind: Kind
    title: Phrase
    point: int | None
    detail: Phrase | None = None
    origin: Origin | None = None
    passed: bool | None = None
    cause: Cause | None = None
    me: int = NOBODY
    here: int = NOWHERE
    token: Token | None = None
    seen: tuple[Seen, ...] = ()
    step: Step | None = None
    layer: int = 0
    routine: Routine[Any] | None = None
    names: dict[str, Seen] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    within: list["Draft"] = field(default_factory=list)
    index: int = 0
    depth: int = 0
    parent: int | None = None

    def fall_short(self, cause: Cause, reason: Phrase) -> None:
        self.passed, self.cause, self.detail = False, cause, reason

    def finished(self, manifest: Manifest) -> Moment:
        routine, detail = self.routine, self._detail(manifest)
        is_idle = self.kind is Kind.RULE and not self.passed
        title = phrase("{rule} not run", rule=self.title) if is_idle else self.title
        named = (seen for key, seen in self.names.items() if local_name(key))
        return Moment(
            self.index,
            self.kind,
            self.depth,
            self.parent,
            capitalised(title),
            detail and capitalised(detail),
            self.origin,
            routine.origin if routine else None,
            routine.uses if routine else (),
            self.passed,
            self.cause,
            self.me,
            self.here,
            self.token,
            self.seen,
            (*self._own_names(manifest), *named),
            tuple(self.changes),
            self._cells(manifest),
        )

    def _own_names(self, manifest: Manifest) -> list[Seen]:
        given = ((_ME, self.me), (_HERE, self.here))
        return [
            Seen(term, verbatim(term.op), value, say_value(manifest, term.sort, value))
            for term, value in given
            if value >= 0
        ]

    def _cells(self, manifest: Manifest) -> tuple[int, ...]:
        """What it changed, or else what it looked at."""
        moved = (one for one in self.changes if isinstance(one, TokenChange))
        spots = [one.start if one.end == NOWHERE else one.end for one in moved]
        if not spots and self.step:
            looked = (one for one in self.seen if one.token is not None and not one.afterwards)
            spots = [one.spot for one in looked if one.term != _HERE]
        cells = manifest.columns * manifest.rows
        return tuple(dict.fromkeys(one % cells for one in spots or [self.here] if one != NOWHERE))

    def _detail(self, manifest: Manifest) -> Phrase | None:
        if self.detail:
            return self.detail
        if self.kind is Kind.EVENT:
            return self._say_rules()
        if self.kind is Kind.ENDING:
            return phrase("it gives no result")
        if self.changes:
            return self._say_changes(manifest)
        word = word_of(self.step) if self.step and self.kind is Kind.ACTION else None
        if word and (word.id in _MEANT_TO_CHANGE or any(slot.variable for slot in word.slots)):
            return phrase("nothing changed")
        return None

    def _say_rules(self) -> Phrase | None:
        rules = [one for one in self.within if one.kind is Kind.RULE]
        if ran := dict.fromkeys(one.title for one in rules if one.passed):
            return phrase("runs {rules}", rules=listed(ran))
        if len({one.title for one in rules}) > 1:
            return phrase("no rule runs")
        if not rules:
            return None
        return phrase("{rule} not run: {reason}", rule=rules[0].title, reason=rules[0].detail)

    def _say_changes(self, manifest: Manifest) -> Phrase:
        match self.changes, self.step and self.step.op:
            case [TokenChange(Did.MOVED, start=start)], "go":
                return phrase("from {cell}", cell=say_spot(manifest, start))
            case [TokenChange(Did.REMOVED, token)], "remove":
                return say_token(manifest, token)
        return some_of([one.said for one in self.changes[:_MOST_CHANGES]], len(self.changes))


def card_draft(site: Site, telling: Telling, point: int) -> Draft:
    step = site.step
    assert step is not None
    draft = Draft(_KINDS.get(step.role, Kind.ACTION), telling.card(step), point)
    draft.origin, draft.step, draft.seen = step.origin, step, tuple(telling.seen.values())
    draft.passed = telling.holds(site.test)
    if step.op == "pick":
        draft.title = telling.value(step.args[0])
    elif site.test:
        draft.detail = telling.facts(site.test)
    return draft


def say_pick(manifest: Manifest, name: Term, move: Draft) -> Phrase:
    sort, called = name.sort.noun, label(name.key)
    if name.sort is Sort.KIND and not manifest.token_count:
        return phrase("“{name}”", name=called)
    if move.token is None:
        return phrase("{sort} “{name}”", sort=sort, name=called)
    token = say_mover(manifest, move.token, move.here)
    return phrase("{sort} “{name}” for {token}", sort=sort, name=called, token=token)


def say_mover(manifest: Manifest, token: Token, spot: int) -> Phrase:
    name = name_token(manifest, token)
    return phrase("the {token} on {cell}", token=name, cell=say_spot(manifest, spot))
