"""Small games for trying out the library."""

from textwrap import dedent, indent

from model.cells import cell_name
from tests.generators.compiler.table import Table

_LEGEND = {
    "w": "Man of White",
    "b": "Man of Black",
    "W": "King of White",
    "B": "King of Black",
    "o": "Rock",
}


def sketch(grid, man="", game="", king="", board="square", seed=0):
    """Rows end at “/”. Men are w and b, kings W and B, and o is a neutral rock."""
    rows = [row.split() for row in grid.split("/")]
    lines = [f"board {board}({len(rows[0])}, {len(rows)})"]
    for name, inside in (("Man", man), ("King", king), ("Rock, neutral", "")):
        lines.append(
            f"token {name}:\n{indent(dedent(inside), '    ')}" if inside else f"token {name}"
        )
    lines += ["setup:", *(f"    {' '.join(row)}" for row in rows)]
    lines += [f"    {symbol} = {token}" for symbol, token in _LEGEND.items() if symbol in grid]
    return Table("\n".join((*lines, dedent(game), "")), seed)


def grid_of(table):
    """The position, as `sketch` takes it."""
    symbols = {" ".join(reversed(token.split(" of "))): s for s, token in _LEGEND.items()}
    columns, rows = range(table.manifest.columns), reversed(range(table.manifest.rows))
    return " / ".join(
        " ".join(symbols.get(table.at(cell_name((column, row))), ".") for column in columns)
        for row in rows
    )


def outcome(table):
    """The ending that applied and each player's result, or None while play goes on."""
    if table.match.is_waiting():
        return None
    assert table.rules.ending() >= 0, table.fault()
    return table.manifest.endings[table.rules.ending()], *table.results()
