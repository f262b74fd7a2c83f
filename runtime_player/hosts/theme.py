"""The colours and marks of exported games, the same in a script's window and on a page."""

from runtime_player.art import Circle, Figure, FigureLayer, Outline
from runtime_player.console.scene import Mark, Place

COLOURS = {
    "panel": "#ffffff",
    "canvas": "#eff1f5",
    "line": "#e1e4ea",
    "text": "#1c2230",
    "muted": "#5d6678",
    "accent": "#4a55d6",
    "selected": "#ebedfd",
}

HEADLINE_COLOURS = {  # ink, then ground
    Place.TURN: (COLOURS["accent"], COLOURS["selected"]),
    Place.RESULT: ("#ffffff", "#14805c"),
    Place.FAULT: ("#ffffff", "#cc3340"),
}


def _inset_square(by: float) -> Outline:
    return Outline((((by, by), (1 - by, by), (1 - by, 1 - by), (by, 1 - by)),))


def _patch(shape: Circle | Outline, fill: str, edge: str | None = None, width: float = 0) -> Figure:
    return Figure((FigureLayer(shape, fill, edge, width),))


def _haloed(shape: Circle | Outline, colour: str) -> Figure:
    return Figure(
        (FigureLayer(shape, None, "#ffffff", 0.1), FigureLayer(shape, None, colour, 0.06))
    )


MARK_LOOKS = {  # a figure and its opacity
    Mark.LAST_MOVE: (_patch(_inset_square(0), "#ffd95a"), 0.55),
    Mark.SELECTED: (_patch(_inset_square(0.03), "#a9b0f2", COLOURS["accent"], 0.06), 0.9),
    Mark.DOT: (_patch(Circle(0.13), COLOURS["accent"], "#ffffff", 0.035), 1.0),
    Mark.RING: (_haloed(Circle(0.42), "#d9500f"), 1.0),
    Mark.MOVABLE: (_haloed(_inset_square(0.05), COLOURS["accent"]), 0.9),
    Mark.CURSOR: (_haloed(_inset_square(0.05), COLOURS["text"]), 1.0),
}
