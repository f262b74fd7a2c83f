"""The rulebook's pictures. The player and the editors paint them, as they do on screen."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from designer_app.editors.cards.picture.brushes import brushes_for
from designer_app.editors.cards.picture.drawing import entries_of, has_after
from designer_app.editors.cards.picture.side import SideGrid
from designer_app.editors.token.diagram_view import DiagramView
from designer_app.pictures import paint_placed
from designer_app.printing.kit import Kit
from designer_app.printing.typesetting import (
    INK,
    MUTED,
    Block,
    Run,
    Text,
    composed,
    font,
    paint_at,
    paragraph,
    stacked,
)
from designer_app.theme import paint_icon
from generators.art import board_art
from model.assets import locked_board
from model.bodies import joints_in
from model.cells import Cell
from model.diagram import Diagram
from model.game import Game, Picture
from model.paths import Path
from model.pictures import EDGE, ENEMY, FRIEND, TOKEN
from model.setup import all_placements, layers_of
from model.topology import board_of
from model.validation import analyse
from runtime_player.art import Figure, numeral
from runtime_player.console.scene import JOINED
from runtime_player.guised import figure_in_guise
from runtime_player.hosts.qt.frame import GUTTER
from runtime_player.hosts.qt.painting import BoardFrame, paint_board, paint_figure, paint_number
from runtime_player.layout import Layout

_LARGEST_CELL = 44
_ARROW = 30
# Where cells are whole pixels, the board's painter repeats a bitmap in place of outlines.
_OFF_PIXEL = 0.999


def _fitted(layout: Layout, width: float, left: float = 0) -> BoardFrame:
    side = min(_LARGEST_CELL, width / layout.width, width / layout.height) * _OFF_PIXEL
    return BoardFrame(left + (width - side * layout.width) / 2, 0, side, layout)


def set_up(kit: Kit, width: float) -> Block:
    """The board as the first player finds it."""
    art, start = kit.art, kit.start
    gutter = GUTTER if art.board.coordinates else 0
    frame = _fitted(art.board.layout, width - 2 * gutter, gutter)

    def paint(painter: QPainter) -> None:
        painter.setFont(font(11))
        paint_board(painter, frame, art.board, QColor(MUTED))
        for cell in sorted(start.occupied()):
            rect = frame.cell_rect(frame.layout.numbered(cell))
            for token in start.drawn_on(cell, art):
                paint_figure(painter, figure_in_guise(art, *token), rect)
            if cell in start.numbers and start.has_numeral(cell, art):
                paint_figure(painter, numeral(start.numbers[cell]), rect)
            elif cell in start.numbers:
                paint_number(painter, start.numbers[cell], rect)

    return Block(frame.rect.height() + gutter, paint, 10)


def paint_scenery(painter: QPainter, kit: Kit, frame: BoardFrame) -> None:
    for cell in sorted(kit.start.occupied()) if kit.scenery else ():
        for kind, owner, guise in kit.start.drawn_on(cell, kit.art):
            if kind % JOINED in kit.scenery and kind >= 0:
                figure = figure_in_guise(kit.art, kind, owner, guise)
                paint_figure(painter, figure, frame.cell_rect(frame.layout.numbered(cell)))


def level_picture(kit: Kit, level: Game, width: float) -> Block:
    board = board_of(level)
    assert board
    art = board_art(locked_board(level, board), kit.folder, level)
    side = min(20, width / art.layout.width, width / art.layout.height) * _OFF_PIXEL
    frame = BoardFrame(0, 0, side, art.layout)

    def paint(painter: QPainter) -> None:
        paint_board(painter, frame, art)
        placed = all_placements(level)
        joints, layers = joints_in(level, placed), layers_of(level)
        for spot, what in sorted(placed.items(), key=lambda item: layers.index(item[0][1])):
            rect = frame.cell_rect(spot[0])
            paint_placed(painter, rect, level, what, kit.folder, joints.get(spot, 0))

    return Block(frame.rect.height(), paint, 3)


def zone_map(kit: Kit, cells: Collection[Cell], colour: str, width: float) -> Block:
    frame, tint = _fitted(kit.art.board.layout, width), QColor(colour)
    tint.setAlpha(190)

    def paint(painter: QPainter) -> None:
        painter.setFont(font(11))
        paint_board(painter, frame, kit.art.board)
        painter.fillRect(frame.rect, QColor(255, 255, 255, 120))
        painter.setBrush(tint)
        painter.setPen(QPen(QColor(INK), 1))
        painter.drawPath(frame.region(cells))

    return Block(frame.rect.height(), paint, 3)


def move_diagram(kit: Kit, diagram: Diagram, figure: Figure, width: float) -> Block:
    view = DiagramView()
    view.show_diagram(kit.game, diagram, figure)
    layout = view.around.layout
    is_track = view.around.shape == "track"
    # The view has a least size. It is painted larger than that, and scaled down.
    view.resize(
        420 if is_track else 250, 184 if is_track else round(210 / layout.width * layout.height) + 2
    )
    scale, top = width / view.width(), view.frame().top

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        painter.translate(0, -top)
        view.paint(painter)

    return Block((view.frame().rect.height() + 30 * is_track) * scale, paint, 6)


def before_and_after(kit: Kit, picture: Picture, sheet: Path, width: float) -> Block:
    assert kit.game.board
    brushes = brushes_for(analyse(kit.game), sheet, kit.folder)
    before, grids = entries_of(picture, "before"), []
    sides = [(before, dict[Cell, str]())]
    if has_after(picture):
        sides.append((entries_of(picture, "after"), before))
    for entries, kept in sides:
        grids.append(grid := SideGrid(""))
        grid.show_entries(entries, kept, brushes, kit.game.board)
        grid.fit(1000)
    used = {entry for entries, _ in sides for entry in entries.values()}
    wide, high = grids[0].width(), grids[0].height()
    scale = min(0.62, width / (2 * wide + _ARROW))

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        composed((at * (wide + _ARROW), 0, grid.paint) for at, grid in enumerate(grids))(painter)
        if len(grids) > 1:
            paint_icon(painter, QRectF(wide + 4, 0, _ARROW - 8, high), "arrow-right", "muted")

    key = [
        labelled([figure], [Run(brushes[entry].help, "muted")], width, 16, 10)
        for entry in (FRIEND, ENEMY, TOKEN)
        if entry in used and isinstance(figure := brushes[entry].picture, Figure)
    ]
    ways = " or ".join(word for word in ("turned", "mirrored") if getattr(picture, word))
    note = "Before and after." if len(grids) > 1 else "Only where the board looks like this."
    note += f" It may be {ways} any way." if ways else " Forward is up."
    note += " Hatching is off the board." * (EDGE in used)
    return stacked(
        [Block(high * scale, paint, 4), *paragraph(note, width, 10, ink=MUTED, gap=3), *key]
    )


def labelled(figures: Iterable[Figure], text: Text, width: float, side: float, size: int) -> Block:
    """Some tokens, with words beside them."""
    shown = list(figures)
    left = len(shown) * side + 5 * bool(shown)
    words = stacked(paragraph(text, width - left, size))

    def paint(painter: QPainter) -> None:
        for at, figure in enumerate(shown):
            paint_figure(painter, figure, QRectF(at * side, 0, side, side))
        paint_at(painter, left, max(0, (side - words.height) / 2), words.paint)

    return Block(max(side, words.height), paint, 2)
