"""A game as it is with some options, at one of its levels, or for fewer players."""

from collections.abc import Mapping
from typing import Any

from model.cards import Name
from model.game import Game, Setup
from model.levels import at_level
from model.options import option_values, written
from model.paths import set_at
from model.placings import owner_of_placing
from model.seating import LEVEL, PLAYERS
from model.setup import all_placements, with_all_placements
from model.topology import board_of
from model.validation import analyse
from model.validation.problem import is_of_rules


def as_played(game: Game, chosen: Mapping[str, int | bool | str] | None = None) -> Game:
    """The one plain game that these choices make. It has no levels."""
    values = option_values(game, chosen or {})
    own = {option.name for option in game.options}
    played = game
    if values.get(LEVEL) and LEVEL not in own:
        played = at_level(played, values[LEVEL] - 1)
    elif game.levels:
        played = game.model_copy(update={"levels": (), "scenarios": ()})
    for index, option in enumerate(played.options):
        said = written(option, values[option.name])
        if said != option.value:
            played = set_at(played, ("options", index, "value"), said)
    if PLAYERS in values and PLAYERS not in own:
        played = _for_players(played, values[PLAYERS])
    if board_of(played) != played.board:
        played = set_at(played, ("board",), board_of(played))
    return played


def _for_players(game: Game, count: int) -> Game:
    """Those who are left out have no tokens, and where a card names one it means nobody."""
    absent = {player.name for player in game.players[count:]}
    uses = analyse(game).uses
    placed = {key: what for key, what in all_placements(game).items() if what.owner not in absent}
    placings = tuple(one for one in game.placings if owner_of_placing(game, one) not in absent)
    for seat in range(count, len(game.players)):
        for use in uses(("players", seat)):
            if use[-1] not in ("owner", "name") and is_of_rules(use):
                game = set_at(game, use, Name(name="nobody"))
    game = with_all_placements(set_at(game, ("setup",), Setup()), placed)
    changes: dict[str, Any] = {
        "players": game.players[:count],
        "placings": tuple(
            one.model_copy(update={"owner": None}) if one.owner in absent else one
            for one in placings
        ),
        "levels": (),
        "scenarios": (),
        "zones": tuple(
            set_at(zone, ("areas",), tuple(a for a in zone.areas if a.name not in absent))
            for zone in game.zones
        ),
        "tokens": tuple(
            token.model_copy(update={"owner": None, "neutral": True})
            if token.owner in absent
            else token
            for token in game.tokens
        ),
    }
    return game.model_copy(update=changes)
