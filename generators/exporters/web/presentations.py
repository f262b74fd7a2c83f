"""What a page needs to show its art in high contrast, or with signs."""

from dataclasses import asdict

from generators.exporters.web.pictures import Gallery
from runtime_player.art import Art, BoardArt, Figure
from runtime_player.colours import BLACK
from runtime_player.hosts.palette import palette_for
from runtime_player.presentation.contrast import ink_of, outlined, stark_colours
from runtime_player.presentation.signs import Signs, figure_rows
from runtime_player.presentation.wishes import SWITCHES


def common_aids() -> dict[str, object]:
    switches = {name: title.text for name, title in SWITCHES.items()}
    return {"switches": switches, "starkPalette": asdict(palette_for(BLACK))}


def art_aids(art: Art, gallery: Gallery) -> dict[str, object]:
    signs, ink = Signs(art), ink_of(art.board)

    def sign(figure: Figure) -> object:
        return gallery.figure(Figure(signs.for_figure(figure)))["layers"]

    def rim(figure: Figure) -> object:
        return gallery.figure(Figure(outlined(figure, ink).layers[:1]))["layers"]

    return {
        "rims": [list(map(rim, row)) for row in figure_rows(art)],
        "figureSigns": [list(map(sign, row)) for row in figure_rows(art)],
        "badgeSigns": list(map(sign, art.badges)),
        "cardSigns": [
            [{**vars(one), "figure": gallery.figure(one.figure)} for one in signs.for_card(face)]
            for face in art.cards
        ],
    }


def board_aids(board: BoardArt, signs: Signs) -> dict[str, object]:
    return {"starkColours": stark_colours(board), "signs": list(map(vars, signs.for_board(board)))}
