"""Checks the board, and the set-ups on it."""

from collections.abc import Iterator
from functools import lru_cache

from model import limits
from model.cards import Number
from model.cells import cell_name
from model.game import EMPTY_CELL, Board, Game, Legend, Marking, Option, Row, Setup
from model.levels import at_level
from model.paths import Path, get_at
from model.setup import all_placements, layer_of, owners_of, placed_by, with_all_placements
from model.topology import Topology, board_of, topology_of
from model.validation.findings import Findings
from model.validation.levels import gist_of
from model.validation.problem import Fix
from model.validation.sharing import check_sharing
from model.validation.spaces import check_spaces
from model.validation.structure import find_part
from model.wording import Phrase, phrase
from model.zones import literal_rows

_FILL = phrase("Add empty cells")


def check_layout(game: Game, findings: Findings) -> None:
    check_sharing(game, findings)
    check_spaces(game, findings)
    _check_setup(game, ("setup",), findings)
    _check_levels(game, findings)
    board = board_of(game)
    if board is None:
        fix = Fix(phrase("Add a board"), ("board",), Board())
        hint = phrase("Tokens need cells to stand on.")
        findings.error(("board",), phrase("The game has no board."), hint, fix)
    else:
        _check_board(game, board, findings)


def _check_levels(game: Game, findings: Findings) -> None:
    """What was found sound is not looked at again, so thousands of levels cost little.

    The names in their legends are left out of the uses: `legend_uses` lists those when asked.
    """
    if not game.levels:
        return
    board = board_of(game)
    sizes = game.options if board and board.sized_by else ()
    sound_grids, sound_legends = _sound_grids(board and topology_of(board), sizes), set[str]()
    own = Findings(problems=findings.problems)
    for index, (legend, grid) in enumerate(map(gist_of, game.levels)):
        if legend in sound_legends and grid in sound_grids:
            continue
        alone, path, count = at_level(game, index), ("levels", index, "setup"), len(own.problems)
        _check_symbols(alone, path, own)
        if grid not in sound_grids:
            _check_grid(alone, path, own)
            _check_marking(game.levels[index].cut, ("levels", index, "cut"), own)
        if len(own.problems) == count:
            sound_legends.add(legend)
            sound_grids.add(grid)


@lru_cache(maxsize=4)
def _sound_grids(_topology: Topology | None, _sizes: tuple[Option, ...]) -> set[str]:
    return set()


def check_scenario_board(
    game: Game, setup: Setup, path: Path, findings: Findings, *also: str
) -> None:
    """It may be smaller than the board, and then lies at bottom left. `also` need no legend."""
    game = game.model_copy(update={"setup": setup})
    _check_symbols(game, path, findings, *also)
    width = max((len(row.symbols) for row in setup.rows), default=0)
    for index, row in enumerate(setup.rows):
        if missing := width - len(row.symbols):
            where = (*path, "rows", index)
            fix = Fix(_FILL, (*where, "symbols"), row.symbols + (EMPTY_CELL,) * missing)
            findings.error(where, _short_row(row, width), None, fix)
    if (board := board_of(game)) is not None:
        _check_inside(game, board, path, findings)


def _check_board(game: Game, board: Board, findings: Findings) -> None:
    topology = topology_of(board)
    for field in ("cut", "route"):
        _check_marking(getattr(board, field), ("board", field), findings)
    for index in _unnamed_lines(topology):
        _check_marking(board.lines[index], ("board", "lines", index), findings)
    for field in ("links", "paints", "labels", "spaces"):
        for index, marking in enumerate(getattr(board, field)):
            _check_marking(marking, ("board", field, index), findings)
    if not topology.cells:
        findings.error(("board",), phrase("The board has no cells."))
    if board.sized_by is not None:
        option = find_part(game, "options", board.sized_by, ("board", "sized_by"), findings)
        for path in _sizes(game, option) if option is not None else ():
            size = get_at(game, path)
            if not (isinstance(size, Number) and 1 <= size.value <= limits.BOARD_SIDE):
                most = limits.BOARD_SIDE
                findings.error(
                    path, phrase("A board’s size is a number from 1 to {most}.", most=most)
                )
    for seat, player in enumerate(game.players):
        if player.facing not in topology.facings:
            path = ("players", seat, "facing")
            message = phrase("{player} cannot face that way on this board.", player=player.name)
            findings.error(path, message, None, Fix(phrase("Face north"), path, "north"))


def _sizes(game: Game, option: int) -> Iterator[Path]:
    """The option's value, and those that levels with no size of their own give it."""
    yield "options", option, "value"
    for index, level in enumerate(game.levels):
        for at, area in enumerate(() if level.columns or level.rows else level.values):
            if area.name == game.options[option].name:
                yield "levels", index, "values", at, "value"


