"""The words for what the console's narrator tells."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import Formatter

from model.wording import Phrase, phrase
from runtime_player.console.console import Console
from runtime_player.console.narrator import Ask
from runtime_player.console.scene import Mark, Message
from runtime_player.console.transcript import PART_SIZE, Part, Tale
from runtime_player.display import Display
from runtime_player.kernel.rules import DECLINE, NO_NUMBER, NOBODY
from runtime_player.manifest import Manifest
from runtime_player.messages import (
    MESSAGES,
    with_values,
    word_holder,
    word_label,
    word_list,
    word_name,
    word_value,
)
from runtime_player.notation import name_of_cell, raw_value
from runtime_player.table_words import with_reading, word_cursor

ASKING_KEYS = {
    "m": Ask.NEXT_MOVE,
    "n": Ask.PREVIOUS_MOVE,
    "period": Ask.SKIP_MOVES,
    "b": Ask.BOARD,
    "c": Ask.CARDS,
    "v": Ask.VALUES,
    "r": Ask.TURN,
    "0": Ask.HELP,
}
"""They ask where the game has no other use for them."""

SWITCHING_KEYS = {"F2": "text", "F3": "speech"}
LINES_KEPT = 200

# The console fills the gaps of each in the order that they have here.
TALES = {
    Tale.PLAIN: phrase("{news}."),
    Tale.SAYS: phrase("{text}"),
    Tale.PLAYS: phrase("{player}: {move}."),
    Tale.CHOOSES: phrase("{player} has played."),
    Tale.GOES: phrase("{token} goes from {start} to {end}."),
    Tale.TAKEN: phrase("{token} is removed from {cells}."),
    Tale.COMES: phrase("{token} is now on {cells}."),
    Tale.CHANGES: phrase("{count} cells have changed."),
    Tale.NUMBERS: phrase("Numbers: {cells}."),
    Tale.GETS: phrase("{pile} gets {cards}."),
    Tale.LOSES: phrase("{pile} loses {cards}."),
    Tale.SHOWS: phrase("{pile} shows {cards}."),
    Tale.ROLLS: phrase("Rolled: {dice}."),
    Tale.KEEPS: phrase("Kept: {dice}."),
    Tale.ANSWERS: phrase("The answers: {answers}."),
    Tale.ON_TOP: phrase("On top of {pile}: {card}."),
    Tale.LANDMARKS: phrase("Marked cells: {cells}."),
    Tale.HOLDS: phrase("{name}: {things}."),
    Tale.SELECTED: phrase("Selected: {token}."),
    Tale.TARGETS: phrase("Moves: {cells}."),
    Tale.BUTTONS: phrase("Tab goes to the choices: {choices}."),
    Tale.OFFER: phrase("{move}. {number} of {count}."),
    Tale.OFFER_WAY: phrase("{move} to {cell}. {number} of {count}."),
    Tale.OFFER_ONTO: phrase("{move} to {cell}, onto {token}. {number} of {count}."),
    Tale.SIZE: phrase("The board is {columns} by {rows}."),
    Tale.EMPTY_BOARD: phrase("It is empty."),
    Tale.NO_MOVES: phrase("You have no move now."),
    Tale.REFUSED: phrase("That is not a move."),
    Tale.NO_PILES: phrase("This game has no cards or piles."),
    Tale.ENTER_SHOWS: phrase("Press Enter when ready."),
    Tale.WELCOME: phrase("M reads a move, and Enter makes it. 0 reads the other keys."),
    Tale.HELP: phrase(
        "M reads the next move, N the one before, and full stop skips ahead. Enter makes that move."
        " B reads the board, C the cards, V the scores, and R whose turn it is."
        " The arrows move a cursor, and Enter clicks what is under it."
    ),
    Tale.EMPTY: phrase("empty"),
    Tale.IS_SELECTED: phrase("selected"),
    Tale.IS_MOVE: phrase("a move"),
    Tale.IS_CAPTURE: phrase("a capture"),
    Tale.CAN_MOVE: phrase("can move"),
}
TALE_TERMS = {
    "cover": phrase("Cover"),
    "unseen": phrase("{count} unseen"),
    "several": phrase("{count} × {card}"),
    "owned": phrase("{player} {token}"),
    "numbered": phrase("{cell} ({number})"),
    "leads": phrase("{cell} (leads to {end})"),
    "more": phrase("and {count} more"),
}


def gaps_of(said: Phrase) -> list[str]:
    return [gap for _, gap, _, _ in Formatter().parse(said.text) if gap]


@dataclass(frozen=True)
class Utterance:
    """With no `text`, all that was secret must be hidden. One that `cuts_in` stops the voice."""

    text: Phrase | None
    is_secret: bool = False
    cuts_in: bool = False


class Narration:
    """A session has it `follow`, and a host `take`s what there is to tell."""

    def __init__(self, console: Console, manifest: Manifest, display: Display) -> None:
        self._console, self._manifest, self._display = console, manifest, display
        self._narrator = narrator = console.new_narrator(len(manifest.kinds))
        self._titles = dict(manifest.cell_titles)
        self._landmarks = {one.cell: one for one in manifest.landmarks}
        self._untold: list[Utterance] = []
        self._pointed: Phrase | None = None
        for number, pile in enumerate(manifest.piles):
            narrator.give_pile(number, NOBODY if pile.seat is None else pile.seat)
        for name in self._landmarks:
            narrator.add_landmark(raw_value(manifest, "cell", name) or 0)
        for slot, value in enumerate(manifest.values):
            if value.shown and not value.is_timer:
                narrator.tell_changes_of(slot)

    def follow(self) -> None:
        self._narrator.follow()

    def take_key(self, name: str) -> bool:
        """Says whether it was narration's. The session must have been hurried, and then be read."""
        narrator = self._narrator
        if name == "enter" and narrator.take_offer():
            self._console.play(narrator.offered_move(), 0)
        elif name in ASKING_KEYS:
            narrator.answer(ASKING_KEYS[name])
        else:
            narrator.drop_offer()
            return False
        return True

    def gather(self) -> None:
        """Once the display is up to date."""
        length = self._narrator.take()
        numbers = self._narrator.numbers()[:length] if length else []
        sentences: list[list[list[int]]] = []
        for at in range(0, length, PART_SIZE):
            sentences += [[]] * (numbers[at] == Part.SENTENCE)
            sentences[-1].append(numbers[at : at + PART_SIZE])
        for (_, _, tale, is_secret, cuts_in, *_), *parts in sentences:
            text = None if tale == Tale.FORGET else self._sentence(Tale(tale), parts)
            self._untold.append(Utterance(text, bool(is_secret), bool(cuts_in)))
        before, self._pointed = self._pointed, word_cursor(self._manifest, self._display)
        if self._pointed not in (None, before) and not length and self._console.prompted() >= 0:
            self._narrator.drop_offer()
            self._untold.append(Utterance(self._pointed, is_secret=True, cuts_in=True))

    def recall(self) -> None:
        """Says how the game stands, unless there is other news."""
        if not self._untold:
            self._narrator.recall()
            self.gather()

    def take(self) -> Iterator[Utterance]:
        """Sentences that go together are joined."""
        untold, self._untold = self._untold, []
        runs: list[list[Utterance]] = []
        for one in untold:
            last = runs[-1][-1] if runs else Utterance(None)
            goes_on = one.text and last.text and one.is_secret == last.is_secret and not one.cuts_in
            runs += [] if goes_on else [[]]
            runs[-1].append(one)
        for run in runs:
            texts = [one.text for one in run if one.text]
            yield replace(run[0], text=_in_a_row(texts) if texts else None)

    def _sentence(self, tale: Tale, parts: list[list[int]]) -> Phrase:
        filled = {}
        for number, gap in enumerate(gaps_of(TALES[tale])):
            words = (self._word(Part(part), values) for part, at, *values in parts if at == number)
            filled[gap] = word_list([one for one in words if one] or [""])
        return with_values(TALES[tale], **filled)

    def _word(self, part: Part, values: list[int]) -> Phrase | str:
        manifest, (first, second, third, *_) = self._manifest, values
        match part:
            case Part.TERM:
                return TALES[Tale(first)]
            case Part.PLAYER:
                return word_value(manifest, "player", first)
            case Part.CELL:
                return self._cell(first, second)
            case Part.FULL_CELL:
                return self._full_cell(first, second)
            case Part.TOKEN:
                return self._token(first, second)
            case Part.CARDS:
                return self._cards(first, second)
            case Part.FULL_CARDS:
                return with_reading(manifest, self._cards(first, second), first)
            case Part.PILE:
                return word_holder(manifest, manifest.piles[first])
            case Part.MOVE if first == DECLINE:
                return MESSAGES[Message.DECLINE]
            case Part.MOVE:
                move = manifest.moves[first]
                return "" if second and move.is_answer else word_name(move.name)
            case Part.PICK | Part.FULL_PICK:
                sorts = [pick.sort for pick in manifest.moves[first].picks[second : second + 1]]
                said = word_value(manifest, sorts[0], third) if sorts not in ([], ["cell"]) else ""
                is_read = part == Part.FULL_PICK and sorts == ["kind"]
                return with_reading(manifest, said, third) if is_read else said
            case Part.LABEL:
                hinted = [cell for cell, mark in self._display.marks if mark == Mark.HINT]
                return word_label(
                    manifest, Message(first), values[1:], hinted, self._display.steering
                )
        return with_values(TALE_TERMS["more"], count=first) if part == Part.MORE else str(first)

    def _cell(self, cell: int, number: int) -> Phrase | str:
        name = name_of_cell(self._manifest, cell)
        said = self._titles.get(name, name)
        if number == NO_NUMBER:
            return said
        return with_values(TALE_TERMS["numbered"], cell=said, number=number)

    def _full_cell(self, cell: int, number: int) -> Phrase | str:
        said = self._cell(cell, number)
        if (mark := self._landmarks.get(name_of_cell(self._manifest, cell))) is None:
            return said
        said = said if mark.kind is None else with_reading(self._manifest, said, mark.kind)
        end = self._titles.get(mark.leads, mark.leads)
        return with_values(TALE_TERMS["leads"], cell=said, end=end) if end else said

    def _token(self, kind: int, owner: int) -> Phrase | str:
        if kind < 0:
            return TALE_TERMS["cover"]
        token = word_value(self._manifest, "kind", kind)
        if owner == NOBODY or len(self._manifest.players) == 1:
            return token
        player = word_value(self._manifest, "player", owner)
        return (
            token
            if str(player).startswith(str(token))
            else with_values(TALE_TERMS["owned"], player=player, token=token)
        )

    def _cards(self, kind: int, count: int) -> Phrase | str:
        if kind < 0:
            return with_values(TALE_TERMS["unseen"], count=count)
        card = word_value(self._manifest, "kind", kind)
        return card if count == 1 else with_values(TALE_TERMS["several"], count=count, card=card)


class Logbook:
    """The lines that a host shows."""

    def __init__(self) -> None:
        self._told: deque[Utterance] = deque(maxlen=LINES_KEPT)
        self._narration: Narration | None = None

    def news_of(self, narration: Narration | None) -> list[Utterance]:
        """That of the game in sight, if one is. Its secrets go out of sight with it."""
        is_other, self._narration = narration is not self._narration, narration
        if is_other and narration:
            narration.recall()
        return [Utterance(None)] * is_other + list(narration.take() if narration else ())

    def ask_again(self) -> None:
        """The next news will say how the game stands."""
        self._narration = None

    def add(self, utterance: Utterance) -> None:
        if utterance.text:
            self._told.append(utterance)
        else:
            self._told = deque((one for one in self._told if not one.is_secret), LINES_KEPT)

    def lines(self) -> list[Phrase]:
        return [one.text for one in self._told if one.text]


def _in_a_row(texts: list[Phrase]) -> Phrase:
    """Joined by halves, since a phrase is worded by recursion."""
    half = len(texts) // 2
    return _in_a_row(texts[:half]).then(_in_a_row(texts[half:])) if half else texts[0]
