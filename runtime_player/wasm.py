"""Runs kernel programs printed as WebAssembly, behind the face of their Python classes."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from types import SimpleNamespace
from typing import Any

import wasmtime

_MOST_PAGES = 32768  # 2 GiB, so that an address is never negative
_MOST_ARGUMENTS = 32
_NUMBER = struct.Struct("<i")
_BARE = SimpleNamespace(params=(), results=())


@dataclass(frozen=True)
class Signature:
    """A type is "int", "bool", the name of a record, or one of those followed by "[]"."""

    name: str
    parameters: tuple[str, ...]
    result: str | None


@dataclass(frozen=True)
class FieldPlace:
    record: str
    name: str
    type: str
    offset: int
    is_inside: bool
    """An array that lies within the record, rather than one that it refers to."""


@dataclass(frozen=True)
class WasmModule:
    binary: bytes
    exports: tuple[Signature, ...]
    imports: tuple[Signature, ...]
    fields: tuple[FieldPlace, ...]
    goes_first: bool


class LinkError(Exception):
    """Modules that do not fit together."""


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.memory_may_move = False  # views of it stay good when it grows
    return wasmtime.Engine(config)


@lru_cache(maxsize=32)
def _compiled(binary: bytes) -> wasmtime.Module:
    return wasmtime.Module(_engine(), binary)


@cache
def _caller(count: int, has_result: bool) -> wasmtime.Module:
    """Passes arguments and the result through memory: wasmtime takes microseconds over each one."""
    loads = " ".join(f"global.get 0 i32.load offset={4 * index}" for index in range(count))
    body = f"global.get 0 {loads} call 0 i32.store" if has_result else f"{loads} call 0"
    return wasmtime.Module(
        _engine(),
        f"""(module
          (import "" "" (memory 1))
          (import "" "" (global i32))
          (import "" "" (func (param {"i32 " * count}) (result {"i32" * has_result})))
          (func (export "run") {body}))""",
    )


class Machine:
    """Modules linked in order, with one memory. It serves one thread at a time."""

    def __init__(self, *modules: WasmModule) -> None:
        self._store = wasmtime.Store(_engine())
        limits = wasmtime.Limits(1, _MOST_PAGES)
        self._memory = wasmtime.Memory(self._store, wasmtime.MemoryType(limits))
        self._view = memoryview(b"")
        self._functions: dict[str, Any] = {}
        self._signatures = {"ints": Signature("ints", ("int",), "int[]")}
        self._fields: dict[tuple[str, str], FieldPlace] = {}
        self._callers: dict[str, tuple[Any, struct.Struct]] = {}
        for module in modules:
            self._link(module)
        self._mailbox: int = self._functions["ints"](self._store, _MOST_ARGUMENTS)
        self._reach(self._mailbox + 4 * _MOST_ARGUMENTS)

    def _link(self, module: WasmModule) -> None:
        if module.goes_first and self._functions:
            raise LinkError("a module with cell sets is linked before all others")
        for wanted in module.imports:
            if self._signatures.get(wanted.name) != wanted:
                raise LinkError(f"no earlier module exports {wanted}")
        for place in module.fields:
            if self._fields.setdefault((place.record, place.name), place) != place:
                raise LinkError(f"the modules lay out {place.record} differently")
        imports = [self._memory, *(self._functions[each.name] for each in module.imports)]
        instance = wasmtime.Instance(self._store, _compiled(module.binary), imports)
        self._functions.update(instance.exports(self._store))
        self._signatures.update({each.name: each for each in module.exports})

    def new(self, record: str, *arguments: Any) -> Any:
        return self.call(record, *arguments)

    def ints(self, length: int) -> Array:
        """A zeroed array, which lasts as long as the machine."""
        array: Array = self.call("ints", length)
        return array

    def call(self, name: str, *arguments: Any) -> Any:
        signature = self._signatures[name]
        if len(arguments) != len(signature.parameters):
            raise TypeError(f"{name} takes ({', '.join(signature.parameters)})")
        run, packer = self._callers.get(name) or self._add_caller(signature)
        packer.pack_into(
            self._view, self._mailbox, *map(self._raw, signature.parameters, arguments)
        )
        run(self._store)
        if signature.result is None:
            return None
        return self._cooked(signature.result, _NUMBER.unpack_from(self._view, self._mailbox)[0])

    def _add_caller(self, signature: Signature) -> tuple[Any, struct.Struct]:
        count, store = len(signature.parameters), self._store
        if count > _MOST_ARGUMENTS:
            raise TypeError(f"{signature.name} has more than {_MOST_ARGUMENTS} parameters")
        constant = wasmtime.GlobalType(wasmtime.ValType.i32(), False)
        mailbox = wasmtime.Global(store, constant, self._mailbox)
        imports: list[Any] = [self._memory, mailbox, self._functions[signature.name]]
        instance = wasmtime.Instance(store, _caller(count, signature.result is not None), imports)
        run: Any = instance.exports(store)["run"]
        run.type = lambda _store: _BARE  # which wasmtime would otherwise look up at every call
        self._callers[signature.name] = run, struct.Struct(f"<{count}i")
        return self._callers[signature.name]

    def _raw(self, kind: str, value: Any) -> Any:
        if kind in ("int", "bool"):
            return value
        if isinstance(value, _Reference) and value._machine is self and value._type == kind:
            return value._address
        raise TypeError(f"{value!r} is no {kind} that this machine made")

    def _cooked(self, kind: str, raw: int) -> Any:
        if kind == "int":
            return raw
        if kind == "bool":
            return bool(raw)
        if raw == 0:
            return None
        return (Array if kind.endswith("[]") else Proxy)(self, kind, raw)

    def _reach(self, end: int) -> memoryview:
        if end > len(self._view):
            self._view = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        return self._view

    def _load(self, kind: str, address: int) -> Any:
        return self._cooked(kind, _NUMBER.unpack_from(self._reach(address + 4), address)[0])

    def _save(self, kind: str, address: int, value: Any) -> None:
        _NUMBER.pack_into(self._reach(address + 4), address, self._raw(kind, value))


class _Reference:
    """Something in a machine's memory. It keeps the machine alive."""

    __slots__ = ("_address", "_machine", "_type")

    def __init__(self, machine: Machine, kind: str, address: int) -> None:
        self._machine = machine
        self._type = kind
        self._address = address

    def __repr__(self) -> str:
        return f"<{self._type} at {self._address}>"


