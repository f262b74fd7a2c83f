"""One token: what it is on the left, how it moves in the middle, and a trial on the right."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from designer_app.document import Document
from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.notes import notes_of
from designer_app.editors.editor import Editor
from designer_app.editors.token.diagram_panel import DiagramPanel
from designer_app.editors.token.look_panel import LookPanel
from designer_app.editors.token.trial import trial_seat
from designer_app.editors.token.try_panel import TryPanel
from designer_app.editors.trait.sheet_list import SheetList
from designer_app.editors.trait.trait_list import TraitList
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, divider, panel, row, scrolling
from designer_app.widgets.name_field import NameField
from generators.art import draw_look
from model.game import Token
from model.paths import Path, get_at, set_at
from model.setup import Placed, owners_of, placements, with_placements
from runtime_player.hosts.qt.translation import tr


class TokenEditor(Editor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        index = int(path[1])
        self._owner = ChoiceBox(tr("Who may have it"))
        self._owner.edited.connect(self._give)
        self._notes = text_label("", "small", wrap=True)
        self._problem = text_label("", "error", wrap=True)
        self._look = LookPanel(document, path)
        self._traits = TraitList(document, path, tr("Traits"))
        self._sheets = SheetList(document, path)
        self._diagram = DiagramPanel(document, index)
        self._trial = TryPanel(document, index)
        for links in (self._traits, self._sheets, self._diagram):
            links.go_to.connect(self.go_to)
        self._diagram.hint.connect(self.hint)
        naming = column(NameField(document, path), self._owner, self._notes, self._problem, gap=6)
        sections = (
            item
            for part in (naming, self._look, self._traits, self._sheets)
            for item in (divider(), _padded(part))
        )
        self._scroller = scrolling(panel(column(*list(sections)[1:], STRETCH, gap=0)))
        self._left = panel(row(self._scroller), "panel", "right")
        self._right = panel(row(scrolling(self._trial)), "panel", "left")
        middle = panel(row(scrolling(self._diagram)), "canvas")
        self.setLayout(row(self._left, middle, self._right, gap=0, grow=middle))
        self.refresh()

    def _token(self) -> Token:
        token: Token = get_at(self.document.game, self.path)
        return token

    def caption(self) -> str:
        name = self._token().name
        count = sum(what.token == name for what in placements(self.document.game).values())
        return tr("{count} on the board", count=count) if count else tr("Not on the board yet")

    def refresh(self) -> None:
        game, token = self.document.game, self._token()
        alone = [
            ((player.name, False), tr("Only for {player}", player=player.name))
            for player in game.players
        ]
        self._owner.set_choices(
            [((None, False), tr("For any player")), *alone, ((None, True), tr("Neutral"))]
        )
        self._owner.set_value((token.owner, token.neutral))
        own = (one for one in self.document.analysis.errors if one.path[:2] == self.path)
        shown = (one for one in own if one.path[2:3] not in (("traits",), ("moves",), ("rules",)))
        notes = f"{notes_of(token)}\n{notes_of(token.look)}".strip()
        for label, text in (
            (self._notes, notes),
            (self._problem, " ".join(map(explanation, shown))),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        for part in (self._look, self._traits, self._sheets):
            part.refresh()
        colour = None if token.neutral else game.players[trial_seat(game, token)].colour
        for board in (self._diagram, self._trial):
            board.refresh(draw_look(token.look, colour))

    def reveal(self, path: Path) -> None:
        parts = {"look": self._look, "traits": self._traits, "owner": self._owner}
        if part := parts.get(str(path[2]) if len(path) > 2 else ""):
            self._scroller.ensureWidgetVisible(part, 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(214, min(260, self.width() // 4)))
        self._right.setFixedWidth(max(180, min(300, self.width() // 4)))

    def _give(self, choice: tuple[str | None, bool]) -> None:
        """Those on the board keep their owner if they may."""
        before, name = self.document.game, self._token().name
        game = set_at(
            set_at(before, (*self.path, "owner"), choice[0]), (*self.path, "neutral"), choice[1]
        )
        allowed = owners_of(game, name)
        placed = {
            cell: Placed(name, allowed[0])
            if what.token == name and what.owner not in allowed
            else what
            for cell, what in placements(before).items()
        }
        self.document.edit(
            tr("Change who may have {name}", name=name), with_placements(game, placed)
        )


def _padded(part: QWidget | QLayout) -> QLayout:
    return column(part, margins=(12, 11, 10, 12))
