"""Checks that scenarios name what exists. Whether they hold is found by playing them."""

import re
from dataclasses import replace

from model.cards import Name
from model.game import (
    ANY_CELL,
    ExpectCondition,
    ExpectDraw,
    ExpectLegal,
    ExpectResult,
    Game,
    Given,
    Play,
    Press,
    Reserve,
    Scenario,
    ScenarioLine,
    Setup,
    Trait,
    TypedMove,
    Wait,
)
from model.options import BadOption, option_values
from model.paths import Path, set_at
from model.scenarios import listed, plain_value, staged
from model.seating import PLAYERS
from model.topology import board_of
from model.validation.actions import find_key
from model.validation.bodies import KEPT_VARIABLES
from model.validation.choices import check_choice
from model.validation.layout import check_scenario_board
from model.validation.plan import Plan, Term
from model.validation.scope import IN_PLAY, Scope
from model.validation.structure import check_option, find_part
from model.validation.values import ValueChecker
from model.vocabulary.word import ONE_OF, Need, Slot, Sort
from model.wording import phrase
from model.zones import literal_rows

_CHOSEN = (Sort.MOVE, Sort.KIND, Sort.CHOICE, Sort.PLAYER)  # what a typed move may name


def typed_name(name: str) -> str:
    """As a typed move has it."""
    return re.sub(r"[\s=,]", "_", name).casefold()


