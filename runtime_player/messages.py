"""The words for the console's messages."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce

from model.wording import Phrase, phrase
from runtime_player.console.scene import Message
from runtime_player.kernel.rules import DECLINE, NOTHING, Fault
from runtime_player.manifest import Manifest, PileInfo, Sort, ValueInfo
from runtime_player.notation import name_of_cell, named_value

# The name of a gap says what the label's first value is: a seat, a set of seats as bits, a number,
# an ending or a source. STOPPED, VALUE, CHOICE and hints are put together by `word_label`.
MESSAGES = {
    Message.TO_MOVE: phrase("{player} to move"),
    Message.MOVES_AGAIN: phrase("{player} to move again"),
    Message.YOUR_TURN: phrase("Your turn · move {number}"),
    Message.BOT_TURN: phrase("Bot’s turn · move {number}"),
    Message.PLAYING: phrase("Playing"),
    Message.PAUSED: phrase("Paused"),
    Message.READY: phrase("Ready"),
    Message.PRESS_TO_PLAY: phrase("Press an arrow key to play"),
    Message.PRESS_OWN_KEYS: phrase("Press a key to play: {keys}"),
    Message.HAND_OVER: phrase("Pass the screen to {player}"),
    Message.WON: phrase("{players} won"),
    Message.LOST: phrase("{players} lost"),
    Message.DREW: phrase("Draw"),
    Message.TIED: phrase("Draw for {players}"),
    Message.REASON: phrase("{ending}"),
    Message.CULPRIT: phrase("It happened in “{source}”."),
    Message.CULPRITS: phrase("“{source}” and “{other}” keep changing the game in turn."),
    Message.DECLINE: phrase("Done"),
    Message.CANCEL: phrase("Cancel"),
    Message.PLAY: phrase("Play"),
    Message.PAUSE: phrase("Pause"),
    Message.REVEAL: phrase("Show what {player} may see"),
    Message.OUT: phrase("{player} is out"),
    Message.MISSES: phrase("{player} misses the next turn"),
    Message.SEEKING_HINT: phrase("Looking for a good move…"),
    Message.HINT: phrase("Hint: {move}"),
    Message.WINNING_HINT: phrase("Hint: {move} leads to a sure win"),
    Message.IDLE_HINT: phrase("Hint: do nothing for now"),
}

FAULTS = {
    Fault.STUCK: phrase("{player} cannot move, and no ending applies"),
    Fault.ENDLESS: phrase("This turn never finishes"),
    Fault.OUT_OF_RANGE: phrase("A number grew too large"),
    Fault.DIVIDED_BY_ZERO: phrase("A number was divided by zero"),
    Fault.PILE_FULL: phrase("A pile is full"),
    Fault.TOO_MANY_EVENTS: phrase("Too many things happened at once"),
    Fault.TOO_MANY_FOLLOW_UPS: phrase("Too many follow-up moves are waiting"),
    Fault.NO_LUCK: phrase("No luck ever meets the condition of a “try” card"),
    Fault.TOO_MANY_MOVES: phrase("There are too many moves to choose from"),
}

COMPASS = {
    (0, 1): phrase("north"),
    (1, 1): phrase("north-east"),
    (1, 0): phrase("east"),
    (1, -1): phrase("south-east"),
    (0, -1): phrase("south"),
    (-1, -1): phrase("south-west"),
    (-1, 0): phrase("west"),
    (-1, 1): phrase("north-west"),
}

# A hex board's rows slide, so these four lie elsewhere on its lattice.
_ON_HEX = {(0, 1): (-1, 2), (0, -1): (1, -2), (1, 1): (0, 1), (-1, -1): (0, -1)}
_HEX_COMPASS = {_ON_HEX.get(way, way): name for way, name in COMPASS.items()}

TERMS = {
    "yes": phrase("yes"),
    "no": phrase("no"),
    "no cell": phrase("nowhere"),
    "no player": phrase("nobody"),
    "no free": phrase("no token"),
    "no kind": phrase("nothing"),
    "no choice": phrase("none"),
    "offset": phrase("{columns} east, {rows} north"),
    "list": phrase("{first}, {second}"),
    "and": phrase("{first} and {second}"),
    "owned": phrase("{name} of {player}"),
    "value": phrase("{name}: {value}"),
    "choice": phrase("{move}: {picks}"),
    "keys": phrase("{keys} for {player}"),
    "clicked": phrase("{cells}, then {move}"),
}

Steering = Mapping[int, Phrase | str]
"""By pad, the keys for its directions, where they are not the usual ones."""

# By pad, as in bindings.py.
OWN_KEYS = (
    phrase("arrows for {player}"),
    phrase("W\xa0A\xa0S\xa0D for {player}"),
    phrase("I\xa0J\xa0K\xa0L for {player}"),
    phrase("T\xa0F\xa0G\xa0H for {player}"),
)


def compass_of(manifest: Manifest) -> dict[tuple[int, int], Phrase]:
    return _HEX_COMPASS if manifest.is_hex else COMPASS


def word_label(
    manifest: Manifest,
    message: Message,
    values: Sequence[int],
    hinted: Sequence[int] = (),
    steering: Mapping[int, Phrase | str] = {},
) -> Phrase:
    """`hinted` are the cells that are marked as a hint."""
    first, second = values[:2]
    if message == Message.PRESS_TO_PLAY and 0 in steering:
        return with_values(MESSAGES[Message.PRESS_OWN_KEYS], keys=steering[0])
    if message in (Message.HINT, Message.WINNING_HINT):
        return with_values(MESSAGES[message], move=_word_hint(manifest, first, values[2:], hinted))
    if message == Message.STOPPED:
        return word_fault(manifest, Fault(first), second)
    if message == Message.SAID:
        return word_saying(manifest, values)
    if message == Message.VALUE:
        return word_variable(manifest, manifest.values[first], second)
    if message == Message.CHOICE:
        return _word_choice(manifest, first, values[2 : 2 + second])
    said = MESSAGES[message]
    if "{player}" in said.text:
        return with_values(said, player=word_value(manifest, "player", first))
    if "{players}" in said.text:
        *others, last = _players_among(manifest, first)
        players = (
            with_values(TERMS["and"], first=word_list(others), second=last) if others else last
        )
        return with_values(said, players=players)
    if "{keys}" in said.text:
        pads = enumerate(zip(OWN_KEYS, _players_among(manifest, first), strict=False))
        keys = (
            with_values(TERMS["keys"], keys=steering[pad], player=name)
            if pad in steering
            else with_values(usual, player=name)
            for pad, (usual, name) in pads
        )
        return with_values(said, keys=word_list(keys))
    if "{ending}" in said.text:
        return with_values(said, ending=word_name(manifest.endings[first]))
    if "{source}" in said.text:
        source, other = (word_name(manifest.sources[index]) for index in (first, second))
        return with_values(said, source=source, other=other)
    return with_values(said, number=first)


def word_saying(manifest: Manifest, numbers: Sequence[int]) -> Phrase:
    """A designer's words are values of the phrase, so they are never translated."""
    saying = manifest.sayings[numbers[0]]
    said: Phrase | str = saying.words[0]
    for sort, value, words in zip(saying.sorts, numbers[1:], saying.words[1:], strict=False):
        said = phrase(
            "{first}{value}{words}",
            first=said,
            value=word_value(manifest, sort, value),
            words=words,
        )
    return phrase("{text}", text=said)


