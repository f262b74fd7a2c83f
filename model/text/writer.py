"""Writes a game as tidy text, with every comment."""

from collections.abc import Iterator
from itertools import pairwise

from model.cards import Call, Line, Name, Value
from model.game import (
    Board,
    Game,
    Given,
    Legend,
    Marking,
    Picture,
    Pixels,
    Reserve,
    Scenario,
    Setup,
    TraitUse,
    Use,
    Wish,
    Zone,
)
from model.remembering import remembered
from model.scenarios import only_rules
from model.screens import Button, Group, Illustration, Screen
from model.tables import Entry
from model.tabletop import Tabletop
from model.text.forms import (
    FORMAT,
    HEAD_OPTIONAL,
    LEVEL_MEMBER,
    MEMBERS,
    PICTURE_ARROW,
    QUOTED_FIELDS,
    VALUE_SETTINGS,
    Member,
    head_fields,
    settings_of,
)
from model.text.scenario_lines import write_line
from model.text.values import quoted_text, write_card, write_name, write_value, write_values
from model.zones import literal_rows

_INDENT = "    "


def write_game(game: Game) -> str:
    paragraphs = [("use", "\n".join(commented(game, f"format {FORMAT}")), True)]
    for keyword, part, text in _paragraphs(game):
        family = "use" if keyword in ("package", "extends") else keyword
        paragraphs.append((family, text, text.count("\n") == len(part.notes)))
    if game.closing_notes:
        paragraphs.append(("", "\n".join(game.closing_notes), False))
    written = [paragraphs[0][1]]
    for (above, _, above_is_short), (keyword, text, is_short) in pairwise(paragraphs):
        together = above == keyword and above_is_short and is_short
        written += [text] if together else ["", text]
    return "\n".join(written) + "\n"


def _paragraphs(game: Game) -> Iterator[tuple[str, Line, str]]:
    for member, part in _members(Game(package=game.package, base=game.base) if game.base else game):
        text = write_level(part) if member is LEVEL_MEMBER else _whole(member, part)
        yield member.keyword, part, text
    if game.base:
        from model.text.mod_lines import mod_paragraphs

        yield from ((word, part, "\n".join(lines)) for word, part, lines in mod_paragraphs(game))


def write_rules(game: Game) -> str:
    """For replays and exports, in which a scenario would only give solutions away.

    Screens and pixels are left out too, so that a replay outlasts a change to them. It needs no
    package.
    """
    from model.packages.libraries import carrying

    return write_game(carrying(only_rules(game)))


@remembered
def write_level(level: Line) -> str:
    return _whole(LEVEL_MEMBER, level)


def _whole(member: Member, part: Line) -> str:
    return "\n".join(declaration_lines(member, part))


def commented(part: Line, text: str, inside: list[str] | None = None) -> list[str]:
    line = f"{text}  {part.remark}" if part.remark else text
    return [*part.notes, line, *(_INDENT + inner for inner in inside or ())]


def _members(holder: Line) -> Iterator[tuple[Member, Line]]:
    members = MEMBERS.get(type(holder), ())
    if isinstance(holder, Screen | Group | Tabletop):  # its items keep their order
        by_part = {member.part: member for member in members}
        yield from ((by_part[type(item)], item) for item in getattr(holder, members[0].field))
        return
    for member in members:
        if not _is_default(holder, member.field):
            held = getattr(holder, member.field)
            yield from ((member, part) for part in (held if member.many else (held,)))


def _is_default(part: Line, field: str) -> bool:
    return bool(getattr(part, field) == type(part).model_fields[field].default)


def declaration_lines(member: Member, part: Line) -> list[str]:
    text = f"{member.keyword} {_head(part)}".rstrip()
    for field, sign in (("value", "="), ("when", "when")):
        if (value := getattr(part, field, None)) is not None:
            text += f" {sign} {write_value(value)}"
    for field in settings_of(type(part)):
        if not _is_default(part, field):
            text += f", {_setting(part, field)}"
    inside = list(_inside(part))
    return commented(part, text + ":" * bool(inside), inside)


def _head(part: Line) -> str:
    match part:
        case Setup() | Picture() | Pixels() | Wish() | Illustration():
            return ""
        case Marking():
            return write_value(part.cells)
        case Board():
            return f"{part.shape}({part.columns}, {part.rows})"
        case Given():
            return write_name(part.name) + _of(part.of) + _at(part.at)
        case Reserve():
            return f"{write_name(part.token)}{_of(part.owner)} = {part.count}"
        case TraitUse() | Entry() if part.args:
            return f"{write_name(part.name)}({write_values(part.args)})"
        case Button(target=str(target)):
            return f"{part.action}({write_name(target)})"
    fields = head_fields(type(part))
    if not fields or (isinstance(part, HEAD_OPTIONAL) and _is_default(part, fields[0])):
        return ""
    return _plain(part, fields[0])


def _of(owner: str | None) -> str:
    return "" if owner is None else f" of {write_name(owner)}"


def _at(cells: Value | None) -> str:
    if cells is None:
        return ""
    text = write_value(cells)
    is_compound = isinstance(cells, Call) and cells.word != "[]" and not literal_rows(cells)
    return f" at ({text})" if is_compound else f" at {text}"


def _plain(part: Line, field: str) -> str:
    value = getattr(part, field)
    if isinstance(value, int):
        return str(value)
    return quoted_text(value) if field in QUOTED_FIELDS else write_name(value)


def _setting(part: Line, field: str) -> str:
    value = getattr(part, field)
    if value is True or value == Name(name="yes"):
        return field
    if isinstance(value, Value):
        return f"{field} {VALUE_SETTINGS[field]}{write_value(value)}"
    return f"{field} {_plain(part, field)}"


def _inside(part: Line) -> Iterator[str]:
    for member, held in _members(part):
        yield from declaration_lines(member, held)
    for card in getattr(part, "cards", ()):
        yield from commented(card, "off " * card.off + write_card(card), list(_inside(card)))
    for line in part.lines if isinstance(part, Scenario) else ():
        rows = list(_inside(line))
        yield from commented(line, write_line(line) + ":" * bool(rows), rows)
    if isinstance(part, Use) and part.carried:
        yield from filter(None, part.carried.split("\n")[1:])
    if isinstance(part, Zone):
        for area in part.areas:
            yield from commented(area, f"{write_name(area.name)} = {write_value(area.value)}")
    if isinstance(part, Picture):
        yield from _picture_rows(part)
    if isinstance(part, Setup | Pixels | Illustration):
        width = max((len(symbol) for row in part.rows for symbol in row.symbols), default=0)
        for row in part.rows:
            yield from commented(row, " ".join(s.ljust(width) for s in row.symbols).rstrip())
        for legend in getattr(part, "legend", ()):
            yield from commented(legend, _legend(legend))


def _legend(legend: Legend) -> str:
    count = "" if legend.count == 1 else f"{legend.count} * "
    body = "" if legend.body is None else f" in {write_name(legend.body)}"
    return f"{legend.symbol} = {count}{write_name(legend.token)}{_of(legend.owner)}{body}"


def _picture_rows(picture: Picture) -> Iterator[str]:
    names = [name for row in picture.rows for name in row.before + row.after]
    width = max(map(len, map(write_name, names)), default=0)
    for row in picture.rows:
        sides = (row.before, row.after) if row.after else (row.before,)
        texts = (" ".join(write_name(name).ljust(width) for name in side) for side in sides)
        yield from commented(row, f" {PICTURE_ARROW} ".join(texts).rstrip())
