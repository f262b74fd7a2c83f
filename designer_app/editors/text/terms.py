"""Everything that can be typed in a game, with its help."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from model.game import Game, Named
from model.text.values import write_name
from model.validation import Analysis
from model.vocabulary.word import Role, Sort, Word
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say

KEYWORDS = {
    "package": phrase("The name, version, author and licence that it has as a package."),
    "extends": phrase("Makes this a mod: what follows changes that game, by name."),
    "amend": phrase("In a mod: changes only the settings and lines that it gives."),
    "drop": phrase("In a mod: takes a part of its game out."),
    "use": phrase("Brings in the traits and cards of a library."),
    "game": phrase("The title, and how the game is explained to players."),
    "about": phrase("A paragraph of explanation."),
    "bots_want": phrase("A number that bots try to get as much of as they can."),
    "option": phrase("A number, yes or no, or a choice that is set before play."),
    "player": phrase("A seat. Turns go round in this order."),
    "board": phrase("The shape and size of the board."),
    "cut": phrase("Cells that are not part of the board."),
    "route": phrase("The cells of a drawn track, in order."),
    "line": phrase("Points of a graph, each joined to the next."),
    "link": phrase("Leads from one cell to another, like a ladder."),
    "paint": phrase("Gives cells a colour."),
    "label": phrase("Writes on cells."),
    "layer": phrase("Tokens on different layers can share a cell."),
    "zone": phrase("A name for some cells."),
    "pile": phrase("Tokens that are kept off the board."),
    "tabletop": phrase("Where piles, dice and the players’ panels lie in play."),
    "dice": phrase("Where the dice lie on the table."),
    "values": phrase("Where the game’s shown variables lie on the table."),
    "panels": phrase("Where the players’ names and shown variables lie on the table."),
    "action": phrase("Something to press, beside the arrows and the action key."),
    "table": phrase("Playing cards, or other things that have the same columns."),
    "card": phrase("One row of the table, with its effect."),
    "face": phrase("How the table’s cards look."),
    "print": phrase("A text, a picture or a shape on the face."),
    "sprite": phrase("An animated look, cut from a sheet."),
    "frame": phrase("What a sprite shows at one time."),
    "cel": phrase("A rectangle of the sheet, drawn in this frame."),
    "state": phrase("Frames that are played together, by name."),
    "sound": phrase("A sound file of your own, beside the game’s."),
    "variable": phrase("Something that the game keeps track of."),
    "choice": phrase("One thing that the variable or the option can be."),
    "define": phrase("A card of your own."),
    "parameter": phrase("A slot, filled wherever this is used."),
    "trait": phrase("Moves and rules that can be shared."),
    "token": phrase("A kind of piece."),
    "look": phrase("How the token is drawn."),
    "pixels": phrase("How a device draws it: . clear, x dark, o light, c its colour."),
    "body": phrase("The cells that the token covers."),
    "free": phrase("The token moves freely, at this size in pixels."),
    "hull": phrase("The point, box or circle that the token touches with."),
    "put": phrase("Sets out a free token, by its middle."),
    "camera": phrase("How many cells are in sight, and which token they follow."),
    "is": phrase("Mixes a trait in."),
    "without": phrase("Leaves out something that a trait or a parent would give."),
    "move": phrase("Something that a player may do."),
    "rule": phrase("Something that happens by itself."),
    "law": phrase("A condition on every move."),
    "ending": phrase("A way for the game to end."),
    "picture": phrase("A pattern of cells, and what it becomes."),
    "setup": phrase("Where the tokens stand as play begins."),
    "level": phrase("Another way to start."),
    "set": phrase("This level’s or scenario’s own value for something."),
    "scenario": phrase("A position, with what should hold there. It is tested after every edit."),
    "score": phrase("The number by which best scores are ranked."),
    "screen": phrase("What players see: a menu, the game’s display, its results."),
    "heading": phrase("Large text. A name in braces is filled in."),
    "text": phrase("A paragraph. A name in braces is filled in."),
    "readout": phrase("Shows a value as a number, a bar or a countdown."),
    "image": phrase("A PNG file beside the game’s."),
    "button": phrase("Goes to a screen, starts play, or makes a move."),
    "players": phrase("Lets people say who is playing."),
    "levels": phrase("Lets people choose a level."),
    "controls": phrase("Lets people choose their own keys and buttons."),
    "scores": phrase("The best scores."),
    "space": phrase("On a screen, a gap. On the board, cells that stand for a table’s row."),
    "row": phrase("Items side by side."),
    "column": phrase("Items one above another."),
    "pages": phrase("Items that are seen one at a time."),
    "reserve": phrase("How many of a token are left to place."),
    "play": phrase("Makes moves, given as the cells to click: e2-e4."),
    "press": phrase("Presses keys: up, down, left, right, action, or an action of your own."),
    "wait": phrase("Lets so many ticks go by."),
    "expect": phrase("Something that should hold at this point."),
}
_NAMED: dict[str, tuple[Phrase, Sort | None]] = {
    "options": (phrase("option"), Sort.NUMBER),
    "players": (Sort.PLAYER.noun, Sort.PLAYER),
    "layers": (Sort.LAYER.noun, Sort.LAYER),
    "zones": (Sort.CELLS.noun, Sort.CELLS),
    "piles": (Sort.PILE.noun, Sort.PILE),
    "actions": (Sort.KEY.noun, Sort.KEY),
    "sounds": (Sort.SOUND.noun, Sort.SOUND),
    "tokens": (Sort.KIND.noun, Sort.KIND),
    "variables": (phrase("variable"), Sort.NUMBER),
    "choices": (Sort.CHOICE.noun, Sort.CHOICE),
    "moves": (Sort.MOVE.noun, Sort.MOVE),
}


@dataclass(frozen=True)
class Term:
    """`text` is what is matched and shown, and `ending` is put in after it."""

    text: str
    note: str = ""
    help: str = ""
    sort: Sort | None = None
    ending: str = ""
    field: str = ""  # for a designer's name, the list that its part is in


def own_terms(analysis: Analysis) -> Iterator[Term]:
    game = analysis.game
    holders: list[Game | Named] = [game, *game.options, *game.tokens, *analysis.traits.values()]
    holders += [variable for holder in holders for variable in getattr(holder, "variables", ())]
    for holder in holders:
        for field, (noun, sort) in _NAMED.items():
            parts: tuple[Any, ...] = getattr(holder, field, ())
            yield from (Term(write_name(one.name), say(noun), "", sort, "", field) for one in parts)


def trait_terms(analysis: Analysis) -> Iterator[Term]:
    for name, trait in analysis.traits.items():
        slots = ", ".join(parameter.name for parameter in trait.parameters)
        about = " ".join(paragraph.text for paragraph in trait.about)
        yield Term(write_name(name), f"({slots})" if slots else "", about, field="traits")


@lru_cache(maxsize=1024)
def word_term(word: Word) -> Term:
    is_grammar = word.role in (Role.PICK, Role.REQUIRE, Role.CONTROL, Role.THEN)
    is_bare = word.role is Role.VALUE and not word.slots
    ending = " " if is_grammar else "" if is_bare else "()"
    slots = ", ".join(slot.name for slot in word.slots)
    note = f"({slots})" if ending == "()" else say(word.result.noun) if word.result else ""
    text = write_name(word.spelling) if word.id == "define" else word.spelling
    return Term(text, note, say(word.help), word.result, ending)
