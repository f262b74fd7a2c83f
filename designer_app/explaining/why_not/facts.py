"""Finds the few things in a position that made a condition come out as it did."""

from dataclasses import dataclass, replace

from designer_app.explaining.saying import name_token, say_token_on, say_value
from designer_app.explaining.sentences import denied
from designer_app.explaining.why_not.reading import Position
from designer_app.explaining.why_not.spelling import spell
from generators.compiler.gauges import Gauge
from generators.compiler.unfolding import BLOCKED, IN_LINE
from model.vocabulary.word import SINGLE, Need, Sort
from model.wording import Phrase, phrase
from runtime_player.annotation import Arrow
from runtime_player.kernel.rules import MOVE_SEAT, NOTHING, NOWHERE
from runtime_player.match import RawMove

_MOST_FACTS = 3
_ABOUT_A_TOKEN = ("empty", "enemy", "friend", "occupied", "holds", "kind_at", "owner_at")
_UNMET = {
    "equal": phrase("{seen}, not {other}"),
    "in": phrase("{seen}, which is not in {other}"),
    "less": phrase("{seen}, which is not less than {other}"),
    "at_most": phrase("{seen}, which is more than {other}"),
    "greater": phrase("{seen}, which is not more than {other}"),
    "at_least": phrase("{seen}, which is less than {other}"),
}

_OF_ONE_CELL = ("empty", "occupied", "enemy", "friend", "holds")


@dataclass(frozen=True)
class Fact:
    """`seen` follows "It saw". `brief` fits on a card. `alone` is a better sentence for it."""

    seen: Phrase
    cells: tuple[int, ...] = ()
    brief: Phrase | None = None
    threats: tuple[Arrow, ...] = ()
    is_later: bool = False
    alone: Phrase | None = None


def found_none(things: Phrase) -> Fact:
    alone = phrase("It looked for {things}, and found none.", things=things)
    return Fact(phrase("none of {things}", things=things), alone=alone)


def sentence_of(facts: list[Fact]) -> Phrase:
    if len(facts) == 1 and facts[0].alone and not facts[0].is_later:
        return facts[0].alone
    seen = facts[0].seen
    for fact in facts[1:]:
        seen = phrase("{first}, and {second}", first=seen, second=fact.seen)
    if any(fact.is_later for fact in facts):
        return phrase("It tried the move, and saw {seen}.", seen=seen)
    return phrase("It saw {seen}.", seen=seen)


def _joins_defines(test: Gauge) -> bool:
    """Then its own sentence says more briefly what each of theirs would."""
    term = test.term
    return term.op == "or" and all(one.defined for one in (term, *term.args))


