"""Making a card of the designer's own out of a value or a card that is in the game."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.cards.arranging import bundle, spliced
from designer_app.editors.cards.popups import TextPopup
from model.cards import Blank, Call, Card, Name, Quote, Value
from model.cells import named_cell
from model.game import Define, Game, Parameter
from model.paths import Path, append_at, get_at, is_within, set_at
from model.validation import Analysis, analyse
from model.validation.structure import name_groups
from model.vocabulary.word import Role, Sort
from runtime_player.hosts.qt.translation import tr


def can_define(analysis: Analysis, path: Path) -> bool:
    """Picks, results, events and names mean nothing away from their sheet."""
    part, word, slot = get_at(analysis.game, path), analysis.word_at(path), analysis.slot_at(path)
    if not isinstance(part, Card):
        is_plain = analysis.sort_at(path) not in (None, Sort.EVENT, Sort.NAME, Sort.MOVE)
        return is_plain and isinstance(part, Call) and not (slot and slot.variable)
    if word is None or part.off or word.id == "else":
        return False
    if word.id == "require":
        return can_define(analysis, (*path, "args", 0))
    return path[0] != "endings" and (word.role is Role.ACTION or word.holds_cards)


def ask_to_define(parent: QWidget, document: Document, path: Path, anchor: QRect) -> None:
    def accept(typed: str) -> str | None:
        name = typed.replace("`", "'").replace("{", "(").replace("}", ")")
        if not name:
            return tr("A name cannot be empty.")
        if _is_taken(document.analysis, name):
            return tr("“{name}” already means something else here.", name=name)
        document.edit(tr("Make a card"), defined(document.game, path, name))
        return None

    TextPopup(parent, tr("What is the new card called?"), "", accept).open(anchor)


def defined(game: Game, path: Path, name: str) -> Game:
    """The names that it takes from the sheet round it become the new card's slots."""
    part: Card | Value = get_at(game, path)
    if isinstance(part, Card) and part.word == "require":
        return defined(game, (*path, "args", 0), name)
    cards = bundle(game, path) if isinstance(part, Card) else ()
    taken = [(*path[:-1], int(path[-1]) + at) for at in range(len(cards))] or [path]
    parameters = _parameters(analyse(game), taken)
    args = tuple(Name(name=parameter.name) for parameter in parameters)
    if isinstance(part, Card):
        define = Define(name=name, parameters=parameters, cards=cards)
        game = spliced(game, path, len(cards), (Card(word=name, args=args),))
    else:
        define = Define(name=name, parameters=parameters, value=part)
        game = set_at(game, path, Call(word=name, args=args) if args else Name(name=name))
    return append_at(game, ("defines",), define)


def _parameters(analysis: Analysis, taken: list[Path]) -> tuple[Parameter, ...]:
    def is_taken(path: Path) -> bool:
        return any(is_within(path, one) for one in taken)

    def sort_of(use: Path, name: str) -> Sort | None:
        is_in_braces = isinstance(get_at(analysis.game, use), Quote)
        return analysis.names_at(use)[name].sort if is_in_braces else analysis.sort_at(use)

    sorts = {
        (name := get_at(analysis.game, declared).name): sort_of(use, name)
        for use, declared in sorted(
            (pair for pair in analysis.every_use() if is_taken(pair[0])),
            key=lambda pair: [str(step).zfill(4) for step in pair[0]],
        )
        if not is_taken(declared) and {"cards", "parameters"} & set(declared)
    }
    return tuple(Parameter(name=name, value=Blank(sort=sort or "")) for name, sort in sorts.items())


def _is_taken(analysis: Analysis, name: str) -> bool:
    game = analysis.game
    parts = (get_at(game, path).name for group in name_groups(game) for path in group)
    return bool(named_cell(name)) or name in {*parts, *(word.spelling for word in analysis.words)}
