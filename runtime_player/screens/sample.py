"""A screen with made-up values, for its editor."""

from collections.abc import Mapping
from dataclasses import replace

from model.wording import Phrase, phrase
from runtime_player.console.flow import MAIN_DEEDS
from runtime_player.console.screen_chart import Deed
from runtime_player.console.seats import Occupant
from runtime_player.edition import Variety
from runtime_player.messages import word_name
from runtime_player.screens.composer import Composer, Told
from runtime_player.screens.design import Fixture, ScreenDesign, Source, fixtures_in
from runtime_player.screens.sayings import word_level
from runtime_player.screens.shown import (
    ScoreRow,
    ShownBoard,
    ShownButton,
    ShownItem,
    ShownReadout,
    ShownScreen,
    ShownSeat,
)

_SAMPLE_SCORES = (120, 95, 60)
_SAMPLE_FACTS: dict[str, Phrase | str] = {
    "level name": phrase("Level {number}", number=1),
    "level note": phrase("The level’s note"),
    "the result": phrase("You win"),
    "the reason": phrase("Why the game ended"),
    "the score": "95",
    "best score": "120",
    "the rank": "2",
    "moves made": "42",
    "time played": "3:07",
    "the prompt": phrase("Press an arrow key to play"),
    "the question": phrase("Are you sure?"),
    "level loaded": "60",
}


def sample_screen(
    design: ScreenDesign, variety: Variety, starts: Mapping[str, int | str]
) -> ShownScreen:
    return _Sampler(variety, starts, _main_button(design)).compose(design)


def _main_button(design: ScreenDesign) -> Fixture | None:
    """The one that the flow would choose while all are offered."""
    fixtures = list(fixtures_in(design))
    if any(one.sort in ("board", "levels") for one in fixtures):
        return None
    actions = (Deed(deed).name.lower() for deed in MAIN_DEEDS)
    return next((one for action in actions for one in fixtures if one.style == action), None)


class _Sampler(Composer):
    def __init__(
        self, variety: Variety, starts: Mapping[str, int | str], main: Fixture | None
    ) -> None:
        self.variety, self._main = variety, main
        self._known: dict[str, object] = {**starts, **_SAMPLE_FACTS, "game title": variety.title}
        if variety.levels:
            self._known["level name"] = word_level(variety.levels[0], 1)

    def tell(self, source: Source, seat: int | None) -> Told:
        if source == "player name":
            return Told(0, word_name(self.variety.players[(seat or 0) % len(self.variety.players)]))
        known = self._known.get(source, 12) if isinstance(source, str) else source
        return Told(0, known if isinstance(known, Phrase) else str(known))

    def admit(self, fixture: Fixture, is_possible: bool) -> bool:
        return True

    def setting(self, fixture: Fixture) -> int:
        usual = {option.name: int(option.usual) for option in self.variety.options}
        others = {"players": len(self.variety.players), "levels": 1}
        return usual[fixture.name] if fixture.sort == "option" else others.get(fixture.sort, 0)

    def watch(self, fixture: Fixture, number: int) -> tuple[bool, int]:
        return False, 0

    def dress(self, fixture: Fixture, button: ShownButton) -> ShownButton:
        return replace(button, is_main=fixture is self._main)

    def board(self, board: ShownBoard) -> ShownBoard:
        return replace(board, needs_banner=not board.is_bare)

    def seats(self) -> tuple[ShownSeat, ...]:
        return tuple(ShownSeat(word_name(one), "", Occupant.PERSON) for one in self.variety.players)

    def solved(self) -> frozenset[int]:
        return frozenset()

    def scores(self) -> tuple[None, tuple[ScoreRow, ...]]:
        name, ranked = word_name(self.variety.players[0]), enumerate(_SAMPLE_SCORES, 1)
        return None, tuple(ScoreRow(rank, name, score, "", rank == 2) for rank, score in ranked)

    def _item(self, fixture: Fixture) -> ShownItem:
        """One for a player who does not exist has no badge."""
        is_nobodys = fixture.seat == len(self.variety.players)
        return super()._item(replace(fixture, seat=None) if is_nobodys else fixture)

    def _readout(self, fixture: Fixture, place: dict[str, object]) -> ShownReadout:
        return replace(super()._readout(fixture, place), fraction=0.6)
