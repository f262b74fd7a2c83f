"""Declares the variables of a game, its traits and its tokens. All of one name are one."""

from collections.abc import Sequence
from dataclasses import replace

from model.game import Valued, Variable
from model.paths import Path
from model.validation import fixes
from model.validation.choices import check_choice
from model.validation.plan import Home, Term, VariablePlan
from model.validation.scope import CLOCKS, Scope
from model.validation.values import ValueChecker
from model.vocabulary.word import SINGLE, Need, Sort
from model.wording import phrase


class Variables:
    def __init__(self, values: ValueChecker) -> None:
        self._values = values
        self.plans: dict[str, VariablePlan] = {}
        self.choices: dict[str, None] = {}
        self.choice_paths: dict[str, Path] = {}  # of the game's own options and variables

    def declare_all(
        self, variables: Sequence[Variable], holder: Path, scope: Scope, *, on_token: bool
    ) -> dict[str, Term]:
        """Gives what each starts as."""
        starts = {}
        for index, variable in enumerate(variables):
            path = (*holder, "variables", index)
            self.declare_choices(variable, _chooser(variable.name), path)
            reading = Scope(scope.allows & CLOCKS, variable.name, local_names=scope.local_names)
            start = self._values.check(variable.value, None, (*path, "value"), reading)
            self._check(variable, start, path)
            self.check_start(variable.name, start, (*path, "value"))
            home: Home = "token" if on_token else "game"
            home = "player" if variable.each_player else "cell" if variable.each_cell else home
            self.declare(VariablePlan(variable, home, start.sort), path, path)
            starts[variable.name] = start
        return starts

    def declare(self, plan: VariablePlan, path: Path | None, blamed: Path) -> None:
        """One from a library has no path."""
        name = plan.part.name
        known = self.plans.setdefault(name, plan)
        if known is plan:
            here = Need.HERE if plan.home in ("cell", "token") else Need.NOTHING
            term = Term("variable", plan.sort, key=name, needs=Need.POSITION | here)
            self.declare_choices(plan.part, term, None)
            self._values.names.declare(name, term, path)
        elif _nature(known) != _nature(plan):
            message = phrase("Two variables called “{name}” are of different sorts.", name=name)
            hint = phrase("Make them alike, or rename one of them.")
            self._values.findings.error(blamed, message, hint)
        elif plan.part.has_range and not known.part.has_range:
            ends = {"lowest": plan.part.lowest, "highest": plan.part.highest}
            self.plans[name] = replace(known, part=known.part.model_copy(update=ends))
        elif plan.part.has_range and plan.part.bounds != known.part.bounds:
            message = phrase("Two variables called “{name}” have different ranges.", name=name)
            hint = phrase("Make them alike, or rename one of them.")
            self._values.findings.error(blamed, message, hint)

    def check_start(self, name: str, start: Term, path: Path) -> None:
        check_choice(self._values.names, self._values.findings, _chooser(name), start, path)

    def declare_choices(self, part: Valued, holder: Term, path: Path | None) -> None:
        for index, choice in enumerate(part.choices):
            _, own = self._values.names.choices.setdefault(holder, (part.name, []))
            own += [] if choice.name in own else [choice.name]
            if choice.name not in self.choices:
                self.choices[choice.name] = None
                term = Term("choice", Sort.CHOICE, key=choice.name)
                self._values.names.declare(choice.name, term, path and (*path, "choices", index))

    def declare_written(self, column: str, holder: Term, choice: str, cells: list[Path]) -> None:
        """A choice that cells of a table hold. If a variable has it too, that declares it."""
        names = self._values.names
        _, own = names.choices.setdefault(holder, (column, []))
        own += [] if choice in own else [choice]
        if choice not in self.choices:
            self.choices[choice] = None
            term = Term("choice", Sort.CHOICE, key=choice)
            names.declare(choice, term, self.choice_paths.get(choice))
        if choice in self.choice_paths:
            self._values.findings.uses[self.choice_paths[choice]] += cells

    def _check(self, variable: Variable, start: Term, path: Path) -> None:
        if start.sort not in SINGLE:
            message = phrase("A variable cannot hold {sort}.", sort=start.sort.described)
        elif variable.each_player and variable.each_cell:
            message = phrase("A variable is kept for each player or for each cell, not both.")
        elif variable.choices and start.op != "unknown" and start.sort is not Sort.CHOICE:
            message = phrase("“{name}” must start as one of its choices.", name=variable.name)
        elif variable.has_range and start.sort is not Sort.NUMBER:
            message = phrase("Only a number can have a lowest or a highest value.")
        elif variable.counts_down and start.sort is not Sort.NUMBER:
            message = phrase("Only a number can count down.")
        elif variable.bounds[0] > variable.bounds[1]:
            message = phrase("The lowest value is above the highest.")
        else:
            if start.op == "number" and not variable.allows(start.key):
                message = phrase("“{name}” starts outside its own range.", name=variable.name)
                fix = fixes.within_range(variable, start.key, path)
                self._values.findings.warn((*path, "value"), message, fix=fix)
            return
        self._values.findings.error((*path, "value"), message)


def _nature(plan: VariablePlan) -> tuple[Home, Sort, bool]:
    return plan.home, plan.sort, plan.part.counts_down


def _chooser(name: str) -> Term:
    return Term("variable", Sort.CHOICE, key=name)
