"""The source of kernel Python modules, and where each of their names is defined."""

import ast
import builtins
import inspect
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from types import ModuleType
from typing import Any


class KernelError(Exception):
    """Source that is outside kernel Python. The message starts with its file and line."""


class Source:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.definitions: dict[str, ast.stmt] = {}
        self.imports: dict[str, tuple[str, str]] = {}
        for statement in ast.parse(inspect.getsource(module)).body:
            self._index(statement)

    def _index(self, statement: ast.stmt) -> None:
        match statement:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ):
                self.definitions[name] = statement
            case ast.ImportFrom():
                relative = "." * statement.level + (statement.module or "")
                origin = resolve_name(relative, self.module.__package__)
                for alias in statement.names:
                    self.imports[alias.asname or alias.name] = (origin, alias.name)
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                for inner in statement.body:
                    self._index(inner)

    def error(self, node: ast.AST, reason: str) -> KernelError:
        return KernelError(f"{self.module.__file__}:{getattr(node, 'lineno', 1)}: {reason}")

    def value_of(self, node: ast.expr) -> Any:
        """What a module-level name, or a dotted path from one, stands for."""
        match node:
            case ast.Name(id=name) if hasattr(self.module, name):
                return getattr(self.module, name)
            case ast.Name(id=name) if name in self.imports:
                origin, original = self.imports[name]
                return getattr(import_module(origin), original)
            case ast.Name(id=name) if hasattr(builtins, name):
                return getattr(builtins, name)
            case ast.Attribute(value=owner, attr=name) if hasattr(self.value_of(owner), name):
                return getattr(self.value_of(owner), name)
        raise self.error(node, f"`{ast.unparse(node)}` is not known here")

    def definition_of(self, name: str) -> "Definition | None":
        """Follows imports back to the statement that made a name."""
        if name in self.definitions:
            return Definition(self, self.definitions[name], name)
        if name in self.imports:
            origin, original = self.imports[name]
            if origin.partition(".")[0] not in sys.stdlib_module_names:
                return source_of(import_module(origin)).definition_of(original)
        return None


@dataclass(frozen=True)
class Definition:
    source: Source
    node: ast.stmt
    name: str


@cache
def source_of(module: ModuleType) -> Source:
    return Source(module)


def definition_of(thing: Any) -> Definition | None:
    """The top-level statement that made a class or function, if it is written in Python."""
    if not inspect.isclass(thing) and not inspect.isfunction(thing):
        return None
    if thing.__module__.partition(".")[0] in sys.stdlib_module_names:
        return None
    return source_of(sys.modules[thing.__module__]).definition_of(thing.__qualname__)
