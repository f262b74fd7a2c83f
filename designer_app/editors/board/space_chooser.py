"""Chooses the row of a table that is painted on cells."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer_app.editors.board.inks import NO_TOKEN, Ink
from designer_app.editors.board.sheets import SPACES
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import column
from model.edits import label
from model.game import Game
from model.tables import rows_of
from runtime_player.hosts.qt.translation import tr


class SpaceChooser(QWidget):
    chosen = Signal(object)  # an ink

    def __init__(self) -> None:
        super().__init__()
        self._names: list[str] = []
        self.box = ChoiceBox(tr("Space to paint"))
        self.box.setToolTip(tr("A cell shows the row’s face, and rules can read its values."))
        self.box.edited.connect(lambda row: self.chosen.emit(Ink(SPACES, row) if row else NO_TOKEN))
        advice = tr("Add a table to give cells names, prices and effects.")
        self._advice = text_label(advice, "small", wrap=True)
        self.setLayout(column(heading(tr("Spaces")), self.box, self._advice))

    def refresh(self, game: Game, ink: Ink) -> None:
        if (names := [entry.name for entry in rows_of(game.tables)]) != self._names:
            self._names = names
            self.box.set_choices([("", tr("Choose a row")), *((one, label(one)) for one in names)])
        self.box.set_value(ink.value if ink.sheet is SPACES else "")
        self.box.setVisible(bool(names))
        self._advice.setVisible(not names)
