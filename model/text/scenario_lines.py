"""The lines that a scenario plays and expects. They read as sentences, so they have forms apart."""

import re
from collections.abc import Iterator

from model.cards import Line
from model.game import (
    ExpectCondition,
    ExpectCount,
    ExpectDraw,
    ExpectLegal,
    ExpectPlay,
    ExpectResult,
    ExpectTurn,
    Play,
    Press,
    Setup,
    TypedMove,
    Wait,
)
from model.keys import BUILT_IN_KEYS
from model.text.declarations import Draft
from model.text.mistake import BadLine
from model.text.parsing import parse_line
from model.text.values import quoted_name, write_name, write_value
from model.wording import phrase

_QUOTED = r"`(?:\\.|[^`\\])*+`"
_NAME = rf"{_QUOTED}|[^\s`]++"
_BARE = r'[^\s=,`"#]++'
_PIECE = re.compile(rf"{_QUOTED}|{_BARE}")
_WORD = re.compile(rf"(?:{_QUOTED}|\S)++")
_MOVE = re.compile(rf"(?:{_PIECE.pattern})(?:[=,](?:{_PIECE.pattern}))*+")
_WORDS = rf"(?:\s++(?!by(?:\s|$)){_WORD.pattern})*+"
_BY = rf"(?:\s++by\s++(?P<player>{_NAME}))?"
_ENDED = rf"(?:\s++by\s++(?P<ending>{_NAME}))?"
_SENTENCES: dict[type[Line], str] = {
    Play: rf"play(?P<moves>{_WORDS}){_BY}",
    Press: rf"press(?P<pressed>{_WORDS}){_BY}",
    Wait: r"wait (?P<ticks>\d\S*+)(?: ticks?)?",
    ExpectLegal: rf"expect (?:legal|(?P<illegal>illegal|not legal))(?P<moves>{_WORDS}){_BY}",
    ExpectCount: rf"expect (?P<count>\d++) moves?{_BY}",
    ExpectResult: rf"expect (?P<player>{_NAME}) (?:wins|(?P<loses>loses)){_ENDED}",
    ExpectDraw: rf"expect (?:a )?draw{_ENDED}",
    ExpectPlay: r"expect play goes on",
    ExpectTurn: rf"expect (?P<player>{_NAME}) to move",
    Setup: r"expect board\s*+:?",
    ExpectCondition: r"expect (?P<value>.+)",
}
_FORMS = {
    part: re.compile(sentence.replace(" ", r"\s++"), re.IGNORECASE)
    for part, sentence in _SENTENCES.items()
}
EXAMPLES = {
    "play": "play e2-e4 e7-e5",
    "press": "press up left",
    "wait": "wait 3 ticks",
    "expect": "expect White wins",
}
"""For each word that begins such a line."""


def sort_of_line(text: str) -> type[Line] | None:
    return next((part for part, form in _FORMS.items() if form.fullmatch(text)), None)


def read_line(draft: Draft, text: str) -> None:
    found = _FORMS[draft.part].fullmatch(text)
    assert found
    for field, written in found.groupdict().items():
        start = found.start(field)
        if written is None:
            continue
        if field in ("illegal", "loses"):
            draft.put(field, True, start)
        elif field in ("moves", "pressed"):
            words = _WORD.finditer(text, start, found.end(field))
            draft.offsets |= {(field, at): word.start() for at, word in enumerate(words)}
            read = read_moves if field == "moves" else read_keys
            draft.put(field, read(written, start), start)
        else:
            # Spaces in place of what comes before keep the offsets right.
            parsed = parse_line(written.rjust(found.end(field)), "value")
            (draft.put_value if field == "value" else draft.put_plain)(field, parsed)


def read_moves(text: str, start: int = 0) -> tuple[TypedMove, ...]:
    """Raises BadLine."""
    return tuple(tuple(_pieces(word, start)) for word in _WORD.finditer(text))


def _pieces(word: re.Match[str], start: int) -> Iterator[str]:
    offset = start + word.start()
    if not _MOVE.fullmatch(word[0]):
        message = phrase("Write a move as the cells to click, like e2-e4 or e7-e8=Queen.")
        raise BadLine(offset, message)
    for piece in _PIECE.finditer(word[0]):
        try:
            yield parse_line(piece[0], "value").value.name if piece[0][0] == "`" else piece[0]
        except BadLine as error:
            raise BadLine(offset + piece.start() + error.offset, error.message) from None


def read_keys(text: str, start: int = 0) -> tuple[str, ...]:
    """Raises BadLine."""
    keys = []
    for word in _WORD.finditer(text):
        if not _PIECE.fullmatch(word[0]):
            message = phrase("Write the keys with spaces between them: press up up Jump")
            raise BadLine(start + word.start(), message)
        (name,) = _pieces(word, start)
        keys.append(name.lower() if name.lower() in BUILT_IN_KEYS else name)
    return tuple(keys)


def write_moves(moves: tuple[TypedMove, ...]) -> str:
    words = []
    for move in moves:
        first, *others = (
            piece if re.fullmatch(_BARE, piece) and piece.casefold() != "by" else quoted_name(piece)
            for piece in move
        )
        words.append(f"{first}={','.join(others)}" if others else first)
    return " ".join(words)


def write_line(line: Line) -> str:
    """For a board, without its rows."""
    match line:
        case Play():
            return f"play {write_moves(line.moves)}".rstrip() + _by(line.player)
        case Press():
            return " ".join(("press", *(write_moves(((key,),)) for key in line.pressed))) + _by(
                line.player
            )
        case Wait():
            return f"wait {line.ticks} tick" + "s" * (line.ticks != 1)
        case ExpectLegal():
            verdict = "illegal" if line.illegal else "legal"
            return f"expect {verdict} {write_moves(line.moves)}".rstrip() + _by(line.player)
        case ExpectCount():
            return f"expect {line.count} move" + "s" * (line.count != 1) + _by(line.player)
        case ExpectResult():
            result = "loses" if line.loses else "wins"
            return f"expect {_subject(line.player)} {result}{_by(line.ending)}"
        case ExpectDraw():
            return "expect a draw" + _by(line.ending)
        case ExpectPlay():
            return "expect play goes on"
        case ExpectTurn():
            return f"expect {_subject(line.player)} to move"
        case ExpectCondition():
            text = f"expect {write_value(line.value)}"
            is_clear = sort_of_line(text) is ExpectCondition
            return text if is_clear else f"expect ({write_value(line.value)})"
    return "expect board"


def _subject(player: str) -> str:
    return quoted_name(player) if player.casefold() in ("legal", "illegal") else write_name(player)


def _by(name: str | None) -> str:
    return "" if name is None else f" by {write_name(name)}"
