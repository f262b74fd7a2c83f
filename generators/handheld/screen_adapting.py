"""Changes a game's screens into those of a handheld."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generators.handheld.levels import Stock
from model import screens
from model.standard_screens import CAPTIONS
from runtime_player.messages import word_holder, word_name
from runtime_player.screens.design import Fixture, Saying, ScreenDesign, fixtures_in

STATUS_SORTS = ("heading", "text", "readout")
_GROUPS = ("row", "column", "pages")
_LEFT_OUT = ("share", "hint")
_LONGEST_STATUS = 60  # letters


def text(words: str, sort: str = "text") -> Fixture:
    return Fixture(0, sort, (), text=Saying((words,)))


def fact(name: str, sort: str = "text") -> Fixture:
    return Fixture(0, sort, (), text=Saying(("", name, "")))


def button(action: str, target: str = "", caption: str = "") -> Fixture:
    said = Saying((caption,)) if caption else None
    return Fixture(0, "button", (), style=action, name=target, text=said)


def adapted(stock: Stock) -> dict[str, ScreenDesign]:
    """There is always a Pause, and long instructions leave the Game screen for their own."""
    designs = {one.name: one for one in reversed(stock.screens.screens)}
    designs = dict(reversed(designs.items()))
    made = {name: replace(one, items=_kept(stock, one, one.items)) for name, one in designs.items()}
    for name in (screens.PLAYERS, screens.OPTIONS, screens.CONTROLS):
        if not _has_use(stock, "", button("go_to", name)):
            made.pop(name, None)
    made.pop(screens.LOADING, None)  # its levels are ready in its tables
    game = made[screens.GAME]
    about = [one for one in fixtures_in(game) if _is_about(one)]
    if about and screens.INSTRUCTIONS not in made:
        caption = CAPTIONS[screens.INSTRUCTIONS]
        items = (text(caption, "heading"), *about, button("back"))
        made[screens.INSTRUCTIONS] = ScreenDesign(screens.INSTRUCTIONS, items)
        link = button("go_to", screens.INSTRUCTIONS, caption)
        game = replace(game, items=(*without(game.items, about), link))
    boards = (one for one in fixtures_in(designs[screens.GAME]) if one.sort == "board")
    if any(one.style != "bare" for one in boards):
        game = replace(game, items=(*_shown_variables(stock, game), *game.items))
    made[screens.GAME] = game
    heading = fact("game title", "heading")
    made.setdefault(screens.PAUSE, ScreenDesign(screens.PAUSE, (heading, button("resume"))))
    return made


def leaves_of(holder: ScreenDesign | Fixture) -> list[Fixture]:
    return [one for one in fixtures_in(holder) if one.sort not in _GROUPS]


def without(fixtures: Iterable[Fixture], gone: Sequence[Fixture]) -> tuple[Fixture, ...]:
    """Groups that are left empty go too."""
    kept = (replace(one, items=without(one.items, gone)) for one in fixtures if one not in gone)
    return tuple(one for one in kept if one.items or one.sort not in _GROUPS)


def full_pause(
    stock: Stock, designs: dict[str, ScreenDesign], placed: Sequence[Fixture]
) -> ScreenDesign:
    """It takes all that has not been `placed` beside the board, and a way to restart and to seat
    bots.
    """
    pause, game = designs[screens.PAUSE], designs[screens.GAME]
    own = {_gist(one) for one in leaves_of(pause)} | {_gist(button("pause"))}
    moved = [one for one in leaves_of(game) if one not in placed and _gist(one) not in own]
    moved = [one for one in moved if one.sort != "heading" or _gist(one) != _TITLE]
    everything = [one for design in designs.values() for one in leaves_of(design)]
    buttons = _only(game.items, [one for one in moved if one.sort == "button"])
    if not any(one.style in ("play", "play_again") for one in (*leaves_of(pause), *moved, *placed)):
        buttons.append(button("play"))
    said = _only(game.items, [one for one in moved if one.sort in STATUS_SORTS])
    rest = _only(game.items, [one for one in moved if one.sort not in (*STATUS_SORTS, "button")])
    if len(stock.compiled.manifest.players) > 1 and "players" not in (o.sort for o in everything):
        rest.append(Fixture(0, "players", ()))
    items = list(pause.items)
    at = next((at for at, one in enumerate(items) if one.sort == "button"), len(items))
    items[at + 1 : at + 1] = buttons
    items[at:at] = said
    return replace(pause, items=(*items, *rest))


def _gist(fixture: Fixture) -> object:
    if fixture.sort == "button":
        return fixture.style, fixture.name
    return (
        fixture.sort,
        fixture.text and fixture.text.parts,
        fixture.value,
        fixture.seat,
        fixture.name,
    )


_TITLE = _gist(fact("game title", "heading"))


def _only(fixtures: Iterable[Fixture], wanted: Sequence[Fixture]) -> list[Fixture]:
    """They keep only those groups that have a condition."""
    found = []
    for one in fixtures:
        inside = _only(one.items, wanted)
        if one in wanted:
            found.append(one)
        elif inside:
            is_tested = one.shown is not None
            found += [replace(one, sort="column", items=tuple(inside))] if is_tested else inside
    return found


def _is_about(fixture: Fixture) -> bool:
    parts = fixture.text.parts if fixture.sort == "text" and fixture.text else ()
    return len(parts) == 1 and len(parts[0]) > _LONGEST_STATUS and fixture.shown is None


def _kept(stock: Stock, screen: ScreenDesign, fixtures: Iterable[Fixture]) -> tuple[Fixture, ...]:
    kept = (
        _owned(stock, replace(one, items=_kept(stock, screen, one.items)))
        for one in fixtures
        if _has_use(stock, screen.name, one)
    )
    return tuple(one for one in kept if one.items or one.sort not in _GROUPS)


def _owned(stock: Stock, fixture: Fixture) -> Fixture:
    """A player's name stands where the desktop has their badge."""
    parts = fixture.text.parts if fixture.text else ("",)
    is_plain = {"player name", "the result"}.isdisjoint(parts[1::2])
    if fixture.seat is None or len(stock.compiled.manifest.players) == 1 or not is_plain:
        return fixture
    named = ("", "player name", f": {parts[0]}" if any(parts) else "", *parts[1:])
    return replace(fixture, text=Saying(named))


