"""Parses one line, and remembers where in it each value stands."""

import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, get_args

import lark
from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from model import limits
from model.cards import Blank, Call, Name, Number, Quote, Value
from model.prepared import prepared
from model.text.mistake import BadLine
from model.wording import Phrase, phrase

Start = Literal["declaration", "binding", "card", "meaning", "picture_row", "value"]
TOO_LONG = phrase("This line is longer than {most} characters.", most=limits.LINE_LENGTH)


@dataclass(frozen=True)
class Parsed:
    value: Value
    offset: int
    args: tuple["Parsed", ...] = ()
    depth: int = 0


@dataclass(frozen=True)
class Setting:
    name: str
    offset: int
    value: Parsed | None


@dataclass(frozen=True)
class Declaration:
    head: Parsed | None
    value: Parsed | None
    when: Parsed | None
    settings: tuple[Setting, ...]


@dataclass(frozen=True)
class CardLine:
    """`inline` is the card after the colon of a one-line block."""

    off: bool
    card: Parsed
    inline: Parsed | None


@lru_cache(maxsize=4096)
def parse_line(text: str, start: Start) -> Any:
    if len(text) > limits.LINE_LENGTH:
        raise BadLine(0, TOO_LONG)
    try:
        return _parser().parse(text, start)
    except UnexpectedCharacters as error:
        raise BadLine(error.column - 1, _about_character(error.char)) from None
    except UnexpectedToken as error:
        offset = len(text) if error.token.type == "$END" else error.token.start_pos
        raise BadLine(offset or 0, _about_token(error.token, error.accepts)) from None


@lru_cache(maxsize=4096)
def is_plain_name(name: str) -> bool:
    """Whether the name can be written without backticks."""
    try:
        return bool(_parser().parse(name, "picture_row") == ((Name(name=name),),))
    except (UnexpectedCharacters, UnexpectedToken, BadLine):
        return False


def _about_character(character: str) -> Phrase:
    if character in '"`':
        return phrase("This {quote} is never closed.", quote=character)
    if character in "“”‘’'":
        return phrase('Write texts between straight double quotes, like "this".')
    shown = character if character.isprintable() else f"U+{ord(character):04X}"
    return phrase("The character “{character}” does not belong here.", character=shown)


def _about_token(token: Token, accepted: set[str]) -> Phrase:
    if token.type == "TEXT":
        return phrase("A text does not belong here. Write a name with spaces in backticks: `a b`.")
    if token.type != "$END":
        return phrase("“{word}” was not expected here.", word=str(token))
    if "NAME" not in accepted:
        for terminal, sign in (("RPAR", ")"), ("RSQB", "]"), ("COLON", ":")):
            if terminal in accepted:
                return phrase("A “{sign}” is missing here.", sign=sign)
    return phrase("This line ends too early.")


def _unquoted(token: Token) -> str:
    swaps = {'"': '\\"', "\\`": "`"}
    inner = re.sub(r'\\.|"', lambda found: swaps.get(found[0], found[0]), token[1:-1])
    try:
        return str(json.loads(f'"{inner}"', strict=False).encode().decode())
    except ValueError:
        message = phrase("Write a backslash in a text twice: \\\\.")
        raise BadLine(token.start_pos or 0, message) from None


def _call(word: str, offset: int, args: tuple[Parsed, ...]) -> Parsed:
    depth = 1 + max((arg.depth for arg in args), default=0)
    if depth > limits.TEXT_NESTING:
        message = phrase("Values are nested more than {most} deep.", most=limits.TEXT_NESTING)
        raise BadLine(offset, message)
    return Parsed(Call(word=word, args=tuple(arg.value for arg in args)), offset, args, depth)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def declaration(
        self,
        _keyword: Token,
        head: Parsed | None,
        value: Parsed | None,
        when: Parsed | None,
        *settings: Setting,
    ) -> Declaration:
        return Declaration(head, value, when, settings)

    def setting(self, name: Token, value: Parsed | None) -> Setting:
        return Setting(name.lower(), name.start_pos or 0, value)

    def binding(self, name: Parsed, value: Parsed) -> tuple[Parsed, Parsed]:
        return name, value

    def meaning(self, *parts: Parsed | None) -> tuple[Parsed | None, ...]:
        return parts

    def picture_row(self, *parts: Parsed | Token | None) -> tuple[tuple[Value, ...], ...]:
        sides = groupby(parts, lambda part: isinstance(part, Parsed))
        return tuple(
            tuple(part.value for part in side if isinstance(part, Parsed))
            for are_names, side in sides
            if are_names
        )

    def card(self, off: Token | None, card: Parsed, inline: Parsed | None = None) -> CardLine:
        return CardLine(off is not None, card, inline)

    def keyword(self, first: Token, *rest: Token | Parsed) -> Parsed:
        word = " ".join(part for part in (first, *rest) if isinstance(part, Token))
        args = tuple(part for part in rest if isinstance(part, Parsed))
        return _call(word, first.start_pos or 0, args)

    def operation(self, left: Parsed, operator: Any, right: Parsed) -> Parsed:
        return _call(str(operator.children[0]), left.offset, (left, right))

    def call(self, word: Parsed, *args: Parsed) -> Parsed:
        assert isinstance(word.value, Name)
        return _call(word.value.name, word.offset, args)

    def list(self, bracket: Token, *items: Parsed) -> Parsed:
        return _call("[]", bracket.start_pos or 0, items)

    def number(self, *tokens: Token) -> Parsed:
        offset = tokens[0].start_pos or 0
        if float(tokens[-1]) > limits.NUMBER:
            message = phrase("Numbers go from -{most} to {most}.", most=limits.NUMBER)
            raise BadLine(offset, message)
        return Parsed(Number(value=int(float("".join(tokens)))), offset)

    def name(self, token: Token) -> Parsed:
        name = str(token) if token.type == "NAME" else _unquoted(token)
        return Parsed(Name(name=name), token.start_pos or 0)

    def text(self, token: Token) -> Parsed:
        return Parsed(Quote(text=_unquoted(token)), token.start_pos or 0)

    def blank(self, token: Token) -> Parsed:
        return Parsed(Blank(sort=token[1:]), token.start_pos or 0)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    saved = prepared("parser", lambda: _saved_parser(grammar), lark.__version__ + grammar)
    return Lark.load(BytesIO(saved))


def _saved_parser(grammar: str) -> bytes:
    starts, saved = list(get_args(Start)), BytesIO()
    Lark(grammar, parser="lalr", lexer="basic", start=starts, transformer=_Builder()).save(saved)
    return saved.getvalue()
