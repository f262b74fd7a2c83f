"""Checks that each look can tell which way to face, and that its pixels can be drawn."""

from model import limits
from model.game import Game, Token
from model.paths import Path
from model.pixels import CLEAR, COLOURED, INKS, drawing_of
from model.setup import owners_of
from model.validation.findings import Findings
from model.validation.names import Names
from model.validation.plan import Plan
from model.validation.scope import Scope
from model.validation.sprites import check_sprites
from model.vocabulary.word import Need, Sort
from model.wording import phrase


def facings_of(plan: Plan, kind: int) -> list[str]:
    """The variables that a kind's look could face."""
    own = plan.tokens[kind].starts
    return [
        name
        for name, variable in plan.variables.items()
        if variable.sort is Sort.DIRECTION and (variable.home != "token" or name in own)
    ]


def faced_by(game: Game, plan: Plan, kind: int) -> str | None:
    """Unless told otherwise, a head faces its own direction, and a trail its own or its cell's."""
    look = game.tokens[kind].look
    if look.faces is not None:
        return look.faces
    homes = {"head": ("token",), "trail": ("token", "cell")}.get(look.shape, ())
    names = facings_of(plan, kind)
    return next((one for home in homes for one in names if plan.variables[one].home == home), None)


def check_looks(game: Game, plan: Plan, names: Names, findings: Findings) -> None:
    check_sprites(game, findings)
    for kind, token in enumerate(game.tokens):
        _check_pixels(game, token, ("tokens", kind, "pixels"), findings)
        path, name = ("tokens", kind, "look", "faces"), token.look.faces
        if name is None:
            if token.look.shape == "trail" and faced_by(game, plan, kind) is None:
                message = phrase("The trail “{name}” does not say where it leads.", name=token.name)
                hint = phrase("Let it follow a token that slithers, or give it a direction.")
                findings.warn(path, message, hint)
            continue
        for meaning in names.meanings(name, Scope(Need.NOTHING)):
            if meaning.path and meaning.term.op == "variable":
                findings.uses[meaning.path].append(path)
        if name not in (known := facings_of(plan, kind)):
            message = phrase(
                "“{token}” has no direction called “{name}” to face.", token=token.name, name=name
            )
            findings.unknown(path, message, name, known)


def _check_pixels(game: Game, token: Token, path: Path, findings: Findings) -> None:
    """They are only warnings, since the game plays without its pixels."""
    if token.pixels is None:
        return
    rows, most = token.pixels.rows, limits.PIXELS_SIDE
    inks = set("".join(drawing_of(token.pixels)))
    odd = ((at, one) for at, row in enumerate(rows) for one in row.symbols if one not in INKS)
    uneven = (at for at, row in enumerate(rows) if len(row.symbols) != len(rows[0].symbols))
    if found := next(odd, None):
        message = phrase("“{symbol}” is not a pixel.", symbol=found[1])
        hint = phrase("Write . for clear, x for dark, o for light or c for colour, with spaces.")
        findings.warn((*path, "rows", found[0]), message, hint)
    elif max([len(rows), *(len(row.symbols) for row in rows)]) > most:
        message = phrase("A token can have at most {most} × {most} pixels.", most=most)
        findings.warn(path, message, phrase("Take some away: the rest are not drawn."))
    elif at := next(uneven, None):
        message = phrase("This row of pixels is not as long as the first.")
        findings.warn((*path, "rows", at), message, phrase("Fill it up with . for clear."))
    elif inks <= {CLEAR}:
        message = phrase("The pixels of “{name}” are all clear.", name=token.name)
        findings.warn(path, message, phrase("Until some are painted, its look is used."))
    elif COLOURED not in inks and not token.look.colour and len(owners_of(game, token.name)) > 1:
        message = phrase("The pixels of “{name}” do not show whose it is.", name=token.name)
        findings.warn(path, message, phrase("Paint some of them in its owner’s colour."))
