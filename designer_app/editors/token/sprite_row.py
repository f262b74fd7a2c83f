"""Chooses the sprite that a token is drawn with."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.new_parts import can_add, with_part
from designer_app.wearing import wearing
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import row
from model.edits import label
from model.paths import Path, get_at
from model.reels import sprite_of
from runtime_player.hosts.qt.translation import tr

_NEW = object()


class SpriteRow(QWidget):
    go_to = Signal(object)

    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, path
        box = self._box = ChoiceBox(tr("Sprite"))
        box.edited.connect(self._choose)
        self._open = icon_button(tr("Edit the sprite"), "pencil-outline", self._edit, 26)
        self.setLayout(row(text_label(tr("Sprite"), "muted"), box, self._open, gap=6, grow=box))

    def refresh(self) -> None:
        game, look = self._document.game, get_at(self._document.game, self._path).look
        names = dict.fromkeys(filter(None, [*(one.name for one in game.sprites), look.sprite]))
        new = [(_NEW, tr("New sprite…"))] * can_add(game, ("sprites",))
        self._box.set_choices([(None, tr("None")), *((one, label(one)) for one in names), *new])
        self._box.set_value(look.sprite)
        self._open.setVisible(sprite_of(game, look) is not None)

    def _choose(self, choice: object) -> None:
        game, name = self._document.game, choice if isinstance(choice, str) else None
        if choice is _NEW:
            game, path = with_part(game, ("sprites",), get_at(game, self._path).name)
            name = get_at(game, path).name
        self._document.edit(tr("Change the look"), wearing(game, self._path, name))
        if choice is _NEW:
            self._edit()

    def _edit(self) -> None:
        names = [one.name for one in self._document.game.sprites]
        self.go_to.emit(
            ("sprites", names.index(get_at(self._document.game, self._path).look.sprite))
        )
