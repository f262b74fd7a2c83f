"""Checks the items of screens, and gathers the values that the rules must work out for them."""

from model.cards import Name, Value
from model.game import Game
from model.paths import Path, get_at
from model.screen_values import is_at_hand, value_key
from model.screens import (
    CONFIRM,
    FACTS,
    LEVEL_LOADED,
    STANDARD_SCREENS,
    BoardArea,
    Button,
    Heading,
    Illustration,
    OptionChooser,
    Personal,
    Readout,
    Screen,
    ScreenItem,
    Text,
    gaps_in,
    items_in,
)
from model.validation import fixes
from model.validation.findings import Findings, use_fix
from model.validation.plan import Term
from model.validation.problem import Fix
from model.validation.scope import Scope
from model.validation.structure import find_part
from model.validation.values import ValueChecker
from model.vocabulary.word import SINGLE, Need, Slot, Sort
from model.wording import Phrase, nearest, phrase


class ScreenChecker:
    def __init__(self, game: Game, values: ValueChecker, clock: Need) -> None:
        self._game = game
        self._values = values
        self._findings = values.findings
        self._scope = Scope(Need.POSITION | clock, game.cover.title)
        self._readouts: dict[str, Term] = {}

    def check_all(self) -> dict[str, Term]:
        """Gives the sound values that no host has at hand, by their keys."""
        if scoring := self._game.cover.scoring:
            self._value(scoring.value, Sort.NUMBER, ("cover", "scoring", "value"))
        for index, screen in enumerate(self._game.screens):
            self._scope = Scope(self._scope.allows, screen.name)
            items = list(items_in(screen, ("screens", index)))
            for path, item in items:
                self._item(screen, item, path)
            for path in [path for path, item in items if isinstance(item, BoardArea)][1:]:
                self._removable(path, phrase("A screen can show the board only once."))
        return dict(sorted(self._readouts.items()))

    def _item(self, screen: Screen, item: ScreenItem, path: Path) -> None:
        if item.shown is not None:
            self._value(item.shown, Sort.FLAG, (*path, "shown"))
        if isinstance(item, Personal) and item.player is not None:
            self._find("players", item.player, (*path, "player"))
        if isinstance(item, Heading | Text | Readout):
            for name in gaps_in(item.text):
                self._gap(name, item.text, (*path, "text"))
        match item:
            case Readout():
                self._readout(item, path)
            case Button():
                self._button(screen, item, path)
            case OptionChooser(option=str(option)):
                self._find("options", option, (*path, "option"))
            case Illustration():
                for at, legend in enumerate(item.legend):
                    self._find("tokens", legend.token, (*path, "legend", at, "token"))
                    if legend.owner is not None:
                        self._find("players", legend.owner, (*path, "legend", at, "owner"))

    def _find(self, field: str, name: str, path: Path) -> None:
        find_part(self._game, field, name, path, self._findings)

    def _removable(self, path: Path, message: Phrase) -> None:
        self._findings.error(path, message, fix=fixes.removal(get_at(self._game, path[:-1]), path))

    def _value(self, value: Value, sort: Sort | None, path: Path) -> None:
        before = len(self._findings.problems)
        term = self._values.check(value, Slot("value", sort) if sort else None, path, self._scope)
        if len(self._findings.problems) == before:
            self._keep(value, term, path)

    def _keep(self, value: Value, term: Term, path: Path) -> None:
        if term.sort not in SINGLE:
            said = phrase("A screen cannot show {sort}.", sort=term.sort.described)
            self._findings.error(path, said, phrase("Show one thing, such as how many there are."))
        elif term.op != "unknown" and not is_at_hand(self._game, value):
            self._readouts[value_key(value)] = term

    def _readout(self, readout: Readout, path: Path) -> None:
        is_measured = readout.style != "number" or readout.blinks
        if readout.value != Name(name=LEVEL_LOADED):
            self._value(readout.value, Sort.NUMBER if is_measured else None, (*path, "value"))
        if readout.most is not None:
            self._value(readout.most, Sort.NUMBER, (*path, "most"))

    def _gap(self, name: str, text: str, path: Path) -> None:
        names, trial = self._values.names, Findings()
        if not names.meanings(name, self._scope):
            said = phrase("Nothing is called “{name}”.", name=name)
            meant = nearest(name, [*FACTS, *names.fitting(None, self._scope)])
            hint = phrase("To show a brace, write it twice.")
            fix = None
            if meant is not None:
                hint = phrase("Did you mean “{name}”?", name=meant)
                fix = use_fix(meant, path, text.replace(f"{{{name}}}", f"{{{meant}}}"))
            self._findings.error(path, said, hint, fix)
            return
        term = ValueChecker(names, trial).check(Name(name=name), None, path, self._scope)
        for declared in trial.uses:
            self._findings.uses[declared].append(path)
        self._findings.problems += trial.problems
        if not trial.problems:
            self._keep(Name(name=name), term, path)

    def _button(self, screen: Screen, button: Button, path: Path) -> None:
        where, target = (*path, "target"), button.target
        if button.action == "confirm" and screen.name != CONFIRM:
            self._removable(path, phrase("This button works only on the screen “Confirm”."))
        elif button.action not in ("go_to", "make"):
            if target is not None:
                said = phrase("“{action}” takes no name.", action=button.action)
                self._findings.error(where, said, fix=Fix(phrase("Remove it"), where, None))
        elif target is None:
            self._findings.error(path, phrase("This button needs a screen or a move."))
        elif button.action == "make":
            self._move(target, where)
        else:
            own = [one.name for one in self._game.screens]
            if target in own:
                self._findings.uses["screens", own.index(target)].append(where)
            elif target not in STANDARD_SCREENS:
                self._unknown_screen(target, [*own, *STANDARD_SCREENS], where)

    def _unknown_screen(self, name: str, known: list[str], path: Path) -> None:
        said = phrase("There is no screen called “{name}”.", name=name)
        if nearest(name, known):
            self._findings.unknown(path, said, name, known)
            return
        made = Screen(name=name, items=(Heading(text=name), Button(action="back")))
        fix = Fix(phrase("Add it"), ("screens",), (*self._game.screens, made))
        self._findings.error(path, said, fix=fix)

    def _move(self, name: str, path: Path) -> None:
        own = self._values.names.own(self._scope)
        moves = {called: one.path for called, one in own if one.term.sort is Sort.MOVE}
        if name not in moves:
            said = phrase("There is no move called “{name}”.", name=name)
            self._findings.unknown(path, said, name, moves)
        elif declared := moves[name]:
            self._findings.uses[declared].append(path)
            if any(card.word == "pick" for card in get_at(self._game, declared).cards):
                said = phrase("A button cannot choose what “{name}” picks.", name=name)
                hint = phrase("It works only while the move can be made in just one way.")
                self._findings.warn(path, said, hint)
