"""What a table's cells mean on its cards' faces, and the face of a table that has no prints."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from model.icons import icon_codes
from model.paths import Path
from model.remembering import remembered
from model.screens import GAP
from model.table_cells import texts_in
from model.tables import Column, Face, Print, Table
from model.wording import label

NAME_GAP = "name"
"""Gives the card's name, unless a column is called that."""

_RED, _BLACK, _WHITE, _SLATE = "#cc3340", "#1c2230", "#ffffff", "#4a5470"
_COLOURS = {
    "red": _RED, "blue": "#2f6fd0", "green": "#2c9160", "yellow": "#dfa408", "black": _BLACK,
    "white": _WHITE, "orange": "#e5752a", "purple": "#8453c9", "violet": "#8453c9",
    "pink": "#e274a6", "brown": "#8a5a36", "grey": "#7c8494", "gray": "#7c8494",
    "gold": "#c99a1c", "silver": "#9aa3b2", "teal": "#16909a", "cyan": "#22a9c4",
    "heart": _RED, "diamond": _RED, "club": _BLACK, "spade": _BLACK,
}  # fmt: skip
_SUITS = ("heart", "diamond", "club", "spade")
_SHORT = 3  # letters, of a text that fits a corner
_MOST_FIGURES = 4


def colour_named(text: str) -> str | None:
    """The colour of "#rrggbb", of a colour's name, or of a suit."""
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        return text.lower()
    return _COLOURS.get(text.casefold().removesuffix("s"))


def icon_named(text: str) -> str | None:
    """A suit gives its sign, and any other choice the icon of that name."""
    plain = re.sub(r"[\s_]+", "-", text.casefold())
    if plain.removesuffix("s") in _SUITS:
        return f"cards-{plain.removesuffix('s')}"
    return plain if plain in icon_codes() else None


def filled(text: str, cells: Mapping[str, str]) -> str:
    return GAP.sub(lambda gap: cells.get(gap[1], gap[0]) if gap[1] else gap[0][0], text)


def columns_named(face: Face) -> Iterator[tuple[Path, str]]:
    """Each with the path, within the face, of what names it."""
    if face.colour_from:
        yield ("colour_from",), face.colour_from
    for at, one in enumerate(face.prints):
        named = [("text", gap) for gap in dict.fromkeys(GAP.findall(one.text))]
        named += [("column", one.column), ("colour_from", one.colour_from)]
        yield from ((("prints", at, field), name) for field, name in named if name)


def prints_of(table: Table) -> tuple[Print, ...]:
    return table.face.prints or _usual_prints(table)


@remembered
def _usual_prints(table: Table) -> tuple[Print, ...]:
    """A card with sentences or several figures gets a title. Others are marked in the corners."""
    columns = enumerate(table.columns)
    written = {one.name: texts_in(table, at) for at, one in columns if one.sort != "number"}

    def named(*sorts: str) -> list[str]:
        return [one.name for sort in sorts for one in table.columns if one.sort == sort]

    def first(names: Iterable[str]) -> str | None:
        return next(iter(names), None)

    def is_suit(text: str) -> bool:
        return text.casefold().removesuffix("s") in _SUITS

    tints = (name for name in named("colour", "choice") if _mostly(written[name], colour_named))
    tint = table.face.colour_from or first(tints)
    suit = first(name for name in named("choice") if _mostly(written[name], is_suit))
    art = first(named("image", "icon")) or suit
    sentences = [one for one in named("text") if any(len(t) > _SHORT for t in written[one])]
    values = [one for one in named("text", "choice", "number") if one not in (tint, suit)]
    if sentences or not values or not (suit or (tint and len(named("number")) < 2)):
        facts = [one for one in table.columns if one.name in values and one.name not in sentences]
        return _titled(tint, art, sentences, facts)
    mark = f"{{{values[0]}}}"
    return _suited(mark, tint, suit, art) if suit else _coloured(mark, tint, art)


def _mostly(texts: list[str], holds: Callable[[str], object]) -> bool:
    return 2 * sum(bool(holds(text)) for text in texts) > len(texts)


def opposite(one: Print) -> Print:
    """As it would be with the card turned round."""
    x, y = max(0, 100 - one.x - one.width), max(0, 100 - one.y - one.height)
    return one.model_copy(update={"x": x, "y": y, "upside_down": not one.upside_down})


def _in_both_corners(*prints: Print) -> tuple[Print, ...]:
    return *prints, *map(opposite, prints)


def _suited(mark: str, tint: str | None, suit: str, art: str | None) -> tuple[Print, ...]:
    return (
        Print(sort="art", column=art, x=24, y=30, width=52, height=40, colour_from=tint),
        *_in_both_corners(
            Print(text=mark, x=3, y=3, width=25, height=17, colour_from=tint),
            Print(sort="art", column=suit, x=5, y=19, width=21, height=14, colour_from=tint),
        ),
    )


def _coloured(mark: str, tint: str | None, art: str | None) -> tuple[Print, ...]:
    middle = Print(text=mark, x=20, y=33, width=60, height=34, colour_from=tint)
    if art:
        middle = middle.model_copy(update={"sort": "art", "text": "", "column": art})
    return (
        Print(sort="box", x=4, y=3, width=92, height=94, colour=_SLATE, colour_from=tint),
        Print(sort="oval", x=13, y=24, width=74, height=52, colour=_WHITE),
        middle,
        *_in_both_corners(
            Print(text=mark, x=9, y=5, width=44, height=17, align="left", colour=_WHITE)
        ),
    )


def _titled(
    tint: str | None, art: str | None, sentences: list[str], facts: list[Column]
) -> tuple[Print, ...]:
    prints = [
        Print(sort="box", x=4, y=3, width=92, height=17, colour=_SLATE, colour_from=tint),
        Print(text=f"{{{NAME_GAP}}}", x=8, y=4, width=84, height=15, size=9, colour=_WHITE),
    ]
    facts = facts[:_MOST_FIGURES]
    top, bottom = 23, 78 if facts else 95
    if art:
        high = 30 if sentences else bottom - top
        picture = Print(sort="art", column=art, x=8, y=top, width=84, height=high, colour=_SLATE)
        prints.append(picture.model_copy(update={"colour_from": tint}))
        top += high + 1
    if sentences:
        text = "\n".join(f"{{{name}}}" for name in sentences)
        prints.append(
            Print(text=text, x=8, y=top, width=84, height=bottom - top, size=7, thin=True)
        )
    for at, column in enumerate(facts):
        wide = 88 // len(facts)
        x = 6 + at * wide
        prints += (
            Print(text=f"{{{column.name}}}", x=x, y=79, width=wide, height=12, size=10),
            Print(text=label(column.name), x=x, y=90, width=wide, height=6, thin=True),
        )
    return tuple(prints)
