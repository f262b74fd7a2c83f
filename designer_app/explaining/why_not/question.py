"""One attempt, with the ways to make a move that it could have meant."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from designer_app.explaining.saying import Token, name_token, say_value, some_of
from designer_app.explaining.why_not.candidates import Candidate, Search, Way, judged
from designer_app.explaining.why_not.reading import Position
from generators.compiler.gauges import GaugedMove
from model.game import Move
from model.vocabulary.word import Sort
from model.wording import Phrase, label, phrase
from runtime_player.actions import key_title
from runtime_player.by_hand import NamedValue
from runtime_player.kernel.rules import MOVE_TOKEN, NOBODY, NOTHING, NOWHERE, Key
from runtime_player.match import RawMove
from runtime_player.notation import raw_value

_MOST_LISTED = 6
_MOST_TOKENS = 16  # of a kind, that are asked about a key


@dataclass(frozen=True)
class Question:
    """With a `name` it is about that move and those `picks`, and its only cell is the token's."""

    position: Position
    seat: int
    cells: tuple[int, ...]
    key: Key = Key.NONE
    name: str | None = None
    picks: Mapping[str, NamedValue] = field(default_factory=dict)

    @property
    def is_aimed(self) -> bool:
        """Whether it says more than which token is to move."""
        return len(self.cells) > 1 or self.name is not None or self.key != Key.NONE

    @cached_property
    def legal(self) -> dict[RawMove, tuple[int, ...]]:
        """With their gestures."""
        match = self.position.match
        return {move: match.gesture(move) for move in match.legal_moves(self.seat)}

    @cached_property
    def token(self) -> Token | None:
        """The one on the first cell: if there are several, one that could be moved."""
        tokens = self.position.tokens_on(self.cells[0]) if self.cells else []
        return max(tokens, key=lambda t: (self.has_moves(t), self.may_move(t)), default=None)

    def has_moves(self, token: Token) -> bool:
        return any(move.kind == token.kind for move in self.position.gauges.moves)

    def may_move(self, token: Token) -> bool:
        return token.owner in (self.seat, NOBODY)

    @property
    def due(self) -> str | None:
        following = self.position.rules.following()
        return None if following == NOTHING else self.position.manifest.follow_ups[following]

    def moves(self) -> list[GaugedMove]:
        return [
            move
            for move in self.position.gauges.moves
            if self.name in (None, move.routine.part.name)
            and self.key in (Key.NONE, self.position.rules.key_of(move.number))
        ]

    def ways(self, move: GaugedMove, wanted: tuple[int, ...]) -> list[Way]:
        is_clicked = self.key == Key.NONE and self.name is None
        wanted = wanted if is_clicked else ()
        sorts = {pick.name: pick.sort for pick in self.position.manifest.moves[move.number].picks}
        given = {
            name: raw
            for name, value in self.picks.items()
            if name in sorts
            and (raw := raw_value(self.position.manifest, sorts[name], value)) is not None
        }
        return [
            way
            for token in self._tokens(move)
            for way in Search(self.position, move, self.seat, token, wanted, given).ways()
        ]

    def candidates(self) -> list[Candidate]:
        """The likeliest first. While a follow-up is due, they are ways to make that one."""
        follower = self.position.rules.follower()
        found = [
            judged(self.position, way)
            for move in self.moves()
            if self._is_due(move.routine.part)
            for way in self.ways(move, self.cells)
            if follower == NOWHERE or way.raw[MOVE_TOKEN] in (follower, NOWHERE)
        ]
        is_aimed = self.is_aimed or not any(one.move.kind is not None for one in found)
        return sorted(found, key=lambda one: one.rank(is_aimed=is_aimed), reverse=True)

    def _is_due(self, move: Move) -> bool:
        """The moves that all choose among at the same time are due together."""
        parts = (one.routine.part for one in self.position.gauges.moves)
        shared = {one.name for one in parts if one.timing == "together" and not one.follow_up}
        return self.due in (None, move.name) or {self.due, move.name} <= shared

    def _tokens(self, move: GaugedMove) -> list[int]:
        position = self.position
        if move.kind is None:
            return [NOWHERE]
        is_open = self.key != Key.NONE and not self.cells
        return [
            cell
            for cell in (range(position.cell_count) if is_open else self.cells[:1])
            if any(t.kind == move.kind and self.may_move(t) for t in position.tokens_on(cell))
        ][:_MOST_TOKENS]

    # Words.

    def say_cell(self, cell: int) -> Phrase:
        return say_value(self.position.manifest, Sort.CELL, cell)

    def say_cells(self, cells: Iterable[int]) -> Phrase:
        different = sorted(set(cells))
        return some_of([*map(self.say_cell, different[:_MOST_LISTED])], len(different))

    def say_gesture(self, cells: tuple[int, ...]) -> Phrase:
        said = self.say_cell(cells[0])
        for cell in cells[1:]:
            said = phrase("{start} → {end}", start=said, end=self.say_cell(cell))
        return said

    def say_seat(self, seat: int) -> Phrase:
        return say_value(self.position.manifest, Sort.PLAYER, seat)

    def say_token_on(self, cell: int) -> Phrase:
        is_first = self.cells[:1] == (cell,) and self.token
        token = is_first or self.position.tokens_on(cell)[0]
        name = name_token(self.position.manifest, token)
        return phrase("the {token} on {cell}", token=name, cell=self.say_cell(cell))

    def headline(self, clicked: tuple[int, ...], *, is_players_move: bool) -> Phrase:
        if self.key != Key.NONE:
            key = key_title(self.position.manifest, self.key)
            return phrase("Why not the {key} key?", key=key)
        if self.name is not None:
            move = label(self.name)
            if clicked:
                return phrase(
                    "Why not “{move}” {cells}?", move=move, cells=self.say_gesture(clicked)
                )
            rows = self.position.manifest.kinds[self.position.manifest.token_count :]
            if card := next((str(one) for one in self.picks.values() if one in rows), None):
                return phrase("Why not “{move}” with {card}?", move=move, card=label(card))
            return phrase("Why not “{move}”?", move=move)
        if len(clicked) == 1 and self.token and self.has_moves(self.token) and not is_players_move:
            return phrase("Why can’t {token} move?", token=self.say_token_on(clicked[0]))
        return phrase("Why not {cells}?", cells=self.say_gesture(clicked))