def word_variable(manifest: Manifest, variable: ValueInfo, value: int) -> Phrase:
    """A timer that is not running keeps its place, so that nothing jumps when it starts."""
    is_idle = variable.is_timer and value <= 0
    said = "\N{EN DASH}" if is_idle else word_value(manifest, variable.sort, value)
    return with_values(TERMS["value"], name=word_holder(manifest, variable), value=said)


def word_fault(manifest: Manifest, fault: Fault, current: int) -> Phrase:
    return with_values(FAULTS[fault], player=word_value(manifest, "player", current))


def word_name(name: str) -> str:
    return name.replace("_", " ")


def is_sealed(manifest: Manifest, name: str | None) -> bool:
    return any(move.is_sealed and move.name == name for move in manifest.moves)


def word_sealed(manifest: Manifest, name: str) -> Phrase:
    """Where there are several moves to choose among unseen, even the name is a secret."""
    is_alone = all(move.name == name for move in manifest.moves if move.is_sealed)
    return phrase("{move}", move=word_name(name)) if is_alone else phrase("Chooses")


def word_holder(manifest: Manifest, holder: ValueInfo | PileInfo) -> Phrase | str:
    """The name of a variable or a pile, and whose it is."""
    if holder.seat is None:
        return word_name(holder.name)
    player = word_name(manifest.players[holder.seat])
    return with_values(TERMS["owned"], name=word_name(holder.name), player=player)


def word_value(manifest: Manifest, sort: Sort, value: int) -> Phrase | str:
    if sort == "text":
        return manifest.texts[value]
    named = named_value(manifest, sort, value)
    if isinstance(named, tuple):
        return compass_of(manifest).get(named) or with_values(
            TERMS["offset"], columns=named[0], rows=named[1]
        )
    if isinstance(named, bool):
        return TERMS["yes" if named else "no"]
    return TERMS[f"no {sort}"] if named is None else word_name(str(named))


def _players_among(manifest: Manifest, seats: int) -> list[str]:
    return [word_name(name) for seat, name in enumerate(manifest.players) if seats >> seat & 1]


def _word_choice(manifest: Manifest, number: int, values: Sequence[int]) -> Phrase:
    """Picked cells are left out: the player has clicked them."""
    move = manifest.moves[number]
    picks = [
        word_value(manifest, pick.sort, value)
        for pick, value in zip(move.picks, values, strict=False)
        if pick.sort != "cell"
    ]
    if picks and move.is_answer:
        return phrase("{text}", text=picks[0])
    if not picks:
        return phrase("{move}", move=word_name(move.name))
    return with_values(TERMS["choice"], move=word_name(move.name), picks=word_list(picks))


def _word_hint(
    manifest: Manifest, number: int, values: Sequence[int], hinted: Sequence[int]
) -> Phrase | str:
    cells = "-".join(name_of_cell(manifest, cell) for cell in hinted)
    if number == NOTHING:
        return cells
    if number == DECLINE:
        return MESSAGES[Message.DECLINE]
    move = _word_choice(manifest, number, values)
    return with_values(TERMS["clicked"], cells=cells, move=move) if cells else move


def word_list(items: Iterable[Phrase | str]) -> Phrase | str:
    return reduce(
        lambda first, second: with_values(TERMS["list"], first=first, second=second), items
    )


def with_values(said: Phrase, **values: object) -> Phrase:
    return Phrase(said.text, tuple(values.items()))
