"""Cards, and the values that fill their slots. The vocabulary says what their words mean."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from model import limits

Comment = Annotated[str, StringConstraints(pattern=r"^#([^\r\n]*\S)?$")]
Whole = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Line(Part):
    """A part with a line of its own in the file: `notes` stand above it and `remark` after it."""

    notes: tuple[Comment, ...] = ()
    remark: Comment | None = None


class Number(Part):
    value: Whole


class Name(Part):
    name: str


class Quote(Part):
    """A text between double quotes. `model.quotes` finds the values in its braces."""

    text: str

    @staticmethod
    def of(plain: str) -> Quote:
        """One that says exactly this."""
        return Quote(text=plain.replace("{", "{{").replace("}", "}}"))

    @property
    def plain(self) -> str:
        """What it says, where no values are filled in."""
        return self.text.replace("{{", "{").replace("}}", "}")


class Blank(Part):
    """An empty slot. Its sort tells words of one spelling apart until it is filled."""

    sort: Annotated[str, StringConstraints(pattern=r"^[a-z]*$")] = ""


class Call(Part):
    """A word with its slots filled. Operators are words too, and so is a list: `[]`."""

    word: str
    args: tuple[Value, ...] = ()


Value = Number | Name | Quote | Blank | Call


class Card(Line):
    word: str
    args: tuple[Value, ...] = ()
    cards: tuple[Card, ...] = ()
    off: bool = False

    def words(self) -> set[str]:
        """Its own word and those of the cards inside, without any that is switched off."""
        return set() if self.off else {self.word}.union(*(card.words() for card in self.cards))


Call.model_rebuild()
