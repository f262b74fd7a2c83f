"""The screens that a game has unless its designer makes others."""

from collections.abc import Callable, Iterator

from model import screens
from model.cards import Name, Number
from model.game import Legend, Look, Row, Variable
from model.screen_needs import MOVES_MADE, ScreenNeeds
from model.screens import (
    BestScores,
    BoardArea,
    Button,
    ControlsChooser,
    Heading,
    Illustration,
    LevelChooser,
    OptionChooser,
    Pages,
    PlayerChooser,
    Readout,
    Screen,
    ScreenColumn,
    ScreenItem,
    ScreenRow,
    Space,
    Text,
)
from model.wording import label, phrase

CAPTIONS = {
    screens.TITLE: phrase("Title").text,
    screens.MENU: phrase("Menu").text,
    screens.OPTIONS: phrase("Options").text,
    screens.PLAYERS: phrase("Who is playing").text,
    screens.INSTRUCTIONS: phrase("How to play").text,
    screens.LEVELS: phrase("Levels").text,
    screens.GAME: phrase("Play").text,
    screens.PAUSE: phrase("Paused").text,
    screens.CONFIRM: phrase("Are you sure?").text,
    screens.RESULTS: phrase("Results").text,
    screens.SCORES: phrase("Best scores").text,
    screens.CONTROLS: phrase("Controls").text,
    screens.LOADING: phrase("Loading").text,
}
_SAYINGS = {
    "start": phrase("Start").text,
    "no": phrase("No").text,
    "restart": phrase("Restart").text,
    "new": phrase("New game").text,
    "give up": phrase("Give up this game?").text,
    "quit": phrase("End this game?").text,
    "score": phrase("Score: {the score}").text,
    "best": phrase("Best: {best score}").text,
    "moves": phrase("Moves: {moves made}").text,
    "time": phrase("Time: {time played}").text,
    "rank": phrase("Number {the rank} among the best scores").text,
}
STOCK_TEXTS = frozenset((*CAPTIONS.values(), *_SAYINGS.values()))
"""They are translated, also on a screen that a designer has made their own."""

_PAGE_LENGTH = 420  # characters
_LONGEST_NOTE_IN_PLAY = 120
_MOST_PARADED = 7
_SCENERY = ("trail", "block")  # shapes
_BACK = Button(action="back")
_Items = Iterator[ScreenItem]


def standard_screen(needs: ScreenNeeds, name: str) -> Screen:
    return Screen(name=name, items=tuple(_MAKERS[name](needs)))


def all_screens(needs: ScreenNeeds) -> tuple[Screen, ...]:
    """The standard ones in their order, then the designer's others."""
    own = {screen.name: screen for screen in reversed(needs.game.screens)}
    standard = (own.get(name) or standard_screen(needs, name) for name in needs.names)
    return (*standard, *(one for one in needs.game.screens if one.name not in needs.names))


def _links(needs: ScreenNeeds, *names: str) -> list[ScreenItem]:
    return [Button(action="go_to", target=name) for name in names if name in needs.names]


def _row(*items: ScreenItem) -> ScreenRow:
    return ScreenRow(items=items)


def _play(needs: ScreenNeeds, text: str | None = None) -> Button:
    return Button(action="play", text=text, asks=_SAYINGS["give up"] if needs.is_long else None)


def _masthead(needs: ScreenNeeds) -> _Items:
    """The title, over a parade of the tokens."""
    game = needs.game
    yield Heading(text="{game title}")
    seats = [player.name for player in game.players if not player.optional]
    parents = {token.extends for token in game.tokens}
    tokens = [
        token
        for token in game.tokens
        if (token.name not in parents or token.look != Look()) and token.look.shape not in _SCENERY
    ][:_MOST_PARADED]
    legend = tuple(
        Legend(
            symbol="abcdefg"[at],
            token=token.name,
            owner=None if token.neutral else token.owner or seats[at % len(seats)],
        )
        for at, token in enumerate(tokens)
    )
    if legend:
        yield Illustration(rows=(Row(symbols=tuple(one.symbol for one in legend)),), legend=legend)


def _title(needs: ScreenNeeds) -> _Items:
    yield from _masthead(needs)
    after = screens.MENU if screens.MENU in needs.names else screens.GAME
    yield Button(action="go_to", target=after, text=_SAYINGS["start"])


def _menu(needs: ScreenNeeds) -> _Items:
    yield from _masthead(needs)
    if needs.game.levels:
        yield Text(text="{level name}")
    yield from (Button(action="resume"), _play(needs))
    yield from _links(needs, screens.LEVELS, screens.PLAYERS, screens.OPTIONS, screens.CONTROLS)
    yield from _links(needs, screens.INSTRUCTIONS, screens.SCORES)
    yield Button(action="quit")


def _chooser(name: str, chooser: ScreenItem, *, plays: bool) -> Callable[[ScreenNeeds], _Items]:
    def items(needs: ScreenNeeds) -> _Items:
        yield from (Heading(text=CAPTIONS[name]), chooser)
        yield _row(_BACK, _play(needs)) if plays else _BACK

    return items


def _about(needs: ScreenNeeds) -> list[Text]:
    written = (paragraph.text for paragraph in needs.game.cover.about)
    return [Text(text=text.replace("{", "{{").replace("}", "}}")) for text in written]


