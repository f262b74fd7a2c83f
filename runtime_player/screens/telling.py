"""The values and facts that screens show, as they stand."""

from model.wording import Phrase, phrase
from runtime_player.console.flow import Flow
from runtime_player.kernel.rules import NOTHING, Result
from runtime_player.messages import word_name, word_value
from runtime_player.screens.career import Career
from runtime_player.screens.choices import MenuChoices
from runtime_player.screens.composer import Told
from runtime_player.screens.design import Source
from runtime_player.screens.records import BestScore
from runtime_player.screens.sayings import (
    dotted,
    own_words,
    word_duration,
    word_level,
    word_option_name,
    word_option_value,
    word_score,
)
from runtime_player.screens.shown import ScoreRow

OWN_RESULTS = {
    Result.WON: phrase("You win"),
    Result.LOST: phrase("You lose"),
    Result.DREW: phrase("Draw"),
    Result.NONE: phrase("Game over"),
}


class Teller:
    def __init__(self, career: Career, flow: Flow) -> None:
        self._career, self._flow = career, flow

    def choices(self) -> MenuChoices:
        """Those of the game in play or, back at the menu, of the next one."""
        career = self._career
        return career.awaited or (
            career.bout.choices if self._flow.is_in_game() else career.choices
        )

    def tell(self, source: Source, seat: int | None) -> Told | None:
        career, bout, choices = self._career, self._career.bout, self.choices()
        if seat is not None and seat >= choices.count:
            return None
        whose = bout.usual_seat() if seat is None else seat
        if (fact := self._fact(source, seat, whose)) is not None:
            return Told(fact, str(fact)) if isinstance(fact, int) else Told(0, fact)
        if source == "the score":
            score = career.designs.score
            return None if score is None else self.tell(score, seat)
        for option in choices.variety.options:
            if option.name == source:
                value = choices.value_of(option)
                return Told(int(value), word_option_value(option, value))
        read = bout.read(source, whose) if whose < len(bout.session.occupants) else None
        return read and Told(read[0], word_value(bout.session.manifest, read[1], read[0]))

    def scores(self) -> tuple[Phrase | None, tuple[ScoreRow, ...]]:
        new = self._career.bout.records.values()
        rows = tuple(
            ScoreRow(rank, *one, is_new=any(one is added for added in new))
            for rank, one in enumerate(self._best(), 1)
        )
        parts = [*self._variant(), *([] if rows else [phrase("No scores yet")])]
        return dotted(parts) if parts else None, rows

    def boast(self) -> Phrase:
        """A line to paste into a message."""
        career, bout = self._career, self._career.bout
        parts: list[object] = [career.edition.variety.title, *self._variant()]
        seats = range(len(bout.session.occupants))
        for seat in seats:
            if score := self.tell("the score", seat):
                who = career.name_of(seat) if len(seats) > 1 else word_score(career.designs.score)
                parts.append(phrase("{name}: {value}", name=who, value=score.words))
        if len(seats) > 1 and bout.is_over():
            parts.append(self._winners())
        return dotted([*parts, word_duration(bout.milliseconds)])

    def _variant(self) -> list[Phrase]:
        choices = self.choices()
        parts = [word_level(choices.level_info, choices.level)] if choices.level_info else []
        if choices.count > choices.variety.fewest_players:
            parts.append(phrase("{number} players", number=choices.count))
        for option in choices.telling_options(self._career.designs.sharing_scores):
            value = word_option_value(option, choices.value_of(option))
            parts.append(phrase("{name}: {value}", name=word_option_name(option), value=value))
        return parts

    def _best(self) -> list[BestScore]:
        return self._career.records.best(self._career.table_of(self.choices()))

    def _fact(self, name: Source, seat: int | None, whose: int) -> Phrase | str | int | None:
        career, bout, level = self._career, self._career.bout, self.choices().level_info
        match name:
            case "game title":
                return career.edition.variety.title
            case "player name":
                return career.name_of(whose)
            case "level name" if level:
                return word_level(level, self.choices().level)
            case "level note" if level and level.about:
                return own_words("\n".join(level.about))
            case "the result" if bout.is_over():
                return self._result(seat)
            case "the reason" if (ending := bout.session.match.rules.ending()) != NOTHING:
                return word_name(bout.session.manifest.endings[ending])
            case "best score":
                return next((one.score for one in self._best()), None)
            case "the rank":
                added = [one for at, one in bout.records.items() if seat in (None, at)]
                ranked = enumerate(self._best(), 1)
                return next((rank for rank, one in ranked if any(one is a for a in added)), None)
            case "the prompt":
                return None if bout.is_over() else bout.session.display.detail
            case "time played":
                return word_duration(bout.milliseconds)
        return None

    def _result(self, seat: int | None) -> Phrase | None:
        """A bot is not told that it has won."""
        bout = self._career.bout
        if seat is not None and seat not in bout.people():
            seats = range(len(bout.session.occupants))
            winner = next((one for one in seats if bout.result(one) == Result.WON), 0)
            return self._winners() if seat == winner and not bout.people() else None
        if len(bout.session.occupants) == 1:
            if bout.result(0) != Result.WON:
                return OWN_RESULTS[Result.NONE]
            return phrase("Solved!") if bout.choices.level else OWN_RESULTS[Result.WON]
        if seat is None and len(bout.people()) != 1:
            return self._winners()
        return OWN_RESULTS[bout.result(bout.people()[0] if seat is None else seat)]

    def _winners(self) -> Phrase:
        bout = self._career.bout
        results = [bout.result(seat) for seat in range(len(bout.session.occupants))]
        names = [self._career.name_of(at) for at, one in enumerate(results) if one == Result.WON]
        if names:
            return phrase("{players} won", players=", ".join(names))
        return OWN_RESULTS[Result.DREW if Result.DREW in results else Result.NONE]
