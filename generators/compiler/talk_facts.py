"""What a game's dice, sayings and questions turn out to need, as its cards are compiled."""

from dataclasses import dataclass, field

from generators.kernel.specialise import Givens
from generators.kernel.tree import Block
from model import limits
from runtime_player.kernel.rules import NOTHING
from runtime_player.manifest import SaidText


@dataclass
class TalkFacts:
    dice: int = 0
    sayings: dict[SaidText, int] = field(default_factory=dict)
    answer_name: int = NOTHING
    sequels: Block = ()  # one statement for each card that asks
    kept_numbers: int = 0
    kept_zones: int = 0

    def givens(self, ops: set[str]) -> Givens:
        return {
            "DICE": self.dice,
            "TALKS": bool(self.sayings),
            "QUESTIONS": limits.QUESTIONS + 1 if "take_answer" in ops else 0,
            "ANSWER_NAME": self.answer_name,
            "KEPT_NUMBERS": self.kept_numbers,
            "KEPT_ZONES": self.kept_zones,
        }
