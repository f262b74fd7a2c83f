"""Why a game stopped, for reports that have no console to say it."""

from model.wording import Phrase, phrase
from runtime_player.console.scene import Message
from runtime_player.kernel.rules import NOTHING, Fault
from runtime_player.manifest import Manifest
from runtime_player.messages import word_fault, word_label


def explain_fault(manifest: Manifest, fault: Fault, seat: int, culprit: int) -> Phrase:
    what = phrase("{sentence}.", sentence=word_fault(manifest, fault, seat))
    if culprit == NOTHING:
        return what
    return what.then(word_label(manifest, Message.CULPRIT, (culprit, 0)))
