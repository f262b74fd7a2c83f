"""The picture behind the board."""

import pathlib

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.labels import plain_tip
from designer_app.widgets.layouts import row
from designer_app.widgets.message import tell
from designer_app.widgets.picture_file import ask_for_picture
from model.wording import Explained
from runtime_player.hosts.qt.translation import say, tr

_PATH = ("board", "background")


class BackgroundField(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._choose = button(tr("Choose…"), self._ask)
        self._choose.setAccessibleName(tr("Choose a background picture"))
        self._remove = icon_button(tr("Remove the background picture"), "close", self._clear, 26)
        self.setLayout(row(self._choose, self._remove, gap=2, grow=self._choose))

    def refresh(self) -> None:
        name = self._document.game.board and self._document.game.board.background
        self._choose.setText(tr("Change…") if name else tr("Choose…"))
        self._choose.setToolTip(plain_tip(name or tr("Or drop a picture on the board")))
        self._remove.setVisible(bool(name))

    def adopt(self, source: pathlib.Path) -> None:
        try:
            name = self._document.adopt_image(source)
        except Explained as refusal:
            tell(self, tr("That picture cannot be used"), say(refusal.message))
        else:
            self._document.set(tr("Set the background picture"), _PATH, name)

    def _ask(self) -> None:
        ask_for_picture(self, tr("Choose a background picture"), self.adopt)

    def _clear(self) -> None:
        self._document.set(tr("Remove the background picture"), _PATH, None)
