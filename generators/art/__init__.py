"""Turns a game into plain drawings, so that no host needs the icon font or the topology."""

from pathlib import Path

from generators.art.boards import draw_board, layout_of
from generators.art.cards import card_back, card_faces, has_icons
from generators.art.flourishes import FLOURISHES
from generators.art.free_looks import stretched
from generators.art.images import image_art
from generators.art.looks import (
    COVER_LOOK,
    JOINING_SHAPES,
    NEUTRAL_COLOUR,
    UNSEEN_LOOK,
    draw_in_game,
    draw_look,
    draw_plated,
)
from generators.art.plates import plates
from generators.art.shapes import scaled
from generators.art.spaces import printed_spaces
from generators.art.sprites import sprites_by_kind
from model.assets import locked_board
from model.bodies import is_hex
from model.game import Board, Game, Look, Player, Token
from model.icons import icon_codes
from model.setup import layers_of
from model.topology import board_of
from runtime_player.art import Art, BoardArt, Figure, FreeLook

__all__ = ["NEUTRAL_COLOUR", "board_art", "draw_look", "layout_of", "make_art", "scale_on_board"]

ICON_CREDIT = (
    "Icons from Material Design Icons by Pictogrammers, redrawn as polygons, "
    "under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0"
)


def make_art(game: Game, folder: Path | None = None) -> Art:
    """Works on half-finished games too: without a board, it gives the default one.

    `folder` is where the game's images are.
    """
    colours = tuple(player.colour for player in game.players)
    icons = {token.look.icon for token in game.tokens if token.look.icon}
    cards = card_faces(game, folder)
    is_credited = has_icons(cards) or any(icon in icon_codes() for icon in icons)
    return Art(
        board=board_art(locked_board(game, board_of(game) or Board()), folder, game),
        colours=colours,
        badges=tuple(_badge(game, player, folder) for player in game.players),
        figures=tuple(
            tuple(figure_on_board(game, kind, colour, folder) for colour in (*colours, None))
            for kind in range(len(game.tokens))
        ),
        depths=_depths(game),
        flourishes=FLOURISHES,
        unseen=draw_look(UNSEEN_LOOK, None),
        cover=_cover(game),
        blanks=tuple(kind for kind, token in enumerate(game.tokens) if _is_blank(token)),
        plates=plates(on_hex=is_hex(game)) if any(token.body for token in game.tokens) else (),
        sprites=sprites_by_kind(game, folder),
        free=free_looks(game, folder),
        cards=cards,
        backs=tuple(card_back(table.face, number) for number, table in enumerate(game.tables)),
        credit=ICON_CREDIT if is_credited else "",
    )


def board_art(board: Board, folder: Path | None = None, game: Game | None = None) -> BoardArt:
    """Spaces are drawn only if the game that has their tables is given."""
    spaces = printed_spaces(game, board, folder) if game else ()
    return draw_board(board, image_art(folder, board.background), spaces)


def figure_on_board(game: Game, kind: int, colour: str | None, folder: Path | None) -> Figure:
    token = game.tokens[kind]
    look, colour = token.look, None if token.neutral else colour
    if token.body:
        return draw_plated(game, look, colour, folder)
    figure, scale = draw_in_game(game, look, colour, folder), scale_on_board(game, kind)
    return scaled(figure, scale) if scale < 1 else figure


def free_looks(game: Game, folder: Path | None) -> tuple[FreeLook | None, ...]:
    if not any(token.free for token in game.tokens):
        return ()
    return tuple(_free_look(game, token, folder) for token in game.tokens)


def _free_look(game: Game, token: Token, folder: Path | None) -> FreeLook | None:
    if (free := token.free) is None:
        return None
    cell, look = (board_of(game) or Board()).cell_size, token.look
    colours = (None if token.neutral else player.colour for player in game.players)
    drawn = (draw_in_game(game, look, colour, folder) for colour in (*colours, None))
    figures = tuple(stretched(figure, look, free.width, free.height) for figure in drawn)
    return FreeLook(free.width / cell, free.height / cell, figures)


def scale_on_board(game: Game, kind: int) -> float:
    """Each layer's tokens are smaller than those below, which show round them.

    A block fills its cell on any layer, and so shows round any token.
    """
    token = game.tokens[kind]
    fills = token.look.sprite or token.look.shape in ("block", *JOINING_SHAPES)
    if not game.layers or token.body or fills:
        return 1
    layers = layers_of(game)
    shaped = {one.layer for one in game.tokens if one.look.shape != "block" and not one.body}
    depth = len(shaped.intersection(layers[: layers.index(token.layer)]))
    return max(0.4, 0.82**depth)


def _is_blank(token: Token) -> bool:
    look = token.look
    is_tile = token.body or look.shape in ("disc", "square", "hexagon", "block")
    return bool(is_tile) and not (
        look.icon or look.letter or look.image or look.sprite or token.stacks
    )


def _cover(game: Game) -> Figure:
    if game.board is None or game.board.shape == "square":
        return draw_look(COVER_LOOK, None)
    return draw_plated(game, COVER_LOOK, None)


def _depths(game: Game) -> tuple[int, ...]:
    """Layers that no token is on take no room."""
    used = [token.layer for token in game.tokens]
    order = [layer for layer in layers_of(game) if layer in used]
    return tuple(map(order.index, used))


def _badge(game: Game, player: Player, folder: Path | None) -> Figure:
    """The first token that is the player's alone, or else a disc of their colour."""
    own = (token.look for token in game.tokens if token.owner == player.name)
    return draw_in_game(game, next(own, Look()), player.colour, folder)
