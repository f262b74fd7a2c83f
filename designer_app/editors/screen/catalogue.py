"""The items that a screen can have, as the palette offers them and the list names them."""

from collections.abc import Callable
from typing import NamedTuple

from model import screens
from model.cards import Blank, Name, Number
from model.edits import label
from model.game import EMPTY_CELL, Game, Row
from model.screens import Button, Readout, ReadoutStyle, ScreenItem
from model.standard_screens import CAPTIONS
from model.text.values import write_value
from model.validation import analyse
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.screens.sayings import BUTTON_TEXTS


class Sort(NamedTuple):
    name: Phrase
    icon: str
    about: Phrase
    make: Callable[[Game], ScreenItem]


def _readout(style: ReadoutStyle) -> Callable[[Game], Readout]:
    """It starts with the game's first number, if there is one."""

    def make(game: Game) -> Readout:
        known = analyse(game).plan.variables.values()
        kept = (one.part for one in known if one.sort == "number" and one.home in _SHOWN_HOMES)
        first = min(kept, key=lambda variable: not variable.shown, default=None)
        if first is None:
            return Readout(value=Blank(sort="number"), style=style)
        name = label(first.name).replace("{", "{{").replace("}", "}}")
        most = Number(value=first.highest) if first.highest and style != "number" else None
        text = name[:1].upper() + name[1:]
        return Readout(text=text, value=Name(name=first.name), style=style, most=most)

    return make


def new_page() -> screens.ScreenColumn:
    return screens.ScreenColumn(items=(screens.Text(text=tr("Say one thing about the game.")),))


_SHOWN_HOMES = ("game", "player")
SORTS: dict[object, Sort] = {
    screens.Heading: Sort(
        phrase("Heading"), "format-header-1", phrase("Large words."),
        lambda _: screens.Heading(text=tr("Heading")),
    ),
    screens.Text: Sort(
        phrase("Text"), "text", phrase("Words, which can have values in them."),
        lambda _: screens.Text(text=tr("Some words")),
    ),
    screens.Illustration: Sort(
        phrase("Picture"), "dots-grid", phrase("A small grid, painted with the game’s tokens."),
        lambda _: screens.Illustration(rows=(Row(symbols=(EMPTY_CELL,) * 5),) * 2),
    ),
    screens.ScreenImage: Sort(
        phrase("Image"), "image-outline", phrase("An image from a file, such as a logo."),
        lambda _: screens.ScreenImage(),
    ),
    "number": Sort(
        phrase("Number"), "numeric", phrase("A value, such as the score."), _readout("number"),
    ),
    "bar": Sort(
        phrase("Bar"), "gauge", phrase("A bar that fills as a number rises."), _readout("bar"),
    ),
    "countdown": Sort(
        phrase("Countdown"), "timer-sand", phrase("A number and a bar that runs out."),
        _readout("countdown"),
    ),
    Button: Sort(
        phrase("Button"), "gesture-tap-button",
        phrase("Goes to a screen, starts play, or makes a move."), lambda _: Button(),
    ),
    screens.BoardArea: Sort(
        phrase("Board"), "checkerboard", phrase("The game itself. It goes on while it is shown."),
        lambda _: screens.BoardArea(),
    ),
    screens.OptionChooser: Sort(
        phrase("Option"), "tune-variant", phrase("Lets players set the game’s options."),
        lambda _: screens.OptionChooser(),
    ),
    screens.PlayerChooser: Sort(
        phrase("Players"), "account-multiple-outline",
        phrase("How many play, their names, and whether each is a person or a bot."),
        lambda _: screens.PlayerChooser(),
    ),
    screens.LevelChooser: Sort(
        phrase("Levels"), "stairs", phrase("The levels, with a tick on those that are solved."),
        lambda _: screens.LevelChooser(),
    ),
    screens.ControlsChooser: Sort(
        phrase("Controls"), "gamepad-variant-outline",
        phrase("Lets players choose their own keys and buttons."),
        lambda _: screens.ControlsChooser(),
    ),
    screens.BestScores: Sort(
        phrase("Best scores"), "trophy-outline",
        phrase("The best scores for the level and the options that are chosen."),
        lambda _: screens.BestScores(),
    ),
    screens.Pages: Sort(
        phrase("Pages"), "book-open-page-variant-outline",
        phrase("Pages that players turn, such as instructions."),
        lambda _: screens.Pages(items=(new_page(), new_page())),
    ),
    screens.ScreenRow: Sort(
        phrase("Row"), "view-column-outline", phrase("Holds items side by side."),
        lambda _: screens.ScreenRow(),
    ),
    screens.ScreenColumn: Sort(
        phrase("Column"), "view-agenda-outline", phrase("Holds items one under another."),
        lambda _: screens.ScreenColumn(),
    ),
    screens.Space: Sort(
        phrase("Space"), "arrow-expand-vertical",
        phrase("Takes the room that is left, and so pushes its neighbours apart."),
        lambda _: screens.Space(),
    ),
}  # fmt: skip


def sort_of(item: ScreenItem) -> Sort:
    return SORTS[item.style if isinstance(item, Readout) else type(item)]


def usual_text(button: Button) -> str:
    target = button.target or ""
    caption = CAPTIONS.get(target) if button.action == "go_to" else None
    return say(Phrase(caption)) if caption else label(target) or say(BUTTON_TEXTS[button.action])


def name_of(item: ScreenItem) -> str:
    """What tells it from others of its sort, if anything does."""
    own = getattr(item, "text", "")
    match item:
        case Button():
            own = own or usual_text(item)
        case Readout() if not isinstance(item.value, Blank):
            own = own or write_value(item.value)
        case screens.ScreenImage():
            own = item.image
        case screens.OptionChooser():
            own = own or label(item.option or "")
    return own or say(sort_of(item).name)
