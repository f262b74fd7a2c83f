"""Writes names, values and single cards."""

import json

from model.cards import Blank, Call, Card, Name, Number, Quote, Value
from model.cells import named_cell
from model.text.parsing import is_plain_name
from model.vocabulary import holds_cards

# Operators, loosest first, with the side that may hold another of the same rank unbracketed.
_RANKS = (
    (("or",), "left"),
    (("and",), "left"),
    (("not",), "right"),
    (("==", "!=", "<", "<=", ">", ">=", "in"), ""),
    (("|",), "left"),
    (("&",), "left"),
    (("..",), ""),
    (("+", "-"), "left"),
    (("*", "/", "%"), "left"),
    (("of", "at", "on"), "right"),
)
_OPERATORS = {word: (rank, side) for rank, (words, side) in enumerate(_RANKS) for word in words}
_CARD_FORMS = {
    "pick": "pick {} in {}",
    "let": "let {} = {}",
    "for each": "for each {} in {}",
    "for each toward": "for each {} in {} toward {}",
    "then by": "then {} by {}",
    "then optional by": "then optional {} by {}",
    "else": "else",
    **{word: word + " {}" for word in ("require", "then", "then optional")},
    **{word: word + " {}" for word in ("if", "while", "repeat")},
    **{word: "{} " + word + " {}" for word in ("=", "+=", "-=")},
}


def write_value(value: Value, at_least: int = 0) -> str:
    match value:
        case Number():
            return str(value.value)
        case Name():
            return write_name(value.name)
        case Quote():
            return quoted_text(value.text)
        case Blank():
            return "?" + value.sort
        case Call(word="[]"):
            return f"[{write_values(value.args)}]"
    if value.word not in _OPERATORS or len(value.args) != (1 if value.word == "not" else 2):
        return f"{write_name(value.word)}({write_values(value.args)})"
    rank, side = _OPERATORS[value.word]
    right = write_value(value.args[-1], rank + (side != "right"))
    if value.word == "not":
        text = f"not {right}"
    else:
        gap = "" if value.word == ".." else " "
        text = gap.join((write_value(value.args[0], rank + (side != "left")), value.word, right))
    return text if rank >= at_least else f"({text})"


def write_card(card: Card) -> str:
    """The card's own line, without the cards inside it."""
    form = _CARD_FORMS.get(card.word)
    if form is None or form.count("{}") != len(card.args):
        text = f"{write_name(card.word)}({write_values(card.args)})"
    else:
        text = form.format(*map(write_value, card.args))
    return text + ":" * holds_cards(card.word)


def write_name(name: str) -> str:
    if named_cell(name) or is_plain_name(name):  # a large graph names thousands of cells
        return name
    return quoted_name(name)


def quoted_name(name: str) -> str:
    return "`" + quoted_text(name)[1:-1].replace('\\"', '"').replace("`", "\\`") + "`"


def quoted_text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def write_values(values: tuple[Value, ...]) -> str:
    return ", ".join(map(write_value, values))
