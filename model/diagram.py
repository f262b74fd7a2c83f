"""The move diagram: a view of a token's uses of the library traits Stepper, Slider and Jumper."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Flag, auto
from math import gcd

from model.cards import Blank, Call, Card, Name, Number, Value
from model.edits import fresh_name, rename
from model.gaits import Aim, Gait, Reach, Ways, reach_of
from model.game import Board, BoardShape, Game, Move, Token, TraitUse, Use
from model.heritage import filled, gifts, included_traits
from model.paths import Path, append_at, get_at, set_at
from model.topology import topology_of
from model.validation import Analysis, analyse
from model.validation.structure import behaving_parts
from model.vocabulary.directions import DIRECTION_SETS, RELATIVE, Offset
from model.wording import Phrase, phrase

LIBRARY = "board_games"
_NONE = Name(name="no_directions")
_AIMS = (Aim.MOVE, Aim.CAPTURE)  # in the order of each trait's parameters and moves
_MOVES = {
    Gait.STEP: ("Step", "Capture"),
    Gait.SLIDE: ("Slide", "Strike"),
    Gait.JUMP: ("Hop", "Jump"),
}

Marks = dict[tuple[Gait, Offset], Aim]
"""By gait and way. The way of a jump leads to the token that is jumped over."""


class Symmetry(Flag):
    NONE = 0
    LEFT_RIGHT = auto()
    FRONT_BACK = auto()
    TURNS = auto()  # quarter turns, or sixths on a hex board


class CannotMark(Exception):
    def __init__(self, message: Phrase) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class OtherMove:
    """A move that the diagram does not set. It has marks if it is of a kind that they show.

    `trait` is the trait or the parent that gives it.
    """

    name: str
    trait: str | None
    path: Path
    marks: Marks


@dataclass(frozen=True)
class Diagram:
    """`locks` say why marks of some gait and aim cannot be changed here."""

    marks: Marks
    others: tuple[OtherMove, ...]
    locks: dict[tuple[Gait, Aim], Phrase]


def read_diagram(game: Game, index: int) -> Diagram:
    analysis, token = analyse(game), game.tokens[index]
    reaches = _reaches(analysis, index)
    marks: Marks = {}
    locks = {}
    for gait, (at, use) in _uses(game, token).items():
        for slot, (aim, name) in enumerate(zip(_AIMS, _MOVES[gait], strict=True)):
            if any(one.name == name for one in token.dropped):
                locks[gait, aim] = _dropped(name)
            elif _giver(analysis, token, name) != at:
                locks[gait, aim] = _replaced(gait, name)
            elif reach := reaches.pop(name, None):
                for way in reach.ways:
                    marks[gait, way] = marks.get((gait, way), Aim.NONE) | aim
            elif not isinstance(_argument(use, slot), Blank):
                locks[gait, aim] = _unreadable(gait)
    others = tuple(
        _other_move(analysis, index, name, reach)
        for name, reach in reaches.items()
        if reach is None or reach.ways
    )
    return Diagram(marks, others, locks)


def way_to(gait: Gait, square: Offset) -> Offset:
    """The way that a click on a square means: any square of a slide, either square of a jump."""
    steps = gcd(*square)
    if gait is Gait.STEP or (gait is Gait.JUMP and steps % 2):
        return square
    divisor = steps if gait is Gait.SLIDE else 2
    return square[0] // divisor, square[1] // divisor


def named_ways(game: Game) -> Ways:
    topology = topology_of(game.board or Board())
    return {name: topology.ways(name) for name in (*RELATIVE, *DIRECTION_SETS)}


def images(way: Offset, symmetry: Symmetry, shape: BoardShape = "square") -> set[Offset]:
    lean, ways = int(shape == "hex"), {way}  # each row of hexes is half a cell further right
    if Symmetry.LEFT_RIGHT in symmetry:
        ways |= {(-x - lean * y, y) for x, y in ways}
    if Symmetry.FRONT_BACK in symmetry:
        ways |= {(x + lean * y, -y) for x, y in ways}
    if Symmetry.TURNS in symmetry:
        topology = topology_of(Board(shape=shape))
        ways |= {topology.turned(one, facing) for one in ways for facing in topology.facings}
    return ways


def symmetry_of(marks: Marks, shape: BoardShape = "square") -> Symmetry:
    found = Symmetry.NONE
    for symmetry in Symmetry:
        if all(
            marks.get((gait, image)) == aim
            for (gait, way), aim in marks.items()
            for image in images(way, symmetry, shape)
        ):
            found |= symmetry
    return found


def marked(game: Game, index: int, gait: Gait, ways: Iterable[Offset], aim: Aim) -> Game:
    """Gives the ways this aim, or clears them with `Aim.NONE`. Raises CannotMark."""
    if any(trait.name == gait.value for trait in game.traits):
        message = phrase(
            "This game has a trait of its own called “{name}”. Rename it to draw this mark.",
            name=gait.value,
        )
        raise CannotMark(message)
    if all(use.name != LIBRARY for use in game.uses):
        game = append_at(game, ("uses",), Use(name=LIBRARY))
    if gait not in _uses(game, game.tokens[index]):
        game = _with_trait(game, index, gait)
    diagram, chosen = read_diagram(game, index), set(ways)
    at, use = _uses(game, game.tokens[index])[gait]
    args = [_argument(use, 0), _argument(use, 1), *use.args[2:]]
    for slot, one in enumerate(_AIMS):
        old = {way for (its, way), aims in diagram.marks.items() if its is gait and one in aims}
        new = old | chosen if one in aim else old - chosen
        if new != old:
            if (gait, one) in diagram.locks:
                raise CannotMark(diagram.locks[gait, one])
            args[slot] = directions_value(new, named_ways(game))
    while args and args[-1] == _NONE:
        args.pop()
    if args:
        return set_at(game, ("tokens", index, "traits", at, "args"), tuple(args))
    return set_at(game, ("tokens", index), _without(game.tokens[index], gait))


def directions_value(ways: Iterable[Offset], named: Ways) -> Value:
    wanted = set(ways)
    if not wanted:
        return _NONE
    for name, offsets in named.items():
        if set(offsets) == wanted:
            return Name(name=name)
    singles = {named[name][0]: name for name in RELATIVE}
    items: list[Value] = [Name(name=name) for way, name in singles.items() if way in wanted]
    for way in sorted(wanted - set(singles), key=lambda way: (-way[1], way[0])):
        items.append(Call(word="offset", args=tuple(Number(value=part) for part in way)))
    return items[0] if len(items) == 1 else Call(word="[]", args=tuple(items))


def has_diagram_traits(game: Game, index: int) -> bool:
    return bool(_uses(game, game.tokens[index]))


def opened_as_cards(game: Game, index: int) -> Game:
    """The token with moves of its own in place of the diagram's traits. It plays the same."""
    analysis, token = analyse(game), game.tokens[index]
    uses = _uses(game, token)
    bare = token
    for gait in uses:
        bare = _without(bare, gait)
    moves = []
    for gait, (at, use) in uses.items():
        trait = analysis.traits[gait.value]
        values = {one.name: _argument(use, slot) for slot, one in enumerate(trait.parameters)}
        for slot, move in enumerate(trait.moves):
            # A move with no directions is left out, unless it hides one from another trait.
            matters = _argument(use, slot) != _NONE or _giver(analysis, bare, move.name) is not None
            matters &= all(one.name != move.name for one in token.dropped)
            if matters and _giver(analysis, token, move.name) == at:
                moves.append(set_at(move, ("cards",), tuple(_filled_cards(move.cards, values))))
    return set_at(game, ("tokens", index), set_at(bare, ("moves",), (*moves, *token.moves)))


