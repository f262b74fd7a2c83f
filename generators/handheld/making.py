"""Makes the one program, and its kit, that every route to a device runs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generators.handheld.free_tables import check_free_tokens
from generators.handheld.kit_maker import KitMaker
from generators.handheld.levels import Stock
from generators.handheld.linking import link
from generators.handheld.screen_tables import add_screens
from generators.handheld.snapshots import seal_of, snapshot_functions
from generators.kernel.specialise import Givens
from generators.kernel.tree import Function, Program
from model import limits
from model.game import Game
from model.wording import Phrase
from runtime_player.devices.kit import Glass, Kit
from runtime_player.edition import Chosen, Variety
from runtime_player.handheld.handheld import Handheld
from runtime_player.manifest import Manifest


@dataclass(frozen=True)
class HandheldBuild:
    """`warnings` say what the device leaves out."""

    program: Program
    kit: Kit
    manifest: Manifest
    glass: Glass
    variety: Variety
    warnings: tuple[Phrase, ...]
    givens: Givens


def make_handheld(
    game: Game,
    options: Chosen,
    folder: Path | None,
    glass: Glass,
    *,
    extra_roots: Sequence[type] = (),
    extra_givens: Callable[[Kit], Givens] = lambda _: {},
    exports: Iterable[str] = (),
    save_bytes: int | None = None,
    history: int = limits.DEVICE_HISTORY,
) -> HandheldBuild:
    """Raises BrokenGame, or Explained if the screen cannot show the game.

    `save_bytes` is the room for a small chip's save. Without it, the device has files.
    """
    check_free_tokens(game, glass)
    stock, maker = Stock(game, options, folder, history), KitMaker(glass)
    maker.save_bytes = save_bytes
    add_screens(maker, stock)
    kit = maker.kit()
    givens = {"RULES_SEAL": 0, **maker.givens, **extra_givens(kit)}
    rules, snapshots = stock.compiled.program, tuple[Function, ...]()
    if save_bytes is None:
        givens["RULES_SEAL"], snapshots = seal_of(rules), snapshot_functions(rules)
    program = link(rules, (Handheld, *extra_roots), givens, snapshots, exports=exports)
    warnings = (*stock.warnings, *maker.warnings)
    return HandheldBuild(
        program, kit, stock.compiled.manifest, glass, stock.variety, warnings, givens
    )
