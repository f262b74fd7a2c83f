"""What the tools work with: a token, a zone, a colour, or something of the board's own."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from designer_app.editors.board.sheets import (
    COLOURS,
    CUT,
    LABELS,
    SPACES,
    Sheet,
    TokenSheet,
    ZoneSheet,
)
from model.edits import label
from model.game import Game
from model.setup import layer_of, placeable, stacks
from runtime_player.hosts.qt.translation import tr


class Drawing(Enum):
    """These run from cell to cell, so they are no sheets."""

    LINKS = auto()
    POINTS = auto()
    ROUTE = auto()


@dataclass(frozen=True)
class Ink:
    """With no value it can only erase."""

    sheet: Sheet = field(default_factory=TokenSheet)
    value: Any = None

    @property
    def is_token(self) -> bool:
        return isinstance(self.sheet, TokenSheet)

    def deed(self, game: Game, erasing: bool) -> str:
        if isinstance(self.sheet, ZoneSheet):
            return tr("Paint {name}", name=label(game.zones[self.sheet.index].name))
        if self.sheet is CUT:
            return tr("Restore cells") if erasing else tr("Cut out cells")
        if self.sheet is COLOURS:
            return tr("Clear colours") if erasing else tr("Colour cells")
        if self.sheet is SPACES:
            return tr("Clear spaces") if erasing else tr("Paint {name}", name=label(self.value))
        if self.sheet is LABELS:
            return tr("Remove labels") if erasing else tr("Label a cell")
        if erasing or self.value is None:
            return tr("Remove tokens")
        return tr("Place {name}", name=label(self.value.token))


NO_TOKEN = Ink()
CUTTING = Ink(CUT, True)
LABELLING = Ink(LABELS)

Subject = Ink | Drawing


def still_there(ink: Ink, game: Game) -> Ink:
    """An edit may have deleted the token that was chosen, or changed its layer."""
    if not ink.is_token or (what := ink.value) is None:
        return ink
    if (single := what._replace(number=1)) not in placeable(game):
        return NO_TOKEN
    return Ink(TokenSheet(layer_of(game, what.token)), what if stacks(game, what.token) else single)


def zone_of(subject: Subject) -> ZoneSheet | None:
    sheet = subject.sheet if isinstance(subject, Ink) else None
    return sheet if isinstance(sheet, ZoneSheet) else None
