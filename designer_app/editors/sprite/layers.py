"""A sprite's layers, from the top down."""

from functools import partial

from PySide6.QtWidgets import QToolButton, QWidget

from designer_app.editors.board.section import Section
from designer_app.editors.sprite.studio import Studio
from designer_app.new_parts import can_add
from designer_app.theme import icon
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.layouts import clear, column, panel, row
from designer_app.widgets.name_field import NameField
from model.edits import fresh_name
from model.paths import append_at, insert_at, remove_at, set_at
from model.sprite_edits import in_layer_order, layer_removed
from model.sprites import SpriteLayer
from runtime_player.hosts.qt.translation import tr


class SpriteLayers(Section):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Layers"))
        self._studio = studio
        self._eyes: dict[int, QToolButton] = {}
        self._rows = column(gap=4)
        self._new = icon_button(tr("New layer"), "plus", self._add, 24)
        self.header.addWidget(self._new)
        self.add(self._rows)

    def refresh(self) -> None:
        studio, layers = self._studio, self._studio.sprite.layers
        self._new.setEnabled(can_add(studio.document.game, (*studio.path, "layers")))
        if len(layers) != len(self._eyes):
            clear(self._rows)
            self._eyes = {}
            for index in reversed(range(len(layers))):
                self._rows.addWidget(self._row(index))
        for index, layer in enumerate(layers):
            eye = self._eyes[index]
            eye.setIcon(icon("eye-off-outline" if layer.hidden else "eye-outline", "muted"))
            eye.setAccessibleDescription(tr("Hidden") if layer.hidden else tr("Shown"))

    def _row(self, index: int) -> QWidget:
        studio = self._studio
        name = NameField(studio.document, (*studio.path, "layers", index))
        name.setAccessibleName(tr("Name of the layer"))
        eye = icon_button(tr("Show or hide"), "eye-outline", partial(self._blink, index), 24)
        self._eyes[index] = eye
        up = icon_button(tr("Raise the layer"), "arrow-up", partial(self._raise, index), 22)
        up.setEnabled(index < len(studio.sprite.layers) - 1)
        remove = icon_button(tr("Delete the layer"), "close", partial(self._remove, index), 22)
        return panel(row(eye, name, up, remove, gap=2, grow=name))

    def _add(self) -> None:
        sprite = self._studio.sprite
        layer = SpriteLayer(name=fresh_name(sprite.layers, tr("Layer")))
        self._studio.edit(tr("New layer"), append_at(sprite, ("layers",), layer))

    def _blink(self, index: int) -> None:
        sprite = self._studio.sprite
        hidden = set_at(sprite, ("layers", index, "hidden"), not sprite.layers[index].hidden)
        self._studio.edit(tr("Show or hide a layer"), hidden)

    def _raise(self, index: int) -> None:
        sprite = self._studio.sprite
        without = remove_at(sprite, ("layers", index))
        raised = insert_at(without, ("layers", index + 1), sprite.layers[index])
        self._studio.edit(tr("Raise a layer"), in_layer_order(raised))

    def _remove(self, index: int) -> None:
        self._studio.edit(tr("Delete a layer"), layer_removed(self._studio.sprite, index))