class Proxy(_Reference):
    """A record, with its exported methods and those fields that are not cell sets."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        machine, method = self._machine, f"{self._type}.{name}"
        if method in machine._signatures:
            return partial(machine.call, method, self)
        place = self._place(name)
        if place.is_inside:
            return Array(machine, place.type, self._address + place.offset)
        return machine._load(place.type, self._address + place.offset)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _Reference.__slots__:
            object.__setattr__(self, name, value)
        elif (place := self._place(name)).is_inside:
            raise AttributeError(f"{name} lies inside its record and cannot be replaced")
        else:
            self._machine._save(place.type, self._address + place.offset, value)

    def _place(self, name: str) -> FieldPlace:
        if place := self._machine._fields.get((self._type, name)):
            return place
        raise AttributeError(f"{self._type} has no field or exported method {name}")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Proxy):
            return NotImplemented
        return other._machine is self._machine and other._address == self._address

    def __hash__(self) -> int:
        return self._address


class Array(_Reference):
    """Like a list whose length is fixed."""

    __slots__ = ("_addresses", "_element")

    def __init__(self, machine: Machine, kind: str, address: int) -> None:
        super().__init__(machine, kind, address)
        self._element = kind.removesuffix("[]")
        self._addresses = range(address, address + 4 * machine._load("int", address - 4), 4)

    def __len__(self) -> int:
        return len(self._addresses)

    def __iter__(self) -> Iterator[Any]:
        yield from self[:]

    def __getitem__(self, index: int | slice) -> Any:
        machine, at = self._machine, self._addresses[index]
        if isinstance(at, int):
            return machine._load(self._element, at)
        if self._element == "int" and at and at.step == 4:
            return list(struct.unpack_from(f"<{len(at)}i", machine._reach(at.stop), at.start))
        return [machine._load(self._element, address) for address in at]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        machine, at = self._machine, self._addresses[index]
        if isinstance(at, int):
            machine._save(self._element, at, value)
            return
        values = list(value)
        if len(values) != len(at):
            raise ValueError(f"{len(values)} values cannot replace {len(at)}: the length is fixed")
        if self._element == "int" and at and at.step == 4:
            struct.pack_into(f"<{len(at)}i", machine._reach(at.stop), at.start, *values)
        else:
            for address, each in zip(at, values, strict=True):
                machine._save(self._element, address, each)
