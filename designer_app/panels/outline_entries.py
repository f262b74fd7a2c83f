"""What the outline lists."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from designer_app.pictures import Picture, picture_of
from designer_app.places import BOARD, GAME, HOLDERS, SETUP, lineage, place_of, title_of
from designer_app.sections import SECTIONS
from model.game import Game
from model.paths import Path, get_at
from model.validation import Analysis
from runtime_player.hosts.qt.translation import tr


@dataclass(frozen=True)
class Entry:
    """`adds` is the list of parts that its plus button adds to."""

    place: Path
    title: str
    picture: Picture
    note: str = ""
    adds: Path | None = None


def outline_entries(game: Game) -> Iterator[Entry]:
    """Each comes after the one that holds it."""
    yield Entry(GAME, title_of(game, GAME), "book-open-outline")
    size = f"{game.board.columns} × {game.board.rows}" if game.board else tr("None")
    adds = ("zones",) if game.board else None
    yield Entry(BOARD, title_of(game, BOARD), "checkerboard", size, adds)
    yield Entry(SETUP, title_of(game, SETUP), "grid")
    for field, section in SECTIONS.items():
        if field != "zones":
            count = len(getattr(game, field))
            note = str(count) if count else tr("None")
            yield Entry((field,), title_of(game, (field,)), section.icon, note, (field,))
        yield from _parts(game, (field,))


def problem_counts(analysis: Analysis) -> tuple[Counter[tuple[Path, bool]], ...]:
    """By place and by whether they are errors: a place's own, then with all those under it."""
    places = [(place_of(analysis.game, one.path), one.is_error) for one in analysis.problems]
    below = ((above, is_error) for place, is_error in places for above in lineage(place))
    return Counter(places), Counter(below)


def _parts(game: Game, path: Path) -> Iterator[Entry]:
    for index in range(len(get_at(game, path))):
        place = (*path, index)
        yield Entry(place, title_of(game, place), picture_of(game, place))
        if path[-1] in HOLDERS:
            yield from _parts(game, (*place, "moves"))
            yield from _parts(game, (*place, "rules"))
