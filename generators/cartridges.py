"""Makes cartridges."""

from collections.abc import Mapping
from functools import cache

from generators.art import make_art
from generators.compiler import compile_game
from generators.kernel.front_end import read_program
from generators.targets.wasm import print_wasm
from model.game import Game
from model.text import write_game
from runtime_player.cartridge import Cartridge
from runtime_player.console.console import Console
from runtime_player.wasm import WasmModule


def make_cartridge(game: Game, options: Mapping[str, int | bool] = {}) -> Cartridge:
    """Raises BrokenGame if the game has errors."""
    compiled = compile_game(game, options)
    return Cartridge(
        manifest=compiled.manifest,
        art=make_art(game),
        text=write_game(game),
        rules=print_wasm(compiled.program),
        console=console_module(),
    )


@cache
def console_module() -> WasmModule:
    """The same for every game: it imports the methods of `Rules`."""
    return print_wasm(read_program(Console))
