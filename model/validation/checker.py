"""Walks a whole game, declaring its names and checking its parts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from model.cards import Value
from model.game import Game, Zone
from model.levels import VALUED
from model.packages.libraries import (
    NoLibrary,
    lent,
    library_game,
    library_key,
    library_name,
    offered_uses,
)
from model.paths import Path, get_at, set_at
from model.topology import board_of
from model.validation.actions import check_actions
from model.validation.bodies import check_bodies, kept_variables
from model.validation.card_effects import check_effects, with_effects
from model.validation.clock import check_speed, check_timers, with_clockwork
from model.validation.definitions import check_definitions
from model.validation.faces import check_faces
from model.validation.findings import Findings
from model.validation.layout import check_layout
from model.validation.locator import Locator
from model.validation.looks import check_looks
from model.validation.motion import check_motion, hull_tests
from model.validation.names import Definition, Names
from model.validation.packages import check_packages
from model.validation.plan import Plan, Term, VariablePlan, ZonePlan
from model.validation.playability import check_playability
from model.validation.poses import declare_states, with_poses
from model.validation.routines import RoutineChecker
from model.validation.scenarios import ScenarioChecker
from model.validation.scope import CLOCKS, IN_TOKEN, Scope
from model.validation.screen_ways import check_screen_ways
from model.validation.screens import ScreenChecker
from model.validation.structure import (
    behaving_parts,
    check_option,
    check_structure,
    find_part,
    traits_of,
)
from model.validation.tables import check_tables, declare_tables
from model.validation.tabletop import check_tabletop
from model.validation.talk import check_talk, with_answering
from model.validation.traits import CheckedTrait, TraitMixer
from model.validation.values import ValueChecker
from model.validation.variables import Variables
from model.validation.worth import check_worth, evident_worth
from model.vocabulary.sounds import LONG_ENDINGS
from model.vocabulary.word import Need, Slot, Sort, Word
from model.wording import Explained, phrase
from model.zones import literal_rows

_NO_CELLS = Term("cells", Sort.CELLS, key=0)
_ADD_IT = phrase("If it is a package, add it to those that are installed.")


@dataclass(frozen=True)
class Library:
    traits: dict[str, CheckedTrait]
    definitions: dict[str, Definition]
    variables: dict[str, VariablePlan]

    def clashes(self, other: "Library") -> list[str]:
        """The names that mean one thing here and another there."""
        ours, theirs = self._meanings(), other._meanings()
        return [name for (sort, name), one in theirs.items() if ours.get((sort, name), one) != one]

    def _meanings(self) -> dict[tuple[str, str], object]:
        return {
            **{("trait", name): id(one) for name, one in self.traits.items()},
            **{("define", name): id(one) for name, one in self.definitions.items()},
            **{("variable", name): (one.sort, one.home) for name, one in self.variables.items()},
        }


class GameChecker:
    def __init__(self, game: Game, clock: Need, library: str | None = None) -> None:
        self.game = game
        self.findings = Findings()
        self.names = Names(board_of(game), has_cells=library is None)
        self.library = self._library()
        self._clock = clock
        self._values = ValueChecker(self.names, self.findings)
        self._variables = Variables(self._values)
        routines = self._routines = RoutineChecker(game, self._values, Locator(library))
        self._mixer = TraitMixer(game, self.library.traits, routines, clock)
        self.names.promised = {part.name for part in (*game.zones, *game.variables, *game.defines)}
        if library is None:  # which knows no player either
            self._declare_parts()
            declare_tables(game, self.names, self._variables)
        self._zones = tuple(self._zone(index, zone) for index, zone in enumerate(game.zones))
        self._mixer.declare(self._variables)
        self._check_level_starts()
        self._declare_from_traits()
        declare_states(game, self.names)
        self.names.promised.clear()
        self.names.definitions |= self.library.definitions
        check_definitions(
            game, routines, Scope(IN_TOKEN | Need.TRIAL | Need.CARD | Need.OTHER | clock)
        )

    def as_library(self) -> Library:
        traits = {trait.name: self._mixer.trait(at) for at, trait in enumerate(self.game.traits)}
        variables = self.library.variables | self._variables.plans
        return Library(self.library.traits | traits, self.names.definitions, variables)

    def plan(self) -> Plan:
        game, variables = self.game, self._variables
        check_structure(game, self.findings)
        check_layout(game, self.findings)
        check_tabletop(game, self.findings)
        check_actions(game, self.findings)
        self.as_library()
        tokens = tuple(map(self._mixer.token, range(len(game.tokens))))
        own = self._mixer.game()
        check_tables(game, self.findings)
        effects = check_effects(game, self._routines, self._clock)
        tokens, own = (
            tuple(with_effects(one, effects) for one in tokens),
            with_effects(own, effects),
        )
        stated = check_worth(game, self._values, self._clock)
        worth = stated or evident_worth(own, variables.plans)
        choices = tuple(variables.choices)
        check_bodies(game, self.findings)
        kept = kept_variables(game, (*tokens, own), variables.plans, self.findings)
        plan = Plan(
            self._zones, variables.plans | kept, choices, tokens, own, tuple(worth), bool(stated)
        )
        plan = replace(plan, readouts=ScreenChecker(game, self._values, self._clock).check_all())
        if game.screens:
            check_screen_ways(game, plan, self.findings)
        if game.board or not game.package.library:
            check_playability(game, plan, self.findings)
        check_speed(game, plan, self.findings)
        check_faces(game, self.findings)
        check_looks(game, plan, self.names, self.findings)
        check_talk(plan, self.findings)
        check_motion(game, plan, self.findings)
        plan = replace(plan, hull_tests=hull_tests(self.names, self.findings))
        plan = with_poses(game, with_clockwork(game, with_answering(plan)), self.findings)
        if game.scenarios:
            ScenarioChecker(game, plan, self._values, self._clock).check_all()
        check_timers(game, plan, self.findings)
        check_packages(game, self.findings)
        if game.package.library:
            _check_lent(game, self.findings)
        else:
            self._check_library_cards(plan)
        return plan

    def _check_library_cards(self, plan: Plan) -> None:
        """Some use a variable that only one of their library's traits brings."""
        for path, word in self.findings.words.items():
            definition = self.library.definitions.get(word.spelling)
            if definition is None or word is not definition.word:
                continue
            lacking = definition.variables - plan.variables.keys()
            for name, trait in self.library.traits.items() if lacking else ():
                if lacking <= trait.behaviour.starts.keys():
                    message = phrase(
                        "“{card}” needs the trait {trait}.", card=word.spelling, trait=name
                    )
                    self.findings.error(path, message, phrase("Add it to the game."))
                    break

    def _library(self) -> Library:
        library = Library({}, {}, {})
        for index, use in enumerate(self.game.uses):
            path = ("uses", index, "name")
            try:
                used = checked_library(library_key(use))
            except NoLibrary as error:
                known = [one.name for one in offered_uses()]
                self.findings.unknown(path, error.message, use.name, known, otherwise=_ADD_IT)
                continue
            except Explained as error:
                self.findings.error(path, error.message)
                continue
            for name in library.clashes(used)[:1]:
                said = phrase("An earlier library has another “{name}”.", name=name)
                self.findings.error(path, said, phrase("The game can use only one of the two."))
            library.traits.update(used.traits)
            library.definitions.update(used.definitions)
            library.variables.update(used.variables)
        return library

    def _declare_parts(self) -> None:
        declare = self.names.declare
        for field, op, sort in (
            ("tokens", "kind", Sort.KIND),
            ("players", "player", Sort.PLAYER),
            ("piles", "pile", Sort.PILE),
            ("actions", "own_key", Sort.KEY),
        ):
            for index, part in enumerate(getattr(self.game, field)):
                declare(part.name, Term(op, sort, key=index), (field, index))
        for index, sound in enumerate(self.game.sounds):
            is_long = sound.file.lower().endswith(LONG_ENDINGS)
            for sort in (Sort.TUNE,) if is_long else (Sort.SOUND, Sort.TUNE):
                declare(sound.name, Term("own_sound", sort, key=index), ("sounds", index))
        for index, layer in enumerate(self.game.layers):
            declare(layer.name, Term("layer", Sort.LAYER, key=layer.name), ("layers", index))
        for index, option in enumerate(self.game.options):
            path = ("options", index)
            term = Term("option", Sort(option.sort), key=index)
            declare(option.name, term, path)
            self._variables.declare_choices(option, term, path)
            if option.choices:
                self._start(option.value, Sort.CHOICE, (*path, "value"), option.name)

    def _declare_from_traits(self) -> None:
        """A follow-up is looked up by name when it is due, so all moves of one name are one."""
        own = {trait.name for trait in self.game.traits}
        moves: dict[str, Path | None] = {}
        for path, holder in behaving_parts(self.game):
            for where, use in traits_of(holder, path):
                checked = None if use.name in own else self.library.traits.get(use.name)
                for name in checked.behaviour.variables() if checked else ():
                    self._variables.declare(self.library.variables[name], None, where)
                for move in checked.behaviour.moves if checked else ():
                    moves.setdefault(move.part.name, None)
            moves |= {move.name: (*path, "moves", at) for at, move in enumerate(holder.moves)}
        for name, declared in moves.items():
            self.names.declare(name, Term("move", Sort.MOVE, key=name), declared)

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
        for given in self._level_values(path):
            self._cells(*given)
        terms = (shared, *by_seat.values())
        if all(term == _NO_CELLS for term in terms) and not self.game.levels:
            message = phrase("The zone “{name}” has no cells.", name=zone.name)
            self.findings.warn(path, message, phrase("Paint it on the board."))
        size, depth = sum(term.size for term in terms), max(term.depth for term in terms) + 1
        term = Term("zone", Sort.CELLS, key=index, size=size, depth=depth)
        self.names.declare(zone.name, term, path)
        return ZonePlan(shared, by_seat)

    def _cells(self, value: Value, path: Path, owner: str) -> Term:
        rows = literal_rows(value)
        if rows is None:
            scope = Scope(self._clock, owner)
            return self._values.check(value, Slot("cells", Sort.CELLS), path, scope)
        # Painted cells may be thousands, and stay in the zone while the board is too small.
        board = self.names.board
        inside = [bits & (1 << board.columns) - 1 for bits in rows[: board.rows]]
        if sum(inside) < sum(rows) and path[0] == "zones":
            self.findings.warn(path, phrase("Part of “{name}” is outside the board.", name=owner))
        return replace(
            _NO_CELLS, key=sum(bits << row * board.columns for row, bits in enumerate(inside))
        )

    def _level_values(self, part: Path) -> Iterator[tuple[Value, Path, str]]:
        """What levels give a part. Each is checked where the part is, to see the same names."""
        name = get_at(self.game, part).name
        for index, level in enumerate(self.game.levels):
            for at, area in enumerate(level.values):
                if area.name == name:
                    path = ("levels", index, "values", at)
                    self.findings.uses[part].append((*path, "name"))
                    yield area.value, (*path, "value"), level.name

    def _check_level_starts(self) -> None:
        game = self.game
        for index, option in enumerate(game.options):
            for value, path, level in self._level_values(("options", index)):
                if self._start(value, Sort(option.sort), path, level).op != "unknown":
                    check_option(set_at(option, ("value",), value), path[:-1], self.findings)
        for index, variable in enumerate(game.variables):
            sort = self.findings.sorts["variables", index, "value"]
            for value, path, level in self._level_values(("variables", index)):
                start = self._start(value, sort, path, level)
                self._variables.check_start(variable.name, start, path)
        known = {part.name for field in VALUED for part in getattr(game, field)}
        for index, one in enumerate(game.levels):
            for at, area in enumerate(one.values):
                if area.name not in known:
                    message = phrase("Nothing is called “{name}”.", name=area.name)
                    path = ("levels", index, "values", at, "name")
                    self.findings.unknown(path, message, area.name, sorted(known))

    def _start(self, value: Value, sort: Sort, path: Path, owner: str) -> Term:
        return self._values.check(value, Slot("value", sort), path, Scope(self._clock, owner))


@cache
def checked_library(key: str) -> Library:
    """Raises Explained for one that has an error."""
    checker = GameChecker(library_game(key), CLOCKS, key)
    library = checker.as_library()
    for problem in (one for one in checker.findings.problems if one.is_error):
        said = phrase("The library “{name}” has an error.", name=library_name(key))
        raise Explained(said.then(problem.message))
    return library


@cache
def library_words(key: str) -> dict[str, Iterable[Word]]:
    """Its cards by name. Checking its traits too takes three times as long."""
    definitions = GameChecker(library_game(key), CLOCKS, key).names.definitions
    return {name: one.words for name, one in definitions.items()}


def _check_lent(game: Game, findings: Findings) -> None:
    """A library's traits and cards must do without the board and tokens that it is tried with."""
    checker = GameChecker(lent(game), CLOCKS, game.package.name)
    checker.as_library()
    reported = {problem.path for problem in findings.problems}
    hint = phrase("A library’s traits and cards must work in any game: use a parameter.")
    for problem in checker.findings.problems:
        if problem.is_error and problem.path not in reported:
            findings.error(problem.path, problem.message, hint)
