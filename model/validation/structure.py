"""Checks on a game's parts that need no look inside its cards."""

from collections.abc import Iterator, Sequence

from model import limits
from model.cards import Name, Number
from model.cells import cell_name
from model.game import EMPTY_CELL, Behaving, Board, Game, Legend, Named, Option
from model.icons import icon_codes
from model.paths import Path, get_at
from model.setup import owners_of, placed_by, placements, with_placements
from model.validation.findings import Findings
from model.validation.problem import Fix
from model.wording import phrase

# Names in one group must differ. A player and a token may share one.
_VALUES = ("options", "zones", "piles", "variables")
_OTHERS = ("uses", "players", "tokens", "traits", "moves", "rules", "endings")


def check_structure(game: Game, findings: Findings) -> None:
    for group in name_groups(game):
        _check_names(game, group, findings)
    for field, most in (("players", limits.PLAYERS), ("tokens", limits.TOKENS)):
        if len(getattr(game, field)) > most:
            message = phrase("A game can have at most {most} of these.", most=most)
            findings.error((field, most), message)
    for index, option in enumerate(game.options):
        _check_option(option, ("options", index), findings)
    _check_tokens(game, findings)
    _check_legend(game, findings)
    if game.board is None:
        fix = Fix(phrase("Add a board"), ("board",), Board())
        hint = phrase("Tokens need cells to stand on.")
        findings.error(("board",), phrase("The game has no board."), hint, fix)
    else:
        _check_rows(game, game.board, findings)


def name_groups(game: Game) -> Iterator[list[Path]]:
    """The paths of parts whose names must all differ."""
    yield [path for field in _VALUES for path in _paths(game, (field,))]
    yield from (_paths(game, (field,)) for field in _OTHERS)
    for holder in (*_paths(game, ("traits",)), *_paths(game, ("tokens",))):
        yield from (_paths(game, (*holder, field)) for field in ("moves", "rules"))
    yield from (_paths(game, (*trait, "parameters")) for trait in _paths(game, ("traits",)))
    yield from (_paths(game, (*zone, "areas")) for zone in _paths(game, ("zones",)))


def behaving_parts(game: Game) -> Iterator[tuple[Path, Behaving | Game]]:
    yield (), game
    for path in (*_paths(game, ("traits",)), *_paths(game, ("tokens",))):
        yield path, get_at(game, path)


def find_part(game: Game, field: str, name: str, path: Path, findings: Findings) -> int | None:
    """The index of the player or token that the name at the path refers to."""
    parts: Sequence[Named] = getattr(game, field)
    names = [part.name for part in parts]
    if name in names:
        findings.uses[field, names.index(name)].append(path)
        return names.index(name)
    if field == "players":
        message = phrase("There is no player called “{name}”.", name=name)
    else:
        message = phrase("There is no token called “{name}”.", name=name)
    findings.unknown(path, message, name, names)
    return None


def _paths(game: Game, path: Path) -> list[Path]:
    return [(*path, index) for index in range(len(get_at(game, path)))]


def _check_names(game: Game, group: list[Path], findings: Findings) -> None:
    seen = set()
    for path in group:
        name = get_at(game, path).name
        if not name.strip():
            findings.error((*path, "name"), phrase("This has no name."))
        elif name in seen:
            message = phrase("The name “{name}” is used twice.", name=name)
            findings.error((*path, "name"), message, phrase("Rename or remove one of them."))
        seen.add(name)


def _check_option(option: Option, path: Path, findings: Findings) -> None:
    match option.value:
        case Name(name="yes" | "no"):
            pass
        case Number(value=number) if not option.allows(number):
            message = phrase("The option “{name}” is outside its own range.", name=option.name)
            findings.error((*path, "value"), message)
        case Number():
            pass
        case _:
            message = phrase("The option “{name}” must be a number, yes or no.", name=option.name)
            findings.error((*path, "value"), message)


def _check_tokens(game: Game, findings: Findings) -> None:
    for index, token in enumerate(game.tokens):
        path = ("tokens", index)
        if token.owner is not None:
            find_part(game, "players", token.owner, (*path, "owner"), findings)
        if token.owner is not None and token.neutral:
            message = phrase("“{name}” cannot both be neutral and have an owner.", name=token.name)
            findings.error((*path, "owner"), message)
        icon = token.look.icon
        if icon is not None and icon not in icon_codes():
            message = phrase("There is no icon called “{name}”.", name=icon)
            findings.unknown((*path, "look", "icon"), message, icon, icon_codes())


def _check_legend(game: Game, findings: Findings) -> None:
    symbols = {EMPTY_CELL}
    for index, legend in enumerate(game.setup.legend):
        path = ("setup", "legend", index)
        if legend.symbol in symbols:
            message = phrase("The symbol “{symbol}” already has a meaning.", symbol=legend.symbol)
            findings.error(path, message)
        symbols.add(legend.symbol)
        _check_placed(game, legend, path, findings)
    for index, row in enumerate(game.setup.rows):
        for symbol in sorted(set(row.symbols) - symbols):
            message = phrase("The set-up does not say what “{symbol}” stands for.", symbol=symbol)
            hint = phrase("Put spaces between symbols, and give each a line: k = King of White")
            findings.error(("setup", "rows", index), message, hint)
            symbols.add(symbol)


def _check_placed(game: Game, legend: Legend, path: Path, findings: Findings) -> None:
    known = find_part(game, "tokens", legend.token, (*path, "token"), findings) is not None
    if legend.owner is not None:
        known &= find_part(game, "players", legend.owner, (*path, "owner"), findings) is not None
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


def _check_rows(game: Game, board: Board, findings: Findings) -> None:
    rows = game.setup.rows
    width = max((board.columns, *(len(row.symbols) for row in rows)))
    short = [index for index, row in enumerate(rows) if len(row.symbols) < width]
    placed = placements(game)
    if short or 0 < len(rows) < board.rows:
        fix = Fix(phrase("Add empty cells"), ("setup",), with_placements(game, placed).setup)
        if short:
            count = len(rows[short[0]].symbols)
            message = phrase("This row has {count} cells, not {width}.", count=count, width=width)
            findings.error(("setup", "rows", short[0]), message, None, fix)
        else:
            message = phrase(
                "The set-up has {count} rows and the board {rows}.",
                count=len(rows),
                rows=board.rows,
            )
            findings.error(("setup",), message, None, fix)
    elif outside := [cell for cell in placed if cell[0] >= board.columns or cell[1] >= board.rows]:
        message = phrase(
            "Tokens outside the board are left out of play: {count}, starting at {cell}.",
            count=len(outside),
            cell=cell_name(outside[0]),
        )
        findings.warn(("setup",), message, phrase("They come back if the board grows again."))
