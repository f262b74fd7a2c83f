"""Where a dragged card would land on a sheet."""

from typing import NamedTuple

from PySide6.QtCore import QLine, QPoint, QPointF, QRect

from designer_app.editors.cards.arranging import gaps_in, is_inside_bundle
from designer_app.editors.cards.lane_view import LaneView
from designer_app.editors.cards.lanes import WHEN, lanes_for
from designer_app.editors.cards.offers import Offer
from designer_app.editors.cards.sentence import Form
from designer_app.editors.cards.sheet_view import SheetView
from model.cards import Card
from model.game import Game
from model.paths import Path, get_at
from model.vocabulary.word import Sort
from runtime_player.hosts.qt.translation import tr


class Landing(NamedTuple):
    """A gap has a line and a slot a rectangle, in the sheet's coordinates."""

    path: Path
    shape: QLine | QRect
    hint: str


def landing_at(game: Game, sheet: SheetView, offer: Offer, point: QPoint) -> Landing | None:
    """A card that is held over the wrong lane goes to the nearest gap in the right one."""
    if not isinstance(offer.content, Card):
        when = (
            view.first_rect().translated(view.pos()) for view in sheet.lanes if view.lane is WHEN
        )
        hint = tr("Release to make this the rule’s event")
        return next((Landing((*sheet.path, "when"), rect, hint) for rect in when), None)
    if offer.condition is not None and (slot := _condition_slot(sheet, point)):
        return slot
    lanes = lanes_for(offer.content, get_at(game, sheet.path))
    gaps = [
        (view.gap_line(gap).translated(view.pos()), gap, view)
        for view in sheet.lanes
        if view.lane in lanes
        for gap in gaps_in(game, sheet.path, view.lane, offer.content)
        if offer.origin is None or not is_inside_bundle(game, offer.origin, gap)
    ]
    if not gaps:
        return None
    line, gap, view = min(gaps, key=lambda one: abs(one[0].y1() - point.y()))
    return Landing(gap, _shape(view, line), tr("Release to put it in {lane}", lane=view.lane.title))


def _shape(view: LaneView, line: QLine) -> QLine | QRect:
    return line if view.cards else view.first_rect().translated(view.pos())


def _condition_slot(sheet: SheetView, point: QPoint) -> Landing | None:
    """A whole Require card is not a slot to fill, or no card could be dropped beside it."""
    hint = tr("Release to fill this slot")
    for view in sheet.sentences():
        corner = view.mapTo(sheet, QPointF()).toPoint()
        if view.rect().contains(point - corner):
            for chip, rect in reversed(view.chips()):
                is_open = chip.sort is Sort.FLAG and chip.form in (Form.EMPTY, Form.FILLED)
                if is_open and rect.contains(point - corner):
                    return Landing((*view.path, *chip.path), rect.translated(corner), hint)
    return None
