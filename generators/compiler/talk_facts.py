"""What a game's dice, sayings and questions turn out to need, as its cards are compiled."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import cast

from generators.kernel.specialise import Givens
from generators.kernel.tree import Block
from model import limits
from model.validation.plan import Step, Term
from runtime_player.kernel.rules import NOTHING
from runtime_player.manifest import SaidText, Sort

_TEXT_SLOTS = {"say": 0, "ask": 1, "quiz": 1}


def saying_of(step: Step) -> tuple[SaidText, tuple[Term, ...]]:
    """With what fills its gaps. A text that is worked out fills the only one."""
    text = step.args[_TEXT_SLOTS[step.op]]
    words, gaps = (text.key, text.args) if text.op == "text" else (("", ""), (text,))
    return SaidText(words, tuple(cast(Sort, gap.sort.value) for gap in gaps)), gaps


def numbered_sayings(steps: Iterable[Step]) -> dict[SaidText, int]:
    """Even of cards that can never run, which only some builds leave out."""
    sayings = dict.fromkeys(saying_of(step)[0] for step in steps if step.op in _TEXT_SLOTS)
    return {saying: number for number, saying in enumerate(sayings)}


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
