"""Checks tokens' shapes, and adds the variables that hold shapes, covers and the order of play."""

from collections.abc import Iterable

from model import limits
from model.bodies import COVER_VARIABLE, JOINTS_VARIABLE, is_hex, pieces_of
from model.cards import Name
from model.cells import named_cell
from model.game import Body, Game, Token, Variable
from model.paths import Path
from model.validation.findings import Findings
from model.validation.plan import Behaviour, VariablePlan
from model.validation.poses import POSE_VARIABLES
from model.validation.problem import Fix
from model.vocabulary.word import Sort
from model.wording import phrase
from model.zones import literal_cells

_JOINTS = VariablePlan(Variable(name=JOINTS_VARIABLE, remembered=True), "token", Sort.NUMBER)
_COVER = VariablePlan(
    Variable(name=COVER_VARIABLE, value=Name(name="no"), each_cell=True, remembered=True),
    "cell",
    Sort.FLAG,
)
REVERSED_VARIABLE = "order_reversed"
_REVERSED = VariablePlan(
    Variable(name=REVERSED_VARIABLE, value=Name(name="no"), remembered=True), "game", Sort.FLAG
)
KEPT_VARIABLES = {plan.part.name: plan for plan in (_JOINTS, _COVER, _REVERSED, *POSE_VARIABLES)}


def kept_variables(
    game: Game, behaviours: Iterable[Behaviour], own: Iterable[str], findings: Findings
) -> dict[str, VariablePlan]:
    for name in KEPT_VARIABLES.keys() & own:
        message = phrase("The name “{name}” is kept for the rules’ own use.", name=name)
        findings.error(("variables",), message)
    ops = {step.op for one in behaviours for routine in one.routines() for step in routine.walk()}
    kept = [_JOINTS] * any(token.body for token in game.tokens)
    kept += [_COVER] * ("cover" in ops) + [_REVERSED] * ("reverse_order" in ops)
    return {plan.part.name: plan for plan in kept}


def check_bodies(game: Game, findings: Findings) -> None:
    for index, token in enumerate(game.tokens):
        if token.body is not None:
            _check_body(game, token, token.body, ("tokens", index, "body"), findings)


def _check_body(game: Game, token: Token, body: Body, path: Path, findings: Findings) -> None:
    cells, name = literal_cells(body.cells), token.name
    single = Fix(phrase("Make it one cell"), path, None)
    if not cells:
        message = phrase("Name the cells themselves here, like a1, a1..c3 or [a1, b2].")
    elif max(max(cell) for cell in cells) >= limits.BODY_SIDE:
        most = limits.BODY_SIDE
        message = phrase("A shape must lie within {most} columns and rows of a1.", most=most)
    elif len(pieces_of(cells, on_hex=is_hex(game))) > 1:
        message = phrase("The cells of “{name}” must all touch, side to side.", name=name)
    elif body.pivot is not None and named_cell(body.pivot) not in cells:
        message = phrase("The pivot of “{name}” is not one of its cells.", name=name)
    elif token.stacks:
        message = phrase("“{name}” covers several cells, so it cannot stack.", name=name)
    elif game.board is not None and game.board.shape not in ("square", "hex"):
        message = phrase("A token covers several cells only on a square or a hex board.")
    else:
        return
    findings.error(path, message, None, single)
