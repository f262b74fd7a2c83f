"""A game's art as plain data for the page."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain, pairwise

from runtime_player.art import Art, BoardArt, Circle, Drawing, Figure, Image, Outline
from runtime_player.card_art import CardFigure, CardMark
from runtime_player.console.guises import facing_in
from runtime_player.console.scene import BEAD, FACING
from runtime_player.guised import angle_of
from runtime_player.hosts.theme import mark_looks
from runtime_player.layout import Point

_DECIMALS = 4  # of a cell's side
STRIDES_IN_CELL = 10**_DECIMALS
_MEASURES = ("width", "height", "origin")


class Gallery:
    """An outline or an image recurs in every owner's colour and build, so each is numbered."""

    def __init__(self) -> None:
        self._outlines: dict[Outline, int] = {}
        self._images: dict[Image, int] = {}

    def shared(self) -> dict[str, object]:
        """All that has been numbered."""
        outlines = [
            [[(round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in one] for one in each.contours]
            for each in self._outlines
        ]
        return {"outlines": outlines, "images": [image.png for image in self._images]}

    def image(self, image: Image | None) -> int | None:
        return None if image is None else self._images.setdefault(image, len(self._images))

    def figure(self, figure: Figure) -> dict[str, object]:
        lettering, inlay = figure.lettering, figure.inlay
        return {
            "layers": [{**vars(one), "shape": self._shape(one.shape)} for one in figure.layers],
            "lettering": lettering and asdict(lettering),
            "inlay": inlay and {**vars(inlay), "image": self.image(inlay.image)},
        }

    def art(self, art: Art) -> dict[str, object]:
        layout = art.board.layout
        return {
            "board": {
                "slant": layout.slant,
                "pitch": layout.pitch,
                "cellHeight": layout.cell_height,
                "background": self.image(art.board.background),
                "angles": [angle_of(facing_in(guise), layout) for guise in range(0, BEAD, FACING)],
            },
            "depths": art.depths,
            "blanks": art.blanks,
            "badges": list(map(self.figure, art.badges)),
            "figures": [list(map(self.figure, row)) for row in art.figures],
            "flourishes": list(map(self.figure, art.flourishes)),
            "unseen": self.figure(art.unseen),
            "cover": self.figure(art.cover),
            "plates": {p.joints: [self._shape(p.rim), self._shape(p.face)] for p in art.plates},
            "marks": {
                mark.value: {"figure": self.figure(figure), "opacity": opacity}
                for mark, (figure, opacity) in mark_looks(layout).items()
            },
            "free": [
                look and {**vars(look), "figures": list(map(self.figure, look.figures))}
                for look in art.free
            ],
            "sprites": [
                one and [self.image(Image(png, one.width, one.height)) for png in one.frames]
                for one in art.sprites
            ],
            "credit": art.credit,
            **self._cards(art),
        }

    def _cards(self, art: Art) -> dict[str, object]:
        """Faces have many marks in common, so they name them by number."""
        numbers: dict[CardMark, int] = {}
        plain = (art.table.back,) if art.table else ()
        faces = [
            {**vars(face), "marks": [numbers.setdefault(one, len(numbers)) for one in face.marks]}
            for face in (*art.cards, *art.backs, *plain)
        ]
        marks = [
            {**vars(one), "figure": self.figure(one.figure)}
            if isinstance(one, CardFigure)
            else vars(one)
            for one in numbers
        ]
        count = len(art.cards)
        table = art.table and {**asdict(art.table), "back": faces.pop()}
        return {"cards": faces[:count], "backs": faces[count:], "cardMarks": marks, "table": table}

    def _shape(self, shape: Circle | Outline) -> dict[str, object]:
        if isinstance(shape, Circle):
            return asdict(shape)
        return {"outline": self._outlines.setdefault(shape, len(self._outlines))}


def plain_board(board: BoardArt) -> dict[str, object]:
    """All that may differ between the levels of one build."""
    layout = board.layout
    columns, rows = layout.lattice or (layout.columns, layout.rows)
    return {
        "columns": columns,
        "rows": rows,
        **{name: getattr(layout, name) for name in _MEASURES},
        "drawings": list(map(_plain_drawing, board.drawings)),
        "coordinates": [vars(coordinate) for coordinate in board.coordinates],
    }


def _plain_drawing(drawing: Drawing) -> dict[str, object]:
    return {
        name: _strides(value) if name in ("paths", "contours") else value
        for name, value in vars(drawing).items()
    }


def _strides(paths: Sequence[Sequence[Point]]) -> list[list[int]]:
    """Each point as the way right and down from the one before: a lattice then packs small."""
    here, strides = (0, 0), []
    for path in paths:
        points = [(round(x * STRIDES_IN_CELL), round(y * STRIDES_IN_CELL)) for x, y in path]
        ways = ((x - a, y - b) for (a, b), (x, y) in pairwise([here, *points]))
        strides.append(list(chain.from_iterable(ways)))
        here = points[-1]
    return strides
