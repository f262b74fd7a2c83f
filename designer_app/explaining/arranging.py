"""The changes by hand that a gesture on the board stands for."""

from collections.abc import Iterator

from designer_app.explaining.saying import Token
from model.game import Game
from runtime_player.art import Art
from runtime_player.by_hand import Change, ClearCell, PutToken, SetVariable
from runtime_player.kernel.rules import NOBODY, NOTHING
from runtime_player.manifest import Manifest
from runtime_player.match import Match
from runtime_player.notation import name_of_cell, named_value


def placeable(game: Game, manifest: Manifest) -> list[Token]:
    """Each kind, for each owner that it can have."""
    parts, seats = {token.name: token for token in game.tokens}, manifest.players
    tokens = []
    for kind, name in enumerate(manifest.kinds[: manifest.token_count]):
        part = parts[name]
        owners = [seat for seat, player in enumerate(seats) if part.owner in (None, player)]
        tokens += [Token(kind, owner, 1) for owner in ([NOBODY] if part.neutral else owners)]
    return sorted(tokens, key=lambda token: token.owner % (len(seats) + 1))


def top_spot(match: Match, art: Art, cell: int) -> int | None:
    manifest, kind_at = match.manifest, match.rules.kind_at
    cells = manifest.columns * manifest.rows
    spots = (cell + layer * cells for layer in range(len(manifest.layers)))
    held = (spot for spot in spots if kind_at(spot) != NOTHING)
    return max(held, key=lambda spot: art.depth(kind_at(spot)), default=None)


def token_at(match: Match, spot: int) -> Token:
    rules = match.rules
    return Token(rules.kind_at(spot), rules.owner_at(spot), rules.how_many(spot))


def putting(manifest: Manifest, token: Token, cell: int) -> PutToken:
    owner = None if token.owner == NOBODY else manifest.players[token.owner]
    return PutToken(name_of_cell(manifest, cell), manifest.kinds[token.kind], owner, token.height)


def removing(manifest: Manifest, spot: int) -> ClearCell:
    layer, cell = divmod(spot, manifest.columns * manifest.rows)
    return ClearCell(name_of_cell(manifest, cell), manifest.layers[layer])


def carrying(match: Match, spot: int, cell: int) -> Iterator[Change]:
    """A whole stack goes, with its variables, and replaces what is there."""
    manifest, token = match.manifest, token_at(match, spot)
    yield removing(manifest, spot)
    yield (put := putting(manifest, token, cell))
    for number, mark in enumerate(manifest.marks):
        if token.kind in mark.kinds:
            value = named_value(manifest, mark.sort, match.rules.mark(number, spot))
            yield SetVariable(mark.name, value, cell=put.cell, token=put.kind)
