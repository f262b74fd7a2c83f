"""Turns the head and settings of a parsed line into the fields of a part."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from model.cards import Call, Line, Name, Number, Quote
from model.game import Board, Given, Marking, Reserve, TraitUse, Wish
from model.paths import Path
from model.screens import Button
from model.tables import Entry
from model.text.forms import HEAD_OPTIONAL, HEADLESS, head_fields, holds_value, settings_of
from model.text.mistake import BadLine
from model.text.parsing import Declaration, Parsed, Setting
from model.wording import Phrase, did_you_mean, phrase


@dataclass
class Draft:
    """The fields of a part being read, and the offset in its line of each value."""

    part: type[Line]
    fields: dict[str, Any] = field(default_factory=dict)
    offsets: dict[Path, int] = field(default_factory=dict)

    def put(self, name: str, value: object, offset: int) -> None:
        self.fields[name] = value
        self.offsets[name,] = offset

    def put_value(self, name: str, parsed: Parsed) -> None:
        self.fields[name] = parsed.value
        self._note((name,), parsed)

    def put_args(self, call: Parsed) -> None:
        self.fields["args"] = tuple(arg.value for arg in call.args)
        for index, arg in enumerate(call.args):
            self._note(("args", index), arg)

    def put_plain(self, name: str, parsed: Parsed) -> None:
        match parsed.value:
            case Number(value=plain) | Name(name=plain) | Quote(text=plain):
                self.put(name, plain, parsed.offset)
            case _:
                raise BadLine(parsed.offset, phrase("One name, number or text belongs here."))

    def build(self) -> Line:
        try:
            return self.part(**self.fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise BadLine(self.offsets.get(first["loc"][:1], 0), _explain(first)) from None

    def _note(self, path: Path, parsed: Parsed) -> None:
        self.offsets[path] = parsed.offset
        for index, arg in enumerate(parsed.args):
            self._note((*path, "args", index), arg)


def declare(draft: Draft, keyword: str, line: Declaration) -> None:
    _read_head(draft, keyword, line.head)
    for name, sign, parsed in (("value", "=", line.value), ("when", "when", line.when)):
        if parsed is None:
            continue
        if draft.part is Reserve and name == "value":
            draft.put_plain("count", parsed)
        elif name in draft.part.model_fields:
            draft.put_value(name, parsed)
        else:
            message = phrase("“{word}” takes no “{sign}”.", word=keyword, sign=sign)
            raise BadLine(parsed.offset, message)
    for setting in line.settings:
        _read_setting(draft, keyword, setting)


def called(parsed: Parsed) -> str:
    """The word of a call, whose brackets may be left out when they are empty."""
    match parsed.value:
        case Call(word=word) | Name(name=word) | Quote(text=word):
            return word
    raise BadLine(parsed.offset, phrase("A name belongs here."))


def _read_head(draft: Draft, keyword: str, head: Parsed | None) -> None:
    if draft.part in HEADLESS:
        if head is not None:
            raise BadLine(head.offset, phrase("The rows go below “{word}:”.", word=keyword))
    elif draft.part is Wish:
        if head is not None:
            raise BadLine(head.offset, phrase("Write it like this: bots_want = score"))
    elif draft.part is Board:
        if head is None or len(head.args) != 2:
            message = phrase("Write a board with its columns and rows: board square(8, 8)")
            raise BadLine(head.offset if head else 0, message)
        draft.put("shape", called(head).lower(), head.offset)
        draft.put_plain("columns", head.args[0])
        draft.put_plain("rows", head.args[1])
    elif head is None:
        if head_fields(draft.part) and draft.part not in HEAD_OPTIONAL:
            said = phrase("Something is missing after “{word}”.", word=keyword)
            raise BadLine(len(keyword), said)
    else:
        _read_written_head(draft, keyword, head)


def _read_written_head(draft: Draft, keyword: str, head: Parsed) -> None:
    if not head_fields(draft.part):
        raise BadLine(head.offset, phrase("“{word}” takes no name.", word=keyword))
    if issubclass(draft.part, Marking):
        draft.put_value("cells", head)
    elif draft.part in (TraitUse, Entry):
        draft.put("name", called(head), head.offset)
        draft.put_args(head)
    elif draft.part is Button:
        draft.put("action", called(head), head.offset)
        if len(head.args) > 1:
            raise BadLine(head.args[1].offset, phrase("One name, number or text belongs here."))
        for target in head.args:
            draft.put_plain("target", target)
    elif draft.part in (Given, Reserve):
        _read_target(draft, head)
    else:
        draft.put_plain(head_fields(draft.part)[0], head)


def _read_target(draft: Draft, head: Parsed) -> None:
    """`name of owner at cells`, where `at` takes a whole rectangle."""
    corner = None
    if _is_operation(head, ".."):
        head, corner = head.args
    names, cells = [head], None
    if _is_operation(head, "of"):
        names = list(head.args)
    if draft.part is Given and _is_operation(names[-1], "at"):
        names[-1], cells = names[-1].args
    if cells and corner:
        span = Call(word="..", args=(cells.value, corner.value))
        cells = Parsed(span, cells.offset, (cells, corner))
    elif corner:
        raise BadLine(corner.offset, phrase("One name, number or text belongs here."))
    for name, parsed in zip(head_fields(draft.part), names, strict=False):
        draft.put_plain(name, parsed)
    if cells:
        draft.put_value("at", cells)


def _is_operation(parsed: Parsed, word: str) -> bool:
    return isinstance(parsed.value, Call) and parsed.value.word == word and len(parsed.args) == 2


def _read_setting(draft: Draft, keyword: str, setting: Setting) -> None:
    name, known = setting.name, settings_of(draft.part)
    if name not in known:
        message = phrase("“{word}” has no setting “{name}”.", word=keyword, name=name)
        raise BadLine(setting.offset, message.then(did_you_mean(name, known)))
    if name in draft.fields:
        raise BadLine(setting.offset, phrase("“{name}” is set twice.", name=name))
    if holds_value(draft.part, name):
        draft.put_value(name, setting.value or Parsed(Name(name="yes"), setting.offset))
    elif setting.value is None:
        draft.put(name, True, setting.offset)
    else:
        draft.put_plain(name, setting.value)


def _explain(error: ErrorDetails) -> Phrase:
    name, limits = error["loc"][0], error.get("ctx", {})
    match error["type"]:
        case "literal_error":
            choices = limits["expected"].replace("'", "").replace(" or ", ", ")
            return phrase("“{name}” must be one of: {choices}.", name=name, choices=choices)
        case "greater_than_equal":
            return phrase("“{name}” must be at least {least}.", name=name, least=limits["ge"])
        case "less_than_equal":
            return phrase("“{name}” can be at most {most}.", name=name, most=limits["le"])
        case "string_too_long":
            most = limits["max_length"]
            return phrase("“{name}” can have at most {most} characters.", name=name, most=most)
        case "string_pattern_mismatch" if name in ("symbol", "symbols"):
            return phrase("A symbol in the set-up cannot hold spaces or quotes.")
        case "int_type" if name == "seed":
            return phrase('A seed is a whole number. Write a long one in quotes: "12345678901".')
        case "string_pattern_mismatch":
            return phrase('Write a colour like "#c8551b", with the quotes.')
        case "bool_type":
            return phrase("“{name}” takes no value: write it alone, or leave it out.", name=name)
        case "int_type":
            return phrase("“{name}” needs a number.", name=name)
    return phrase("“{name}” needs a name or a text.", name=name)
