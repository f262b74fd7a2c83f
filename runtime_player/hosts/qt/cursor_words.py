"""What a screen reader is told of the cell under the board's cursor."""

from model.cells import cell_name
from runtime_player.art import Art
from runtime_player.console.scene import JOINED
from runtime_player.display import Display
from runtime_player.hosts.qt.translation import tr
from runtime_player.kernel.rules import COVERING, NOBODY
from runtime_player.manifest import Manifest
from runtime_player.messages import word_name


def describe_cursor(display: Display, art: Art, cursor: int | None) -> str:
    if cursor is None:
        return tr("The arrow keys move a cursor, and Enter clicks the cell under it.")
    cell = cell_name(art.board.layout.numbered(cursor))
    tokens = reversed(display.tokens_on(cursor, art))
    said = [_describe_token(display.manifest, *token) for token in tokens]
    if cursor in display.numbers:
        said.append(str(display.numbers[cursor]))
    if not said:
        return tr("{cell}: empty", cell=cell)
    return tr("{cell}: {token}", cell=cell, token=", ".join(said))


def _describe_token(manifest: Manifest, kind: int, owner: int) -> str:
    if owner == COVERING:
        return tr("covered")
    token = tr("hidden token") if kind < 0 else word_name(manifest.kinds[kind % JOINED])
    if owner == NOBODY:
        return token
    return tr("{token} of {player}", token=token, player=word_name(manifest.players[owner]))
