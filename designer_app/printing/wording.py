"""Values in the words of their cards, with what is needed to read them as running text."""

from collections.abc import Sequence
from string import Formatter

from designer_app.explaining.saying import verbatim
from designer_app.explaining.sentences import sentence_with, word_of
from designer_app.explaining.telling import Telling
from designer_app.printing.typesetting import Run
from model.bodies import is_hex
from model.game import Game
from model.validation import analyse
from model.validation.names import Definition
from model.validation.plan import Step, Term
from model.vocabulary.directions import RELATIVE
from model.vocabulary.word import Sort
from model.wording import Phrase
from runtime_player.manifest import Manifest

_BARE_WAYS = (*RELATIVE, "north", "south", "east", "west")
_SLANTED = ("local", "parameter", "variable", "option", "zone", "pile", "column")
_NAMED = ("variable", "local", "parameter")
_SETS = ("union", "overlap", "without", "shift", "where")
_JOINS = ("and", "or")
_PRODUCT = Term("multiply", Sort.NUMBER)
# A card is read with its lane, and a frame round each value. These need more words without them.
_ALONE = {
    "empty": "{cell} is empty",
    "enemy": "an enemy is on {cell}",
    "here": "this cell",
    "cells_with": "the cells with a {kind}",
    "without": "{cells} except {others}",
    "kind_at": "a token like the one on {cell}",
    "count": "the number of {cells}",
    "any": "there are any of {cells}",
    "settled": "all else has been done",
    "remove": "remove the token on {cell}",
    "convert": "make these tokens mine: {zone}",
    "most_wins": "the winner is the player who leads in {value}",
    "then": "I must go on with {move}, if it is legal",
    "then_optional": "I may go on with {move}, if it is legal",
    "end_turn": "end the turn at once",
    "repeat": "do this so many times ({times})",
}
# By a word and that of its first value, whose own values fill the gaps.
_PAIRS = {
    ("arrives", "all_cells"): "this token has moved",
    ("count", "all_cells"): "the number of cells",
    ("count", "occupied_cells"): "the number of tokens",
    ("any", "empty_cells"): "some cell is empty",
    ("any", "cells_with"): "a {0} is on the board",
    ("none", "empty_cells"): "no cell is empty",
    ("none", "cells_with"): "no {0} is on the board",
    ("random", "range"): "a roll of {0} to {1}",
}


class _Slanted(Phrase):
    """A name that the designer made up."""


def said(text: str, **values: object) -> Phrase:
    return Phrase(text, tuple(values.items()))


def _numbered(text: str, items: Sequence[object]) -> Phrase:
    gaps = [f"item{at}" for at in range(len(items))]
    return Phrase(
        text.format(*(f"{{{gap}}}" for gap in gaps)), tuple(zip(gaps, items, strict=True))
    )


def series(items: Sequence[object], last: str = "and") -> Phrase:
    gaps = ["{}"] * len(items)
    return _numbered(f"{', '.join(gaps[1:])} {last} {{}}" if gaps[1:] else "".join(gaps), items)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def runs_of(words: Phrase) -> list[Run]:
    if isinstance(words, _Slanted):
        return [Run(str(words), "italic")]
    values, runs = dict(words.values), list[Run]()
    for text, gap, _, _ in Formatter().parse(words.text):
        value = values[gap] if gap else ""
        inner = runs_of(value) if isinstance(value, Phrase) else [Run(str(value))]
        if f" {text}".endswith(" a ") and inner:
            text = text[:-2] + _article(inner[0].text)
        runs += [Run(text), *inner]
    return [run for run in runs if run.text]


def _article(noun: str) -> str:
    return "" if noun.startswith(("a ", "the ")) else "an " if noun[0] in "AEIO" else "a "


def _is_named_flag(term: Term) -> bool:
    named = term.args[0] if term.op in ("of", "at") else term
    return term.sort is Sort.FLAG and term.defined is None and named.op in _NAMED


def sentence(words: Phrase, end: str = ".") -> list[Run]:
    runs = runs_of(words)
    if runs and runs[0].face == "plain":
        runs[0] = Run(runs[0].text[:1].upper() + runs[0].text[1:])
    return [*runs, Run(end)]


