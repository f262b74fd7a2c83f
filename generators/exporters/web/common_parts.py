"""What every page has: the flow of screens, and the player's own numbers and words."""

from enum import IntEnum
from functools import cache
from types import ModuleType

from generators.exporters.web import pictures
from generators.kernel.front_end import read_program
from generators.targets.wasm import print_wasm
from model import joints, keys, seating
from model.prepared import prepared
from runtime_player import art, card_art, guised, match, narration, notation, replay, table_art
from runtime_player.console import (
    console,
    fittings,
    keymap,
    pad_sense,
    ranking,
    referee,
    scene,
    spreader,
    table_controls,
    table_rows,
    transcript,
)
from runtime_player.console.flow import Flow, FlowOrder
from runtime_player.console.loading import Loading
from runtime_player.console.rises import Rises
from runtime_player.console.screen_chart import ScreenChart
from runtime_player.console.seats import Occupant
from runtime_player.hosts import pads
from runtime_player.kernel import chance, rows, rules
from runtime_player.kernel.free_rows import Fact
from runtime_player.messages import FAULTS, MESSAGES, OWN_KEYS, TERMS
from runtime_player.occupants import OCCUPANTS
from runtime_player.presentation import recordings
from runtime_player.screens import choices, screens
from runtime_player.screens.sayings import BUTTON_TEXTS
from runtime_player.screens.store import DAMAGE_NOTICES
from runtime_player.screens.telling import OWN_RESULTS
from runtime_player.sounds import recipes
from runtime_player.table_words import TABLE_TERMS
from runtime_player.wasm import WasmModule

_ENUMS: tuple[type[IntEnum], ...] = (
    *(rules.Fault, rules.Key, rules.Result, rules.Status, FlowOrder, Occupant),
    *(keymap.Rebound, pad_sense.Stroke, transcript.Part, transcript.Tale, Fact),
    *(scene.Flourish, scene.Mark, scene.Message, scene.Place, scene.Pose, scene.SceneLayer),
    *(fittings.Ink, table_rows.TablePart),
)
_NUMBERS = {
    art: "BADGE_SIZE TRAIL_RADIUS COORDINATE_ROOM SMALLEST_CAPTION",
    card_art: "CARD_CORNER",
    chance: "CHANCE_SIZE",
    choices: "LONGEST_PLAYER_NAME",
    console: "FRAME LONGEST_ADVANCE",
    guised: "FAINT_OPACITY",
    joints: "LIMB",
    narration: "LINES_KEPT",
    transcript: "PART_SIZE",
    keymap: "FIRST_PAD_INPUT",
    keys: "MOST_PEOPLE",
    pad_sense: "FULL_TILT",
    match: "STEPS_AT_ONCE",
    notation: "DIRECTION_ROW",
    pictures: "STRIDES_IN_CELL",
    ranking: "BEST_KEPT",
    recipes: "MUSIC_VOLUME RELEASE",
    recordings: "GIF_BYTES GIF_FRAME GIF_SIDE LONGEST_STILL",
    referee: "IDLE",
    replay: "REPLAY_VERSION REPLAY_STEPS REPLAY_BYTES",
    rows: "STEP_SIZE STEP_NOTES A_TICK FOLLOWS_UP",
    rules: "NOTHING COVERING NO_NUMBER DECLINE MOVE_SIZE MOVE_SEAT HOLDS",
    scene: "UNIT BEAD FACING FAINT_GUISE MIRRORED_GUISE FRAME_GUISE JOINED",
    screens: "SAVE_WAIT LONGEST_THOUGHT",
    spreader: "DEGREE",
    table_art: "SHADOW_OPACITY LARGEST_EM",
    table_controls: "AWAY",
}
_NAMES = {
    card_art: "CARD_EDGE",
    seating: "LEVEL PLAYERS",
    pads: "PAUSE_KEY",
    replay: "REPLAY_FORMAT REPLAY_SUFFIX",
}


@cache
def flow_module() -> WasmModule:
    rankings = ranking.place_among_best, ranking.is_worth_keeping
    roots = ScreenChart, Flow, Rises, Loading, keymap.Keymap, pad_sense.PadSense
    return prepared("flow", lambda: print_wasm(read_program(*roots, *rankings)))


def common_parts() -> dict[str, object]:
    fields: dict[str, dict[str, int]] = {}
    for place in flow_module().fields:
        fields.setdefault(place.record, {})[place.name] = place.offset
    return {
        "fields": fields,
        "enums": {enum.__name__: {one.name: one.value for one in enum} for enum in _ENUMS},
        "numbers": _constants(_NUMBERS),
        "names": _constants(_NAMES),
        "tokenPrints": table_art.TOKEN_PRINTS,
        "narration": {
            "tales": {tale: said.text for tale, said in narration.TALES.items()},
            "terms": {name: said.text for name, said in narration.TALE_TERMS.items()},
            "keys": narration.ASKING_KEYS,
            "switches": narration.SWITCHING_KEYS,
        },
        "rowWidths": scene.ROW_WIDTHS,
        "wording": {
            "messages": {message: said.text for message, said in MESSAGES.items()},
            "faults": {fault: said.text for fault, said in FAULTS.items()},
            "terms": {name: said.text for name, said in TERMS.items()},
            "tableTerms": {name: said.text for name, said in TABLE_TERMS.items()},
            "ownKeys": [said.text for said in OWN_KEYS],
        },
        "occupants": [OCCUPANTS[occupant].text for occupant in sorted(OCCUPANTS)],
        "buttonTexts": {action: said.text for action, said in BUTTON_TEXTS.items()},
        "ownResults": {result: said.text for result, said in OWN_RESULTS.items()},
        "damageNotices": {name: said.text for name, said in DAMAGE_NOTICES.items()},
        "overtones": {
            wave: [strengths.get(number, 0) for number in range(max(strengths) + 1)]
            for wave, strengths in recipes.OVERTONES.items()
        },
    }


def _constants(names: dict[ModuleType, str]) -> dict[str, object]:
    return {name: getattr(module, name) for module, own in names.items() for name in own.split()}