@dataclass(frozen=True)
class Witness:
    """`is_later` is for the position that the move would lead to."""

    position: Position
    move: RawMove
    is_later: bool = False

    def facts(self, test: Gauge) -> list[Fact]:
        """Never none, and nothing that the move's player may not see."""
        return list(dict.fromkeys(self._facts(test)))[:_MOST_FACTS]

    def spell(self, gauge: Gauge, depth: int = 1) -> Phrase:
        return spell(self.position, self.move, gauge, depth)

    def _value(self, gauge: Gauge) -> int | None:
        return self.position.value(gauge, self.move)

    def _facts(self, test: Gauge) -> list[Fact]:
        holds, op = bool(self._value(test)), test.term.op
        if _joins_defines(test) and not holds and not test.is_secret:
            claim = self.spell(test, 0)
            alone = phrase("It asked whether {claim}, and the answer was no.", claim=claim)
            found = [Fact(phrase("that {claim}", claim=denied("define", claim)), alone=alone)]
        elif test.args and op in ("not", "and", "or", "bind", "on", "afterwards"):
            found = self._of_parts(test, holds=holds)
        elif test.is_secret and not self._is_in_sight(test):
            player = say_value(self.position.manifest, Sort.PLAYER, self.move[MOVE_SEAT])
            return [Fact(phrase("something that is hidden from {player}", player=player))]
        elif op == "attacked" and holds and test.detail:
            found = self._attacks(test.args[0], test.detail)
        elif op == "attacked" and not holds and test.args:
            found = [Fact(phrase("that no enemy attacks {cell}", cell=self.spell(test.args[0])))]
        elif op == "in" and test.args and test.args[0].term.sort is Sort.CELL:
            found = self._of_membership(test, holds=holds)
        elif op == "any" and test.args:
            found = self._of_cells(test, holds=holds)
        elif op in ("at", "of") and test.args and test.args[0].term.op != "variable":
            found = self._facts(test.args[0]) if test.args[0].number is not None else []
        else:
            found = self._of_values(test, holds=holds)
        if found:
            return found
        claim = self.spell(test)
        if not holds:
            claim = denied("define" if test.term.defined else op, claim)
        return [Fact(phrase("that {claim}", claim=claim))]

    def _is_in_sight(self, test: Gauge) -> bool:
        """Whether it only asks what stands on a cell that has no cover."""
        if test.term.op not in _OF_ONE_CELL or any(arg.is_secret for arg in test.args):
            return False
        return bool(test.args) and not self.position.is_covered(test.args[0], self.move)

    def _of_parts(self, test: Gauge, *, holds: bool) -> list[Fact]:
        op = test.term.op
        parts = [one for one in test.args if one.number is not None and one.term.sort is Sort.FLAG]
        if op == "afterwards":
            later = replace(self, is_later=True)
            return [replace(fact, is_later=True) for one in parts for fact in later._facts(one)]
        if op in ("and", "or"):
            parts = [part for part in parts if bool(self._value(part)) == holds]
            if holds == (op == "or"):  # one part settles it
                parts = sorted(parts, key=lambda part: part.is_secret)[:1]
        return [fact for part in parts for fact in self._facts(part)]

    def _token(self, cell: Gauge) -> list[Fact]:
        if (where := self._value(cell)) is None or self.position.rules.is_covered(where):
            return []
        manifest, token = self.position.manifest, self.position.token_seen(cell, self.move)
        seen = say_token_on(manifest, token, where)
        if where == NOWHERE:
            return [Fact(seen, (), phrase("off the board"))]
        name = phrase("empty") if token.kind == NOTHING else name_token(manifest, token)
        return [Fact(seen, (where,), phrase("{cell}: {token}", cell=self.spell(cell), token=name))]

    def _the_token_on(self, cell: int) -> Phrase:
        manifest, tokens = self.position.manifest, self.position.tokens_on(cell)
        name = name_token(manifest, tokens[0]) if tokens else phrase("token")
        return phrase("the {token} on {cell}", token=name, cell=self._cell(cell))

    def _cell(self, cell: int) -> Phrase:
        return say_value(self.position.manifest, Sort.CELL, cell)

    def _attacks(self, target: Gauge, attackers: Gauge) -> list[Fact]:
        if (cell := self._value(target)) is None or attackers.number is None:
            return []
        token, victim = self.position.token_seen(target, self.move), self._cell(cell)
        if token.kind != NOTHING:
            name = name_token(self.position.manifest, token)
            victim = phrase("the {token} on {cell}", token=name, cell=victim)
        said = phrase("that {attacker} attacks {victim}")
        if self.is_later:
            said = phrase("that {attacker} would then attack {victim}")
        return [
            Fact(
                Phrase(said.text, (("attacker", self._the_token_on(one)), ("victim", victim))),
                threats=((one, cell),),
            )
            for one in self.position.members(attackers.number, self.move)
        ]

    def _of_membership(self, test: Gauge, *, holds: bool) -> list[Fact]:
        item, zone = test.args
        where = self._value(item)
        if where == NOWHERE or (zone.term.op == "room_for" and not holds):
            return self._token(item)
        if test.detail and self._value(test.detail) == holds:
            return self._facts(test.detail)
        if zone.term.op == "room_for":
            return self._token(item)
        parts = [*map(self.spell, zone.args)]
        if test.term.key == IN_LINE and parts:
            said = phrase("that {cell} is not in a straight line from {start} along {ways}")
            if holds:
                said = phrase("that {cell} is in a straight line from {start} along {ways}")
            gaps = {"start": parts[1], "ways": parts[2]}
        elif zone.term.op == "shift" and parts:
            said = phrase("that {cell} is not one step from {zone} along {ways}")
            if holds:
                said = phrase("that {cell} is one step from {zone} along {ways}")
            gaps = {"zone": parts[0], "ways": parts[1]}
        else:
            said = phrase("that {cell} is not in {zone}")
            if holds:
                said = phrase("that {cell} is in {zone}")
            gaps = {"zone": self.spell(zone)}
        seen = Phrase(said.text, (("cell", self.spell(item)), *gaps.items()))
        return [Fact(seen, () if where is None else (where,))]

    def _of_cells(self, test: Gauge, *, holds: bool) -> list[Fact]:
        zone, manifest = test.args[0], self.position.manifest
        if not holds or zone.number is None:
            return [] if holds else [found_none(self.spell(zone))]
        cells = self.position.members(zone.number, self.move)
        if test.term.key == BLOCKED:
            seen = phrase("{token} in the way", token=self._the_token_on(cells[0]))
        else:
            found = say_value(manifest, Sort.CELLS, cells)
            seen = phrase("{cells} among {zone}", cells=found, zone=self.spell(zone))
        return [Fact(seen, tuple(cells))]

    def _of_values(self, test: Gauge, *, holds: bool) -> list[Fact]:
        """Any other word is explained by those of its values that depend on the position."""
        op = test.term.op
        if op in ("variable", "option", "at", "of", "of_card", *_ABOUT_A_TOKEN):
            return self._of_value(test)
        if op not in (*_UNMET, "unequal"):
            return []
        found = [self._of_value(arg) for arg in test.args]
        if not holds and op in _UNMET and found and found[0] and not found[1]:
            gaps = ("seen", found[0][0].seen), ("other", self.spell(test.args[1]))
            if test.args[0].term.op not in _ABOUT_A_TOKEN:
                return [replace(found[0][0], seen=Phrase(_UNMET[op].text, gaps))]
        return [fact for facts in found for fact in facts]

    def _of_value(self, gauge: Gauge) -> list[Fact]:
        term, value = gauge.term, self._value(gauge)
        if term.op in _ABOUT_A_TOKEN and gauge.args:
            return self._token(gauge.args[0])
        is_named = term.op in ("variable", "option")
        is_news = Need.POSITION in term.needs and term.sort not in (Sort.CELL, Sort.DIRECTION)
        if value is None or term.sort not in SINGLE or term.op == "local":
            return []
        if not (is_named or is_news or term.op in ("at", "of", "of_card")):
            return []
        name, said = self.spell(gauge, 0), say_value(self.position.manifest, term.sort, value)
        brief = phrase("{name}: {value}", name=name, value=said) if is_named else said
        return [Fact(phrase("that {name} is {value}", name=name, value=said), brief=brief)]