class Wording(Telling):
    """`defined` gathers the designer's own words that have been used, for the glossary."""

    def __init__(self, game: Game, manifest: Manifest) -> None:
        super().__init__(game, manifest, {})
        self.game = game
        self.definitions = analyse(game).definitions
        self.defined: dict[str, Definition] = {}

    def words(self, term: Term, afterwards: bool = False) -> Phrase:
        return self._worded(term, afterwards)

    def condition(self, test: Term) -> Phrase:
        """A name that stands alone asks whether it is yes."""
        words = self.words(test)
        if test.op == "option" and test.sort is Sort.FLAG:
            return said("the option {name} is on", name=words)
        return said("{name} is yes", name=words) if _is_named_flag(test) else words

    def card(self, step: Step) -> Phrase:
        if step.op == "announce":
            word = self.definitions[step.args[0].key].word
            slots = zip(word.slots, step.args[1:], strict=True)
            told = Phrase(word.sentence.text, tuple((s.name, self.words(a)) for s, a in slots))
            return said("carry out the rules for “{event}”", event=told)
        if step.op in ("if", "while"):
            return said(step.op + " {condition}", condition=self.condition(step.args[0]))
        if step.op in ("win", "lose") and step.args[0].op == "me":
            return said(f"I {step.op}")
        if step.op in ("let", "set") and step.args[1].sort is Sort.FLAG and step.args[1].args:
            name, test = self.words(step.args[0]), self.condition(step.args[1])
            return said("make {name} yes if {test}; and no if not", name=name, test=test)
        words = super().card(step)
        if step.op == "repeat" and step.args[0].op == "number":
            return words
        if step.op == "pick" and step.args[1].op == "kinds_in" and not self._game.tokens:
            name, pile = self.words(step.args[0]), self.words(step.args[1].args[0])
            return said("choose a {name} from {pile}", name=name, pile=pile)
        if step.op == "pick":
            noun = step.args[0].sort.noun.text
            is_plain = str(self.words(step.args[0])) == noun
            text = words.text.replace(*((f"{noun} ", "") if is_plain else ("{name}", "({name})")))
            return Phrase(f"choose {text}", words.values)
        return Phrase(_ALONE.get(step.op, words.text), words.values)

    def _as_defined(self, term: Term, afterwards: bool) -> Phrase | None:
        words = super()._as_defined(term, afterwards)
        if words and term.defined:
            name = term.defined.word.spelling
            self.defined[name] = self.definitions[name]
        return words

    def _denial(self, test: Term, afterwards: bool) -> Phrase:
        if test.defined is None:
            if test.op == "option":
                return said("the option {name} is off", name=self._named(test))
            if _is_named_flag(test):
                return said("{name} is no", name=self.words(test))
            if test.op == "any":
                cells = self._shown(test.args[0], test, afterwards)
                return self._paired("none", test) or said("there are none of {a}", a=cells)
            if test.op in _JOINS:
                return said("it is not so that ({both})", both=self.words(test))
        return super()._denial(test, afterwards)

    def _shown(self, term: Term, within: Term, afterwards: bool) -> Phrase:
        """Brackets stand where a card has a frame that matters."""
        if within.defined and within.op in _JOINS:
            return self.words(term)  # it fills a slot of the define's sentence
        if term.defined is None and within.op in _JOINS and term.op not in _JOINS:
            words = self.condition(term)
            is_open = words.text.startswith(("it is not so", "for "))
        else:
            words = super()._shown(term, within, afterwards)
            is_chain = term.op == within.op and (term.op == "union" or term is within.args[0])
            is_open = term.op in _SETS and within.op in (*_SETS, "of") and not is_chain
        return said("({value})", value=words) if is_open and term.defined is None else words

    def _worded(self, term: Term, afterwards: bool) -> Phrase:
        if words := self._as_defined(term, afterwards) or self._plainer(term):
            return words
        if term.op in _ALONE and (word := word_of(term)):
            values = [self._shown(arg, term, afterwards) for arg in term.args]
            return Phrase(_ALONE[term.op], sentence_with(word, values).values)
        return super()._worded(term, afterwards)

    def _paired(self, op: str, term: Term) -> Phrase | None:
        first = term.args[0] if term.args else None
        if first is None or first.defined or (op, first.op) not in _PAIRS:
            return None
        return _numbered(_PAIRS[op, first.op], [self.words(arg) for arg in first.args])

    def _plainer(self, term: Term) -> Phrase | None:
        match term.op, term.args:
            case "step", (cell, way):
                return self._steps(cell, way)
            case "text", gaps:
                words = [verbatim(one) for one in term.key]
                pieces = [
                    one for pair in zip(words, map(self.words, gaps), strict=False) for one in pair
                ]
                return _numbered("“" + "{}" * (len(pieces) + 1) + "”", [*pieces, words[-1]])
            case "list", (_, *_):
                return series([self.words(arg) for arg in term.args])
            case "in", (item, Term(op="list", defined=None, args=(_, *_) as items)):
                others = series([self.words(one) for one in items], "or")
                return said("{item} is {others}", item=self.words(item), others=others)
            case ("overlap", (cells, Term(op="all_cells")) | (Term(op="all_cells"), cells)):
                return self.words(cells)
            case "of", (Term(op="friends"), player):
                return said("the tokens of {player}", player=self.words(player))
            case "of", (Term(op="variable") as name, player):
                return said("{name} of {player}", name=self.words(name), player=self.words(player))
            case "announced", (event, *_):
                heard = self.definitions[event.key].heard
                return said("“{event}” comes up", event=heard and heard.sentence)
            case "orthogonals", _ if is_hex(self.game):
                return said("all six directions")
        return self._paired(term.op, term)

    def _steps(self, cell: Term, way: Term) -> Phrase:
        count = said("one step")
        if way.op == "scale" and way.defined is None:
            count = said("{times} steps", times=self._shown(way.args[0], _PRODUCT, False))
            way = way.args[1]
        text = "the cell {count} {way}" if way.op in _BARE_WAYS else "the cell {count} along {way}"
        text += "" if cell.op == "here" else " from {cell}"
        return said(text, count=count, way=self.words(way), cell=self.words(cell))

    def _named(self, term: Term) -> Phrase:
        name = super()._named(term)
        if term.op == "move":
            return said("“{name}”", name=name)
        return _Slanted(name.text, name.values) if term.op in _SLANTED else name
