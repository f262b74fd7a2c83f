"""The cells of a table, as people read and type them."""

from model.cards import Name, Number, Quote, Value
from model.paths import Path
from model.remembering import remembered
from model.tables import Column, Entry, Table
from model.wording import label


def cell_text(value: Value | None) -> str:
    match value:
        case Number():
            return str(value.value)
        case Name():
            return value.name
        case Quote():
            return value.text
    return ""


def cell_shown(column: Column, text: str) -> str:
    """On a card's face."""
    if column.sort == "flag":
        return label(column.name) if text == "yes" else ""
    return label(text) if column.sort == "choice" else text


def cell_of(entry: Entry, column: int) -> Value | None:
    """None where the row is too short."""
    return entry.args[column] if column < len(entry.args) else None


def texts_in(table: Table, column: int) -> list[str]:
    """What is written in a column: each text once, in order, without the empty one."""
    texts = [row[column] for row in map(_texts_of, table.entries) if column < len(row)]
    return [text for text in dict.fromkeys(texts) if text]


@remembered
def _texts_of(entry: Entry) -> tuple[str, ...]:
    return tuple(map(cell_text, entry.args))


@remembered
def table_images(table: Table) -> dict[Path, str]:
    """The name of each image, by the path within the table of the text that holds it."""
    named: dict[Path, str | None] = {
        ("face", "prints", at, "image"): one.image for at, one in enumerate(table.face.prints)
    }
    for column in (at for at, one in enumerate(table.columns) if one.sort == "image"):
        for row, entry in enumerate(table.entries):
            if isinstance(cell := cell_of(entry, column), Quote):
                named["entries", row, "args", column, "text"] = cell.text
    return {path: name for path, name in named.items() if name}
