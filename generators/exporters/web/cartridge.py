"""The `Cartridge` of runtime_player/hosts/web/cartridge.d.ts, with every variant of a game."""

import struct
from collections.abc import Mapping
from dataclasses import asdict, astuple
from pathlib import Path

from generators.cartridges import console_module
from generators.exporters.builds import OpenBuild
from generators.exporters.variants import Variants
from generators.exporters.web.common_parts import common_parts, flow_module
from generators.exporters.web.controls import plain_controls
from generators.exporters.web.pictures import Gallery, plain_board
from generators.exporters.web.presentations import art_aids, board_aids, common_aids
from generators.exporters.web.screens import emblem_of, plain_designs, plain_variety
from generators.screens import design_screens
from generators.targets.wasm import print_wasm
from model.assets import as_locked
from model.beside import find_asset
from model.cells import column_name
from model.game import Game
from model.sound_files import sound_to_share
from model.text import write_rules
from runtime_player.art import number_badge, numeral
from runtime_player.hosts.palette import palette_for, usual_ground
from runtime_player.messages import compass_of
from runtime_player.packed import Opening, opening_tables
from runtime_player.presentation.signs import Signs
from runtime_player.screens.charting import chart_screens
from runtime_player.sounds.recipes import recipes


class PageCartridge:
    """`data` is ready for JSON, and names its `files` by number. Raises BrokenGame."""

    def __init__(self, game: Game, preset: Mapping[str, int | bool], folder: Path | None) -> None:
        variants, designs = Variants(game, preset, folder), design_screens(game, folder)
        art, gallery = variants.builds[0].art, Gallery()
        sounds = [as_locked(game, sound.file) for sound in game.sounds]
        signs = Signs(art)
        self.files: list[bytes] = []
        self.title = game.cover.title
        self.palette = palette_for(designs.screens[0].colour or usual_ground(art))
        self.emblem = emblem_of(designs, art)
        self.data: dict[str, object] = {
            **common_parts(),
            **common_aids(),
            "console": self._file(console_module().binary),
            "flow": self._file(flow_module().binary),
            "text": write_rules(game),
            "variety": plain_variety(variants.variety),
            "preset": [(name, int(value)) for name, value in variants.preset.items()],
            "shaping": variants.shaping,
            "builds": [self._build(build, gallery) for build in variants.builds],
            "boards": [
                plain_board(one.art) | board_aids(one.art, signs) for one in variants.boards
            ],
            "openings": [_opening(one, variants) for one in variants.openings],
            "designs": plain_designs(designs, usual_ground(art), gallery),
            "controls": plain_controls(variants.builds[0].compiled.manifest),
            "chart": vars(chart_screens(designs)),
            "sounds": [*_built_in_sounds(), *(self._sound(folder, name) for name in sounds)],
            "numberBadge": gallery.figure(number_badge(0)),
            "numeral": gallery.figure(numeral(0)),
            "emblem": gallery.figure(self.emblem),
        }
        self.data |= gallery.shared()

    def _file(self, content: bytes) -> int:
        self.files.append(content)
        return len(self.files) - 1

    def _build(self, build: OpenBuild, gallery: Gallery) -> dict[str, object]:
        manifest = build.compiled.manifest
        return {
            "rules": self._file(print_wasm(build.compiled.program).binary),
            "manifest": asdict(manifest),
            "art": gallery.art(build.art) | art_aids(build.art, gallery),
            "columnNames": [column_name(column) for column in range(manifest.columns)],
            "compass": {f"{x},{y}": said.text for (x, y), said in compass_of(manifest).items()},
        }

    def _sound(self, folder: Path | None, name: str) -> int | list[object]:
        """One whose file is missing is silent, as it is in the player."""
        file = find_asset(folder, name)
        return self._file(sound_to_share(file, name)) if file else []


def _built_in_sounds() -> list[list[object]]:
    return [
        [
            {**vars(voice), "notes": [[round(n, 2) for n in astuple(one)] for one in voice.notes]}
            for voice in voices
        ]
        for voices in recipes().values()
    ]


def _opening(opening: Opening, variants: Variants) -> dict[str, object]:
    plain: dict[str, object] = {}
    for key, (build, board, *_) in opening.variants.items():
        manifest = variants.builds[build].compiled.manifest
        tables = opening_tables(opening, key, manifest, variants.boards[board])
        words = -(-manifest.columns * manifest.rows // 64)
        for name in ("SET_OUT_CELLS", "BOARD_SETS"):
            sets = b"".join(cells.to_bytes(8 * words, "little") for cells in tables[name])
            tables[name] = [half for (half,) in struct.iter_unpack("<i", sets)]
        plain[key] = {"build": build, "board": board, "tables": tables}
    return plain
