"""Writes plain values (dataclasses, tuples, text and numbers) as readable Python."""

import textwrap
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

_WIDTH = 100
_INDENT = "    "


def assignment(name: str, value: object, known: Mapping[object, str] = {}) -> str:
    """A value that is `known` is written as its name. Text only ever appears as its `repr`."""
    return "\n".join(_lines(value, known, f"{name} = ", "", _WIDTH))


def _lines(
    value: object, known: Mapping[object, str], before: str, after: str, width: int
) -> list[str]:
    line = before + _one_line(value, known) + after
    if len(line) <= width or value in known:
        return [line]
    width -= len(_INDENT)
    opening, parts = _parts(value)
    if isinstance(value, str) and "\n" in value:
        inner = [repr(text) for text in value.splitlines(keepends=True)]
    elif not parts:
        return [line]
    elif all(_is_point(part) for _, part in parts):
        inner = textwrap.wrap(" ".join(f"{part},".replace(" ", "") for _, part in parts), width)
    else:
        inner = [line for label, part in parts for line in _lines(part, known, label, ",", width)]
    return [before + opening, *(_INDENT + line for line in inner), ")" + after]


def _one_line(value: object, known: Mapping[object, str]) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, str | int | float | None):
        return repr(value)
    if value in known:
        return known[value]
    opening, parts = _parts(value)
    inner = ", ".join(label + _one_line(part, known) for label, part in parts)
    return f"{opening}{inner}{',' if isinstance(value, tuple) and len(parts) == 1 else ''})"


def _parts(value: object) -> tuple[str, list[tuple[str, object]]]:
    if is_dataclass(value):
        given = ((each, getattr(value, each.name)) for each in fields(value))
        named = [(f"{each.name}=", part) for each, part in given if part != each.default]
        return f"{type(value).__name__}(", named
    if isinstance(value, str | int | float | None):
        return "(", []
    if isinstance(value, tuple):
        return "(", [("", item) for item in value]
    raise TypeError(f"{type(value).__name__} is not a plain value")


def _is_point(value: object) -> bool:
    return isinstance(value, tuple) and {type(item) for item in value} == {float}