class ScenarioChecker:
    def __init__(self, game: Game, plan: Plan, values: ValueChecker, clock: Need) -> None:
        self._game, self._plan, self._values, self._clock = game, plan, values, clock
        self._names, self._findings = values.names, values.findings
        self._settable: dict[str, tuple[Term, Path | None]] = {}
        self._typed: dict[tuple[str, Sort], Path | None] = {}
        for name in KEPT_VARIABLES.keys() & plan.variables:
            self._settable[name] = Term("variable", plan.variables[name].sort, key=name), None
        for name, meaning in self._names.own(Scope(clock)):
            if meaning.term.op in ("option", "variable", "pile"):
                self._settable[name] = meaning.term, meaning.path
            else:
                self._typed[typed_name(name), meaning.term.sort] = meaning.path

    def check_all(self) -> None:
        usual = self._names.board
        for index, scenario in enumerate(self._game.scenarios):
            alone = staged(self._game, scenario)
            self._names.board = board_of(alone) or usual
            self._check(scenario, alone, ("scenarios", index))
        self._names.board = usual

    def _check(self, scenario: Scenario, alone: Game, path: Path) -> None:
        self._find("levels", scenario.level, (*path, "level"))
        self._find("players", scenario.to_move, (*path, "to_move"))
        if scenario.players is not None:
            self._check_seats(scenario.players, (*path, "players"))
        if scenario.setup is not None:
            check_scenario_board(alone, scenario.setup, (*path, "setup"), self._findings)
        scope = Scope(self._clock, scenario.name)
        for at, given in enumerate(scenario.values):
            self._given(given, (*path, "values", at), scope)
        for at, reserve in enumerate(scenario.reserves):
            self._reserve(reserve, (*path, "reserves", at))
        for at, line in enumerate(scenario.lines):
            self._line(line, alone, (*path, "lines", at), scope)

    def _find(self, field: str, name: str | None, path: Path) -> int | None:
        return None if name is None else find_part(self._game, field, name, path, self._findings)

    def _check_seats(self, count: int, path: Path) -> None:
        try:
            option_values(self._game, {PLAYERS: count})
        except BadOption:
            self._findings.error(path, phrase("The game is not for {count} players.", count=count))

    def _given(self, given: Given, path: Path, scope: Scope) -> None:
        if given.name not in self._settable:
            message = phrase("There is no option, variable or pile “{name}”.", name=given.name)
            self._findings.unknown((*path, "name"), message, given.name, self._settable)
            return
        holder, declared = self._settable[given.name]
        if declared:
            self._findings.uses[declared].append((*path, "name"))
        home = self._plan.variables[given.name].home if holder.op == "variable" else "game"
        if holder.op == "pile" and self._game.piles[holder.key].each_player:
            home = "player"
        self._check_home(given, home, path, scope)
        sort, where = Sort.KINDS if holder.op == "pile" else holder.sort, (*path, "value")
        known = len(self._findings.problems)
        term = self._values.check(given.value, Slot("value", sort), where, scope)
        check_choice(self._names, self._findings, holder, term, where)
        if len(self._findings.problems) > known:
            return
        if not self._is_plain(given, sort):
            message = phrase("Give the value itself here, such as 3, yes, north or e4.")
            self._findings.error(where, message)
        elif holder.op == "option":
            option = set_at(self._game.options[holder.key], ("value",), given.value)
            check_option(option, path, self._findings)
        elif term.op == "number" and not self._plan.variables[given.name].part.allows(term.key):
            message = phrase("“{name}” is set outside its own range.", name=given.name)
            self._findings.error(where, message)

    def _is_plain(self, given: Given, sort: Sort) -> bool:
        for value in listed(given.value) if sort is Sort.KINDS else (given.value,):
            single = ONE_OF.get(sort, sort)
            try:
                plain = plain_value(value, single, self._names.board.shape)
            except ValueError:
                return False
            is_name = isinstance(value, Name) and plain is not None and single in _CHOSEN
            if is_name and (typed_name(str(plain)), single) not in self._typed:
                return False
        return True

    def _check_home(self, given: Given, home: str, path: Path, scope: Scope) -> None:
        if home in ("player", "token"):
            self._find("players" if home == "player" else "tokens", given.of, (*path, "of"))
        elif given.of is not None:
            message = phrase("“{name}” is not kept for each player.", name=given.name)
            self._findings.error((*path, "of"), message)
        if given.at is None:
            return
        where, known = (*path, "at"), len(self._findings.problems)
        self._values.check(given.at, Slot("cells", Sort.CELLS), where, scope)
        if home not in ("cell", "token"):
            message = phrase("“{name}” is not kept for each cell or token.", name=given.name)
            self._findings.error(where, message)
        elif len(self._findings.problems) == known and literal_rows(given.at) is None:
            message = phrase("Name the cells themselves here, like a1, a1..c3 or [a1, b2].")
            self._findings.error(where, message)

    def _reserve(self, reserve: Reserve, path: Path) -> None:
        self._find("players", reserve.owner, (*path, "owner"))
        kind = self._find("tokens", reserve.token, (*path, "token"))
        if kind is not None and self._game.tokens[kind].reserve is None:
            message = phrase("“{name}” has no reserve: it never runs out.", name=reserve.token)
            self._findings.error((*path, "token"), message)

    def _line(self, line: ScenarioLine, alone: Game, path: Path, scope: Scope) -> None:
        self._find("players", getattr(line, "player", None), (*path, "player"))
        match line:
            case Play(moves=()) | ExpectLegal(moves=()):
                hint = phrase("Give the cells to click, like e2-e4.")
                self._findings.error(path, phrase("This line names no move."), hint)
            case Play() | ExpectLegal():
                for at, move in enumerate(line.moves):
                    self._note_choices(move, (*path, "moves", at))
            case Press(pressed=()):
                self._findings.error(path, phrase("This line names no key."))
            case Press():
                for at, key in enumerate(line.pressed):
                    find_key(self._values, key, (*path, "pressed", at), scope)
            case Wait() if refusal := scope.unmet(Need.TICKS):
                self._findings.error(path, refusal)
            case ExpectResult(ending=str(name)) | ExpectDraw(ending=str(name)):
                self._ending(name, (*path, "ending"))
            case Setup():
                check_scenario_board(alone, line, path, self._findings, ANY_CELL)
            case ExpectCondition():
                looking = replace(scope, allows=scope.allows | IN_PLAY & ~Need.CHANCE)
                slot = Slot("condition", Sort.FLAG)
                self._values.check(line.value, slot, (*path, "value"), looking)

    def _note_choices(self, move: TypedMove, path: Path) -> None:
        """A move's own name comes before its picks."""
        sorts: tuple[Sort, ...] = _CHOSEN
        for at, piece in enumerate(move):
            keys = ((typed_name(piece), sort) for sort in sorts)
            if key := next(filter(self._typed.__contains__, keys), None):
                sorts = (*_CHOSEN[1:], Sort.MOVE)
                if declared := self._typed[key]:
                    self._findings.uses[declared].append((*path, at))

    def _ending(self, name: str, path: Path) -> None:
        names = [ending.part.name for ending in self._plan.game.endings]
        if name not in names:
            message = phrase("There is no ending called “{name}”.", name=name)
            self._findings.unknown(path, message, name, names)
            return
        game = self._game
        holders: dict[Path, Game | Trait] = {(): game}
        holders |= {("traits", at): trait for at, trait in enumerate(game.traits)}
        declared = (
            (*holder, "endings", at)
            for holder, part in holders.items()
            for at, ending in enumerate(part.endings)
            if ending.name == name
        )
        if first := next(declared, None):
            self._findings.uses[first].append(path)
