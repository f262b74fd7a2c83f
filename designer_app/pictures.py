"""Small pictures of a game and of its parts."""

import pathlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from designer_app.mosaic import Mosaic
from designer_app.sections import SECTIONS
from designer_app.table_picture import paint_tabletop
from designer_app.theme import paint_icon
from generators.art import board_art, draw_look, figure_on_board, free_looks
from generators.art.looks import draw_in_game, draw_plated
from generators.art.plates import miniature, plates
from model.assets import locked_board
from model.bodies import is_hex, joints_at, joints_in, shape_of
from model.cells import Cell
from model.game import Board, Game, Look
from model.joints import LIMB
from model.motion import Placing
from model.paths import Path, get_at
from model.scene_edits import placed_as
from model.setup import Placed, all_placements, layers_of, owners_of, placements, stacks
from model.topology import NO_BOARD, board_of
from runtime_player.art import Figure, FreeLook, joined
from runtime_player.display import CameraView
from runtime_player.hosts.qt.painting import BoardFrame, paint_board, paint_figure, paint_number
from runtime_player.hosts.qt.scrolling import fit_and_clip

_MOST_PLACINGS = 300  # in a thumbnail
_UNKNOWN = Look(letter="?")


@dataclass(frozen=True)
class Patch:
    """A rounded square of one colour."""

    colour: str


Picture = Figure | Patch | str
"""A string is the name of an icon."""


def figure_of(game: Game, placed: Placed, folder: pathlib.Path | None = None) -> Figure:
    token = next((token for token in game.tokens if token.name == placed.token), None)
    if token and token.body:
        return miniature(limb_figures(game, placed, folder), on_hex=is_hex(game))
    return draw_in_game(game, token.look if token else _UNKNOWN, _colour_of(game, placed), folder)


def limb_figures(game: Game, placed: Placed, folder: pathlib.Path | None) -> dict[Cell, Figure]:
    """The shape of a token that covers several cells, by steps from its pivot."""
    token = next(token for token in game.tokens if token.name == placed.token)
    steps, on_hex = shape_of(token) if token.body else [], is_hex(game)
    figure = draw_plated(game, token.look, _colour_of(game, placed), folder)
    joints = {at: joints_at(at, steps, on_hex=on_hex) | LIMB * any(at) for at in steps}
    return {at: joined(figure, bits, plates(on_hex=on_hex)) for at, bits in joints.items()}


def _colour_of(game: Game, placed: Placed) -> str | None:
    return next((one.colour for one in game.players if one.name == placed.owner), None)


def picture_of(game: Game, path: Path, folder: pathlib.Path | None = None) -> Picture:
    part = get_at(game, path)
    match path[-2]:
        case "tokens":
            return figure_of(game, Placed(part.name, owners_of(game, part.name)[0]), folder)
        case "players":
            return draw_look(Look(), part.colour)
        case "sprites" if part.frames:
            return draw_in_game(game, Look(sprite=part.name), None, folder)
        case "zones":
            return Patch(part.colour)
        case field:
            return SECTIONS[str(field)].part_icon


def paint_picture(painter: QPainter, rect: QRectF, picture: Picture, ink: str = "muted") -> None:
    if isinstance(picture, str):
        paint_icon(painter, rect, picture, ink)
    elif isinstance(picture, Figure):
        spill = rect.width() / 10  # a figure leaves a margin in its cell
        paint_figure(painter, picture, rect.adjusted(-spill, -spill, spill, spill))
    else:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(picture.colour).darker(135), 1.2))
        painter.setBrush(QColor(picture.colour))
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
        painter.restore()


def token_mosaic(game: Game, folder: pathlib.Path | None = None) -> Mosaic:
    """Paints what `with_joints` gives."""

    def stamp(painter: QPainter, frame: BoardFrame, value: Placed | tuple[Placed, int]) -> None:
        what, joints = (value, 0) if isinstance(value, Placed) else value
        paint_placed(painter, frame.cell_rect((0, 0)), game, what, folder, joints)

    return Mosaic(stamp)


