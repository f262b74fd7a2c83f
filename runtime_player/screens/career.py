"""The games that are played one after another, and what is kept of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from model.seating import PLAYERS
from model.wording import Explained
from runtime_player.console.ranking import is_worth_keeping
from runtime_player.console.seats import Occupant
from runtime_player.edition import Edition
from runtime_player.kernel.rules import Result
from runtime_player.messages import word_name
from runtime_player.screens.bout import Bout, resumed_bout
from runtime_player.screens.choices import MenuChoices, usual_choices
from runtime_player.screens.design import ScreenSet
from runtime_player.screens.records import Records
from runtime_player.screens.store import Store
from runtime_player.session import fresh_seed


class Career:
    """There is always a `bout`, though it may not have begun. `choices` are for the next."""

    def __init__(
        self,
        edition: Edition,
        designs: ScreenSet,
        store: Store,
        seed: int | None,
        occupants: Sequence[Occupant],
    ) -> None:
        self.edition, self.designs, self.store, self._seed = edition, designs, store, seed
        self.records = Records(store, edition.variety.levels, designs.less_is_better)
        usual = usual_choices(edition.variety)
        self.choices = _as_asked(store.read("choices", usual.as_kept) or usual, edition, occupants)
        saved = self._saved_bout(usual, occupants) if seed is None else None
        if saved:
            theirs = saved.choices
            self.choices = replace(self.choices, level=theirs.level, occupants=theirs.occupants)
        try:
            self.bout = saved or self.new_bout(self.choices)
        except Explained:  # options that were kept must not lock the player out
            self.choices = _as_asked(usual, edition, occupants)
            self.bout = self.new_bout(self.choices)
        self.awaited: MenuChoices | None = None  # those of a level that is being built
        self._kept_choices = self.choices
        self._kept_mark = self.bout.mark()
        self._owns_save = saved is not None

    def start(self, bout: Bout) -> None:
        if not self.designs.has_end and self.designs.score is not None:
            self.bout.was_quit = True
        self._record_at_once()
        self.bout, self.choices = bout, bout.choices
        self.save()

    def finish(self) -> None:
        """Ends a game that has no end of its own."""
        self.bout.was_quit = True
        self.close()

    def follow(self) -> None:
        """Takes note of a game's end, once it has been shown."""
        bout = self.bout
        if not bout.is_over():
            bout.is_recorded, bout.records = False, {}
        elif not bout.is_recorded and bout.session.console.is_still():
            self._record()
            self.save()

    def close(self) -> None:
        self._record_at_once()
        self.save()

    def has_unsaved(self) -> bool:
        return self.choices != self._kept_choices or self.bout.mark() != self._kept_mark

    def save(self) -> None:
        bout = self.bout
        if self.choices != self._kept_choices:
            self.store.write("choices", self.choices.kept())
        if bout.is_begun() and not bout.is_over():
            self.store.write_json("game", bout.kept())
            self._owns_save = True
        elif self._owns_save:
            self.store.remove("game")
            self._owns_save = False
        self._kept_choices, self._kept_mark = self.choices, bout.mark()

    def has_next_level(self) -> bool:
        level = self.bout.choices.level
        return level in self.records.solved and level < len(self.edition.variety.levels)

    def name_of(self, seat: int) -> str:
        return self.choices.names[seat].strip() or word_name(self.edition.variety.players[seat])

    def table_of(self, choices: MenuChoices) -> str:
        return choices.table_name(self.designs.sharing_scores)

    def new_bout(self, choices: MenuChoices) -> Bout:
        """Raises Explained. It changes nothing here, so another thread may make it."""
        return Bout(self.edition, choices, fresh_seed() if self._seed is None else self._seed)

    def _saved_bout(self, usual: MenuChoices, occupants: Sequence[Occupant]) -> Bout | None:
        """None also if another kind of game is asked for."""
        saved = self.store.read("game", partial(resumed_bout, self.edition, usual))
        if saved is None:
            return None
        asked = _as_asked(saved.choices, self.edition, occupants)
        if asked.chosen() != saved.choices.chosen():
            return None
        for seat, occupant in enumerate(asked.occupants):
            saved.seat(seat, occupant)
        return saved

    def _record_at_once(self) -> None:
        """Cuts short the animation of an ending."""
        session = self.bout.session
        if self.bout.is_over() and not self.bout.is_recorded:
            if not session.console.is_still():
                session.go_to(session.course.place)
            self._record()

    def _record(self) -> None:
        bout, designs = self.bout, self.designs
        bout.is_recorded = True
        is_fair = bout.is_begun() and not bout.has_faulted()
        for seat in (one for one in bout.people() if is_fair and one not in bout.helped):
            has_won = bout.result(seat) == Result.WON
            if has_won and (level := bout.choices.level_info):
                self.records.solve(level)
                after = bout.choices.level + self.has_next_level()
                self.choices = replace(self.choices, level=after)
            read = None if designs.score is None else bout.read(designs.score, seat)
            if read and is_worth_keeping(read[0], designs.less_is_better, has_won, designs.has_end):
                added = self.records.add(self.table_of(bout.choices), self.name_of(seat), read[0])
                bout.records |= {seat: added} if added else {}


def _as_asked(choices: MenuChoices, edition: Edition, occupants: Sequence[Occupant]) -> MenuChoices:
    """What a command line asks for goes before what was kept."""
    choices = choices.choosing(edition.preset)
    bots = [seat for seat, one in enumerate(occupants) if one != Occupant.PERSON]
    for seat, occupant in enumerate(occupants if bots else ()):
        choices = choices.seating(seat, occupant)
    return choices.choosing({PLAYERS: max(choices.count, bots[-1] + 1)}) if bots else choices
