"""Reads and writes the lines of a mod: `extends`, and the changes that follow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from model import limits
from model.cards import Line, Name, Quote
from model.game import Base, Drop, Game
from model.mods import AMENDABLE, OWN_FIELDS, BadChange, Change, changed, changes_between, is_named
from model.paths import Path, exists_at, get_at
from model.text.blocks import Block
from model.text.declarations import Draft
from model.text.forms import MEMBERS, Member
from model.text.mistake import BadLine, Mistake, Unreadable
from model.text.parsing import parse_line
from model.text.reader import Reader, Reading, check_room, first_word, read_game
from model.text.values import write_name
from model.text.writer import commented, declaration_lines
from model.wording import Explained, did_you_mean, phrase

_PREFIX = re.compile(r"(amend|drop)\b\s*", re.IGNORECASE)
_OWN_WORDS = [member.keyword for member in MEMBERS[Game] if member.field in OWN_FIELDS]


_read_original = lru_cache(maxsize=8)(read_game)


def original_of(base: Base) -> Game:
    return _read_original(base.original).game


def changes_of(mod: Game) -> list[Change]:
    assert mod.base
    return changes_between(original_of(mod.base), mod)


def read_mod(draft: Draft, blocks: list[Block]) -> Reading:
    from model.packages.bases import with_original

    head = Reader()
    head.read_members(draft, [one for one in blocks if first_word(one).lower() in _OWN_WORDS], ())
    reader = _ChangeReader(head.mistakes)
    others = [one for one in head.aligned(blocks) if first_word(one).lower() not in _OWN_WORDS]
    changes = reader.read(Game, others)
    if head.mistakes:
        raise Unreadable(*sorted(head.mistakes, key=lambda mistake: mistake.line))
    try:
        base = with_original(draft.fields["base"])
        game = changed(original_of(base), changes)
    except BadChange as error:
        block = reader.sources[error.change][0]
        raise Unreadable(Mistake(block.line, block.column, error.message)) from None
    except Explained as error:
        raise Unreadable(Mistake(*head.places["base", "name"], error.message)) from None
    base = base.model_copy(update={"drops": tuple(_commented_drops(changes, ""))})
    game = game.model_copy(update=draft.fields | {"base": base})
    reading = Reading(game, head.places | {(): head.places["base",]}, {})
    reader.place(reading, game, (), changes)
    return reading


def inherited_part(reading: Reading, path: Path) -> str | None:
    """Such as "move Step", if the path lies in a part for which the mod has no line."""
    holder: Line = reading.game
    at = 0
    while member := next(
        (one for one in MEMBERS.get(type(holder), ()) if path[at : at + 1] == (one.field,)), None
    ):
        at += 1 + member.many
        if at > len(path) or member.field in OWN_FIELDS or not exists_at(reading.game, path[:at]):
            break
        holder = get_at(reading.game, path[:at])
        if reading.place(path[:at]) == reading.place(path[: at - 1 - member.many]):
            return f"{member.keyword} {getattr(holder, 'name', '')}".rstrip()
    return None


def mod_paragraphs(mod: Game) -> Iterator[tuple[str, Line, list[str]]]:
    """For each change: its first word, what has its comments, and its lines."""
    assert mod.base
    drops = {drop.name: drop for drop in mod.base.drops}
    for change in changes_of(mod):
        keyword = change.member.keyword if change.how == "put" else change.how
        yield keyword, drops.get(change.subject, change.part), _lines(change, drops, "")


def _lines(change: Change, drops: dict[str, Drop], within: str) -> list[str]:
    if change.how == "put":
        return declaration_lines(change.member, change.part)
    if change.how == "drop":
        name = "" if change.name is None else f" {write_name(change.name)}"
        said = f"drop {change.member.keyword}{name}"
        return commented(drops.get(within + change.subject, change.part), said)
    bare = change.part.model_copy(update={"notes": (), "remark": None})
    (head,) = declaration_lines(change.member, bare)
    inside = [line for one in change.inner for line in _lines(one, drops, f"{change.subject}: ")]
    return commented(change.part, f"amend {head}{':' * bool(inside)}", inside)


def _commented_drops(changes: Sequence[Change], within: str) -> Iterator[Drop]:
    for change in changes:
        part = change.part
        if change.how == "drop" and (part.notes or part.remark):
            yield Drop(name=within + change.subject, notes=part.notes, remark=part.remark)
        yield from _commented_drops(change.inner, f"{change.subject}: ")


class _ChangeReader:
    def __init__(self, mistakes: list[Mistake]) -> None:
        self._mistakes = mistakes
        self._cards_read = 0
        self.sources: dict[Change, tuple[Block, Reader]] = {}

    def read(self, holder: type[Line], blocks: list[Block]) -> list[Change]:
        changes: list[Change] = []
        for block in blocks:
            check_room(len(changes), limits.LEVELS + limits.ITEMS, block)
            reader = Reader(self._mistakes)
            try:
                change = self._change(holder, block, reader)
            except BadLine as error:
                reader.report(block, error.offset, error.message)
                continue
            if change:
                if not change.member.many and any(one.member == change.member for one in changes):
                    said = phrase("There can be only one “{word}”.", word=change.member.keyword)
                    reader.report(block, 0, said)
                self.sources[change] = block, reader
                changes.append(change)
        return changes

    def place(self, reading: Reading, holder: Line, path: Path, changes: Sequence[Change]) -> None:
        """Moves the places in each change to where its part has come to lie."""
        indices: dict[str, dict[object, int]] = {}
        for change in (one for one in changes if one.how != "drop"):
            field, reader = change.member.field, self.sources[change][1]
            part, where = getattr(holder, field), (*path, field)
            if change.member.many:
                if field not in indices:
                    indices[field] = {id(one): at for at, one in enumerate(part)}
                    indices[field] |= {
                        getattr(one, "name", None): at for at, one in enumerate(part)
                    }
                at = indices[field][change.name if change.how == "amend" else id(change.part)]
                part, where = part[at], (*where, at)
                if reader.levels:
                    reading.levels[at] = reader.levels[0]
            for inner, place in reader.places.items():
                reading.places[*where, *inner[1 + change.member.many :]] = place
            self.place(reading, part, where, change.inner)

    def _change(self, holder: type[Line], block: Block, reader: Reader) -> Change | None:
        prefix = _PREFIX.match(block.text)
        if prefix is None:
            return self._put(holder, block, reader)
        rest = replace(block, text=block.text[prefix.end() :], column=block.column + prefix.end())
        member = _member_of(holder, rest, prefix.end())
        if prefix[1].lower() == "drop":
            reader.refuse_children(block)
            name = _dropped_name(member, rest)
            return Change("drop", member, Line(notes=block.notes, remark=block.remark), name)
        if member.part not in AMENDABLE:
            said = phrase("A “{word}” cannot be amended. Write all of it.", word=member.keyword)
            raise BadLine(0, said)
        put = self._put(holder, replace(rest, children=[]), reader)
        inner = tuple(self.read(member.part, reader.aligned(block.children)))
        if put is None:
            return None
        silent = {one for one in ("notes", "remark") if not getattr(put.part, one)}
        settings = tuple(sorted(put.part.model_fields_set - silent))
        return replace(put, how="amend", settings=settings, inner=inner)

    def _put(self, holder: type[Line], block: Block, reader: Reader) -> Change | None:
        draft = Draft(holder)
        reader.cards_read = self._cards_read
        reader.read_members(draft, [block], ())
        self._cards_read = reader.cards_read
        for member in (one for one in MEMBERS[holder] if one.field in draft.fields):
            part = draft.fields[member.field][0] if member.many else draft.fields[member.field]
            return Change("put", member, part, part.name if is_named(member) else None)
        return None


def _member_of(holder: type[Line], block: Block, offset: int) -> Member:
    members = {one.keyword: one for one in MEMBERS[holder] if one.field not in OWN_FIELDS}
    written = first_word(block)
    if written.lower() not in members:
        said = phrase("Say what sort of part it is, like this: drop token Queen")
        raise BadLine(offset, said.then(did_you_mean(written, members)))
    return members[written.lower()]


def _dropped_name(member: Member, block: Block) -> str | None:
    line = parse_line(block.text, "declaration")
    head = line.head and line.head.value
    if not (line.settings or line.value or line.when):
        if is_named(member) and isinstance(head, Name | Quote):
            return head.name if isinstance(head, Name) else head.text
        if not is_named(member) and head is None:
            return None
    example = f"drop {member.keyword}{' Name' * is_named(member)}"
    raise BadLine(0, phrase("Write it like this: {line}", line=example))
