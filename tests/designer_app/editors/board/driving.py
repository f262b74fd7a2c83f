"""Works the board editor. Cells go by their names."""

from designer_app.editors.board.canvas import BoardCanvas
from designer_app.editors.board.token_tile import TokenTile
from model.cells import cell_name, named_cell
from model.setup import placements
from tests.designer_app import driver
from tests.designer_app.driver import find


def canvas(root):
    return find(root, "Board", BoardCanvas)


def point(root, cell):
    return canvas(root).frame().cell_rect(named_cell(cell)).center()


def stroke(root, *cells):
    driver.stroke(canvas(root).viewport(), *(point(root, cell) for cell in cells))


def drop_token(root, tile, cell):
    mime = find(root, tile, TokenTile).mime()
    return driver.drop(canvas(root).viewport(), mime, point(root, cell))


def on_board(game):
    return {cell_name(cell): what.token for cell, what in placements(game).items()}
