"""A game's art as a presentation has it."""

from dataclasses import replace

from runtime_player.art import Art, Figure
from runtime_player.presentation.contrast import ink_of, outlined, stark_board
from runtime_player.presentation.signs import Signs
from runtime_player.presentation.wishes import Presentation


def presented(art: Art, presentation: Presentation) -> Art:
    if not (presentation.contrast or presentation.signs):
        return art
    signs, ink = Signs(art) if presentation.signs else None, ink_of(art.board)

    def redrawn(figure: Figure, is_stark: bool = presentation.contrast) -> Figure:
        extra = signs.for_figure(figure) if signs else ()
        figure = outlined(figure, ink) if is_stark else figure
        return replace(figure, layers=figure.layers + extra)

    board, cards = stark_board(art.board) if presentation.contrast else art.board, art.cards
    if signs:
        board = replace(board, drawings=(*board.drawings, *signs.for_board(board)))
        cards = tuple(replace(face, marks=face.marks + signs.for_card(face)) for face in cards)
    figures = tuple(tuple(map(redrawn, row)) for row in art.figures)
    badges = tuple(redrawn(badge, False) for badge in art.badges)  # they stand off the board
    free = tuple(
        look and replace(look, figures=tuple(map(redrawn, look.figures))) for look in art.free
    )
    if art.table and presentation.contrast:
        art = replace(art, table=replace(art.table, inks=art.table.stark_inks))
    return replace(art, board=board, figures=figures, badges=badges, cards=cards, free=free)
