"""Sheets of playing cards at their real size, and a sheet of backs for each table."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from designer_app.printing.kit import Kit
from designer_app.printing.paper import MARGIN, Paper
from designer_app.printing.typesetting import INK, LINE, MM, Page
from model import limits
from model.game import Game
from model.tables import Face, Table
from model.wording import Explained, label, phrase
from runtime_player.card_art import CardFace
from runtime_player.hosts.qt.card_painting import paint_card

# In millimetres. These leave room for nine cards of the usual size on A4.
_TOP, _FOOT = 9.0, 21.0
_MARK, _MARK_GAP = 3.0, 0.8


class _Grid(NamedTuple):
    """It is centred across the sheet, so that fronts and backs lie on each other."""

    across: int
    down: int
    is_wide: bool
    first: QRectF

    def place(self, at: int) -> QRectF:
        row, column = divmod(at, self.across)
        return self.first.translated(column * self.first.width(), row * self.first.height())


def sets_of(game: Game, table: Table) -> int:
    """How many times its cards are needed. Those that are only spaces are on the board."""
    spaces = {space.row for space in game.board.spaces} if game.board else set()
    if table.pile is None and any(entry.name in spaces for entry in table.entries):
        return 0
    is_each = any(pile.name == table.pile and pile.each_player for pile in game.piles)
    return len(game.players) if is_each else 1


def card_count(game: Game, table: Table) -> int:
    return sets_of(game, table) * sum(entry.copies for entry in table.entries)


def sheet_count(kit: Kit, table: Table) -> int:
    """Of fronts."""
    grid = _grid(kit.paper, table.face)
    return ceil(card_count(kit.game, table) / (grid.across * grid.down))


def card_pages(kit: Kit) -> list[Page]:
    if sum(sheet_count(kit, table) + 1 for table in kit.game.tables) >= limits.PRINTED_PAGES:
        said = phrase("The cards would take more than {most} pages.", most=limits.PRINTED_PAGES)
        raise Explained(said.then(phrase("Make them smaller, or give them fewer copies.")))
    pages, faces = [], iter(kit.art.cards)
    for table, back in zip(kit.game.tables, kit.art.backs, strict=True):
        grid, name = _grid(kit.paper, table.face), label(table.name)
        own = [face for entry in table.entries for face in [next(faces)] * entry.copies]
        own *= sets_of(kit.game, table)
        full = grid.across * grid.down
        sheets = [(name, own[at : at + full]) for at in range(0, len(own), full)]
        sheets += [(f"Backs of {name}", [back] * full)] * bool(own)
        pages += [
            Page(title, partial(_paint_sheet, grid, cards), grid.is_wide, is_to_scale=True)
            for title, cards in sheets
        ]
    return pages


def _grid(paper: Paper, face: Face) -> _Grid:
    def laid(is_wide: bool) -> _Grid:
        width, height = paper.size(is_wide)
        across = floor((width - 2 * MARGIN) / face.width)
        left = (width - across * face.width) / 2
        first = QRectF(left * MM, _TOP * MM, face.width * MM, face.height * MM)
        return _Grid(across, floor((height - _TOP - _FOOT) / face.height), is_wide, first)

    return max(map(laid, (False, True)), key=lambda grid: grid.across * grid.down)


def _paint_sheet(grid: _Grid, cards: Sequence[CardFace], painter: QPainter) -> None:
    for at, face in enumerate(cards):
        paint_card(painter, face, grid.place(at), is_cut=False)
    painter.setPen(QPen(QColor(LINE), 0.4))
    painter.drawRects([grid.place(at) for at in range(len(cards))])
    across, down = min(grid.across, len(cards)), ceil(len(cards) / grid.across)
    whole = grid.first.united(grid.place((down - 1) * grid.across + across - 1))
    near, far = _MARK_GAP * MM, (_MARK_GAP + _MARK) * MM
    painter.setPen(QPen(QColor(INK), 0.5))
    for x in (whole.left() + at * grid.first.width() for at in range(across + 1)):
        painter.drawLine(QLineF(x, whole.top() - near, x, whole.top() - far))
        painter.drawLine(QLineF(x, whole.bottom() + near, x, whole.bottom() + far))
    for y in (whole.top() + at * grid.first.height() for at in range(down + 1)):
        painter.drawLine(QLineF(whole.left() - near, y, whole.left() - far, y))
        painter.drawLine(QLineF(whole.right() + near, y, whole.right() + far, y))
