"""Free tokens in a trace: their names, what they hold, and how they change."""

from collections.abc import Iterator

from designer_app.explaining.saying import Token, name_token, say_spot, say_token, say_value
from designer_app.explaining.trace import Change, FreeChange, FreeToken, Held, VariableChange
from generators.compiler.engine.free.measures import nearest_whole
from model.vocabulary.motion import MOTIONS
from model.vocabulary.word import Sort
from model.wording import Phrase, label, phrase
from runtime_player.kernel.free_rows import FINE, Fact
from runtime_player.kernel.rules import NOTHING, NOWHERE, Rules
from runtime_player.manifest import Manifest
from runtime_player.messages import TERMS

_MOTIONS = {Fact[name.upper()]: name for name in MOTIONS}


def say_free(manifest: Manifest, slot: int, token: Token, spot: int = NOWHERE) -> Phrase:
    """Ball 3, by its slot. It may be a token on a cell after all."""
    if token.kind == NOTHING:
        return TERMS["no free"]
    name = name_token(manifest, token)
    if spot != NOWHERE:
        return phrase("the {token} on {cell}", token=name, cell=say_spot(manifest, spot))
    return phrase("{token} {number}", token=name, number=slot)


def _held(manifest: Manifest, slot: int, token: Token, fact: int, value: int) -> Held:
    """Its holder is below NOWHERE, since it has no spot."""
    if fact >= Fact.VARIABLES:
        mark = manifest.free_marks[fact - Fact.VARIABLES]
        name, sort = mark.name, Sort(mark.sort)
    else:
        name, sort = _MOTIONS[Fact(fact)], Sort.NUMBER
        value = value if fact == Fact.BOUNCINESS else nearest_whole(value, FINE)
    title = phrase("{name} of {token}", name=label(name), token=say_free(manifest, slot, token))
    said = say_value(manifest, sort, value)
    return Held(name, "token", NOWHERE - 1 - slot, sort, value, title, said)


def free_change(manifest: Manifest, slot: int, code: int, old: int, new: int) -> Change | None:
    """From a note of `Noted.FREE_SET`."""
    token, fact = Token(code & 255, (code >> 8 & 15) - 1, 1), code >> 12
    if fact == Fact.LIVING:
        name = say_free(manifest, slot, token._replace(kind=new if old == NOTHING else old))
        said = phrase("{old} becomes {token}", old=name, token=say_token(manifest, token))
        if NOTHING in (old, new):
            said = phrase("{token} is spawned", token=name)
            said = said if old == NOTHING else phrase("{token} is removed", token=name)
        return FreeChange(new if old == NOTHING else old, said, slot)
    if fact < Fact.VARIABLES and fact not in _MOTIONS:
        return None
    before, after = (_held(manifest, slot, token, fact, one) for one in (old, new))
    said = phrase("{name}: {old} → {new}", name=after.title, old=before.said, new=after.said)
    return VariableChange(before, after, said)


def free_tokens_in(manifest: Manifest, rules: Rules, most_told: int) -> Iterator[FreeToken]:
    """Only the first so many come with what they hold."""
    for slot in range(rules.free_room() if rules.free_count() else 0):
        if (kind := rules.free_fact(slot, Fact.LIVING)) == NOTHING:
            continue
        token, marks = Token(kind, rules.free_fact(slot, Fact.OWNER), 1), manifest.free_marks
        facts = [*_MOTIONS, *(Fact.VARIABLES + at for at, m in enumerate(marks) if kind in m.kinds)]
        told, most_told = facts if most_told > 0 else [], most_told - 1
        held = (_held(manifest, slot, token, one, rules.free_fact(slot, one)) for one in told)
        yield FreeToken(token, say_free(manifest, slot, token), tuple(held))
