"""A game as it was played: its text, options, seed and moves, in a JSON file."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from model.wording import Phrase, phrase
from runtime_player.match import Match
from runtime_player.notation import (
    IllegalMove,
    NamedMove,
    NamedValue,
    Played,
    PlayError,
    Ticks,
    find_move,
)

REPLAY_FORMAT: Final = "meeplesmith replay"
REPLAY_VERSION: Final = 1
REPLAY_SUFFIX: Final = ".replay"


class DamagedReplay(PlayError):
    pass


@dataclass(frozen=True)
class Replay:
    game: str
    options: tuple[tuple[str, int | bool], ...]
    seed: int
    played: tuple[Played, ...]


def add_played(history: list[Played], played: Played) -> None:
    """Appends to a history, in which ticks in a row are one entry."""
    if history and isinstance(played, Ticks) and isinstance(history[-1], Ticks):
        history[-1] = Ticks(history[-1].count + played.count)
    else:
        history.append(played)


def play_through(match: Match, replay: Replay) -> None:
    """Leaves a match of the replay's game where the replay ends. Raises IllegalMove."""
    match.start(replay.seed)
    for number, played in enumerate(replay.played, 1):
        if isinstance(played, Ticks):
            if play_ticks(match, played.count) < played.count:
                raise IllegalMove(
                    phrase(
                        "Entry {number} of the replay has ticks, but no clock is running by then.",
                        number=number,
                    )
                )
            continue
        move = find_move(match, played)
        if move is None:
            raise IllegalMove(
                phrase(
                    "Entry {number} of the replay, {move}, is not a legal move.",
                    number=number,
                    move=describe_move(played),
                )
            )
        match.play(move)


def play_ticks(match: Match, count: int) -> int:
    """Plays up to so many ticks, and counts those that the game took."""
    for done in range(count):
        if not match.manifest.tick_rate or not match.is_waiting():
            return done
        match.tick()
    return count


def describe_move(move: NamedMove) -> Phrase:
    if move.name is None:
        return phrase("{player} declining to go on", player=move.player)
    words = filter(None, (move.name, "-".join(move.cells) or move.token))
    return phrase("“{move}” by {player}", move=" ".join(words), player=move.player)


def write_replay(replay: Replay) -> str:
    """One entry to a line, so that people can read it."""

    def dumped(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    head = {
        "format": REPLAY_FORMAT,
        "version": REPLAY_VERSION,
        "game": replay.game,
        "options": dict(replay.options),
        "seed": str(replay.seed),  # JavaScript would round a long number
    }
    fields = "".join(f'  "{name}": {dumped(value)},\n' for name, value in head.items())
    entries = ",".join(f"\n    {dumped(entry)}" for entry in _entries_of(replay.played))
    return f'{{\n{fields}  "moves": [{entries}\n  ]\n}}\n'


def _entries_of(played: Iterable[Played]) -> list[dict[str, object]]:
    history: list[Played] = []
    for each in played:
        add_played(history, each)
    return [
        {"ticks": each.count}
        if isinstance(each, Ticks)
        else {
            "player": each.player,
            "move": each.name,
            "token": each.token,
            "picks": dict(sorted(each.picks, key=lambda pick: pick[0])),
        }
        for each in history
    ]


def load_replay(path: Path) -> Replay:
    """Raises DamagedReplay, also for a file that cannot be read."""
    try:
        return read_replay(path.read_bytes())
    except OSError as error:
        raise DamagedReplay(
            phrase("The replay cannot be read: {reason}.", reason=error.strerror)
        ) from error


def read_replay(data: str | bytes) -> Replay:
    try:
        found = json.loads(data)
        json.dumps(found, ensure_ascii=False).encode()  # JSON can spell what is not Unicode
    except json.JSONDecodeError as error:
        raise DamagedReplay(
            phrase(
                "This is not a replay, or it is damaged at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except (ValueError, RecursionError) as error:
        raise DamagedReplay(phrase("This is not a replay.")) from error
    if not isinstance(found, dict) or found.get("format") != REPLAY_FORMAT:
        raise DamagedReplay(phrase("This is not a replay."))
    version = found.get("version")
    if isinstance(version, int) and version > REPLAY_VERSION:
        raise DamagedReplay(phrase("This replay needs a newer version of Meeplesmith."))
    game, options, seed, moves = (found.get(name) for name in ("game", "options", "seed", "moves"))
    checks = {
        "version": version == REPLAY_VERSION,
        "game": isinstance(game, str),
        "options": isinstance(options, dict) and all(isinstance(v, int) for v in options.values()),
        "seed": isinstance(seed, str) and re.fullmatch(r"-?[0-9]{1,4000}", seed),
        "moves": isinstance(moves, list),
    }
    for name, is_sound in checks.items():
        if not is_sound:
            raise DamagedReplay(phrase("The replay’s “{name}” is missing or damaged.", name=name))
    played = tuple(_read_entry(number, entry) for number, entry in enumerate(found["moves"], 1))
    return Replay(found["game"], tuple(found["options"].items()), int(found["seed"]), played)


def _read_entry(number: int, entry: object) -> Played:
    damaged = DamagedReplay(phrase("Entry {number} of the replay is damaged.", number=number))

    def value_of(value: object) -> NamedValue:
        match value:
            case [int(columns), int(rows)]:
                return columns, rows
            case int() | str() | None:
                return value
        raise damaged

    match entry:
        case {"ticks": int(count)} if count > 0:
            return Ticks(count)
        case {
            "player": str(player),
            "move": str() | None as name,
            "token": str() | None as token,
            "picks": dict(picks),
        }:
            named = frozenset((pick, value_of(value)) for pick, value in picks.items())
            return NamedMove(player, name, token, named)
    raise damaged