@lru_cache(maxsize=8)
def _unnamed_lines(topology: Topology) -> list[int]:
    """A large graph's lines take too long to read after every edit."""
    return [at for at, line in enumerate(topology.board.lines) if literal_rows(line.cells) is None]


def _check_marking(marking: Marking | None, path: Path, findings: Findings) -> None:
    if marking is not None and literal_rows(marking.cells) is None:
        message = phrase("Name the cells themselves here, like a1, a1..c3 or [a1, b2].")
        findings.error((*path, "cells"), message)


def _check_setup(game: Game, path: Path, findings: Findings) -> None:
    _check_symbols(game, path, findings)
    _check_grid(game, path, findings)


def _check_grid(game: Game, path: Path, findings: Findings) -> None:
    if (board := board_of(game)) is not None and game.setup.rows:
        _check_rows(game, board, path, findings)


def _check_symbols(game: Game, path: Path, findings: Findings, *also: str) -> None:
    spots: dict[tuple[str, str | None], Legend] = {}
    for index, legend in enumerate(game.setup.legend):
        where, spot = (*path, "legend", index), (legend.symbol, layer_of(game, legend.token))
        if spot in spots and spots[spot].token != legend.token:
            _report_clash(spots[spot], legend, where, findings)
        elif spot in spots or legend.symbol == EMPTY_CELL:
            message = phrase("The symbol “{symbol}” already has a meaning.", symbol=legend.symbol)
            findings.error(where, message, phrase("Two tokens share a cell only on two layers."))
        spots[spot] = legend
        _check_placed(game, legend, where, findings)
    symbols = {EMPTY_CELL, *also, *(symbol for symbol, _ in spots)}
    for index, row in enumerate(game.setup.rows):
        for symbol in sorted(set(row.symbols) - symbols):
            message = phrase("The set-up does not say what “{symbol}” stands for.", symbol=symbol)
            hint = phrase("Put spaces between symbols, and give each a line: k = King of White")
            findings.error((*path, "rows", index), message, hint)
            symbols.add(symbol)


def _report_clash(under: Legend, over: Legend, path: Path, findings: Findings) -> None:
    message = phrase(
        "The set-up puts “{under}” and “{over}” on one cell, and they are on the same layer.",
        under=under.token,
        over=over.token,
    )
    hint = phrase("Move one of them away, give it another layer, or give it a symbol of its own.")
    findings.error(path, message, hint)


def _check_placed(game: Game, legend: Legend, path: Path, findings: Findings) -> None:
    kind = find_part(game, "tokens", legend.token, (*path, "token"), findings)
    known = kind is not None
    if legend.owner is not None:
        known &= find_part(game, "players", legend.owner, (*path, "owner"), findings) is not None
    if kind is not None and legend.count > 1 and not game.tokens[kind].stacks:
        message = phrase("Several “{name}” are set out on one cell.", name=legend.token)
        findings.error(
            path, message, None, Fix(phrase("Let them stack"), ("tokens", kind, "stacks"), True)
        )
    owners = owners_of(game, legend.token)
    if not known or placed_by(game, legend).owner in owners:
        return
    if legend.owner is None:
        message = phrase("The set-up does not say whose “{name}” this is.", name=legend.token)
    else:
        message = phrase(
            "The set-up gives a “{name}” to {player}, who cannot have one.",
            name=legend.token,
            player=legend.owner,
        )
    if owners[0] is None:
        label = phrase("Give it to nobody")
    else:
        label = phrase("Give it to {player}", player=owners[0])
    findings.error(path, message, None, Fix(label, (*path, "owner"), owners[0]))


def _check_rows(game: Game, board: Board, path: Path, findings: Findings) -> None:
    rows = game.setup.rows
    # A set-up stays at bottom left when an option changes the board's size.
    columns, height = (0, 0) if board.sized_by else (board.columns, board.rows)
    width = max((columns, *(len(row.symbols) for row in rows)))
    short = [index for index, row in enumerate(rows) if len(row.symbols) < width]
    if short or len(rows) < height:
        fix = Fix(_FILL, path, with_all_placements(game, all_placements(game)).setup)
        if short:
            findings.error((*path, "rows", short[0]), _short_row(rows[short[0]], width), None, fix)
        else:
            message = phrase(
                "The set-up has {count} rows and the board {rows}.", count=len(rows), rows=height
            )
            findings.error(path, message, None, fix)
    else:
        _check_inside(game, board, path, findings)


def _short_row(row: Row, width: int) -> Phrase:
    return phrase("This row has {count} cells, not {width}.", count=len(row.symbols), width=width)


def _check_inside(game: Game, board: Board, path: Path, findings: Findings) -> None:
    cells = topology_of(board).cells
    if outside := [cell for cell, _ in all_placements(game) if cell not in cells]:
        message = phrase(
            "Tokens outside the board are left out of play: {count}, starting at {cell}.",
            count=len(outside),
            cell=cell_name(outside[0]),
        )
        findings.warn(path, message, phrase("They come back if their cells do."))
