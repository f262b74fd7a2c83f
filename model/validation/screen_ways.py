"""Checks that every screen can be reached, and left."""

from collections.abc import Iterator

from model import screens
from model.game import Game
from model.screen_needs import needs_of
from model.screens import BoardArea, Button, LevelChooser, Screen, items_in
from model.standard_screens import all_screens
from model.validation.findings import Findings
from model.validation.plan import Plan
from model.validation.problem import Fix
from model.wording import phrase

_TO_THE_BOARD = ("play", "resume", "play_again", "next_level")
_LEAVING = (*_TO_THE_BOARD, "go_to", "back", "quit", "confirm")


def check_screen_ways(game: Game, plan: Plan, findings: Findings) -> None:
    by_name = {screen.name: screen for screen in all_screens(needs_of(game, plan))}
    first = next(name for name in (screens.TITLE, screens.MENU, screens.GAME) if name in by_name)
    reached = [first]
    for name in reached:
        reached += {one for one in _ways_from(by_name[name]) if one in by_name} - set(reached)
    reached += [screens.LOADING] if game.levels else []
    hub = by_name[screens.MENU if screens.MENU in reached else first]
    for index, screen in enumerate(game.screens):
        path, items = ("screens", index), [item for _, item in items_in(screen)]
        has_board = any(isinstance(item, BoardArea) for item in items)
        if screen.name == screens.GAME and not has_board:
            fix = Fix(phrase("Add the board"), (*path, "items"), (*screen.items, BoardArea()))
            findings.error(path, phrase("The screen “Game” does not show the board."), fix=fix)
        elif screen.name == first and screens.GAME not in reached:
            said = phrase("No way leads from “{name}” to the game.", name=first)
            findings.error(path, said, fix=_adding(game, hub, Button(action="play")))
        elif screen.name not in reached and screens.GAME in reached:
            said = phrase("Nothing leads to the screen “{name}”.", name=screen.name)
            link = Button(action="go_to", target=screen.name)
            is_linked = screen.name not in (screens.CONFIRM, screens.RESULTS, screens.LOADING)
            findings.warn(path, said, fix=_adding(game, hub, link) if is_linked else None)
        elif not (has_board or screen.name == screens.LOADING or any(map(_leaves, items))):
            said = phrase("Nothing on the screen “{name}” leads anywhere else.", name=screen.name)
            findings.warn(path, said, fix=_adding(game, screen, Button(action="back")))
        elif screen.name == screens.CONFIRM and not any(map(_confirms, items)):
            said = phrase("The screen “Confirm” has no button that says yes.")
            findings.error(path, said, fix=_adding(game, screen, Button(action="confirm")))


def _leaves(item: object) -> bool:
    return isinstance(item, LevelChooser) or (isinstance(item, Button) and item.action in _LEAVING)


def _confirms(item: object) -> bool:
    return isinstance(item, Button) and item.action == "confirm"


def _ways_from(screen: Screen) -> Iterator[str | None]:
    for _, item in items_in(screen):
        if isinstance(item, BoardArea):
            yield from (screens.PAUSE, screens.RESULTS)
        elif isinstance(item, LevelChooser):
            yield screens.GAME
        elif isinstance(item, Button):
            yield screens.CONFIRM if item.asks else None
            yield screens.GAME if item.action in _TO_THE_BOARD else None
            yield {"go_to": item.target, "quit": screens.MENU}.get(item.action)


def _adding(game: Game, screen: Screen, button: Button) -> Fix:
    """A default screen becomes the designer's own."""
    longer = screen.model_copy(update={"items": (*screen.items, button)})
    own = [longer if one is screen else one for one in game.screens]
    said = phrase("Add a button to “{name}”", name=screen.name)
    return Fix(said, ("screens",), tuple(own if screen in game.screens else (*own, longer)))
