"""Where a path lies, in terms of the outline."""

from designer_app.sections import HELD, OF_THE_BOARD, SECTIONS
from model.default_screens import screen_needs
from model.edits import label
from model.game import Game
from model.paths import Path, exists_at, get_at
from model.screens import STANDARD_SCREENS
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

GAME: Path = ("cover",)
BOARD: Path = ("board",)
SETUP: Path = ("setup",)
TABLETOP: Path = ("tabletop",)
MECHANICS: Path = ("mechanics",)
SCREENS: Path = ("screens",)
_SCREEN_TITLES = {
    one.text: one
    for one in (
        phrase("Title"), phrase("Menu"), phrase("Options"), phrase("Players"),
        phrase("Instructions"), phrase("Levels"), phrase("Game"), phrase("Pause"),
        phrase("Confirm"), phrase("Results"), phrase("Scores"), phrase("Loading"),
        phrase("Controls"),
    )
}  # fmt: skip


def place_of(game: Game, path: Path) -> Path:
    """The outline's entry that holds the path or, if that is gone, the one above it."""
    field = path[0] if path else None
    if field in ("placings", "camera", "board", "setup") or (
        field in OF_THE_BOARD and not _is_part(game, path[:2])
    ):
        return SETUP
    if field == "tabletop":
        return TABLETOP
    if field in ("mechanics", "dropped"):
        return MECHANICS
    if field == "screens" and len(path) > 1:
        return _screen_place(game, path[1])
    if field not in SECTIONS:
        return GAME
    if len(path) > 3 and path[2] in HELD.get(str(field), ()) and _is_part(game, path[:4]):
        return path[:4]
    return path[:2] if _is_part(game, path[:2]) else path[:1]


def screen_places(game: Game) -> list[Path]:
    """A standard screen goes by its name, whether it is the default or the designer's own."""
    standard = [("screens", name) for name in screen_needs(game).names]
    own = (_screen_place(game, index) for index in range(len(game.screens)))
    return [*standard, *filter(is_part, own)]


def is_standard_screen(place: Path) -> bool:
    return place[0] == "screens" and place[-1] in STANDARD_SCREENS


def _screen_place(game: Game, which: str | int) -> Path:
    if isinstance(which, str):
        return ("screens", which) if which in screen_needs(game).names else SCREENS
    names = [screen.name for screen in game.screens]
    if which >= len(names):
        return SCREENS
    is_standard = names[which] in STANDARD_SCREENS and names.index(names[which]) == which
    return "screens", names[which] if is_standard else which


def is_part(place: Path) -> bool:
    """Whether a place is a named part, rather than a heading."""
    return isinstance(place[-1], int)


def parent_of(place: Path) -> Path | None:
    if place in (SETUP, TABLETOP) or place[0] in OF_THE_BOARD:
        return BOARD
    if is_standard_screen(place):
        return SCREENS
    return (place[:2] if len(place) > 2 else place[:1]) if is_part(place) else None


def title_of(game: Game, place: Path) -> str:
    if is_part(place):
        return label(get_at(game, place).name)
    if is_standard_screen(place):
        return say(_SCREEN_TITLES[str(place[-1])])
    fixed = {GAME: tr("Game"), BOARD: tr("Board"), SETUP: tr("Set-up"), TABLETOP: tr("Tabletop")}
    return fixed.get(place) or say(SECTIONS[str(place[0])].title)


def lineage(place: Path) -> list[Path]:
    """From the heading down to the place itself."""
    parent = parent_of(place)
    return [*lineage(parent), place] if parent else [place]


def trail(game: Game, path: Path) -> str:
    return " › ".join(title_of(game, place) for place in lineage(place_of(game, path)))


def _is_part(game: Game, path: Path) -> bool:
    return is_part(path) and exists_at(game, path)
