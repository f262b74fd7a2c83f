"""The commands in which the computer plays."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from designer_app.cli import reporting
from designer_app.cli.reporting import GameName, Options
from model.text import read_game, write_game
from model.wording import Explained
from runtime_player.hosts.terminal.printing import print_line

if TYPE_CHECKING:
    from runtime_player.manifest import Manifest
    from runtime_player.playtest.random_games import Outcome

Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]


def perft(
    game: GameName,
    depth: Annotated[int, typer.Option(min=0, max=100, help="How many whole turns.")],
    after: Annotated[str, typer.Option(metavar="MOVES", help='Such as "e2-e4 e7-e5".')] = "",
    seed: Seed = 0,
    option: Options = None,
) -> None:
    """Count the ways to play a number of whole turns."""
    from generators.playouts import make_playouts
    from runtime_player.playtest.perft import count_lines

    print(count_lines(*make_playouts(*reporting.game_to_run(game, option)), depth, after, seed))


def playtest(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many to play.")] = 1000,
    bots: Annotated[str, typer.Option(help="One for all seats, or one for each.")] = "random",
    seed: Seed = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Without it, one for each core.")
    ] = None,
    save_replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the first game.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    option: Options = None,
) -> None:
    """Let random bots play many games, and report who wins."""
    from generators.playouts import make_playouts
    from runtime_player.playtest.random_games import first_game, play_games
    from runtime_player.replay import Replay, write_replay

    loaded, options = reporting.game_to_run(game, option)
    _check_bots(bots, len(loaded.players))
    if save_replay:
        reporting.check_target(save_replay, game)
    manifest, rules = make_playouts(loaded, options)
    outcome = play_games(manifest, rules, games, seed, workers or os.cpu_count() or 1)
    if save_replay:
        played = first_game(manifest, rules, seed)
        text = write_replay(Replay(write_game(loaded), manifest.options, seed, played))
        reporting.write_output(save_replay, text.encode())
    if as_json:
        fields = ("games", "wins", "draws", "unfinished", "moves", "seconds")
        print(json.dumps({field: getattr(outcome, field) for field in fields}))
    else:
        _print_outcome(manifest, outcome)
    if outcome.first_fault:
        stopped = f"{outcome.faulted:,} of the games stopped on a fault."
        reporting.complain(f"{game}: warning: {stopped} The first: {outcome.first_fault}")


def _check_bots(bots: str, seats: int) -> None:
    names = [name.strip().lower() for name in bots.split(",")]
    if unknown := [name for name in names if name != "random"]:
        reporting.fail(f"There is no bot “{unknown[0]}”. The only bot is random.", 2)
    if len(names) not in (1, seats):
        reporting.fail(f"The game has {seats} seat(s), but --bots names {len(names)}.", 2)


def _print_outcome(manifest: "Manifest", outcome: "Outcome") -> None:
    rows = [(f"{name} won", n) for name, n in zip(manifest.players, outcome.wins, strict=True)]
    rows += [("Drawn", outcome.draws), ("Unfinished", outcome.unfinished)]
    if len(manifest.players) == 1:
        rows.insert(1, ("Lost", outcome.games - sum(count for _, count in rows)))
    width, digits = max(len(label) for label, _ in rows), len(f"{outcome.games:,}")
    print_line(f"{manifest.title}: {outcome.games:,} random games in {outcome.seconds:.2f} s")
    for label, count in rows:
        print_line(f"  {label:<{width}}  {count:>{digits},}  {count / outcome.games:6.1%}")
    print_line(f"  {outcome.moves / outcome.games:,.1f} moves a game")


def replay(file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved replay.")]) -> None:
    """Play a replay through, and print the digest of its last position."""
    from generators.compiler import compile_game
    from generators.targets.wasm import print_wasm
    from runtime_player.cartridge import load_match
    from runtime_player.position import digest
    from runtime_player.replay import load_replay, play_through

    try:
        saved, name = load_replay(file), f"{file} (its game)"
        reading = reporting.read(name, lambda: read_game(saved.game), sys.stderr)
        compiled = compile_game(reporting.playable(name, reading), dict(saved.options))
        match = load_match(compiled.manifest, print_wasm(compiled.program))
        play_through(match, saved)
    except Explained as error:
        reporting.fail(f"{file}: {error.message}")
    print(digest(match.manifest, match.rules))
