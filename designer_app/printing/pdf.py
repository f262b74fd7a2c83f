"""Puts the pages into a PDF."""

import re
from collections.abc import Mapping
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, QSizeF, Qt, QUuid
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from designer_app.printing.board_sheets import board_pages
from designer_app.printing.card_sheets import card_pages
from designer_app.printing.cut_outs import cut_out_pages
from designer_app.printing.kit import Kit, kit_for
from designer_app.printing.paper import FOOT, MARGIN, Paper, check_length
from designer_app.printing.rulebook import rulebook_pages
from designer_app.printing.typesetting import INK, MM, Page, caption, paint_at
from model.game import Game
from model.text import write_rules

_FINENESS = 4  # dots to a 96th of an inch: images are kept to this
_RULER = 100  # millimetres
_DATES = re.compile(rb"/(CreationDate|ModDate) \(D:[^)]*\)")
_NO_METADATA = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>'


def write_pdf(
    game: Game, options: Mapping[str, int | bool], folder: Path | None, paper: Paper
) -> bytes:
    """It needs an application in the light theme."""
    kit = kit_for(game, options, folder, paper)
    board, cut_outs = board_pages(kit) if kit.manifest.has_board else [], cut_out_pages(kit)
    cards = card_pages(kit)
    pages = [*rulebook_pages(kit, len(cut_outs)), *board, *cut_outs, *cards]
    check_length(len(pages))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(kit.manifest.title)
    writer.setCreator("Meeplesmith")
    writer.setDocumentId(QUuid(str(uuid5(NAMESPACE_OID, f"{write_rules(kit.game)}{paper}"))))
    writer.setDocumentXmpMetadata(_NO_METADATA)
    writer.setResolution(96 * _FINENESS)
    writer.setPageLayout(_layout(paper, pages[0]))
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.setPageLayout(_layout(paper, page))
                writer.newPage()
            painter.save()
            painter.scale(_FINENESS, _FINENESS)
            paint_at(painter, 0, 0, page.paint)
            _paint_foot(painter, kit, page, f"{page.name}  ·  {number} of {len(pages)}")
            painter.restore()
    # Qt always writes the time. Blanks of the same length keep every offset true.
    return _DATES.sub(lambda date: b" " * len(date[0]), bytes(buffer.data().data()), count=2)


def _layout(paper: Paper, page: Page) -> QPageLayout:
    size = QPageSize(QSizeF(paper.width, paper.height), QPageSize.Unit.Millimeter)
    way = QPageLayout.Orientation.Landscape if page.is_wide else QPageLayout.Orientation.Portrait
    return QPageLayout(size, way, QMarginsF())


def _paint_foot(painter: QPainter, kit: Kit, page: Page, place: str) -> None:
    width, height = kit.paper.size(page.is_wide)
    side = MARGIN + 2 if page.is_to_scale else 16
    line = QRectF(side * MM, (height - 11) * MM, (width - 2 * side) * MM, 4 * MM)
    caption(painter, line.adjusted(0, 0, -60 * MM, 0), kit.manifest.title, 9, bold=True)
    caption(painter, line, place, 9, align=Qt.AlignmentFlag.AlignRight)
    if page.is_to_scale:
        paint_at(painter, line.left(), (height - FOOT + 11) * MM, _paint_ruler)


def _paint_ruler(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(INK), 0.5))
    painter.drawLine(QLineF(0, 0, _RULER * MM, 0))
    for at in range(_RULER + 1):
        length = 3 if at % 10 == 0 else 2 if at % 5 == 0 else 1.2
        painter.drawLine(QLineF(at * MM, 0, at * MM, -length * MM))
    words = QRectF((_RULER + 2) * MM, -3.5 * MM, 62 * MM, 4 * MM)
    caption(painter, words, "At actual size this is 10 cm (3.94 in).", 9)
