"""What a page needs to know of keys, buttons and their names."""

from model.keys import BUILT_IN_KEYS, PAD_INPUTS
from runtime_player.actions import BUILT_IN_TITLES
from runtime_player.bindings import usual_meanings
from runtime_player.input_names import INPUTS, PAD_IN_MENUS
from runtime_player.manifest import Manifest
from runtime_player.screens.rebinding import REBINDING_TEXTS


def plain_controls(manifest: Manifest) -> dict[str, object]:
    return {
        "inputs": [(name, said.text) for name, said in INPUTS.items()],
        "usual": usual_meanings(manifest.actions),
        "builtIn": BUILT_IN_KEYS,
        "titles": [said.text for said in BUILT_IN_TITLES],
        "padInputs": PAD_INPUTS,
        "padInMenus": PAD_IN_MENUS,
        "texts": {name: said.text for name, said in REBINDING_TEXTS.items()},
    }