def _uses(game: Game, token: Token) -> dict[Gait, tuple[int, TraitUse]]:
    """The last use of each, which is the one that counts."""
    library = analyse(game).traits.keys() - {trait.name for trait in game.traits}
    gaits = {gait.value: gait for gait in Gait if gait.value in library}
    return {gaits[use.name]: (at, use) for at, use in enumerate(token.traits) if use.name in gaits}


def _argument(use: TraitUse, slot: int) -> Value:
    return use.args[slot] if slot < len(use.args) else _NONE


def _reaches(analysis: Analysis, index: int) -> dict[str, Reach | None]:
    named = named_ways(analysis.game)
    return {move.part.name: reach_of(move, named) for move in analysis.plan.tokens[index].moves}


def _giver(analysis: Analysis, token: Token, name: str) -> int | None:
    """Which of its traits gives the token its move of this name, if it is not its own."""
    if any(move.name == name for move in token.moves):
        return None
    givers = (
        at
        for at, use in enumerate(token.traits)
        if any(
            move.name == name
            for trait in included_traits(analysis.traits, use)
            for move in trait.moves
        )
    )
    return max(givers, default=None)


def _declaration(analysis: Analysis, index: int, name: str) -> Path | None:
    """Where the game declares the token's move of this name. A library's has no place."""
    move = next(one.part for one in analysis.plan.tokens[index].moves if one.part.name == name)
    holders = [(("tokens", index), analysis.game.tokens[index]), *behaving_parts(analysis.game)]
    places = ((*path, "moves", at) for path, part in holders for at in range(len(part.moves)))
    return next((path for path in places if get_at(analysis.game, path) is move), None)


