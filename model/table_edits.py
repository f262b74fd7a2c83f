"""Edits of a table: what is typed into its cells, its columns, and ready-made rows."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import prod

from model import limits
from model.cards import Blank, Name, Number, Quote, Value
from model.edits import fresh_name
from model.faces import colour_named
from model.game import Game, Pile
from model.importers.imported import Namer
from model.paths import Path, set_at
from model.spreadsheets.figures import BadCell, flag_in, whole_number
from model.spreadsheets.rows import name_key
from model.table_cells import cell_text, texts_in
from model.tables import Column, ColumnSort, Entry, Table
from model.wording import phrase

_SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
_COURT = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class CellReader:
    """Reads text as the cells of one column. A choice is spelled as it was first written."""

    def __init__(self, sort: ColumnSort, written: Iterable[str] = ()) -> None:
        self._sort = sort
        self._choices = {name_key(one): one for one in written} if sort == "choice" else {}

    def __call__(self, text: str) -> Value:
        """Raises BadCell."""
        text = text.strip()
        if len(text) > limits.CELL_LENGTH:
            raise BadCell(phrase("A cell can have {most} letters.", most=limits.CELL_LENGTH))
        match self._sort:
            case "number":
                return Number(value=whole_number(text)) if text else Blank()
            case "flag":
                return Name(name="yes" if flag_in(text) else "no")
            case "choice" if not text:
                return Blank()
            case "choice":
                return Name(name=self._choices.setdefault(name_key(text), as_name(text)))
            case "colour" if text:
                if (colour := colour_named(text)) is None:
                    said = phrase("“{text}” is not a colour, such as Red or #cc3340.", text=text)
                    raise BadCell(said)
                return Quote(text=colour)
        return Quote(text=text)


def reader_of(table: Table, column: int) -> CellReader:
    return CellReader(table.columns[column].sort, texts_in(table, column))


def as_name(text: str) -> str:
    return " ".join(text.replace("`", "'").split())


def as_column_name(text: str) -> str:
    """A face names it between braces."""
    return as_name(text).replace("{", "(").replace("}", ")")


def copies_in(text: str) -> int:
    """Raises BadCell."""
    count = whole_number(text) if text.strip() else 1
    if not 0 <= count <= limits.PILE_CAPACITY:
        raise BadCell(phrase("A card can have 0 to {most} copies.", most=limits.PILE_CAPACITY))
    return count


def check_rows(count: int) -> None:
    if count > limits.ITEMS:
        said = phrase(
            "That makes {count} cards. A table can have {most}.", count=count, most=limits.ITEMS
        )
        raise BadCell(said)


def full_row(columns: Sequence[Column], args: Sequence[Value]) -> list[Value]:
    """With an empty cell for each that it lacks."""
    return [*args, *(CellReader(column.sort)("") for column in columns[len(args) :])]


def with_entries(table: Table, entries: Iterable[Entry]) -> Table:
    return table.model_copy(update={"entries": tuple(entries)})


def with_rows(game: Game, table: Table, at: int, like: Sequence[Entry]) -> Table:
    """Copies of these come in at that row, under names of their own. Raises BadCell."""
    check_rows(len(table.entries) + len(like))
    parts = (*game.tokens, *(entry for one in game.tables for entry in one.entries))
    namer = Namer(part.name for part in parts)
    new = (one.model_copy(update={"name": namer.fresh(one.name)}) for one in like)
    return with_entries(table, (*table.entries[:at], *new, *table.entries[at:]))


def with_column(table: Table, column: Column) -> Table:
    return _with_columns(table, [*enumerate(table.columns), (None, column)])


def with_column_moved(table: Table, at: int, to: int) -> Table:
    columns = list(enumerate(table.columns))
    columns.insert(to, columns.pop(at))
    return _with_columns(table, columns)


def without_column(table: Table, at: int) -> Table:
    """What its face printed of the column goes with it."""
    name, face = table.columns[at].name, table.face
    prints = tuple(
        one.model_copy(update={"colour_from": None}) if one.colour_from == name else one
        for one in face.prints
        if one.column != name and one.text != f"{{{name}}}"
    )
    colour_from = None if face.colour_from == name else face.colour_from
    table = set_at(
        table, ("face",), face.model_copy(update={"prints": prints, "colour_from": colour_from})
    )
    return _with_columns(table, [one for one in enumerate(table.columns) if one[0] != at])


def _with_columns(table: Table, columns: Sequence[tuple[int | None, Column]]) -> Table:
    """Each comes with the place that it had, if any."""

    def arranged(entry: Entry) -> Entry:
        old = full_row(table.columns, entry.args)
        args = (CellReader(one.sort)("") if at is None else old[at] for at, one in columns)
        return entry.model_copy(update={"args": tuple(args)})

    changed = table.model_copy(update={"columns": tuple(one for _, one in columns)})
    return with_entries(changed, map(arranged, table.entries))


def with_sort(table: Table, at: int, sort: ColumnSort) -> Table:
    """Raises BadCell, which names the card, if a cell cannot be of that sort."""
    read = CellReader(sort)

    def converted(entry: Entry) -> Entry:
        args = full_row(table.columns, entry.args)
        try:
            args[at] = read(cell_text(args[at]))
        except BadCell as error:
            raise BadCell(phrase("{card}: {why}", card=entry.name, why=error.message)) from None
        return entry.model_copy(update={"args": tuple(args)})

    return with_entries(set_at(table, ("columns", at, "sort"), sort), map(converted, table.entries))


def with_own_pile(game: Game, path: Path, wanted: str) -> Game:
    """The table's cards start face down in a new pile."""
    parts = (*game.piles, *game.tables, *game.variables, *game.options, *game.zones, *game.defines)
    pile = Pile(name=fresh_name(parts, wanted), seen_by="nobody")
    game = set_at(game, ("piles",), (*game.piles, pile))
    return set_at(game, (*path, "pile"), pile.name)


def combinations(values: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """Headings, then a row for each way to take one value of each column. Raises BadCell."""
    check_rows(prod(map(len, values.values())))
    rows = ([" ".join(cells), *cells] for cells in product(*values.values()))
    return [["name", *values], *rows]


def standard_deck() -> list[list[str]]:
    """Headings, then the 52 cards."""
    rows = [["name", "suit", "rank", "sign"]]
    for suit, rank in product(_SUITS, range(1, 14)):
        word = _COURT.get(rank, str(rank))
        rows.append([f"{word} of {suit}", suit, str(rank), word[0] if rank in _COURT else word])
    return rows
