"""Makes cartridges."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from generators.art import make_art
from generators.art.tabletop import with_tabletop
from generators.compiler import BrokenGame, compile_game
from generators.kernel.front_end import read_program
from generators.targets.wasm import print_wasm
from model.assets import as_locked, asset_problems
from model.beside import find_asset
from model.game import Game
from model.prepared import prepared
from model.text import write_rules
from model.variants import as_played
from runtime_player.art import Art
from runtime_player.cartridge import Cartridge
from runtime_player.console.card_picker import CardPicker
from runtime_player.console.console import Console
from runtime_player.console.narrator import Narrator
from runtime_player.manifest import Manifest
from runtime_player.wasm import WasmModule


def make_cartridge(
    game: Game, options: Mapping[str, int | bool] = {}, folder: Path | None = None
) -> Cartridge:
    """Raises BrokenGame if the game has errors. `folder` is where its images are."""
    compiled = compile_game(game, options)
    return Cartridge(
        manifest=compiled.manifest,
        art=_with_sounds(art_for_play(game, options, folder, compiled.manifest), game, folder),
        text=write_rules(game),
        rules=print_wasm(compiled.program),
        console=console_module(),
    )


def art_for_play(
    game: Game,
    options: Mapping[str, int | bool],
    folder: Path | None,
    manifest: Manifest | None = None,
) -> Art:
    """Raises BrokenGame if an image cannot be used. The table needs the rules' manifest."""
    if problems := tuple(one for one in asset_problems(game, folder) if one.stops_play):
        raise BrokenGame(problems)
    # Empty seats keep their badges and figures, which screens may show.
    played = as_played(game, options)
    art = make_art(played.model_copy(update={"players": game.players}), folder)
    return with_tabletop(art, played, manifest) if manifest else art


def _with_sounds(art: Art, game: Game, folder: Path | None) -> Art:
    files = (find_asset(folder, as_locked(game, sound.file)) for sound in game.sounds)
    return replace(art, sounds=tuple(str(file.resolve()) if file else "" for file in files))


@cache
def console_module() -> WasmModule:
    """The same for every game: it imports the methods of `Rules`. Its picker is the heir."""
    return prepared("console", lambda: print_wasm(read_program(Console, Narrator, CardPicker)))
