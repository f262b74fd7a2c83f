"""The berths that a designer sees and can take hold of: those stated, and the usual ones."""

from collections.abc import Iterator

from generators.art.tabletop.boxes import around
from generators.art.tabletop.furnishing import Furnishing
from generators.art.tabletop.usual import berths_for, covers
from generators.art.tabletop.wares import wares_of
from model.edits import label
from model.game import Game
from model.paths import set_at
from model.tabletop import Berth, DiceBerth, PanelBerth, PileBerth, Tabletop, Whose
from runtime_player.console.fittings import Fit, Seating
from runtime_player.hosts.qt.translation import tr


class Draft:
    """After those in `play` come the piles that lie in panels, which a drag takes out of them."""

    def __init__(self, game: Game, *, is_wide: bool) -> None:
        self.game, self.wares = game, wares_of(game)
        self.tabletop = game.tabletop or Tabletop()
        self.play = berths_for(self.wares, self.tabletop.berths, is_wide=is_wide)
        self.berths = (*self.play, *self._in_panels())

    def with_berth(self, index: int, berth: Berth) -> tuple[Berth, ...]:
        """All are stated then, so that the others stay where they are."""
        return *self.play[:index], berth, *self.play[index + 1 :]

    def changed(self, index: int, **fields: object) -> Game:
        berth = self.berths[index]
        for field, value in fields.items():
            berth = set_at(berth, (field,), value)
        return self.stating(berths=self.with_berth(index, berth))

    def without(self, index: int) -> Game:
        stated = self.tabletop.berths
        return self.stating(berths=(*stated[:index], *stated[index + 1 :]))

    def stating(self, **fields: object) -> Game:
        tabletop = self.tabletop.model_copy(update=fields)
        return set_at(self.game, ("tabletop",), None if tabletop == Tabletop() else tabletop)

    def is_each(self, berth: Berth) -> bool:
        """Whether every player has one."""
        if isinstance(berth, PileBerth):
            return any(pile.name == berth.name and pile.each_player for pile in self.game.piles)
        return isinstance(berth, PanelBerth)

    def title(self, berth: Berth) -> str:
        if not isinstance(berth, PileBerth | PanelBerth):
            return tr("Dice") if isinstance(berth, DiceBerth) else tr("The game’s variables")
        name = label(berth.name) if isinstance(berth, PileBerth) else tr("Panel")
        titles = {
            "everyone": tr("{name} of each player", name=name),
            "viewer": tr("{name} of the viewer", name=name),
            "rivals": tr("{name} of each rival", name=name),
        }
        return titles[berth.whose] if self.is_each(berth) else name

    def _in_panels(self) -> Iterator[PileBerth]:
        fittings = Furnishing(self.wares, self.play).fittings
        for number, (pile, spread) in enumerate(self.wares.piles):
            tallies = [one for one in fittings if one.fit == Fit.TALLY and one.which == number]
            if tallies and not covers(self.play, "rivals", pile.name):
                whose: Whose = "everyone" if tallies[0].chair[0] == Seating.FIXED else "rivals"
                box = around(one.box for one in tallies).fields()
                yield PileBerth.model_validate(
                    {"name": pile.name, "whose": whose, "spread": spread, **box}
                )
