"""Walks a whole game, declaring its names and checking its parts."""

from dataclasses import replace
from functools import cache

import resources
from model.cards import Name, Value
from model.files import load_game
from model.game import Game, Zone
from model.paths import Path
from model.validation.findings import Findings
from model.validation.names import Names
from model.validation.plan import Behaviour, Plan, Term, ZonePlan
from model.validation.routines import RoutineChecker
from model.validation.scope import CLOCKS, Scope
from model.validation.structure import behaving_parts, check_structure, find_part
from model.validation.traits import CheckedTrait, TraitMixer
from model.validation.values import ValueChecker
from model.vocabulary.word import SINGLE, Need, Slot, Sort
from model.wording import phrase
from model.zones import literal_cells

_IN_PLAY = Need.POSITION | Need.CHANCE | Need.LOOKAHEAD
_IN_TOKEN = _IN_PLAY | Need.HERE | Need.TOKEN
_NO_CELLS = Term("cells", Sort.CELLS, key=0)


class GameChecker:
    def __init__(self, game: Game, clock: Need) -> None:
        self.game = game
        self.findings = Findings()
        self.names = Names(game.board)
        self.library = self._library()
        self._clock = clock
        self._values = ValueChecker(self.names, self.findings)
        self._routines = RoutineChecker(self._values)
        self.mixer = TraitMixer(game, self.library, self._routines, Scope(_IN_TOKEN | clock))
        self._declare_parts()

    def plan(self) -> Plan:
        game = self.game
        check_structure(game, self.findings)
        zones = tuple(self._zone(index, zone) for index, zone in enumerate(game.zones))
        starts = tuple(self._variable(index) for index in range(len(game.variables)))
        for index in range(len(game.traits)):
            self.mixer.trait(index)
        tokens = tuple(
            self.mixer.mixed(token, ("tokens", index), Scope(_IN_TOKEN | self._clock, token.name))
            for index, token in enumerate(game.tokens)
        )
        scope = Scope(_IN_PLAY | self._clock)
        own = self.mixer.mixed(game, (), scope)
        endings = tuple(
            self._routines.ending(ending, ("endings", index), scope)
            for index, ending in enumerate(game.endings)
        )
        plan = Plan(zones, starts, tokens, own, endings)
        if game.board is not None and not game.cover.ticks:
            self._check_playable(plan)
        return plan

    def _library(self) -> dict[str, CheckedTrait]:
        traits: dict[str, CheckedTrait] = {}
        for index, use in enumerate(self.game.uses):
            if use.name in resources.libraries():
                traits |= _library_traits(use.name)
            else:
                message = phrase("There is no library called “{name}”.", name=use.name)
                path = ("uses", index, "name")
                self.findings.unknown(path, message, use.name, resources.libraries())
        return traits

    def _declare_parts(self) -> None:
        declare = self.names.declare
        for field, op, sort in (
            ("tokens", "kind", Sort.KIND),
            ("players", "player", Sort.PLAYER),
            ("piles", "pile", Sort.PILE),
        ):
            for index, part in enumerate(getattr(self.game, field)):
                declare(part.name, Term(op, sort, key=index), (field, index))
        for index, option in enumerate(self.game.options):
            sort = Sort.FLAG if isinstance(option.value, Name) else Sort.NUMBER
            declare(option.name, Term("option", sort, key=index), ("options", index))
        # A follow-up is looked up by name when it is due, so all moves of one name are one name.
        moves: dict[str, Path | None] = {
            move.part.name: None
            for trait in self.library.values()
            for move in trait.behaviour.moves
        }
        for path, holder in behaving_parts(self.game):
            moves |= {move.name: (*path, "moves", at) for at, move in enumerate(holder.moves)}
        for name, where in moves.items():
            declare(name, Term("move", Sort.MOVE, key=name), where)

    def _zone(self, index: int, zone: Zone) -> ZonePlan:
        """A zone can name those above it, so none depends on itself."""
        path = ("zones", index)
        shared = self._cells(zone.value, (*path, "value"), zone.name) if zone.value else _NO_CELLS
        by_seat = {}
        for at, area in enumerate(zone.areas):
            where = (*path, "areas", at)
            seat = find_part(self.game, "players", area.name, (*where, "name"), self.findings)
            cells = self._cells(area.value, (*where, "value"), zone.name)
            if seat is not None:
                by_seat[seat] = cells
        terms = (shared, *by_seat.values())
        if all(term == _NO_CELLS for term in terms):
            message = phrase("The zone “{name}” has no cells.", name=zone.name)
            self.findings.warn(path, message, phrase("Paint it on the board."))
        largest = max(terms, key=lambda term: term.size)
        size, depth = largest.size * len(terms), max(term.depth for term in terms) + 1
        self.names.declare(
            zone.name, Term("zone", Sort.CELLS, (), index, size=size, depth=depth), path
        )
        return ZonePlan(shared, by_seat)

    def _cells(self, value: Value, path: Path, owner: str) -> Term:
        cells = literal_cells(value)
        if cells is None:
            scope = Scope(self._clock, owner)
            return self._values.check(value, Slot("cells", Sort.CELLS), path, scope)
        # Painted cells may be thousands, and stay in the zone while the board is too small.
        board = self.names.board
        inside = [
            (column, row) for column, row in cells if column < board.columns and row < board.rows
        ]
        if len(inside) < len(cells):
            self.findings.warn(path, phrase("Part of “{name}” is outside the board.", name=owner))
        return replace(
            _NO_CELLS, key=sum(1 << row * board.columns + column for column, row in inside)
        )

    def _variable(self, index: int) -> Term:
        variable, path = self.game.variables[index], ("variables", index)
        scope = Scope(self._clock, variable.name)
        start = self._values.check(variable.value, None, (*path, "value"), scope)
        if start.sort not in SINGLE:
            message = phrase("A variable cannot hold {sort}.", sort=start.sort.described)
            self.findings.error((*path, "value"), message)
        term = Term("variable", start.sort, key=index, needs=Need.POSITION)
        self.names.declare(variable.name, term, path)
        return start

    def _check_playable(self, plan: Plan) -> None:
        if not any(map(_opens_turns, (plan.game, *plan.tokens))):
            if self.game.tokens:
                hint = phrase("Open a token and mark its moves on the diagram.")
                self.findings.warn(("tokens", 0), phrase("Nothing can move yet."), hint)
            else:
                hint = phrase("Add a token, and drag it onto the board.")
                self.findings.warn(("board",), phrase("The game has no tokens yet."), hint)
        elif not plan.endings:
            hint = phrase("Add an ending that says who wins.")
            self.findings.warn(("endings",), phrase("The game never ends."), hint)


def _opens_turns(behaviour: Behaviour) -> bool:
    return any(not move.part.follow_up for move in behaviour.moves)


@cache
def _library_traits(name: str) -> dict[str, CheckedTrait]:
    library = load_game(resources.libraries()[name]).game
    checker = GameChecker(library, CLOCKS)
    traits = {trait.name: checker.mixer.trait(at) for at, trait in enumerate(library.traits)}
    assert not checker.findings.problems, f"the library {name} has problems"
    return traits
