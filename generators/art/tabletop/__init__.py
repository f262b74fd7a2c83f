"""Turns a game's tabletop into the plain numbers that a console is laid with."""

from collections.abc import Iterator
from dataclasses import replace

from generators.art.cards import card_back
from generators.art.tabletop.boxes import Rect
from generators.art.tabletop.furnishing import Fitting, Furnishing
from generators.art.tabletop.usual import berths_for
from generators.art.tabletop.wares import Wares, has_table, touch_of, wares_of
from model.game import Game
from model.tables import Face
from model.tabletop import Tabletop
from model.validation import analyse
from runtime_player.art import Art
from runtime_player.colours import DARK_INK, blend, ink_on
from runtime_player.console.card_picker import Grasp
from runtime_player.console.fittings import TABLE_SIDE, Fit, Ink
from runtime_player.console.scene import UNIT
from runtime_player.kernel.rules import NOTHING
from runtime_player.manifest import Manifest
from runtime_player.table_art import TableArt, TablePlan


def with_tabletop(art: Art, game: Game, manifest: Manifest) -> Art:
    """The game is the one that was compiled. With no piles, dice or tabletop, it has none."""
    if not has_table(game):
        return art
    wares, stated = wares_of(game), game.tabletop or Tabletop()
    arrangements = (berths_for(wares, stated.berths, is_wide=wide) for wide in (False, True))
    upright, *others = dict.fromkeys(arrangements)
    furnishings = [Furnishing(wares, upright)]
    # Hosts take the plan with the largest text, and a wide one should win a tie.
    furnishings += [Furnishing(wares, one, 1.03 * furnishings[0].em) for one in others]
    if any(one.covers_board for one in furnishings):
        # Hosts shrink a board to make room for these, and it must keep in line with what is on it.
        art = replace(art, board=replace(art.board, coordinates=()))
    table = TableArt(
        inks=inks_on(stated.felt),
        stark_inks=inks_on("#000000", is_stark=True),
        plans=tuple(_plan(wares, one, game, manifest) for one in furnishings),
        handles=tuple(_handles(game, manifest)),
        back=card_back(Face()),
    )
    return replace(art, table=table)


def inks_on(felt: str, *, is_stark: bool = False) -> tuple[str, ...]:
    text = ink_on(blend(felt, "#808080", 0.25))
    shade = "#ffffff" if text == DARK_INK else "#000000"
    inks = {
        Ink.FELT: felt,
        Ink.WELL: blend(felt, "#000000", 0.16),
        Ink.LINE: blend(felt, text, 1 if is_stark else 0.22),
        Ink.PANEL: blend(felt, shade, 0.38),
        Ink.TEXT: text,
        Ink.MUTED: blend(felt, text, 1 if is_stark else 0.8),
        Ink.GOLD: "#ffcf4a",
        Ink.SHADOW: blend(felt, "#000000", 0.7),
        Ink.PAPER: "#ffffff",
        Ink.DARK: "#1c2230",
        Ink.CHOSEN: "#7f8bff",
        Ink.HINT: "#3ddc97",
        Ink.VEIL: blend(felt, "#000000", 0.8),
    }
    return tuple(inks[ink] for ink in Ink)


def face_in(game: Game, pile: int | None) -> Face:
    """That of the table whose cards start in the pile, or else of the first."""
    name = None if pile is None else game.piles[pile].name
    tables = sorted(game.tables, key=lambda table: table.pile != name)
    return tables[0].face if tables else Face()


def _first_pile(game: Game, manifest: Manifest, number: int) -> int:
    return [pile.name for pile in manifest.piles].index(game.piles[number].name)


def _plan(wares: Wares, furnishing: Furnishing, game: Game, manifest: Manifest) -> TablePlan:
    extent = furnishing.extent
    scale = TABLE_SIDE / max(extent.width, extent.height)
    names = [one.name for one in manifest.values]

    def scaled(box: Rect) -> tuple[int, int, int, int]:
        left, top = round((box.x - extent.x) * scale), round((box.y - extent.y) * scale)
        return left, top, max(1, round(box.width * scale)), max(1, round(box.height * scale))

    def row(one: Fitting) -> tuple[int, ...]:
        which, shape = 0, UNIT
        if one.fit in (Fit.VALUE, Fit.NOTE):
            which = names.index((wares.values if one.fit == Fit.VALUE else wares.notes)[one.which])
        elif one.fit <= Fit.TALLY:
            which = _first_pile(game, manifest, one.which)
            face = face_in(game, one.which)
            shape = UNIT * face.width // face.height
        return int(one.fit), which, *map(int, one.chair), *scaled(one.box), shape

    return TablePlan(
        *scaled(extent)[2:],
        em=round(furnishing.em * scale),
        board=wares.board and scaled(wares.board),
        fittings=tuple(map(row, furnishing.fittings)),
        values=tuple(at for at, name in enumerate(names) if name in wares.values + wares.notes),
    )


def _handles(game: Game, manifest: Manifest) -> Iterator[tuple[int, ...]]:
    plan = analyse(game).plan
    holders = {"": plan.game, **dict(zip(manifest.kinds, plan.tokens, strict=False))}
    for number, move in enumerate(manifest.moves[1:], 1):
        routine = next(one for one in holders[move.token].moves if one.part.name == move.name)
        if (touch := touch_of(routine)) is None:
            continue
        grasp = Grasp.PLACE if touch.is_place else Grasp.PILE if touch.pick is None else Grasp.KIND
        piles = (
            (NOTHING, 0)
            if pile is None
            else (_first_pile(game, manifest, pile), int(game.piles[pile].each_player))
            for pile in (touch.pile, touch.target)
        )
        yield number, int(grasp), touch.pick or 0, *(one for pair in piles for one in pair)