def with_joints(game: Game, placed: Mapping[Cell, Placed | None]) -> Mapping[Cell, object]:
    """Of one layer. Each cell of a token that covers several is paired with its joints."""
    if not any(token.body for token in game.tokens):
        return placed
    joints = joints_in(game, {(cell, None): what for cell, what in placed.items() if what})
    return {**placed, **{cell: (placed[cell], bits) for (cell, _), bits in joints.items()}}


def paint_placed(
    painter: QPainter,
    rect: QRectF,
    game: Game,
    what: Placed,
    folder: pathlib.Path | None,
    joints: int = 0,
) -> None:
    """As it stands on the board: the size that its layer gives it, with its stack's height."""
    names = [token.name for token in game.tokens]
    if what.token in names:
        figure = figure_on_board(game, names.index(what.token), _colour_of(game, what), folder)
    else:
        figure = figure_of(game, what)
    if joints:
        figure = joined(figure, joints, plates(on_hex=is_hex(game)))
    paint_figure(painter, figure, rect)
    if what.number > 1 or stacks(game, what.token):
        paint_number(painter, what.number, rect)


def placing_figure(game: Game, looks: Sequence[FreeLook | None], placing: Placing) -> Figure:
    """`looks` are the game's free looks. A token that has none is drawn as on a cell."""
    what = placed_as(game, placing)
    named = (
        look for token, look in zip(game.tokens, looks, strict=False) if token.name == what.token
    )
    look = next(named, None)
    seat = next((at for at, one in enumerate(game.players) if one.name == what.owner), -1)
    return look.figures[seat] if look else figure_of(game, what)


def _paint_placings(
    painter: QPainter, frame: BoardFrame, game: Game, folder: pathlib.Path | None
) -> None:
    looks, cell = free_looks(game, folder), (game.board or Board()).cell_size
    freedoms = {token.name: token.free for token in game.tokens if token.free}
    for one in (one for one in game.placings[:_MOST_PLACINGS] if one.token in freedoms):
        side = max(freedoms[one.token].width, freedoms[one.token].height) / cell * frame.side
        square = QRectF(0, 0, side, side)
        square.moveCenter(frame.point(one.x / cell, one.y / cell))
        paint_figure(painter, placing_figure(game, looks, one), square)


def paint_thumbnail(
    painter: QPainter, rect: QRectF, game: Game, ratio: float, folder: pathlib.Path | None = None
) -> None:
    """The set-up, as play begins."""
    if (board := board_of(game)) is None:
        paint_icon(painter, rect.adjusted(48, 48, -48, -48), "checkerboard", "faint")
        return
    if board is NO_BOARD:
        paint_tabletop(painter, rect, game, folder)
        return
    art = board_art(locked_board(game, board), folder, game)
    painter.save()
    frame = fit_and_clip(painter, rect, art.layout, _first_view(game, board), ratio)
    paint_board(painter, frame, art)
    tokens = token_mosaic(game, folder)
    for layer in layers_of(game):
        tokens.paint(painter, frame, rect, with_joints(game, placements(game, layer)))
    _paint_placings(painter, frame, game, folder)
    painter.restore()


def _first_view(game: Game, board: Board) -> CameraView | None:
    if (camera := game.camera) is None:
        return None
    size = board.cell_size
    aims = [(one.x / size, one.y / size) for one in game.placings if one.token == camera.follows]
    aims += [at for (at, _), one in all_placements(game).items() if one.token == camera.follows]
    x, y = aims[0] if aims else (0, 0)
    columns, rows = min(camera.columns, board.columns), min(camera.rows, board.rows)
    left = max(0, min(x - columns / 2, board.columns - columns))
    return CameraView(left, max(0, min(y - rows / 2, board.rows - rows)), columns, rows)
