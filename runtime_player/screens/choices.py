"""What has been chosen on the menus for the next game."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace

from model.seating import LEVEL, PLAYERS
from runtime_player.console.seats import Occupant
from runtime_player.edition import Chosen, LevelInfo, OptionInfo, Variety

LONGEST_PLAYER_NAME = 24


@dataclass(frozen=True)
class MenuChoices:
    """`options` has only those that were chosen, so that a level can have its own for the rest."""

    variety: Variety
    options: Chosen
    level: int
    count: int
    names: tuple[str, ...]
    occupants: tuple[Occupant, ...]

    @property
    def level_info(self) -> LevelInfo | None:
        return self.variety.levels[self.level - 1] if self.level else None

    def value_of(self, option: OptionInfo) -> int | bool:
        levels_own = dict(self.level_info.options) if self.level_info else {}
        return self.options.get(option.name, levels_own.get(option.name, option.usual))

    def chosen(self) -> Chosen:
        """As an edition takes them."""
        variety, chosen = self.variety, dict(self.options)
        if variety.levels:
            chosen[LEVEL] = self.level
        if variety.fewest_players < len(variety.players):
            chosen[PLAYERS] = self.count
        return chosen

    def choosing(self, chosen: Chosen) -> "MenuChoices":
        """What the game does not offer is passed over."""
        variety, options = self.variety, dict(self.options)
        for one in variety.options:
            if one.name in chosen and one.lowest <= chosen[one.name] <= one.highest:
                options[one.name] = (bool if one.sort == "flag" else int)(chosen[one.name])
        level, count = chosen.get(LEVEL, -1), chosen.get(PLAYERS, -1)
        return replace(
            self,
            options=options,
            level=level if variety.first_level <= level <= len(variety.levels) else self.level,
            count=count if variety.fewest_players <= count <= len(variety.players) else self.count,
        )

    def naming(self, seat: int, name: str) -> "MenuChoices":
        name = "".join(filter(str.isprintable, name))[:LONGEST_PLAYER_NAME]
        names = (name if at == seat else one for at, one in enumerate(self.names))
        return replace(self, names=tuple(names))

    def seating(self, seat: int, occupant: Occupant) -> "MenuChoices":
        seated = (occupant if at == seat else one for at, one in enumerate(self.occupants))
        return replace(self, occupants=tuple(seated))

    def telling_options(self, sharing: Collection[str]) -> list[OptionInfo]:
        """Those that part its best scores from the usual game's."""
        usual = replace(self, options={})
        own = (one for one in self.variety.options if one.name not in sharing)
        return [one for one in own if self.value_of(one) != usual.value_of(one)]

    def table_name(self, sharing: Collection[str]) -> str:
        """Of its best scores. It outlasts a new option, and a new order of the levels."""
        options = {
            one.name: one.choices[self.value_of(one) - 1] if one.choices else self.value_of(one)
            for one in self.telling_options(sharing)
        }
        level = self.level_info.name if self.level_info else None
        return json.dumps([level, self.count, options], sort_keys=True)

    def kept(self) -> dict[str, object]:
        return {
            "options": dict(self.options),
            "level": self.level_info.name if self.level_info else None,
            "players": self.count,
            "seats": [
                [name, int(one)] for name, one in zip(self.names, self.occupants, strict=True)
            ],
        }

    def as_kept(self, kept: object) -> "MenuChoices":
        """Raises ValueError."""
        match kept:
            case {
                "options": dict(options),
                "level": str() | None as name,
                "players": int(count),
                "seats": list(seats),
            } if all(isinstance(value, int) for value in options.values()):
                levels = enumerate(self.variety.levels, 1)
                level = next((number for number, one in levels if one.name == name), 0)
                choices = self.choosing({LEVEL: level, PLAYERS: count, **options})
                for seat, one in enumerate(seats):
                    choices = choices._with_kept_seat(seat, one)
                return choices
        raise ValueError(kept)

    def _with_kept_seat(self, seat: int, kept: object) -> "MenuChoices":
        match kept:
            case [str(name), int(occupant)]:
                return self.naming(seat, name).seating(seat, Occupant(occupant))
        raise ValueError(kept)


def usual_choices(variety: Variety) -> MenuChoices:
    names = ("",) * len(variety.players)
    count, occupants = variety.usual_players, variety.occupants
    return MenuChoices(variety, {}, variety.first_level, count, names, occupants)
