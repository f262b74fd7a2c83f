"""Turns a game into plain drawings, so that no host needs the icon font or the topology."""

from pathlib import Path

from generators.art.boards import draw_board, layout_of
from generators.art.images import image_art
from generators.art.looks import NEUTRAL_COLOUR, draw_look
from generators.art.shapes import scaled
from model.game import Board, Game, Look, Player, Token
from model.icons import icon_codes
from model.setup import layers_of
from model.topology import board_of
from runtime_player.art import Art, BoardArt, Figure

__all__ = ["NEUTRAL_COLOUR", "board_art", "draw_look", "layout_of", "make_art"]

ICON_CREDIT = (
    "Icons from Material Design Icons by Pictogrammers, redrawn as polygons, "
    "under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0"
)
_UNSEEN = Look(shape="square", letter="?", colour="#5d6678")


def make_art(game: Game, folder: Path | None = None) -> Art:
    """Works on half-finished games too: without a board, it gives the default one.

    `folder` is where the game's images are.
    """
    colours = tuple(player.colour for player in game.players)
    icons = {token.look.icon for token in game.tokens if token.look.icon}
    depths = _depths(game)
    return Art(
        board=board_art(board_of(game) or Board(), folder),
        colours=colours,
        badges=tuple(_badge(game, player, folder) for player in game.players),
        figures=tuple(
            tuple(_token_figure(token, colour, depth, folder) for colour in (*colours, None))
            for token, depth in zip(game.tokens, depths, strict=True)
        ),
        depths=depths,
        unseen=draw_look(_UNSEEN, None),
        credit=ICON_CREDIT if any(icon in icon_codes() for icon in icons) else "",
    )


def board_art(board: Board, folder: Path | None = None) -> BoardArt:
    return draw_board(board, image_art(folder, board.background))


def figure_on_board(game: Game, kind: int, colour: str | None, folder: Path | None) -> Figure:
    return _token_figure(game.tokens[kind], colour, _depths(game)[kind], folder)


def _depths(game: Game) -> tuple[int, ...]:
    """Layers that no token is on take no room."""
    used = [token.layer for token in game.tokens]
    order = [layer for layer in layers_of(game) if layer in used]
    return tuple(map(order.index, used))


def _token_figure(token: Token, colour: str | None, depth: int, folder: Path | None) -> Figure:
    """Each layer's tokens are smaller than those below, which show round them."""
    figure = draw_look(token.look, None if token.neutral else colour, folder)
    return scaled(figure, max(0.4, 0.82**depth)) if depth else figure


def _badge(game: Game, player: Player, folder: Path | None) -> Figure:
    """The first token that is the player's alone, or else a disc of their colour."""
    own = (token.look for token in game.tokens if token.owner == player.name)
    return draw_look(next(own, Look()), player.colour, folder)
