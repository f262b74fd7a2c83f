"""What the outline lists."""

import pathlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from designer_app.document import Document
from designer_app.origins import stand_ins
from designer_app.pictures import Picture, picture_of
from designer_app.places import (
    BOARD,
    GAME,
    MECHANICS,
    SCREENS,
    SETUP,
    TABLETOP,
    is_part,
    lineage,
    place_of,
    screen_places,
    title_of,
)
from designer_app.sections import HELD, OF_THE_BOARD, SECTIONS
from designer_app.spotlight import declarations
from generators.art.tabletop.wares import has_table
from model.game import Game
from model.heritage import SHEETS, gifts, is_dropped, is_replaced
from model.paths import Path, get_at
from model.topology import board_of
from model.validation import analyse
from runtime_player.hosts.qt.translation import tr

MOST_LEVELS = 50


@dataclass(frozen=True)
class Entry:
    """`adds` is the list of parts that its plus button adds to. A spare one is seldom shown."""

    place: Path
    title: str
    picture: Picture
    note: str = ""
    adds: Path | None = None
    is_spare: bool = False
    passes: bool = False  # a scenario, or all of them


def outline_entries(
    game: Game, folder: pathlib.Path | None = None, level: int | None = None
) -> Iterator[Entry]:
    """Each comes after the one that holds it. Of very many levels, only `level` is listed."""
    yield Entry(GAME, title_of(game, GAME), "book-open-outline")
    board = board_of(game)
    size = f"{board.columns} × {board.rows}" if board else tr("None")
    yield Entry(BOARD, title_of(game, BOARD), "checkerboard", size, ("zones",) if board else None)
    yield Entry(SETUP, title_of(game, SETUP), "grid")
    if has_table(game):
        note = "" if game.tabletop else tr("Default")
        yield Entry(TABLETOP, title_of(game, TABLETOP), "table-furniture", note)
    given = _given_counts(game)
    for field, section in SECTIONS.items():
        place, count = (field,), len(getattr(game, field))
        if place == SCREENS:
            yield from _screens(game)
            continue
        note = str(count + given[field] or tr("None"))
        if field not in OF_THE_BOARD:
            is_spare = section.is_rare and not count
            yield Entry(place, title_of(game, place), section.icon, note, place, is_spare)
        if field == "levels" and count > MOST_LEVELS:
            if level is not None and level < count:
                yield _entry(game, (field, level), folder)
        elif place != MECHANICS:
            yield from _parts(game, place, folder)


def marked_entries(document: Document, level: int | None) -> Iterator[Entry]:
    passing = set(document.passing)
    if 0 < len(passing) == len(document.game.scenarios):
        passing.add(("scenarios",))
    for entry in outline_entries(document.game, document.folder, level):
        yield replace(entry, passes=True) if entry.place in passing else entry


def problem_counts(document: Document) -> tuple[Counter[tuple[Path, bool]], ...]:
    """By place and by whether they are errors: a place's own, then with all those under it."""
    game = document.game
    places = [(place_of(game, one.path), one.is_error) for one in document.listed_problems]
    below = ((above, is_error) for place, is_error in places for above in lineage(place))
    return Counter(places), Counter(below)


def stopping_places(document: Document) -> tuple[set[Path], set[Path]]:
    """Those with a breakpoint or a watched variable of their own, and then all above them too."""
    game, spotlight = document.game, document.spotlight
    paths = [path for one in spotlight.breakpoints for path in stand_ins(document.analysis, one)]
    paths += (path for name in spotlight.watched for path in declarations(game, name))
    places = {place_of(game, path) for path in paths}
    return places, {above for place in places for above in lineage(place)}


def _given_counts(game: Game) -> Counter[str]:
    """The moves, rules and endings that mechanics bring, which their editors show too."""
    given = gifts(analyse(game), ()) if game.mechanics else []
    active = (one for one in given if not (is_dropped(game, one) or is_replaced(game, one)))
    return Counter(one.field for one in active if one.field in SHEETS)


def _screens(game: Game) -> Iterator[Entry]:
    section, places = SECTIONS["screens"], screen_places(game)
    yield Entry(SCREENS, title_of(game, SCREENS), section.icon, str(len(places)), SCREENS)
    own = {screen.name for screen in game.screens}
    for place in places:
        note = "" if is_part(place) or place[1] in own else tr("Default")
        yield Entry(place, title_of(game, place), section.part_icon, note)


def _entry(game: Game, place: Path, folder: pathlib.Path | None) -> Entry:
    return Entry(place, title_of(game, place), picture_of(game, place, folder))


def _parts(game: Game, path: Path, folder: pathlib.Path | None) -> Iterator[Entry]:
    for index in range(len(get_at(game, path))):
        place = (*path, index)
        yield _entry(game, place, folder)
        for field in HELD.get(str(path[-1]), ()):
            yield from _parts(game, (*place, field), folder)
