"""Makes the moments of one step out of the notes that the trace build leaves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from designer_app.explaining.drafts import Draft, say_mover
from designer_app.explaining.looking import say_event, token_event
from designer_app.explaining.nesting import Nesting
from designer_app.explaining.notes import Changes, readings_of, values_after
from designer_app.explaining.recorder import Entry, Recorder
from designer_app.explaining.saying import Token, listed, say_spot, say_value, verbatim
from designer_app.explaining.telling import Telling
from designer_app.explaining.trace import MOST_MOMENTS, Cause, Kind
from generators.compiler.engine.events import Event
from generators.compiler.engine.recording import Noted
from generators.compiler.probes import Probed
from generators.compiler.tracing import EVENT_CELL, OTHER_TOKEN, THIS_TOKEN, At, Site
from generators.compiler.vectors import HERE
from model.game import Ending, Game, Law, Move
from model.validation import analyse
from model.validation.plan import Routine, Term
from model.vocabulary.word import Sort
from model.wording import Phrase, label, phrase
from runtime_player.kernel.journal import Happened
from runtime_player.kernel.rules import NOTHING, NOWHERE, Fault, Result
from runtime_player.messages import word_fault

_RESULTS = {
    Result.WON: phrase("{player} wins"),
    Result.LOST: phrase("{player} loses"),
    Result.DREW: phrase("{player} draws"),
}


class MomentReader:
    """The recorder must still stand where the run that left the notes ended."""

    def __init__(self, game: Game, recorder: Recorder, first: Draft | None) -> None:
        self._game, self._plan = game, analyse(game).plan
        self._recorder, self._manifest = recorder, recorder.manifest
        self._nesting = Nesting(game, self._manifest)
        self._changes = Changes(self._manifest)
        self._tellings: dict[tuple[Site, tuple[Entry, ...]], Telling] = {}
        self._plain = Telling(game, self._manifest, {})
        self._points = 0
        self._first = first and self._nesting.begin(first)
        self._unheard: defaultdict[int, list[Entry]] = defaultdict(list)
        self._awaited: list[Routine[Any]] = []  # the rules for the token's event in hand
        self._fault: Draft | None = None
        self.is_cut = recorder.is_cut

    def read(self, entries: Sequence[Entry]) -> list[Draft]:
        drafts, fault = self._nesting.drafts, self._recorder.played.rules.fault()
        # A name above a move's requires may fail on the copy that only shows them.
        failures = [at for at, entry in enumerate(entries) if entry[0] == Noted.FAILED]
        for at, entry in enumerate(entries):
            if len(drafts) > MOST_MOMENTS:
                break
            if fault != Fault.NONE and [at] == failures[-1:]:
                self._fail(self._points)
            if entry[0] < Noted.VALUE:
                self._read(entry, values_after(entries, at))
            self._points += Noted.OPENED <= entry[0] <= Noted.FAILED
        if not self.is_cut:
            self._end_step(*self._unheard)
        if self._recorder.has_overflowed and len(drafts) <= MOST_MOMENTS:
            del drafts[-1:]  # some of its notes may be missing
        self.is_cut |= len(drafts) > MOST_MOMENTS
        del drafts[MOST_MOMENTS:]
        if fault != Fault.NONE and self._fault not in drafts:
            self._nesting.leave()
            self._fail(None)
        return drafts

    def _read(self, entry: Entry, values: tuple[Entry, ...]) -> None:
        noted, first, second, third, _ = entry
        sites, nesting = self._recorder.compiled.sites, self._nesting
        if noted == Noted.OPENED and sites[first].at is At.PART:
            self._begin_part(sites[first], self._telling(sites[first], values), second, third)
        elif noted == Noted.OPENED:
            telling = self._telling(sites[first], values)
            nesting.open(sites[first], telling, self._points, second, third)
        elif noted == Noted.CLOSED:
            nesting.close(sites[first], self._points, third)
        elif noted == Noted.STEPPED:
            self._end_step(first)
        elif noted == Noted.UNHEARD:
            self._unheard[entry[4]].append(entry)
        elif noted == Noted.RAISED:
            self._begin_event(*token_event(first))
        elif noted == Noted.FOLLOWED and values:
            self._follow_up(first, second, bool(third), values[0])
        elif noted == Noted.CONCLUDED:
            self._conclude()
        elif noted == Happened.TURN_STARTED:
            title = phrase("{player}’s turn", player=label(self._manifest.players[first]))
            nesting.add(Draft(Kind.TURN, title, self._points, me=first))
        elif (change := self._changes.read(entry)) and (draft := nesting.innermost):
            draft.changes.append(change)

    def _telling(self, site: Site, values: tuple[Entry, ...]) -> Telling:
        if (site, values) not in self._tellings:
            readings = readings_of(site, values)
            self._tellings[site, values] = Telling(self._game, self._manifest, readings)
        return self._tellings[site, values]

    def _begin_part(self, site: Site, telling: Telling, me: int, here: int) -> None:
        routine, nesting = site.routine, self._nesting
        assert routine is not None
        if isinstance(routine.part, Law):
            nesting.begin_law(site)
            return
        draft = Draft(Kind.RULE, verbatim(label(routine.part.name)), self._points, passed=True)
        draft.origin, draft.routine, draft.layer = routine.origin, routine, site.layer
        draft.me, draft.here, draft.seen = me, here, tuple(telling.seen.values())
        draft.names = {one.term.key: one for one in draft.seen if one.term.op == "local"}
        if (
            (mover := telling.seen.get(Probed(HERE)))
            and mover.token
            and mover.token.kind == site.kind
        ):
            draft.token, draft.detail = mover.token, say_mover(self._manifest, mover.token, here)
        if this := telling.seen.get(Probed(THIS_TOKEN)):
            other = telling.seen.get(Probed(OTHER_TOKEN))
            met = other and phrase("{token}, with {other}", token=this.said, other=other.said)
            draft.detail = met or this.said
        if isinstance(routine.part, Move):
            if routine.part.timing == "together":  # a round carries out one after another
                nesting.leave()
            self._first = draft = replace(draft, kind=Kind.MOVE, passed=None)
            draft.detail = draft.detail or say_value(self._manifest, Sort.PLAYER, me)
        elif isinstance(routine.part, Ending):
            nesting.leave()
            draft.kind, draft.passed = Kind.ENDING, False
        else:
            self._enter_event(routine, draft)
            if site.test and telling.holds(site.test) is False:
                reason = self._say_outside(telling.value(EVENT_CELL), site.test.args[1])
                draft.fall_short(Cause.OUTSIDE_ZONE, reason)
        nesting.begin(draft)

    def _enter_event(self, rule: Routine[Any], draft: Draft) -> None:
        """Only a token's events are noted. The others are known by the rules that wait for them."""
        event, outermost = rule.trigger, self._nesting.outermost
        assert event is not None
        self._awaited = [one for one in self._awaited if one.origin != rule.origin]
        if outermost and outermost.kind is Kind.EVENT:
            self._nesting.leave(1)
            draft.token = draft.token or outermost.token
            return
        self._nesting.leave()
        if event.op == "announced":
            carried = [one.said for one in draft.seen if one.term in event.args]
            title = listed([verbatim(label(event.args[0].key)), *carried])
        else:
            title = self._plain.words(event)
        self._nesting.begin(Draft(Kind.EVENT, title, self._points))

    def _begin_event(self, event: Event, token: Token, cell: int) -> None:
        rules = self._plan.tokens[token.kind].rules
        waiting = (one for one in rules if one.trigger and one.trigger.op == event.name.lower())
        self._awaited = list({one.origin: one for one in waiting}.values())
        if self._awaited:
            title = say_event(self._manifest, event, token, cell)
            self._nesting.begin(Draft(Kind.EVENT, title, self._points, here=cell, token=token))

    def _end_step(self, *slots: int) -> None:
        """Events that the engine did not queue are shown when their turn would have come."""
        self._pass_over(Cause.TOKEN_GONE)
        for slot in slots:
            for _, code, owner, cell, _ in self._unheard.pop(slot, ()):
                if len(self._nesting.drafts) > MOST_MOMENTS:
                    return
                self._begin_event(Event(code & 7), Token(code >> 3, owner, 1), cell)
                self._pass_over(Cause.OUTSIDE_ZONE)

    def _pass_over(self, cause: Cause) -> None:
        """Ends the event in hand, with those of its rules that never began."""
        event = self._nesting.outermost
        self._nesting.leave(1)
        for rule in self._awaited if event else ():
            assert event is not None
            assert rule.trigger is not None
            draft = Draft(Kind.RULE, verbatim(label(rule.part.name)), self._points, routine=rule)
            draft.origin, draft.here, draft.token = rule.origin, event.here, event.token
            if cause is Cause.TOKEN_GONE:
                reason = phrase("its token has left the board")
            else:
                cell = say_spot(self._manifest, event.here)
                reason = self._say_outside(cell, rule.trigger.args[0])
            self._nesting.add(draft).fall_short(cause, reason)
        self._awaited = []
        self._nesting.leave()

    def _say_outside(self, cell: Phrase, zone: Term) -> Phrase:
        return phrase("{cell} is not in {zone}", cell=cell, zone=self._plain.words(zone))

    def _follow_up(self, number: int, seat: int, is_due: bool, mover: Entry) -> None:
        manifest, (_, kind, owner, height, spot) = self._manifest, mover
        name, first = label(manifest.follow_ups[number]), self._first
        token = None if kind == NOTHING else Token(kind, owner, height)
        who = say_mover(manifest, token, spot) if token else say_value(manifest, Sort.PLAYER, seat)
        if is_due:
            title, detail = phrase("{move} follows", move=name), phrase("by {mover}", mover=who)
        else:
            is_again = first is not None and first.title == verbatim(name)
            title = (
                phrase("no further {move}", move=name)
                if is_again
                else phrase("no {move}", move=name)
            )
            detail = phrase("it is not legal for {mover}", mover=who)
        holders = (
            (*self._plan.tokens, self._plan.game) if token is None else [self._plan.tokens[kind]]
        )
        move = next((m for one in holders for m in one.moves if label(m.part.name) == name), None)
        draft = Draft(Kind.FOLLOW_UP, title, self._points + 1, detail, passed=is_due)
        draft.origin = move.origin if move else None
        draft.me, draft.token, draft.routine = seat, token, move
        draft.here = NOWHERE if token is None else spot % (manifest.columns * manifest.rows)
        self._nesting.leave()
        self._nesting.add(draft)

    def _conclude(self) -> None:
        if ending := self._nesting.outermost:
            rules, players = self._recorder.played.rules, enumerate(self._manifest.players)
            results = ((_RESULTS[Result(rules.result(seat))], name) for seat, name in players)
            said = (Phrase(result.text, (("player", label(name)),)) for result, name in results)
            ending.passed, ending.cause, ending.detail = True, None, listed(said)

    def _fail(self, point: int | None) -> None:
        rules, manifest = self._recorder.played.rules, self._manifest
        title = word_fault(manifest, Fault(rules.fault()), rules.current())
        draft = self._fault = Draft(Kind.FAULT, title, point, passed=False)
        if (culprit := rules.culprit()) != NOTHING:
            name = manifest.sources[culprit]
            draft.detail = phrase("It happened in “{source}”.", source=label(name))
            ran = (one.routine for one in reversed(self._nesting.drafts) if one.routine)
            draft.routine = next((one for one in ran if one.part.name == name), None)
            draft.origin = draft.routine.origin if draft.routine else None
        if (card := self._nesting.innermost) and card.step:
            draft.origin, draft.me, draft.here = card.origin, card.me, card.here
            draft.names, draft.layer = card.names, card.layer
        self._nesting.add(draft)
