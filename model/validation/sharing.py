"""Checks the tokens that share cells."""

from model.game import Game, Token
from model.validation.findings import Findings
from model.validation.problem import Fix
from model.wording import Phrase, phrase


def check_sharing(game: Game, findings: Findings) -> None:
    sharers = [token for token in game.tokens if token.shares_cells]
    for index, token in enumerate(game.tokens if sharers else ()):
        path = ("tokens", index)
        if token.shares_cells and (why := _refusal(token, sharers[: sharers.index(token)])):
            fix = Fix(phrase("Stop it sharing cells"), (*path, "shares_cells"), False)
            findings.error((*path, "shares_cells"), why, fix=fix)
        elif not (token.shares_cells or token.free) and token.layer == sharers[0].layer:
            said = phrase(
                "“{name}” is on the layer of “{sharer}”, which shares cells.",
                name=token.name,
                sharer=sharers[0].name,
            )
            findings.error(path, said, phrase("Put one of them on another layer."))


def _refusal(token: Token, earlier: list[Token]) -> Phrase | None:
    if token.neutral or token.body or token.free:
        return phrase("Only a player’s token of one cell can share cells.")
    if earlier and earlier[0].layer != token.layer:
        return phrase("All tokens that share cells must be on one layer.")
    if any(None in (one.owner, token.owner) or one.owner == token.owner for one in earlier):
        return phrase("Each player can have only one kind of token that shares cells.")
    return None
