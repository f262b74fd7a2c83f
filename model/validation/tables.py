"""Checks tables of cards, and declares their rows, columns and choices."""

from collections.abc import Iterator
from dataclasses import dataclass

from model import limits
from model.cards import Blank, Name, Number, Quote, Value
from model.game import Game
from model.paths import Path
from model.remembering import remembered
from model.table_cells import cell_of
from model.tables import Entry, Table
from model.validation.findings import Findings
from model.validation.names import Names
from model.validation.plan import Term
from model.validation.problem import Fix
from model.validation.variables import Variables
from model.vocabulary.word import Need, Sort
from model.wording import Phrase, phrase

READ_BY_RULES = ("number", "flag", "choice", "text")

_MOST_MISTAKES = 20  # in one table: a column of the wrong sort has one in every row
_WANTED = {
    "number": phrase("a whole number"),
    "flag": phrase("yes or no"),
    "choice": phrase("a name"),
}
_IN_QUOTES = phrase("a text in quotes")


def declare_tables(game: Game, names: Names, variables: Variables) -> None:
    kind, columns = len(game.tokens), set[str]()
    for field in ("variables", "options"):
        for index, part in enumerate(getattr(game, field)):
            paths = {one.name: (field, index, "choices", at) for at, one in enumerate(part.choices)}
            variables.choice_paths |= paths
    for index, table in enumerate(game.tables):
        path = ("tables", index)
        names.declare(table.name, Term("table", Sort.KINDS, key=index), path)
        for at, entry in enumerate(table.entries):
            names.declare(entry.name, Term("kind", Sort.KIND, key=kind), (*path, "entries", at))
            kind += 1
        for at, column in enumerate(table.columns):
            if column.sort not in READ_BY_RULES:
                continue
            term = Term("table_column", Sort(column.sort), key=column.name, needs=Need.CARD)
            if column.name not in columns:
                columns.add(column.name)
                names.declare(column.name, term, (*path, "columns", at))
            for choice, rows in _reading_of(table).choices[at].items():
                cells: list[Path] = [(*path, "entries", row, "args", at) for row in rows]
                variables.declare_written(column.name, term, choice, cells)


def check_tables(game: Game, findings: Findings) -> None:
    if sum(len(table.entries) for table in game.tables) > limits.TABLE_ROWS:
        message = phrase(
            "A game’s tables can have at most {most} rows in all.", most=limits.TABLE_ROWS
        )
        findings.error(("tables", 0), message)
    _check_columns(game, findings)
    for index, table in enumerate(game.tables):
        for where, message in _reading_of(table).mistakes:
            findings.error(("tables", index, *where), message)
        _check_pile(game, index, findings)
    if card_total(game) > limits.PILE_CAPACITY:
        message = phrase("A game can have at most {most} playing cards.", most=limits.PILE_CAPACITY)
        findings.error(("tables", 0), message, phrase("Give the rows fewer copies."))


def card_total(game: Game) -> int:
    """How many start in piles. A pile that each player has gets its tables' cards for each."""
    holders = {pile.name: len(game.players) if pile.each_player else 1 for pile in game.piles}
    return sum(_reading_of(one).copies * holders.get(one.pile or "", 0) for one in game.tables)


def _check_columns(game: Game, findings: Findings) -> None:
    taken = {part.name for part in (*game.options, *game.variables, *game.defines)}
    sorts: dict[str, str] = {}
    for index, table in enumerate(game.tables):
        for at, column in enumerate(table.columns):
            if column.sort not in READ_BY_RULES:
                continue
            path, name = ("tables", index, "columns", at, "name"), column.name
            if name in taken:
                message = phrase("The name “{name}” is used twice.", name=name)
                findings.error(path, message, phrase("Rename or remove one of them."))
            elif sorts.setdefault(name, column.sort) != column.sort:
                message = phrase("Two columns called “{name}” are of different sorts.", name=name)
                findings.error(path, message, phrase("Make them alike, or rename one of them."))


def _check_pile(game: Game, index: int, findings: Findings) -> None:
    table, path = game.tables[index], ("tables", index, "pile")
    names = [pile.name for pile in game.piles]
    if table.pile is None:
        return
    if table.pile not in names:
        message = phrase("There is no pile called “{name}”.", name=table.pile)
        findings.unknown(path, message, table.pile, names)
        return
    at = names.index(table.pile)
    findings.uses["piles", at].append(path)
    held = sum(_reading_of(one).copies for one in game.tables if one.pile == table.pile)
    pile = game.piles[at]
    if pile.capacity != limits.USUAL_CAPACITY and pile.capacity < held <= limits.PILE_CAPACITY:
        message = phrase(
            "“{pile}” has room for {room} cards, but starts with {held}.",
            pile=pile.name,
            room=pile.capacity,
            held=held,
        )
        fix = Fix(phrase("Make room for {held}", held=held), ("piles", at, "capacity"), held)
        findings.error(path, message, fix=fix)


@dataclass(frozen=True)
class _Reading:
    """Paths lead from the table. For each column, `choices` gives the rows that have each."""

    mistakes: list[tuple[Path, Phrase]]
    choices: list[dict[str, list[int]]]
    copies: int


@remembered
def _reading_of(table: Table) -> _Reading:
    choices: list[dict[str, list[int]]] = [{} for _ in table.columns]
    for at in (at for at, column in enumerate(table.columns) if column.sort == "choice"):
        for row, entry in enumerate(table.entries):
            if type(value := cell_of(entry, at)) is Name:  # a model's isinstance is slow
                choices[at].setdefault(value.name, []).append(row)
    mistakes = [one for one, _ in zip(_mistakes(table), range(_MOST_MISTAKES), strict=False)]
    return _Reading(mistakes, choices, sum(entry.copies for entry in table.entries))


def _mistakes(table: Table) -> Iterator[tuple[Path, Phrase]]:
    sorts = tuple(column.sort for column in table.columns)
    for row, entry in enumerate(table.entries):
        if _is_sound(entry, sorts):
            continue
        if len(entry.args) > len(table.columns):
            said = phrase(
                "“{name}” has {count} values, but its table has {columns} column(s).",
                name=entry.name,
                count=len(entry.args),
                columns=len(table.columns),
            )
            yield ("entries", row), said
        for at, (column, value) in enumerate(zip(table.columns, entry.args, strict=False)):
            if not _fits(value, column.sort):
                said = phrase(
                    "The “{column}” of “{name}” must be {sort}.",
                    column=column.name,
                    name=entry.name,
                    sort=_WANTED.get(column.sort, _IN_QUOTES),
                )
                yield ("entries", row, "args", at), said


@remembered
def _verdicts_on(entry: Entry) -> dict[tuple[str, ...], bool]:
    return {}


def _is_sound(entry: Entry, sorts: tuple[str, ...]) -> bool:
    """An edit shares the other rows, which are not read again."""
    if sorts not in (known := _verdicts_on(entry)):
        known[sorts] = len(entry.args) <= len(sorts) and all(map(_fits, entry.args, sorts))
    return known[sorts]


def _fits(value: Value, sort: str) -> bool:
    match value:
        case Number():
            return sort == "number"
        case Name(name=name):
            return sort == "choice" or (sort == "flag" and name in ("yes", "no"))
        case Quote():
            return sort not in _WANTED
    return isinstance(value, Blank)
