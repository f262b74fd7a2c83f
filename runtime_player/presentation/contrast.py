"""High contrast: a board that is nearly white or nearly black, and tokens with heavy outlines."""

from dataclasses import replace

from runtime_player.art import BoardArt, Captions, Drawing, Figure, Fill, Stamps
from runtime_player.colours import BLACK, WHITE, blend, contrast

OUTLINE_WIDTH = 0.075
_AGAINST_INK = 10  # above the 7 to 1 of WCAG's highest level
_LIKE_INK = 2
_SHADES = 20


def ink_of(board: BoardArt) -> str:
    """White on a dark board. Its first colour is its ground."""
    ground = next((one.colour for one in board.drawings if isinstance(one, Fill | Stamps)), WHITE)
    return WHITE if contrast(ground, WHITE) > 2 * contrast(ground, BLACK) else BLACK


def stark_colours(board: BoardArt) -> list[str]:
    """For each drawing."""
    ink = ink_of(board)
    return [_stark_colour(drawing, ink) for drawing in board.drawings]


def stark_board(board: BoardArt) -> BoardArt:
    drawings = zip(board.drawings, stark_colours(board), strict=True)
    return replace(board, drawings=tuple(replace(one, colour=its) for one, its in drawings))


def outlined(figure: Figure, ink: str) -> Figure:
    """One that is as dark or as light as the ink stands out already, and keeps its own rim."""
    fill = next((layer.fill for layer in figure.layers if layer.fill), None)
    if not figure.layers or (fill and contrast(fill, ink) < _LIKE_INK):
        return figure
    first, *others = figure.layers
    first = replace(first, stroke=ink, width=max(first.width, OUTLINE_WIDTH))
    return replace(figure, layers=(first, *others))


def _stark_colour(drawing: Drawing, ink: str) -> str:
    """Grounds fade towards the paper, and keep enough of their colours to be told apart."""
    paper = WHITE if ink == BLACK else BLACK
    if isinstance(drawing, Captions) or (isinstance(drawing, Fill) and drawing.is_icon):
        return ink
    is_ground = isinstance(drawing, Fill | Stamps) or drawing.width > 0.1
    against, toward = (ink, paper) if is_ground else (paper, ink)
    shades = (blend(drawing.colour, toward, step / _SHADES) for step in range(_SHADES + 1))
    return next(shade for shade in shades if contrast(shade, against) >= _AGAINST_INK)