def _instructions(needs: ScreenNeeds) -> _Items:
    pages: list[list[Text]] = []
    for text in _about(needs):
        if not pages or sum(len(one.text) for one in (*pages[-1], text)) > _PAGE_LENGTH:
            pages.append([])
        pages[-1].append(text)
    yield Heading(text=CAPTIONS[screens.INSTRUCTIONS])
    if len(pages) > 1:
        yield Pages(items=tuple(ScreenColumn(items=tuple(page)) for page in pages))
    else:
        yield from _about(needs)
    yield _BACK


def _readout(needs: ScreenNeeds, variable: Variable) -> Readout:
    name = label(variable.name).replace("{", "{{").replace("}", "}}")
    is_each = variable.each_player and len(needs.game.players) > 1
    text = name[:1].upper() + name[1:]
    readout = Readout(text=text, value=Name(name=variable.name), each_player=is_each)
    if variable.lowest == 0 and variable.highest:
        full = Number(value=variable.highest)
        return readout.model_copy(update={"style": "countdown", "most": full})
    return readout


def _game(needs: ScreenNeeds) -> _Items:
    game = needs.game
    has_rivals = len(game.players) > 1 and not game.cover.ticks
    if needs.is_plain:
        hint = (Button(action="hint"),) if has_rivals else ()
        links = _links(needs, screens.OPTIONS, screens.INSTRUCTIONS, screens.SCORES)
        links += _links(needs, screens.CONTROLS)
        side: tuple[ScreenItem, ...] = (
            Heading(text="{game title}"),
            PlayerChooser(),
            *(() if screens.INSTRUCTIONS in needs.names else _about(needs)),
            Space(),
            _row(*hint, Button(action="take_back"), _play(needs, _SAYINGS["new"])),
            *([_row(*links)] if links else ()),
        )
        yield _row(BoardArea(), ScreenColumn(items=side))
        return
    above: list[ScreenItem] = [Text(text="{level name}")] if game.levels else []
    above += [] if has_rivals else [_readout(needs, variable) for variable in needs.shown]
    if needs.scoring == MOVES_MADE:
        above.append(Text(text=_SAYINGS["moves"]))
    if needs.scoring:
        above.append(Text(text=_SAYINGS["best"]))
    if above:
        yield _row(*above)
    yield BoardArea(bare=not has_rivals)
    notes = [sum(len(paragraph.text) for paragraph in level.about) for level in game.levels]
    if 0 < max(notes, default=0) <= _LONGEST_NOTE_IN_PLAY:
        yield Text(text="{level note}")
    below: list[ScreenItem] = [Button(action="hint")] if has_rivals else []
    below += [Text(text="{the prompt}"), Space()] if game.cover.ticks else []
    # Taking back would let a player try the luck again for a higher score.
    if not game.cover.ticks and (needs.scoring is None or needs.scoring.less_is_better):
        below += [Button(action="take_back"), _play(needs, _SAYINGS["restart"])]
    yield _row(*below, Button(action="pause"))


def _pause(needs: ScreenNeeds) -> _Items:
    yield Heading(text=CAPTIONS[screens.PAUSE])
    if needs.game.levels:
        yield from (Text(text="{level name}"), Text(text="{level note}"))
    yield from (Button(action="resume"), _play(needs, _SAYINGS["restart"]))
    yield from _links(needs, screens.LEVELS, screens.INSTRUCTIONS, screens.CONTROLS, screens.MENU)
    if needs.scoring and not needs.has_end:
        yield Button(action="quit", asks=_SAYINGS["quit"])


def _confirm(_: ScreenNeeds) -> _Items:
    yield Heading(text="{the question}")
    yield _row(Button(action="confirm"), Button(action="back", text=_SAYINGS["no"]))


def _results(needs: ScreenNeeds) -> _Items:
    game, scoring = needs.game, needs.scoring
    yield from (Heading(text="{the result}"), Text(text="{the reason}"))
    if game.levels:
        yield Text(text="{level name}")
    if needs.shown:
        yield _row(*(_readout(needs, variable) for variable in needs.shown))
    names = [Name(name=variable.name) for variable in needs.shown]
    said = ["score"] if scoring and scoring != MOVES_MADE and scoring.value not in names else []
    said += [] if game.cover.ticks or Name(name="moves") in names else ["moves"]
    said += ["time", "best"] if scoring else ["time"]
    yield _row(*(Text(text=_SAYINGS[name]) for name in said))
    if scoring:
        yield Text(text=_SAYINGS["rank"])
    if game.levels:
        yield Button(action="next_level")
    yield Button(action="play_again")
    yield _row(Button(action="share"), *_links(needs, screens.SCORES, screens.MENU))


def _loading(_: ScreenNeeds) -> _Items:
    yield from (Heading(text="{level name}"), Text(text="{level note}"))
    yield Readout(value=Name(name=screens.LEVEL_LOADED), style="bar")


_MAKERS: dict[str, Callable[[ScreenNeeds], _Items]] = {
    screens.TITLE: _title,
    screens.MENU: _menu,
    screens.OPTIONS: _chooser(screens.OPTIONS, OptionChooser(), plays=True),
    screens.PLAYERS: _chooser(screens.PLAYERS, PlayerChooser(), plays=True),
    screens.INSTRUCTIONS: _instructions,
    screens.LEVELS: _chooser(screens.LEVELS, LevelChooser(), plays=False),
    screens.GAME: _game,
    screens.PAUSE: _pause,
    screens.CONFIRM: _confirm,
    screens.RESULTS: _results,
    screens.SCORES: _chooser(screens.SCORES, BestScores(), plays=False),
    screens.LOADING: _loading,
    screens.CONTROLS: _chooser(screens.CONTROLS, ControlsChooser(), plays=False),
}
