"""What an origin stands for, and the lines of the game that lead to one in a library."""

from functools import cache, lru_cache
from typing import Any

from model import limits
from model.game import Game, Use
from model.heritage import Gift, gifts
from model.packages.libraries import library_game
from model.paths import Path, get_at, set_at
from model.validation import Analysis, analyse
from model.validation.clock import SPEED_PATH, USUAL_SPEED
from model.validation.libraries import library_of
from model.validation.plan import Origin
from model.wording import Phrase, label, phrase

_STOPPING = (("cards",), ("moves",), ("rules",), ("endings",))


def written_at(game: Game, origin: Origin) -> Any:
    return get_at(library_game(origin.library) if origin.library else game, origin.path)


def sheet_origin(origin: Origin) -> Origin:
    """The move, rule, law, ending or define that holds it."""
    path = origin.path
    return Origin(origin.library, path[: 4 if path[0] in ("tokens", "traits", "tables") else 2])


def rule_question(game: Game, origin: Origin) -> Phrase:
    name = label(written_at(game, origin).name)
    if origin.path[-2] == "endings":
        return phrase("Why didn’t “{name}” end the game?", name=name)
    return phrase("Why didn’t “{name}” run?", name=name)


def can_stop_at(origin: Origin) -> bool:
    """Whether it is a card, a picture, a move, a rule or an ending."""
    path = origin.path
    return path[-1:] == ("picture",) or path[-2:-1] in _STOPPING


def stand_in(
    analysis: Analysis, origin: Origin, via: Origin | None, near: Path = ()
) -> Path | None:
    """One of its `stand_ins`: the one that it came by, or else one in the part that is open."""
    if origin.library and via and not via.library:
        return via.path
    paths = stand_ins(analysis, origin)
    return max(paths, key=lambda path: path[:2] == near[:2], default=None)


def stand_ins(analysis: Analysis, origin: Origin) -> list[Path]:
    """The card itself or, for a library's, each `is Trait` or calling card that brings it in."""
    if origin.library is None:
        return [origin.path]
    return list(_stand_ins(analysis).get(sheet_origin(origin), ()))


@lru_cache(maxsize=1)
def _stand_ins(analysis: Analysis) -> dict[Origin, dict[Path, None]]:
    found: dict[Origin, dict[Path, None]] = {}
    for behaviour in (*analysis.plan.tokens, analysis.plan.game):
        for routine in behaviour.routines():
            ways = [(*step.callers, step.origin) for step in routine.walk() if step.callers]
            for *callers, origin in ((routine.origin,), *ways):
                own = [one.path for one in (*routine.uses, *callers) if one and not one.library]
                if origin and origin.library and own:
                    found.setdefault(sheet_origin(origin), {})[own[-1]] = None
    return found


def trait_origin(game: Game, name: str) -> Origin | None:
    for library in (None, library_of(name, game)):
        for index, trait in enumerate((library_game(library) if library else game).traits):
            if trait.name == name:
                return Origin(library, ("traits", index))
    return None


def gift_origin(game: Game, gift: Gift) -> Origin | None:
    """Where a part that a parent or a trait gives is written, however far up that is."""
    for _ in range(limits.CARD_NESTING):
        if gift.use is None:
            index = [token.name for token in game.tokens].index(gift.giver)
            giver: Origin | None = Origin(None, ("tokens", index))
        else:
            giver = trait_origin(game, gift.giver)
        assert giver
        names = [part.name for part in getattr(written_at(game, giver), gift.field, ())]
        if gift.part.name in names:
            return Origin(giver.library, (*giver.path, gift.field, names.index(gift.part.name)))
        game_there, holder = shown_in(game, giver)
        wanted = gift.field, gift.part.name
        given = gifts(analyse(game_there), holder)
        further = next((one for one in given if (one.field, one.part.name) == wanted), None)
        if further is None:  # two traits have one name, or one includes itself
            break
        gift = further
    return None


def shown_in(game: Game, origin: Origin) -> tuple[Game, Path]:
    """A game in which the card can be put into words, and its path there."""
    if origin.library is None:
        return game, origin.path
    return _alone(origin.library, origin.path[:2]), (origin.path[0], 0, *origin.path[2:])


@cache
def _alone(library: str, path: Path) -> Game:
    part = get_at(library_game(library), path)
    game = set_at(Game(uses=(Use(name=library),)), ("package", "library"), True)
    game = set_at(game, path[:1], (part,))
    ticking = set_at(game, SPEED_PATH, USUAL_SPEED)
    return min(game, ticking, key=lambda one: len(analyse(one).errors))
