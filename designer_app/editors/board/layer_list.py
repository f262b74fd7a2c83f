"""The layers, from the top down."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from designer_app.deleting import delete_part
from designer_app.document import Document
from designer_app.editors.board.section import Section
from designer_app.new_parts import add_part, can_add
from designer_app.theme import icon
from designer_app.widgets.buttons import icon_button, literal, menu_item
from designer_app.widgets.labels import ElidedLabel, IconLabel
from designer_app.widgets.layouts import clear, column, panel, row
from designer_app.widgets.name_field import NameField
from model.edits import label
from model.game import Layer
from model.paths import set_at
from runtime_player.hosts.qt.translation import tr

_MAIN = None


class LayerList(Section):
    visibility_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(tr("Layers"))
        self._document = document
        self._order: list[int | None] = []
        self._hidden: set[int | None] = set()
        self._names: dict[int, NameField] = {}
        self._menus: dict[int, QWidget] = {}
        self._eyes: dict[int | None, QToolButton] = {}
        self._rows = column(gap=4)
        self._new = icon_button(tr("New layer"), "plus", self._add, 24)
        self.header.addWidget(self._new)
        self.add(self._rows)

    def hidden_layers(self) -> set[str | None]:
        return {self._name_of(index) for index in self._hidden}

    def unhide(self, name: str | None) -> None:
        for index in [index for index in self._hidden if self._name_of(index) == name]:
            self._blink(index)

    def name_field(self, index: int) -> QWidget:
        return self._names[index]

    def refresh(self) -> None:
        layers = list(enumerate(self._document.game.layers))[::-1]
        over, under = ([at for at, one in layers if one.above is above] for above in (True, False))
        if (order := [*over, _MAIN, *under]) != self._order:
            self._order, self._hidden = order, set()
            clear(self._rows)
            for index in order:
                self._rows.addWidget(self._row(index))
        self._new.setEnabled(can_add(self._document.game, ("layers",)))
        for index, layer in layers:
            name = label(layer.name)
            more, eye = self._menus[index], self._eyes[index]
            self._names[index].setAccessibleName(tr("Name of the layer {name}", name=name))
            more.setAccessibleName(tr("More for the layer {name}", name=name))
            eye.setAccessibleName(tr("Show or hide the layer {name}", name=name))

    def _name_of(self, index: int | None) -> str | None:
        return None if index is None else self._document.game.layers[index].name

    def _row(self, index: int | None) -> QWidget:
        eye = icon_button(tr("Show or hide the main layer"), "eye-outline", size=24)
        eye.setToolTip(tr("Show or hide"))
        eye.clicked.connect(lambda: self._blink(index))
        self._eyes[index] = eye
        picture = IconLabel("layers-outline", "muted", 18)
        if index is None:
            main = ElidedLabel(tr("Main"))
            main.setContentsMargins(9, 5, 0, 5)
            return panel(row(picture, main, eye, gap=3, grow=main))
        name = self._names[index] = NameField(self._document, ("layers", index))
        more = icon_button(tr("More"), "dots-vertical", size=24)
        more.clicked.connect(lambda: self._offer(index, more))
        self._menus[index] = more
        return panel(row(picture, name, more, eye, gap=3, grow=name))

    def _blink(self, index: int | None) -> None:
        self._hidden ^= {index}
        name = "eye-off-outline" if index in self._hidden else "eye-outline"
        self._eyes[index].setIcon(icon(name, "muted"))
        self.visibility_changed.emit()

    def _offer(self, index: int, beside: QWidget) -> None:
        game, menu = self._document.game, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        at = self._order.index(index)
        for text, by, name in ((tr("Raise"), -1, "arrow-up"), (tr("Lower"), 1, "arrow-down")):
            item = menu_item(menu, text, partial(self._shift, at, by), name)
            item.setEnabled(0 <= at + by < len(self._order))
        menu.addSeparator()
        layer = game.layers[index].name
        for number, token in enumerate(game.tokens):
            item = menu.addAction(literal(tr("Holds {token}", token=label(token.name))))
            item.setCheckable(True)
            item.setChecked(token.layer == layer)
            item.toggled.connect(partial(self._hold, number, layer))
        menu.addSeparator()
        delete = partial(delete_part, self, self._document, ("layers", index))
        menu_item(menu, tr("Delete layer"), delete, "trash-can-outline")
        menu.popup(beside.mapToGlobal(beside.rect().bottomLeft()))

    def _shift(self, at: int, by: int) -> None:
        order, game = list(self._order), self._document.game
        order[at], order[at + by] = order[at + by], order[at]
        layers: list[Layer] = [
            set_at(game.layers[index], ("above",), place < order.index(_MAIN))
            for place, index in enumerate(order)
            if index is not None
        ]
        self._document.set(tr("Reorder the layers"), ("layers",), tuple(reversed(layers)))

    def _hold(self, token: int, layer: str, holds: bool) -> None:
        path = ("tokens", token, "layer")
        self._document.set(tr("Change a token’s layer"), path, layer if holds else None)

    def _add(self) -> None:
        field = self._names[int(add_part(self._document, ("layers",))[-1])]
        field.setFocus()
        field.selectAll()
