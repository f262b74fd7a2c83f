"""The words and the faces that the rows of the table stand for."""

from dataclasses import replace

from model.wording import Phrase, phrase
from runtime_player.art import Art
from runtime_player.card_art import CardFace, CardFigure
from runtime_player.console.scene import Message
from runtime_player.console.table_rows import TablePart
from runtime_player.display import Display, ShownPile
from runtime_player.kernel.rules import NO_NUMBER, NOBODY, NOTHING, UNSEEN
from runtime_player.manifest import Manifest
from runtime_player.messages import word_holder, word_label, word_name, word_value, word_variable
from runtime_player.table_art import TOKEN_PRINTS, TableRow

TABLE_TERMS = {
    "caption": phrase("{pile} · {size}"),
    "dice": phrase("the dice"),
    "empty": phrase("empty"),
    "hidden": phrase("face down"),
    "cursor": phrase("{pile} ({size}): {card}"),
    "playable": phrase("{thing}, can be played"),
    "read": phrase("{thing} ({reading})"),
    "run": phrase("{count} × {card}"),
}


def _termed(name: str, **values: object) -> Phrase:
    return Phrase(TABLE_TERMS[name].text, tuple(values.items()))


def face_for(art: Art, manifest: Manifest, row: TableRow) -> CardFace:
    """Takes a CARD. An ordinary token is printed on a plain one."""
    assert art.table
    kind, pile, back = row[-3:]
    if kind == UNSEEN:
        return art.table.back if back == NOTHING else art.backs[back]
    if kind >= len(art.figures):
        return art.cards[kind - len(art.figures)]
    seat = manifest.piles[pile].seat
    figure = art.figure(kind, NOBODY if seat is None else seat)
    marks = tuple(CardFigure(*place, figure) for place in TOKEN_PRINTS)
    return CardFace(art.table.back.height, "#ffffff", marks)


def word_table_row(manifest: Manifest, row: TableRow) -> Phrase:
    """Takes one that is a text."""
    said: Phrase | str
    if row.part == TablePart.CAPTION:
        said = _termed("caption", pile=word_name(manifest.piles[row.second].name), size=row.third)
    elif row.part == TablePart.SAYING:
        said = word_label(manifest, Message(row.second), (row.third, 0))
    elif row.part == TablePart.NAME:
        said = word_value(manifest, "player", row.second)
    elif row.part in (TablePart.VALUE, TablePart.NOTE):
        said = word_variable(manifest, replace(manifest.values[row.second], seat=None), row.third)
    else:
        said = "?" if row.second == NO_NUMBER else str(row.second)
    return phrase("{text}", text=said)


def word_cursor(manifest: Manifest, display: Display) -> Phrase | None:
    """What the keyboard's cursor is on, if it is on the table."""
    if (cursor := display.table_cursor) is None:
        return None
    said = TABLE_TERMS["dice"]
    if cursor.pile != NOTHING:
        pile, size = (
            word_holder(manifest, manifest.piles[cursor.pile]),
            display.piles[cursor.pile].size,
        )
        card = with_reading(manifest, _word_card(manifest, cursor.kind), cursor.kind)
        said = _termed("cursor", pile=pile, size=size, card=card)
    return _termed("playable", thing=said) if cursor.is_playable else said


def with_reading(manifest: Manifest, thing: Phrase | str, kind: int) -> Phrase | str:
    """Adds what the face of that kind says, if it is a playing card."""
    row = kind - manifest.token_count
    reading = manifest.readings[row] if row >= 0 else ""
    return _termed("read", thing=thing, reading=reading) if reading else thing


def word_pile(manifest: Manifest, pile: ShownPile) -> list[Phrase | str]:
    """Its runs, from the top."""
    cards = [(_word_card(manifest, kind), count) for kind, count in reversed(pile.runs)]
    runs = [_termed("run", count=count, card=card) if count > 1 else card for card, count in cards]
    return runs or [TABLE_TERMS["empty"]]


def _word_card(manifest: Manifest, kind: int) -> Phrase | str:
    if kind < 0:
        return TABLE_TERMS["hidden" if kind == UNSEEN else "empty"]
    return word_value(manifest, "kind", kind)
