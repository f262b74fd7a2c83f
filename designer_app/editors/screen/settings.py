"""What can be set on each sort of item, and on the screen itself."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.editors.cards.popups import on_screen, passing_menu
from designer_app.editors.screen.catalogue import usual_text
from designer_app.editors.screen.item_form import ItemForm
from designer_app.editors.screen.picture_painter import PicturePainter
from designer_app.widgets.buttons import button, icon_button, menu_item
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ParagraphsField, TextField
from designer_app.widgets.image_field import ImageField
from designer_app.widgets.layouts import STRETCH, row
from designer_app.widgets.segmented import Segmented
from designer_app.widgets.switch import Switch
from model import screens
from model.cards import Blank, Name, Number
from model.default_screens import screens_of
from model.edits import label
from model.game import Game
from model.screens import FACTS, STANDARD_SCREENS, ButtonAction
from model.validation import analyse
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

_ACTIONS: dict[ButtonAction, Phrase] = {
    "go_to": phrase("Goes to a screen"),
    "back": phrase("Goes back"),
    "play": phrase("Starts a new game"),
    "resume": phrase("Continues the game"),
    "play_again": phrase("Plays again"),
    "next_level": phrase("Starts the next level"),
    "take_back": phrase("Takes a move back"),
    "hint": phrase("Gives a hint"),
    "pause": phrase("Pauses"),
    "make": phrase("Makes a move"),
    "share": phrase("Copies the result"),
    "quit": phrase("Quits"),
    "confirm": phrase("Answers yes"),
}


def fill_form(form: ItemForm, ground: str) -> None:
    """`ground` is the colour that the screen has if it is given none."""
    item = form.part
    match item:
        case screens.Screen():
            _backdrop(form, ground)
            return
        case screens.Heading() | screens.Text():
            _words(form)
        case screens.Readout():
            _readout(form)
        case screens.ScreenImage():
            _image(form, tr("File"), tr("Choose an image"), "image", "")
        case screens.Illustration():
            painter = PicturePainter(form.scope, form.within)
            form.add("", painter)
            form.follow(painter.refresh)
            form.first = painter.cells
        case screens.Button():
            _button(form)
        case screens.OptionChooser():
            _option(form)
        case screens.BoardArea():
            form.add("", form.bind(Switch(tr("Without the banner and values")), "bare"))
        case screens.LevelChooser():
            form.note(tr("The game has no levels yet."), lambda: not form.scope.game.levels)
    if isinstance(item, screens.Personal):
        _whose(form)
    form.add("", *form.optional_slot(tr("Shown only while"), "shown", Blank(sort="flag")))


def _backdrop(form: ItemForm, ground: str) -> None:
    name = tr("Background colour")
    swatch = ColourButton(name)
    swatch.edited.connect(lambda colour: form.change(name, colour=colour))
    usual = icon_button(
        tr("Use the usual colour"), "close", partial(form.change, name, colour=None)
    )
    form.add(name, row(swatch, usual, STRETCH, gap=2))
    form.follow(lambda: swatch.set_value(form.part.colour or ground))
    form.follow(lambda: usual.setVisible(form.part.colour is not None))
    _image(form, tr("Background picture"), tr("Choose a background picture"), "background", None)


def _image(form: ItemForm, name: str, title: str, field: str, empty: str | None) -> None:
    image = ImageField(form.scope.document, title, tr("Remove the picture"))
    image.edited.connect(lambda file: form.scope.set(title, (*form.within, field), file or empty))
    form.add(name, image)
    form.note(tr("Or drop a file on the preview."))
    form.follow(lambda: image.set_value(getattr(form.part, field)))


def _words(form: ItemForm) -> None:
    field = ParagraphsField(tr("Words"))
    field.setFixedHeight(56 if isinstance(form.part, screens.Heading) else 92)
    field.edited.connect(lambda lines: form.change(tr("Words"), merges=True, text=" ".join(lines)))

    def show() -> None:
        if " ".join(field.value()) != form.part.text:
            field.set_value([form.part.text])

    def insert(name: str) -> None:
        field.insertPlainText(f"{{{name}}}")
        field.setFocus()

    def offer(beside: QWidget) -> None:
        menu = passing_menu(beside)
        for names in (_values(form.scope.game), FACTS):
            menu.addSeparator()
            for name in names:
                menu_item(menu, label(name), partial(insert, name))
        menu.popup(on_screen(beside).bottomLeft())

    adding = button(tr("Put in a value"), lambda: offer(adding), "code-braces", "dashed")
    form.add(tr("Words"), field, row(adding, STRETCH))
    form.follow(show)


def _values(game: Game) -> list[str]:
    kept = analyse(game).plan.variables.values()
    names = [one.part.name for one in kept if one.home in ("game", "player")]
    return [*names, *(option.name for option in game.options)]


def _readout(form: ItemForm) -> None:
    form.add(tr("Label"), form.bind(TextField(tr("Label"), tr("None")), "text"))
    form.add(tr("Value"), form.slot(tr("Value"), "value"))
    if form.scope.screen.name == screens.LOADING:
        loaded = Name(name=screens.LEVEL_LOADED)
        offer = button(tr("Show the loading"), lambda: form.change(tr("Value"), value=loaded))
        form.add("", row(offer, STRETCH), when=lambda: form.part.value != loaded)
    styles = {"number": tr("Number"), "bar": tr("Bar"), "countdown": tr("Countdown")}
    form.add("", form.bind(Segmented(tr("Shown as"), styles), "style"))
    most = form.optional_slot(tr("Full at"), "most", Number(value=100))
    form.add("", *most, when=lambda: form.part.style != "number" or form.part.most)
    form.add("", form.bind(Switch(tr("Blinks when it rises")), "blinks"))


def _button(form: ItemForm) -> None:
    def targets(action: str) -> list[str]:
        game = form.scope.game
        if action == "go_to":
            names = dict.fromkeys((*(one.name for one in screens_of(game)), *STANDARD_SCREENS))
            return [name for name in names if name != form.scope.screen.name]
        return [move.name for move in game.moves] if action == "make" else []

    def actions() -> Iterator[tuple[object, str]]:
        may_confirm = form.scope.screen.name == screens.CONFIRM or form.part.action == "confirm"
        for action, text in _ACTIONS.items():
            if may_confirm or action != "confirm":
                yield action, say(text)

    def with_action(action: str) -> dict[str, object]:
        is_same = action == form.part.action
        return {} if is_same else {"action": action, "target": next(iter(targets(action)), None)}

    text = form.bind(TextField(tr("Words")), "text", None)
    form.add(tr("Words"), text)
    form.follow(lambda: text.setPlaceholderText(usual_text(form.part)))
    form.add(
        tr("What it does"),
        form.choice(tr("What it does"), actions, lambda: form.part.action, with_action),
    )
    target = form.choice(
        tr("Screen or move"),
        lambda: ((name, label(name)) for name in targets(form.part.action)),
        lambda: form.part.target,
        lambda name: {"target": name},
    )
    form.add("", target, when=lambda: targets(form.part.action))
    asks = TextField(tr("First asks"), tr("Nothing"))
    form.add(tr("First asks"), form.bind(asks, "asks", None))


def _option(form: ItemForm) -> None:
    def options() -> list[tuple[object, str]]:
        own = ((one.name, label(one.name)) for one in form.scope.game.options)
        return [(None, tr("All of them")), *own]

    which = form.choice(tr("Option"), options, lambda: form.part.option, lambda it: {"option": it})
    form.add(tr("Option"), which)
    form.note(tr("The game has no options yet."), lambda: not form.scope.game.options)
    text = form.bind(TextField(tr("Label"), tr("Its name")), "text", None)
    form.add(tr("Label"), text, when=lambda: form.part.option or form.part.text)


def _whose(form: ItemForm) -> None:
    def choices() -> Iterator[tuple[object, str]]:
        yield (None, False), tr("Whoever is playing")
        yield (None, True), tr("Each player")
        yield from (((one.name, False), label(one.name)) for one in form.scope.game.players)

    def read() -> tuple[str | None, bool]:
        return (None, True) if form.part.each_player else (form.part.player, False)

    box = form.choice(
        tr("Whose values"),
        choices,
        read,
        lambda whose: {"player": whose[0], "each_player": whose[1]},
    )
    form.add(tr("Whose values"), box, when=lambda: form.scope.game.players[1:] or any(read()))
