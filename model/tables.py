"""Tables of cards, such as a deck or a list of questions, and the face that their cards share."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Literal

from pydantic import Field

from model import limits
from model.cards import Card, Line, Value
from model.parts import Colour, Named

ColumnSort = Literal["number", "flag", "choice", "text", "colour", "icon", "image"]
PrintSort = Literal["text", "art", "box", "oval"]
Alignment = Literal["left", "centre", "right"]
Percent = Annotated[int, Field(ge=0, le=100)]
Millimetres = Annotated[int, Field(ge=20, le=180)]


class Column(Named):
    """Rules read it as `rank of card`. The choices of a column are the names written in it."""

    sort: ColumnSort = "number"


class Entry(Named):
    """One row: a kind of token that lies in piles. It has a value for each column, in order.

    Its `cards` are its effect.
    """

    args: tuple[Value, ...] = ()
    copies: Annotated[int, Field(ge=0, le=limits.PILE_CAPACITY)] = 1
    cards: tuple[Card, ...] = ()


class Print(Line):
    """One thing on a face. Its box is in hundredths of the card, from the top left.

    `text` names columns in braces, and is as large as fits, or as `size` if that is not 0. Art is
    the icon or image in `column`, or else its own. A colour is `colour_from` a column where the
    card has one there.
    """

    sort: PrintSort = "text"
    text: str = ""
    column: str | None = None
    icon: str | None = None
    image: str | None = None
    x: Percent = 10
    y: Percent = 10
    width: Percent = 80
    height: Percent = 20
    size: Percent = 0
    thin: bool = False  # its text is not bold
    align: Alignment = "centre"
    upside_down: bool = False
    colour: Colour = "#1c2230"
    colour_from: str | None = None


class Face(Line):
    """Its size is that of a printed card. With no prints, one is made from the columns."""

    width: Millimetres = 63
    height: Millimetres = 88
    colour: Colour = "#ffffff"
    colour_from: str | None = None
    back: Colour = "#33478f"
    prints: tuple[Print, ...] = ()


class Table(Named):
    """All its cards start in `pile`, the first on top."""

    pile: str | None = None
    columns: tuple[Column, ...] = ()
    face: Face = Face()
    entries: tuple[Entry, ...] = ()


def first_kinds(tables: Sequence[Table], token_count: int) -> list[int]:
    """Rows are the kinds after the tokens. This is where each table's start, and the last's end."""
    return list(accumulate((len(table.entries) for table in tables), initial=token_count))


def rows_of(tables: Sequence[Table]) -> list[Entry]:
    return [entry for table in tables for entry in table.entries]
