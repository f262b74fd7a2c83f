"""A scenario's boards as whole games, so that they are checked and edited like any set-up."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from model.cards import Call, Name, Number, Quote, Value
from model.cells import named_cell
from model.game import ANY_CELL, Game, Legend, Look, Packaging, Scenario, Setup, Token
from model.levels import at_level, first_level
from model.paths import Path, get_at, set_at
from model.seating import LEVEL, PLAYERS
from model.vocabulary.directions import COMPASS, offsets_on
from model.vocabulary.word import Sort

Plain = int | bool | str | tuple[int, int] | None
"""A value by name, as replays and positions have it."""

ANYTHING = Token(name=ANY_CELL, neutral=True, look=Look(shape="none", letter="?", colour="#7b8190"))
"""Stands on the cells of an expected board that may hold anything, while the board is edited."""

_NONE = {Sort.CELL: "nowhere", Sort.PLAYER: "nobody", Sort.KIND: "nothing"}


def without_scenarios(game: Game) -> Game:
    return game.model_copy(update={"scenarios": ()}) if game.scenarios else game


def only_rules(game: Game) -> Game:
    rest: dict[str, object] = {"scenarios": (), "screens": (), "base": None}
    # A library with no board is tried on the usual one, so that flag is a rule.
    rest["package"] = Packaging(library=game.package.library and game.board is None)
    if any(token.pixels for token in game.tokens):
        rest["tokens"] = tuple(token.model_copy(update={"pixels": None}) for token in game.tokens)
    has_more = any(getattr(game, field) != plain for field, plain in rest.items())
    return game.model_copy(update=rest) if has_more else game


def have_same_rules(one: Game, other: Game) -> bool:
    """Whether they differ in their scenarios, screens and pixels at most."""
    return one is other or only_rules(one) == only_rules(other)


def chosen_options(game: Game, scenario: Scenario) -> dict[str, int | bool | str]:
    """As they would be typed: `option_values` checks them."""
    names = {option.name for option in game.options}
    chosen: dict[str, int | bool | str] = {
        given.name: given.value.name if isinstance(given.value, Name) else given.value.value
        for given in scenario.values
        if given.name in names and isinstance(given.value, Name | Number)
    }
    level: str | int | None = scenario.level
    if level is None and scenario.setup is not None and first_level(game):
        level = 0
    seating = {LEVEL: level, PLAYERS: scenario.players}
    return chosen | {name: value for name, value in seating.items() if value is not None}


def staged(game: Game, scenario: Scenario) -> Game:
    """The game at the scenario's level and with its options, which may size the board."""
    game = without_scenarios(game)
    if scenario.level is not None:
        named = (at for at, level in enumerate(game.levels) if level.name == scenario.level)
        game = next((at_level(game, at) for at in named), game)
    elif scenario.setup is None and first_level(game):
        game = at_level(game, 0)
    values = {given.name: given.value for given in scenario.values}
    for index, option in enumerate(game.options):
        if option.name in values:
            game = set_at(game, ("options", index, "value"), values[option.name])
    return game


def board_paths(game: Game) -> Iterator[Path]:
    """Of each scenario's set-up, and of the boards that it expects."""
    for index, scenario in enumerate(game.scenarios):
        if scenario.setup is not None:
            yield "scenarios", index, "setup"
        for at, line in enumerate(scenario.lines):
            if isinstance(line, Setup):
                yield "scenarios", index, "lines", at


def at_board(game: Game, path: Path) -> Game:
    """The game with that board for its set-up. A scenario with none of its own has the game's."""
    alone = staged(game, get_at(game, path[:2]))
    setup: Setup = get_at(game, path) or alone.setup
    if path[2] != "lines" or any(legend.symbol == ANY_CELL for legend in setup.legend):
        return alone.model_copy(update={"setup": setup})
    legend = (*setup.legend, Legend(symbol=ANY_CELL, token=ANYTHING.name))
    setup = setup.model_copy(update={"legend": legend})
    return alone.model_copy(update={"setup": setup, "tokens": (*alone.tokens, ANYTHING)})


def with_board(game: Game, path: Path, setup: Setup) -> Game:
    """Takes back the set-up of a game from `at_board`."""
    wild = {one.symbol for one in setup.legend if one.token == ANYTHING.name}
    if path[2] == "lines" and wild:
        swaps = dict.fromkeys(wild, ANY_CELL)
        rows = tuple(
            set_at(row, ("symbols",), tuple(swaps.get(one, one) for one in row.symbols))
            for row in setup.rows
        )
        legend = tuple(one for one in setup.legend if one.symbol not in wild)
        setup = setup.model_copy(update={"rows": rows, "legend": legend})
    return set_at(game, path, setup)


def with_boards(game: Game, change: Callable[[Path], Setup]) -> Game:
    for path in list(board_paths(game)):
        game = with_board(game, path, change(path))
    return game


def plain_value(value: Value, sort: Sort, shape: str) -> Plain:
    """Raises ValueError for one that must be worked out. Names are not looked up."""
    match value, sort:
        case Number(value=number), Sort.NUMBER:
            return number
        case Name(name="yes" | "no" as flag), Sort.FLAG:
            return flag == "yes"
        case Name(name=name), Sort.DIRECTION if name in COMPASS:
            return offsets_on(shape)[name][0]
        case Call(word="offset", args=(Number(value=right), Number(value=up))), Sort.DIRECTION:
            return right, up
        case Name(name=name), _ if name == _NONE.get(sort):
            return None
        case Name(name=name), Sort.CELL if named_cell(name):
            return name
        case Name(name=name), Sort.PLAYER | Sort.KIND | Sort.CHOICE:
            return name
        case Quote(), Sort.TEXT:
            return value.plain
    raise ValueError(value)


def written_value(plain: Plain, sort: Sort, shape: str) -> Value:
    """The reverse of `plain_value`."""
    if isinstance(plain, bool):
        return Name(name="yes" if plain else "no")
    if isinstance(plain, int):
        return Number(value=plain)
    if isinstance(plain, str) and sort is Sort.TEXT:
        return Quote.of(plain)
    if isinstance(plain, tuple):
        with suppress(StopIteration):
            return Name(name=next(one for one in COMPASS if offsets_on(shape)[one] == (plain,)))
        return Call(word="offset", args=tuple(Number(value=steps) for steps in plain))
    return Name(name=_NONE.get(sort, "") if plain is None else plain)


def listed(value: Value) -> tuple[Value, ...]:
    """One thing will do where several are wanted."""
    return value.args if isinstance(value, Call) and value.word == "[]" else (value,)
