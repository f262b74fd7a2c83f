"""Turns any text into safe and distinct Python names, and into comments."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterable

from generators.kernel.tree import Const, Function, Program, RecordType
from generators.kernel.walk import nodes_in, nodes_under
from generators.targets.python.support import SUPPORT

_BUILT_INS_USED = ("abs", "int", "max", "min", "range")
EVERY_CELL = "EVERY_CELL"


class Scope:
    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.taken = {*keyword.kwlist, *reserved}
        self._names: dict[object, str] = {}

    def name(self, text: str, key: object = None) -> str:
        """The same key always gets the same name. The key is the text unless one is passed."""
        key = key or text
        if key not in self._names:
            stem = name = _identifier(text)
            number = 1
            while name in self.taken:
                number += 1
                name = f"{stem.rstrip('_')}_{number}"
            self.taken.add(name)
            self._names[key] = name
        return self._names[key]


def _identifier(text: str) -> str:
    # Python compares names in NFKC, and mangles those that start with two underscores.
    normal = unicodedata.normalize("NFKC", text)
    kept = "".join(letter if f"_{letter}".isidentifier() else "_" for letter in normal)
    name = re.sub("_+", "_", kept)
    return name if name.isidentifier() else f"_{name}"


def comment_lines(text: str) -> list[str]:
    return [
        "# " + "".join(letter if letter.isprintable() else " " for letter in line).rstrip()
        for line in text.splitlines()
        if line.strip()
    ]


def owner_of(function: Function) -> str | None:
    """The record whose method this is."""
    first = function.parameters[0].type if function.parameters else None
    if isinstance(first, RecordType) and function.name.startswith(f"{first.name}."):
        return first.name
    return None


class Names:
    """What everything in a program is called. Exports choose first, so they keep their names."""

    def __init__(self, program: Program) -> None:
        reserved = [name for name in dir(builtins) if not name.startswith("_")]
        self.module = Scope([*reserved, *SUPPORT, EVERY_CELL])
        self._unreserved = set(reserved) - set(_BUILT_INS_USED)
        self.members = {record.name: Scope() for record in program.records}
        self.functions = {function.name: function for function in program.functions}
        for record in program.records:
            self.record(record.name)
        for function in program.functions:
            if function.name in program.exports or function.body is None:
                self.function(function.name)
        for record in program.records:
            for field in record.fields:
                self.field(record.name, field.name)
        for function in program.functions:
            self.function(function.name)
        for table in program.tables:
            self.table(table.name)
        nodes = nodes_under(f.length for each in program.records for f in each.fields if f.length)
        nodes += [node for function in program.functions for node in nodes_in(function.body or ())]
        self.constants = {
            node: self.module.name(node.name.upper(), node)
            for node in nodes
            if type(node) is Const and node.name
        }

    def record(self, name: str) -> str:
        return self.module.name(name, ("record", name))

    def table(self, name: str) -> str:
        return self.module.name(name, ("table", name))

    def field(self, record: str, name: str) -> str:
        return self.members[record].name(name, ("field", name))

    def copier(self, record: str) -> str:
        return self.members[record].name("_copy_fields", ("copier",))

    def function(self, name: str) -> str:
        owner = owner_of(self.functions[name])
        if owner is None:
            return self.module.name(name)
        method = name.removeprefix(f"{owner}.")
        return method if method == "__init__" else self.members[owner].name(method)

    def new_locals(self) -> Scope:
        return Scope(self.module.taken - self._unreserved)
