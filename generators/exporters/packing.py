"""Writes a game's edition as Python: its first build in the clear, and the rest packed."""

import textwrap
from collections.abc import Mapping
from dataclasses import astuple, replace
from pathlib import Path

from generators.exporters.builds import OpenBuild
from generators.exporters.literals import assignment
from generators.exporters.variants import Variants
from generators.targets.python import SUPPLIED, print_python
from model.game import Game
from runtime_player.art import Art, Outline
from runtime_player.card_art import CardFigure
from runtime_player.edition import Chosen
from runtime_player.packed import Pack, pack, pack_cards, source_difference

EDITION_NAMES = (
    "GAME_OUTLINES",
    "GAME_IMAGES",
    "GAME_CARD_FIGURES",
    "GAME_CARDS",
    "game_rules",
    "GAME_MANIFEST",
    "GAME_ART",
    "GAME_BUILD",
    "GAME_PACK",
    "GAME_EDITION",
)


def edition_source(game: Game, preset: Chosen, folder: Path | None = None) -> str:
    """It defines GAME_EDITION, given GAME_TEXT and the names of `runtime_player.packed`.

    Raises BrokenGame if a variant cannot be played.
    """
    variants = Variants(game, preset, folder)
    shared = _shared([build.art for build in variants.builds])
    known: dict[object, str] = {
        each: f"{name}[{at}]" for name, values in shared.items() for at, each in enumerate(values)
    }
    declared = [assignment(name, values) for name, values in shared.items()]
    declared += _cards_source(variants.builds[0].art, known)
    first, *others = (_build_source(build, known) for build in variants.builds)
    packed = Pack(
        variety=replace(variants.variety, levels=()),
        preset=tuple(variants.preset.items()),
        shaping=variants.shaping,
        levels=pack([astuple(level) for level in variants.variety.levels]),
        openings=pack(variants.openings),
        boards=pack([repr(board).replace(", ", ",") for board in variants.boards]),
        sources=pack([first, *(source_difference(one, first) for one in others)] if others else []),
    )
    return "\n".join(
        [
            *declared,
            f"\n\n{first}",
            assignment("GAME_PACK", packed),
            "GAME_EDITION = PackedEdition(GAME_PACK, GAME_BUILD, GAME_TEXT, globals())",
        ]
    )


def _build_source(build: OpenBuild, known: Mapping[object, str]) -> str:
    return (
        f"def game_rules({SUPPLIED}):\n"
        '    """The designer\'s names stay in here, so they cannot clash with the player\'s."""\n\n'
        f"{textwrap.indent(print_python(build.compiled.program), '    ')}\n"
        "    return new_rules()\n\n\n"
        f"{assignment('GAME_MANIFEST', build.compiled.manifest)}\n"
        f"{assignment('GAME_ART', build.art, known)}\n"
        f"GAME_BUILD = ReadyBuild(game_rules, GAME_MANIFEST, GAME_ART)"
    )


def _cards_source(art: Art, known: dict[object, str]) -> list[str]:
    """Playing cards may be thousands, and are the same in every build. Adds to `known`."""
    if not art.cards:
        return []
    packed, figures = pack_cards(art.cards)
    source = assignment("GAME_CARD_FIGURES", figures, known)
    known[art.cards] = "GAME_CARDS"
    return [source, f"GAME_CARDS = unpack_cards({packed!r}, GAME_CARD_FIGURES)"]


def _shared(arts: list[Art]) -> dict[str, tuple[object, ...]]:
    """An outline or an image recurs in every owner's colour and build, so it is written once."""
    figures = [
        figure
        for art in arts
        for row in (art.badges, *art.figures, (art.unseen,))
        for figure in row
    ]
    marks = (mark for face in arts[0].cards for mark in face.marks)
    figures += dict.fromkeys(mark.figure for mark in marks if isinstance(mark, CardFigure))
    shapes = (layer.shape for figure in figures for layer in figure.layers)
    return {
        "GAME_OUTLINES": tuple(dict.fromkeys(s for s in shapes if isinstance(s, Outline))),
        "GAME_IMAGES": tuple(dict.fromkeys(each.inlay.image for each in figures if each.inlay)),
    }
