"""Joins a module and all the project's modules that it imports into one namespace."""

import ast
import inspect
import re
import symtable
import sys
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

# Parsing only these, and not whole modules, takes a fifth off the time of an export.
_IMPORT = re.compile(
    r"^( *)(import [\w., ]+|from [\w.]+ import (?:\([^)]*\)|[\w, ]+))(?:#.*)?$\n?", re.MULTILINE
)
_FOR_TYPES = re.compile(r"^if TYPE_CHECKING:\n(?:    .*\n)+", re.MULTILINE)
_DOCSTRING = re.compile(r'\A"""(.*?)"""\n?', re.DOTALL)


class NotInlinable(Exception):
    """The source would behave differently, or not run, as part of one file."""


@dataclass
class Inlined:
    """What is imported is of the standard library. Each section follows those that it needs."""

    imports: set[str] = field(default_factory=set)
    imports_from: dict[str, set[str]] = field(default_factory=dict)
    sections: dict[str, str] = field(default_factory=dict)  # by module
    meanings: dict[str, str] = field(default_factory=dict)  # where each global name comes from
    library: frozenset[str] = sys.stdlib_module_names

    def import_lines(self) -> list[str]:
        return [f"import {module}" for module in sorted(self.imports)] + [
            f"from {module} import {', '.join(sorted(names))}"
            for module, names in sorted(self.imports_from.items())
        ]

    def claim(self, name: str, meaning: str) -> None:
        if self.meanings.setdefault(name, meaning) != meaning:
            raise NotInlinable(f"“{name}” is both {self.meanings[name]} and {meaning}")


def inline(
    module: str, packages: tuple[str, ...], library: frozenset[str] = sys.stdlib_module_names
) -> Inlined:
    """Follows imports into `packages`. Any other must be of the standard `library`."""
    inlined = Inlined(library=library)
    _add(module, packages, inlined, set())
    return inlined


def _add(module: str, packages: tuple[str, ...], inlined: Inlined, seen: set[str]) -> None:
    seen.add(module)
    source = _FOR_TYPES.sub("", _source(module))

    def what_stays(found: re.Match[str]) -> str:
        is_nested, (node,) = found[1], ast.parse(found[2]).body
        assert isinstance(node, ast.Import | ast.ImportFrom)
        if needed := _project_module(node, module, packages, inlined.library):
            if needed not in seen:
                _add(needed, packages, inlined, seen)
            _check_defined(node, module, needed, inlined)
        elif is_nested:
            return found[0]
        else:
            _hoist(node, inlined)
        return ""

    kept = _IMPORT.sub(what_stays, source)
    for symbol in symtable.symtable(source, module, "exec").get_symbols():
        if symbol.is_assigned():
            inlined.claim(symbol.get_name(), f"{module}.{symbol.get_name()}")
    inlined.sections[module] = _section(kept)


def _source(module: str) -> str:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise NotInlinable(f"{module} has no source")
    return Path(spec.origin).read_text(encoding="utf-8")


def _project_module(
    node: ast.Import | ast.ImportFrom,
    importer: str,
    packages: tuple[str, ...],
    library: frozenset[str],
) -> str | None:
    """The module to inline for this import, or None if it is of the standard library."""
    plain = isinstance(node, ast.Import)
    modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else _names(node)
    if all(name.partition(".")[0] in library for name in modules):
        return None
    renamed = any(alias.asname for alias in node.names)
    if plain or renamed or modules[0].partition(".")[0] not in packages:
        raise NotInlinable(f"{importer} cannot keep “{ast.unparse(node)}” in one file")
    return modules[0]


def _names(node: ast.Import | ast.ImportFrom) -> list[str]:
    return [alias.name for alias in node.names]


def _check_defined(
    node: ast.Import | ast.ImportFrom, importer: str, needed: str, inlined: Inlined
) -> None:
    for name in _names(node):
        if name not in inlined.meanings:
            raise NotInlinable(f"{importer} imports “{name}”, which {needed} does not define")


def _hoist(node: ast.Import | ast.ImportFrom, inlined: Inlined) -> None:
    for alias in node.names:
        if isinstance(node, ast.Import):
            package = alias.name.partition(".")[0]
            inlined.claim(alias.asname or package, alias.name if alias.asname else package)
            inlined.imports.add(ast.unparse(alias))
        else:
            inlined.claim(alias.asname or alias.name, f"{node.module}.{alias.name}")
            inlined.imports_from.setdefault(node.module or "", set()).add(ast.unparse(alias))


def _section(source: str) -> str:
    """The source, with its docstring as a heading."""
    found = _DOCSTRING.match(source)
    heading, rest = (inspect.cleandoc(found[1]), source[found.end() :]) if found else ("", source)
    comment = "".join(f"# {line}".rstrip() + "\n" for line in heading.splitlines())
    return comment + "\n" + rest.strip("\n") + "\n"
