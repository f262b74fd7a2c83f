"""The givens of a handheld's settings and records."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import chain, count

from generators.handheld.kit_maker import KitMaker
from generators.handheld.levels import Stock
from model.seating import LEVEL
from model.wording import Phrase, phrase
from runtime_player.console.ranking import BEST_KEPT
from runtime_player.console.seats import Occupant
from runtime_player.edition import OptionInfo
from runtime_player.handheld.save_file import KEY_MASK, LONGEST_ENTRY
from runtime_player.kernel.rules import NO_NUMBER, NOTHING

SEATED = (Occupant.PERSON, Occupant.RANDOM_BOT, Occupant.GREEDY_BOT)
_SOLVED_BYTES, _SCORE_BYTES = 5, 6  # a score below 8192
_FEW_LEVELS = 8
_MOST_TAPS = 50  # from one end of a number's range to the other
_STRIDES = (1, 5, 10, 50, 100, 1000, 10_000, 1_000_000)


def scores_kept(stock: Stock) -> int:
    """In each table. Levels have one each, or a hundred of them would fill the save."""
    if stock.screens.score is None:
        return 0
    return BEST_KEPT if len(stock.levels) <= _FEW_LEVELS else 1


def add_settings(maker: KitMaker, stock: Stock) -> None:
    variety, options, players = (
        stock.variety,
        stock.variety.options,
        stock.compiled.manifest.players,
    )
    levels = [variety.levels[number - 1] if number else None for number in stock.levels]

    def key(*names: object) -> int:
        said = "\0".join(map(str, (variety.saves_name, *names)))
        return int.from_bytes(sha256(said.encode()).digest()[:4]) & KEY_MASK

    names: list[int] = []

    def named(keys: Sequence[int]) -> int:
        names.extend(keys)
        return len(names) - len(keys)

    def names_of(option: OptionInfo) -> int:
        if option.sort == "number":
            return NOTHING
        values = range(option.lowest, option.highest + 1)
        return named([key(option.choices[n - 1]) if option.choices else n for n in values])

    starts = [*map(names_of, options), *[named(SEATED)] * len(players)]
    scores_key = key("scores", len(players))
    level_names = [level.name if level else "" for level in levels]
    starts.append(named(list(_level_keys(level_names, key, scores_key))))
    # Against the clock, one set of buttons steers only one player.
    rival = Occupant.GREEDY_BOT if stock.compiled.manifest.tick_rate else Occupant.PERSON
    rivals = (min(one, SEATED[-1]) or rival for one in stock.variety.occupants[1 : len(players)])
    rest = [Occupant.PERSON, *rivals, stock.levels.index(stock.first_level)]
    usual = [
        [int(dict(level.options if level else ()).get(one.name, one.usual)) for one in options]
        + rest
        for level in levels
    ]
    sharing = stock.screens.sharing_scores
    differs = any(row != usual[0] for row in usual)
    maker.givens.update(
        OPTION_SETTINGS=len(options),
        SEAT_SETTINGS=len(players),
        # What a game is sent with goes before what was saved with another preset.
        SETTING_KEY=[
            *(key("option", one.name, stock.preset.get(one.name)) for one in options),
            *(key("seat", name) for name in players),
            key("current level", stock.preset.get(LEVEL)),
        ],
        SETTING_LOWEST=[*(one.lowest for one in options), *[0] * len(rest)],
        SETTING_HIGHEST=[
            *(one.highest for one in options),
            *[max(SEATED)] * len(players),
            len(levels) - 1,
        ],
        SETTING_STRIDE=[*map(_stride, options), *[1] * len(rest)],
        SETTING_PRESET=[*(int(stock.preset.get(one.name, NO_NUMBER)) for one in options), *rest],
        SETTING_USUAL=[value for row in (usual if differs else usual[:1]) for value in row],
        USUAL_ROW=len(usual[0]) if differs else 0,
        SETTING_NAMES=starts,
        NAME_KEY=names,
        OPTION_SCORES_KEY=[
            0 if one.name in sharing else key("scores by", one.name) for one in options
        ]
        or [0],
        SCORES_KEY=scores_key,
        GAME_KEY=key(),
        HAS_FILES=maker.save_bytes is None,
        SAVE_BYTES=maker.save_bytes or 0,
        HELD_LEVELS=len(levels) if variety.levels else 0,
        LEVEL_NUMBER=stock.levels,
        SCORES_KEPT=scores_kept(stock),
        LESS_IS_BETTER=stock.screens.less_is_better,
        HAS_ENDING=stock.screens.has_end,
    )
    if maker.save_bytes:
        maker.warnings += _shortages(stock, maker.save_bytes, len(starts))


def _level_keys(names: Sequence[str], key: Callable[..., int], scores_key: int) -> Iterator[int]:
    """Among thousands, two may be alike by chance. The later then draws again."""
    taken = {0}
    for name in names:
        drawn = chain([key("level", name)], (key("level", name, n) for n in count()))
        own = next(one for one in drawn if one not in taken)
        taken |= {own, own ^ scores_key}
        yield own


def _shortages(stock: Stock, save_bytes: int, settings: int) -> Iterator[Phrase]:
    levels, kept = len(stock.levels), scores_kept(stock)
    # Besides the settings themselves, a write leaves room for all that it may add.
    room = save_bytes - (2 * settings + kept + 4) * LONGEST_ENTRY
    if levels * _SOLVED_BYTES > room:
        yield phrase(
            "This chip’s save holds only {n} solved levels, and then forgets the oldest. Send "
            "fewer levels, or use a MicroPython board, which keeps them all.",
            n=room // _SOLVED_BYTES,
        )
    elif kept and levels * (_SOLVED_BYTES + _SCORE_BYTES) > room:
        yield phrase(
            "This chip’s save holds every solved level, but forgets the oldest best scores. "
            "Levels whose scores it has room for: {n}.",
            n=(room - levels * _SOLVED_BYTES) // _SCORE_BYTES,
        )


def _stride(option: OptionInfo) -> int:
    """Of a range that is left open, only the part near the usual value counts."""
    span = min(option.highest - option.lowest, 10 * abs(option.usual) + _MOST_TAPS)
    return next((one for one in _STRIDES if span <= one * _MOST_TAPS), _STRIDES[-1])