def _other_move(analysis: Analysis, index: int, name: str, reach: Reach | None) -> OtherMove:
    token, path = analysis.game.tokens[index], _declaration(analysis, index, name)
    game, given = analysis.game, gifts(analysis, ("tokens", index))
    givers = (one.giver for one in given if (one.field, one.part.name) == ("moves", name))
    trait = None if any(move.name == name for move in token.moves) else next(givers, None)
    own = [
        (field, at)
        for field in ("traits", "tokens")
        for at, one in enumerate(getattr(game, field))
        if one.name == trait
    ]
    marks = {(reach.gait, way): reach.aim for way in reach.ways} if reach else {}
    return OtherMove(name, trait, path or (own[0] if own else ("tokens", index)), marks)


def _with_trait(game: Game, index: int, gait: Gait) -> Game:
    """Adds the trait so that the token loses none of the moves that it has."""
    args = []
    for name in _MOVES[gait]:
        analysis, ways = analyse(game), frozenset[Offset]()
        reaches = _reaches(analysis, index)
        path = _declaration(analysis, index, name) if name in reaches else None
        if path:
            moves: list[Move] = [move for _, part in behaving_parts(game) for move in part.moves]
            game = rename(game, path, fresh_name(moves, name))
        elif name in reaches:
            if (reach := reaches[name]) is None:
                raise CannotMark(_unreadable(gait))
            ways = reach.ways
        args.append(directions_value(ways, named_ways(game)))
    return append_at(game, ("tokens", index, "traits"), TraitUse(name=gait.value, args=tuple(args)))


def _without(token: Token, gait: Gait) -> Token:
    """Comments on the trait pass to the token."""
    dropped = [use for use in token.traits if use.name == gait.value]
    notes = [note for use in dropped for note in (*use.notes, use.remark) if note]
    kept = tuple(use for use in token.traits if use.name != gait.value)
    return set_at(set_at(token, ("traits",), kept), ("notes",), (*token.notes, *notes))


def _filled_cards(cards: tuple[Card, ...], values: Mapping[str, Value]) -> Iterator[Card]:
    for card in cards:
        args = filled(card.args, values)
        match args:
            case (Call(word="not", args=(Call(word="and", args=(Call(args=(_, ways)), _)),)),) if (
                ways == _NONE
            ):
                continue  # Hop's exception for captures, in a token that has none
        yield set_at(card, ("args",), args)


def _dropped(name: str) -> Phrase:
    return phrase("The move “{name}” is dropped. Bring it back to draw such marks.", name=name)


def _unreadable(gait: Gait) -> Phrase:
    return phrase(
        "The diagram cannot show the directions given to {trait}, so it leaves them as they are. "
        "Change them under Traits.",
        trait=gait.value,
    )


def _replaced(gait: Gait, name: str) -> Phrase:
    return phrase(
        "Another move called “{name}” replaces that of {trait}. Rename it to draw such marks.",
        name=name,
        trait=gait.value,
    )
