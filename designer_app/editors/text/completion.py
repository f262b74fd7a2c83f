"""What may be typed next."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args, get_origin

from designer_app.editors.text.lines import PIECE, enclosing, holder_of, member_on
from designer_app.editors.text.terms import KEYWORDS, Term, own_terms, trait_terms, word_term
from model.cards import Line
from model.game import Dropped, Game, Picture, Scenario, Setup, TraitUse, Use, Zone
from model.mods import AMENDABLE, OWN_FIELDS, is_named
from model.packages.libraries import offered_uses
from model.pictures import WILDCARDS
from model.text.forms import MEMBERS, Member, head_fields, settings_of
from model.text.mod_lines import original_of
from model.text.scenario_lines import EXAMPLES
from model.text.values import write_name
from model.validation import Analysis
from model.validation.actions import key_names
from model.vocabulary.word import Role, Sort
from runtime_player.hosts.qt.translation import say, tr

_NAMING = {"extends": "tokens", "owner": "players", "layer": "layers", "sized_by": "options"}
_BINDING = re.compile(r"\s*(?:pick|let|for\s+each|parameter)\s+(`[^`]+`|\w+)")
_AFTER = {
    "then": Sort.MOVE,
    "optional": Sort.MOVE,
    "by": Sort.PLAYER,
    "of": Sort.PLAYER,
    "on": Sort.LAYER,
    "toward": Sort.DIRECTION,
}
_INFIXES = ("and", "or", "in", "of", "at", "on", "by", "toward")
_EXPECTED = ("legal", "illegal", "board:", "a draw", "play goes on")
_CHOSEN = (Sort.MOVE, Sort.KIND, Sort.CHOICE, Sort.PLAYER)
_NEW_NAME = (["pick"], ["let"], ["for", "each"])


class Offer(NamedTuple):
    typed: str  # what a chosen term takes the place of
    terms: list[Term]


def complete(analysis: Analysis, above: Sequence[str], line: str) -> Offer:
    """`line` is what stands before the cursor."""
    pieces = list(PIECE.finditer(line))
    touching = pieces.pop() if pieces and pieces[-1].end() == len(line) else None
    if touching and touching.lastgroup == "sign":
        pieces.append(touching)
    elif touching and touching.lastgroup != "name":
        return Offer("", [])
    typed = touching[0] if touching and touching.lastgroup == "name" else ""
    before = [piece[0] for piece in pieces]
    unique: dict[str, Term] = {}
    for term in _terms(analysis, above, line, before):
        unique.setdefault(term.text, term)
    wanted = typed.strip("`").casefold()
    found = [term for term in unique.values() if wanted in term.text.casefold()]
    found.sort(key=lambda term: not term.text.strip("`").casefold().startswith(wanted))
    return Offer(typed, found)


def help_for(analysis: Analysis, spelled: str) -> str:
    terms = (*own_terms(analysis), *trait_terms(analysis), *map(word_term, analysis.words))
    said = [term.help or term.note for term in terms if term.text == spelled]
    return said[0] if said else say(KEYWORDS[spelled]) if spelled in KEYWORDS else ""


def _terms(
    analysis: Analysis, above: Sequence[str], line: str, before: list[str]
) -> Iterable[Term]:
    holder = holder_of(above, line)
    has_cards = "cards" in holder.model_fields
    original = _part_to_change(analysis.game, above, line)
    if original and before[:1] in (["amend"], ["drop"]):
        if len(before) < 3:
            return _to_change(original, *before)
        line, before = line.replace(before[0], "", 1), before[1:]
    if before and (member := member_on(holder, line)):
        return _in_declaration(analysis, member, before, above, line)
    if holder is Picture:
        return [
            *map(Term, WILDCARDS),
            *(one for one in own_terms(analysis) if one.sort is Sort.KIND),
        ]
    if holder is Setup:
        wanted = {"=": Sort.KIND, "*": Sort.KIND, "of": Sort.PLAYER}.get(
            before[-1] if before else ""
        )
        return (term for term in own_terms(analysis) if wanted and term.sort is wanted)
    if holder is Scenario and before == ["expect"]:
        return [*map(Term, _EXPECTED), *_values(analysis, above, line, Sort.FLAG)]
    if holder is Scenario and before[:1] == ["press"]:
        return map(Term, key_names(analysis.game))
    if holder is Scenario and (before[:1] == ["play"] or before[1:2] in (["legal"], ["illegal"])):
        chosen = (term for term in own_terms(analysis) if term.sort in _CHOSEN)
        return chosen if before[-1] in ("=", ",", "by") else ()
    if holder is Zone:
        return _values(analysis, above, line, Sort.CELLS if before else Sort.PLAYER)
    if before in _NEW_NAME:
        return ()
    if before and not (has_cards and before[-1] in ("off", ":")):
        return _values(analysis, above, line, _wanted(analysis, before))
    keywords = _keywords(holder, is_in_mod=original is not None)
    if not has_cards:
        return keywords
    cards = (word_term(word) for word in analysis.words if word.role is not Role.VALUE)
    variables = (term for term in own_terms(analysis) if term.field == "variables")
    return [*(term for term in cards if _is_typed_out(term)), *variables, *keywords]


def _keywords(holder: type[Line], *, is_in_mod: bool) -> list[Term]:
    notes = {one.keyword: "" for one in MEMBERS.get(holder, ())}
    notes |= {"amend": "", "drop": ""} if is_in_mod else {}
    notes |= EXAMPLES if holder is Scenario else {}
    return [Term(one, note, say(KEYWORDS[one]), ending=" ") for one, note in notes.items()]


def _part_to_change(game: Game, above: Sequence[str], line: str) -> Line | None:
    """In a mod: its game, or the part of it that is being amended here."""
    part: Line | None = original_of(game.base) if game.base else None
    for outer in reversed(list(enclosing(above, line))):
        how, keyword, name, *_ = (*(piece[0] for piece in PIECE.finditer(outer)), "", "")
        member = member_on(type(part), keyword) if part and how == "amend" else None
        if member is None:
            return None
        held = getattr(part, member.field)
        if is_named(member):
            held = next((one for one in held if write_name(one.name) == name), None)
        part = held if isinstance(held, AMENDABLE) else None
    return part


def _to_change(holder: Line, how: str, keyword: str | None = None) -> Iterator[Term]:
    """The sorts of part that it has, and then their names."""
    for member in MEMBERS.get(type(holder), ()):
        held = getattr(holder, member.field)
        if not held or member.field in OWN_FIELDS:
            continue
        if how == "amend" and member.part not in AMENDABLE:
            continue
        if keyword is None:
            yield Term(member.keyword, "", say(KEYWORDS[member.keyword]), ending=" ")
        elif keyword == member.keyword and is_named(member):
            yield from (Term(write_name(one.name)) for one in held)


def _in_declaration(
    analysis: Analysis, member: Member, before: list[str], above: Sequence[str], line: str
) -> Iterable[Term]:
    part, clauses = member.part, _clauses(before)
    if len(clauses) > 1 and not clauses[-1]:
        used = {clause[0] for clause in clauses[1:] if clause}
        return (_setting(part, name) for name in settings_of(part) if name not in used)
    if len(clauses) > 1 and len(clauses[-1]) == 1:
        listed = _NAMING.get(clauses[-1][0])
        named = (term for term in own_terms(analysis) if term.field == listed)
        return [*map(Term, _literals(part, clauses[-1][0])), *named]
    if len(before) == 1 and head_fields(part) != ("cells",):
        return _heads(analysis, part)
    if len(before) == 2 and "when" in part.model_fields:
        return [Term("when", ending=" ")]
    if before[-1] == "when":
        return (word_term(word) for word in analysis.words if word.result is Sort.EVENT)
    return _values(analysis, above, line, _wanted(analysis, before))


def _heads(analysis: Analysis, part: type[Line]) -> Iterable[Term]:
    if part is Use:
        return (Term(write_name(use.name)) for use in offered_uses())
    if part is TraitUse:
        return trait_terms(analysis)
    if part is Dropped:
        givers = (*analysis.game.tokens, *analysis.traits.values())
        given = (one for giver in givers for one in (*giver.moves, *giver.rules, *giver.laws))
        return (Term(write_name(one.name)) for one in given)
    return map(Term, _literals(part, head_fields(part)[0]))


def _setting(part: type[Line], name: str) -> Term:
    values = ", ".join(_literals(part, name))
    is_switch = part.model_fields[name].annotation is bool or name == "forced"
    said = tr("One of: {values}", values=values) if values else ""
    return Term(name, tr("setting"), said, ending="" if is_switch else " ")


def _literals(part: type[Line], field: str) -> list[str]:
    declared = part.model_fields[field].annotation if field in part.model_fields else None
    forms = (declared, *get_args(declared))
    return [value for form in forms if get_origin(form) is Literal for value in get_args(form)]


def _values(analysis: Analysis, above: Sequence[str], line: str, wanted: Sort | None) -> list[Term]:
    """Those that fit the slot come first."""
    words = (
        word_term(word)
        for word in analysis.words
        if word.role is Role.VALUE and word.result is not Sort.EVENT
    )
    terms = sorted(
        (*own_terms(analysis), *filter(_is_typed_out, words)),
        key=lambda term: not (wanted and term.sort and term.sort.fits(wanted)),
    )
    return [*_local_names(above, line), *terms]


def _local_names(above: Sequence[str], line: str) -> Iterator[Term]:
    """Those that are bound in the lines above, as far up as the part that holds this one."""
    outermost = list(enclosing(above, line))[-1:]
    for other in reversed(above if outermost else ()):
        if other is outermost[0]:
            return
        if bound := _BINDING.match(other):
            yield Term(bound[1], "", other.strip())


def _wanted(analysis: Analysis, before: list[str]) -> Sort | None:
    """The sort of the slot that the cursor is in."""
    calls: list[tuple[str, int]] = []
    for previous, piece in zip(["", *before], before, strict=False):
        if piece in ("(", "["):
            calls.append((previous, 0))
        elif piece in (")", "]") and calls:
            calls.pop()
        elif piece == "," and calls:
            calls[-1] = (calls[-1][0], calls[-1][1] + 1)
    if not calls:
        return _AFTER.get(before[-1], Sort.FLAG)
    spelling, index = calls[-1]
    words = (one for one in analysis.words if one.spelling == spelling and index < len(one.slots))
    return next((word.slots[index].sort for word in words), None)


def _clauses(pieces: list[str]) -> list[list[str]]:
    """A declaration's head, then each of its settings."""
    clauses: list[list[str]] = [[]]
    depth = 0
    for piece in pieces:
        depth += (piece in ("(", "[")) - (piece in (")", "]"))
        if piece == "," and depth == 0:
            clauses.append([])
        else:
            clauses[-1].append(piece)
    return clauses


def _is_typed_out(term: Term) -> bool:
    """Operators are quicker to type than to choose."""
    is_word = term.text[:1].isalpha() or term.text[:1] in "`_"
    return is_word and term.text.split()[-1] not in _INFIXES