def _has_use(stock: Stock, screen: str, fixture: Fixture) -> bool:
    """A handheld has no desktop to quit to, and always shows the prompt beside the board."""
    manifest, names = stock.compiled.manifest, [one.name for one in stock.screens.screens]
    has_hub = screens.MENU in names or screens.TITLE in names
    match fixture.sort, fixture.style:
        case "board" | "space", _:
            return False
        case "players", _:
            return len(manifest.players) > 1
        case "levels", _:
            return bool(stock.variety.levels)
        case "scores", _:
            return stock.screens.score is not None
        case "text", _ if screen == screens.GAME:
            return fixture.text != fact("the prompt").text
        case "column", "controls":
            return False
        case "button", "go_to" if fixture.name == screens.CONTROLS:
            return False
        case "button", "quit":
            return screen not in (screens.MENU, screens.TITLE) and has_hub
        case "button", "make":
            return any(move.name == fixture.name for move in manifest.moves)
        case "button", "go_to" if fixture.name == screens.PLAYERS:
            return len(manifest.players) > 1
        case "button", "go_to" if fixture.name == screens.OPTIONS:
            return any(one.lowest < one.highest for one in stock.variety.options)
        case "button", action:
            return action not in _LEFT_OUT
    return True


def _shown_variables(stock: Stock, game: ScreenDesign) -> Iterator[Fixture]:
    manifest = stock.compiled.manifest
    read = {one.value for one in fixtures_in(game) if one.sort == "readout"}
    shown = [one for one in manifest.values if one.shown and one.name not in read]
    for variable in shown:
        label = str(word_holder(manifest, variable))
        if variable.seat is not None and len({one.name for one in shown}) == 1:
            label = word_name(manifest.players[variable.seat])
        said = Saying((label[:1].upper() + label[1:],))
        yield Fixture(
            0, "readout", (), seat=variable.seat, text=said, style="number", value=variable.name
        )
