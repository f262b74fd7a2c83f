"""What may be named and done at one place in a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from model.game import Game
from model.paths import Path
from model.validation.plan import Term
from model.vocabulary.word import Need, Role, Word
from model.wording import Phrase, phrase

CLOCKS = Need.TURNS | Need.TICKS | Need.FREE
"""What a whole game has or lacks."""
IN_PLAY = Need.POSITION | Need.CHANCE | Need.LOOKAHEAD | Need.THREATS
IN_TOKEN = IN_PLAY | Need.HERE | Need.TOKEN
UNSURE = Need.CHANCE | Need.LOOKAHEAD | Need.THREATS | Need.TRIAL
"""What a value may not depend on if it is to be worked out anywhere, any number of times."""
LAW_ROLES = frozenset({Role.REQUIRE, Role.CONTROL})

_REFUSALS = {
    Need.FREE: phrase("This works only in a game with a token that moves freely."),
    Need.OTHER: phrase("Only a rule for touching or hitting has an other token."),
    Need.HERE: phrase("This works only in a token’s own moves and rules."),
    Need.TOKEN: phrase("This works only in the moves and rules of a token that is on the board."),
    Need.CARD: phrase("Say which playing card is meant, with “of”."),
    Need.TURNS: phrase("This works only in a game of turns."),
    Need.TICKS: phrase("This works only in a game with a ticking clock."),
    Need.POSITION: phrase("This value must be known before play starts."),
    Need.CHANCE: phrase("Picks, conditions and endings cannot use chance."),
    Need.LOOKAHEAD: phrase("A move cannot ask which moves are legal. A rule or an ending can."),
    Need.THREATS: phrase("Only a require, a rule or an ending can ask what is under attack."),
    Need.TRIAL: phrase("Only a require of a move or a law can look ahead, and only once."),
    Need.LAW: phrase("This works only in one of the game’s own laws."),
}


def clock_of(game: Game) -> Need:
    """A library's cards are for games that may have free tokens."""
    has_free = game.package.library or any(token.free for token in game.tokens)
    clock = Need.TICKS if game.cover.ticks else Need.TURNS
    return clock | Need.FREE if has_free else clock


@dataclass(frozen=True)
class Meaning:
    """What a name stands for. `path` is where the game declares it."""

    term: Term
    path: Path | None = None
    word: Word | None = None


@dataclass(frozen=True)
class Scope:
    allows: Need
    owner: str = ""  # the name of the part that problems here belong to
    roles: frozenset[Role] = frozenset()
    local_names: Mapping[str, Meaning] = field(default_factory=dict)
    prefix: str = ""  # of the keys of its locals

    def without(self, needs: Need) -> "Scope":
        return replace(self, allows=self.allows & ~needs) if self.allows & needs else self

    def naming(self, name: str, meaning: Meaning) -> "Scope":
        return replace(self, local_names={**self.local_names, name: meaning})

    def unmet(self, needs: Need) -> Phrase | None:
        missing = needs & ~self.allows
        if not missing:
            return None
        return next(why for need, why in _REFUSALS.items() if need in missing)

    def refusal(self, word: Word) -> Phrase | None:
        if word.holds_cards and self.roles == LAW_ROLES:
            return phrase("A law holds only conditions.")
        if word.role is Role.VALUE or word.role in self.roles:
            return self.unmet(word.needs)
        if word.role is Role.PICK:
            return phrase("Only a move can let the player pick.")
        if word.role is Role.RESULT:
            return phrase("Only an ending can say who wins or loses.")
        if word.role is Role.REQUIRE:
            return phrase("To test something here, use an “if” card.")
        if Role.RESULT not in self.roles:
            return phrase("A law holds only conditions.")
        return phrase("An ending only looks at the game. Put this card in a rule.")
