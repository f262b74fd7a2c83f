"""The keys of one game, built in or its own, by name."""

from model.keys import BUILT_IN_KEYS
from model.wording import Phrase, phrase
from runtime_player.kernel.rules import HOLDS, Key, Rules
from runtime_player.manifest import Manifest
from runtime_player.messages import word_name

BUILT_IN_TITLES = (phrase("Up"), phrase("Down"), phrase("Left"), phrase("Right"), phrase("Action"))


def key_names_of(manifest: Manifest) -> dict[Key, str]:
    names = (*BUILT_IN_KEYS, *(action.name for action in manifest.actions))
    return {Key(number): name for number, name in enumerate(names, Key.UP)}


def key_called(manifest: Manifest, name: str) -> Key:
    return next((key for key, one in key_names_of(manifest).items() if one == name), Key.NONE)


def key_title(manifest: Manifest, key: Key) -> Phrase:
    if key <= Key.ACTION:
        return BUILT_IN_TITLES[key - Key.UP]
    return phrase("{name}", name=word_name(manifest.actions[key - Key.OWN_1].name))


def keys_in_use(manifest: Manifest, rules: Rules) -> set[Key]:
    """Those that make a move, or that a rule asks about."""
    return {Key(rules.key_of(move) % HOLDS) for move in range(len(manifest.moves))} - {Key.NONE}
