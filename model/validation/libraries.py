"""The bundled and the installed libraries, whether or not a game uses them yet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial

from model.game import Game, Trait, Use
from model.packages.libraries import keys_of, library_game, library_name, offered_uses
from model.paths import Path, append_at, get_at, set_at
from model.scene_edits import set_free
from model.validation.checker import checked_library, library_words
from model.validation.clock import SPEED_PATH, USUAL_SPEED
from model.validation.motion import SMOOTH_SPEED, is_for_cells, is_for_free_tokens
from model.validation.traits import clocks_of
from model.vocabulary.word import Need, Word
from model.wording import Explained


def library_traits(*, best_for: Need = Need.NOTHING) -> dict[str, Trait]:
    """Of two with one name, that of the earlier library. First come those for such a clock."""
    traits: dict[str, Trait] = {}
    for key in _offered():
        traits |= {one.name: one for one in library_game(key).traits if one.name not in traits}
    best = sorted(_offered() if best_for else (), key=partial(_fitness, best_for), reverse=True)
    return {one.name: one for key in best for one in library_game(key).traits} | traits


def unfit_for_free_tokens() -> set[str]:
    """The names of the libraries' traits that are for tokens on cells, or for turns."""
    return {name for key in _offered() for name in _unfit_in(key)}


@cache
def _unfit_in(key: str) -> tuple[str, ...]:
    traits = {one.name: checked_library(key).traits[one.name] for one in library_game(key).traits}
    return tuple(
        name
        for name, trait in traits.items()
        if Need.FREE not in (needs := clocks_of(trait.behaviour))
        and (Need.TURNS in needs or any(map(is_for_cells, trait.behaviour.routines())))
    )


@cache
def _fitness(clock: Need, key: str) -> tuple[int, int]:
    """Traits for this very clock count most. With turns, free tokens come last."""
    traits = (checked_library(key).traits[one.name] for one in library_game(key).traits)
    clocks = [clocks_of(trait.behaviour) for trait in traits]
    if Need.TICKS not in clock:
        return 0, -sum(Need.FREE in one for one in clocks)
    return clocks.count(clock), sum(Need.TICKS in one for one in clocks)


def check_libraries() -> None:
    """Does now what the first look at the cards and traits would wait for."""
    for key in _offered():
        library_words(key)
        checked_library(key)


def library_of(name: str, game: Game | None = None) -> str | None:
    """The key of the library where a trait or a card is written. The game's own come first."""
    for key in (*_reached(game.uses if game else ()), *_offered()):
        library = library_game(key)
        if any(part.name == name for part in (*library.traits, *library.defines)):
            return key
    return None


def unused_words(game: Game) -> list[Word]:
    """The cards of the libraries that the game does not use."""
    used = {use.name for use in game.uses}
    words: dict[str, Iterable[Word]] = {}
    for key in (key for key, use in _offered().items() if use.name not in used):
        for define in library_game(key).defines:
            words.setdefault(define.name, library_words(key)[define.name])
    return [word for alike in words.values() for word in alike]


def with_clock_for(game: Game, name: str, holder: Path = ()) -> Game:
    """A library's trait that needs a ticking clock starts one. It may set its token free."""
    key = library_of(name, game)
    trait = checked_library(key).traits.get(name) if key else None
    needs = clocks_of(trait.behaviour) if trait else Need.NOTHING
    is_token = holder[:1] == ("tokens",)
    if trait and is_token and any(map(is_for_free_tokens, trait.behaviour.routines())):
        game = game if get_at(game, holder).free else set_free(game, holder)
    if game.cover.ticks or Need.TICKS not in needs:
        return game
    return set_at(game, SPEED_PATH, SMOOTH_SPEED if Need.FREE in needs else USUAL_SPEED)


def with_library_of(game: Game, name: str) -> Game:
    use = _offered().get(library_of(name, game) or "")
    if use is None or any(one.name == use.name for one in game.uses):
        return game
    return append_at(game, ("uses",), use)


def _offered() -> dict[str, Use]:
    from model.packages.store import state_of_store

    try:
        return _offered_in(state_of_store())
    except Explained:  # a damaged store is reported where a game needs it
        return _offered_in(())


@lru_cache(maxsize=2)
def _offered_in(_state: object) -> dict[str, Use]:
    """Every edit asks."""
    return _sound(offered_uses())


def _reached(uses: Iterable[Use]) -> Iterator[str]:
    for key in _sound(uses):
        yield key
        yield from _reached(library_game(key).uses)


def _sound(uses: Iterable[Use]) -> dict[str, Use]:
    sound = {}
    for key, use in keys_of(uses).items():
        with suppress(Explained):
            if library_name(key) != key:  # the tests check the bundled ones
                checked_library(key)
            sound[key] = use
    return sound
