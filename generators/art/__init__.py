"""Turns looks into figures, so that no host needs the icon font."""

from generators.art.looks import NEUTRAL_COLOUR, draw_look
from model.game import Board, Game, Look, Player
from model.icons import icon_codes
from runtime_player.art import Art, BoardArt, Figure

__all__ = ["NEUTRAL_COLOUR", "board_art", "draw_look", "make_art"]

ICON_CREDIT = (
    "Icons from Material Design Icons by Pictogrammers, redrawn as polygons, "
    "under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0"
)
_UNSEEN = Look(shape="square", letter="?", colour="#5d6678")


def make_art(game: Game) -> Art:
    """Works on half-finished games too: without a board, it gives the default one."""
    colours = tuple(player.colour for player in game.players)
    icons = {token.look.icon for token in game.tokens if token.look.icon}
    return Art(
        board=board_art(game.board or Board()),
        colours=colours,
        badges=tuple(_badge(game, player) for player in game.players),
        figures=tuple(
            tuple(draw_look(token.look, colour) for colour in (*colours, None))
            for token in game.tokens
        ),
        unseen=draw_look(_UNSEEN, None),
        credit=ICON_CREDIT if any(icon in icon_codes() for icon in icons) else "",
    )


def board_art(board: Board) -> BoardArt:
    return BoardArt(board.pattern, board.light, board.dark, not board.hide_coordinates)


def _badge(game: Game, player: Player) -> Figure:
    """The first token that is the player's alone, or else a disc of their colour."""
    own = (token.look for token in game.tokens if token.owner == player.name)
    return draw_look(next(own, Look()), player.colour)
