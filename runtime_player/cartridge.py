"""A compiled game, and how to run it on wasmtime."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from runtime_player.art import Art
from runtime_player.console.seats import Occupant
from runtime_player.manifest import Manifest
from runtime_player.match import Match
from runtime_player.session import Session
from runtime_player.wasm import Machine, WasmModule


@dataclass(frozen=True)
class Cartridge:
    """A plain value, so that it can be pickled. `text` is the game's, which replays carry."""

    manifest: Manifest
    art: Art
    text: str
    rules: WasmModule
    console: WasmModule


def load_match(manifest: Manifest, rules: WasmModule) -> Match:
    """The rules alone, not yet started."""
    return match_on(Machine(rules), manifest)


def start_session(
    cartridge: Cartridge, seed: int = 0, occupants: Sequence[Occupant] = ()
) -> Session:
    machine = Machine(cartridge.rules, cartridge.console)
    match = match_on(machine, cartridge.manifest)
    return Session(match, machine.new("Console", match.rules), cartridge.text, seed, occupants)


def match_on(machine: Machine, manifest: Manifest) -> Match:
    def allocate(length: int) -> list[int]:
        return cast(list[int], machine.ints(length))

    return Match(manifest, machine.call("new_rules"), allocate)
