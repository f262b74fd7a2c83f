"""The middle of a token's editor: the shape that it touches with, and its size if it is free."""

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.forms.form import Form
from designer_app.editors.forms.narrow import narrow_box, narrow_pair
from designer_app.editors.token.hull_view import HullView, hull_size, reshaped
from designer_app.widgets.buttons import button
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.segmented import Segmented
from designer_app.widgets.switch import Switch
from generators.art import figure_on_board, free_looks
from generators.art.bitmaps import painted
from model import limits
from model.game import Board, Token
from model.motion import Freedom, Hull, HullForm
from model.paths import Path, get_at
from runtime_player.art import Figure
from runtime_player.hosts.qt.translation import tr

_MEASURED = 256  # pixels across a figure whose edges are looked for


class FreedomPanel(QWidget):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, path
        self._figure = Figure(())
        self.view = HullView()
        self.view.edited.connect(self._set)
        forms = {"point": tr("Point"), "box": tr("Box"), "circle": tr("Circle")}
        self._forms = Segmented(tr("Touches with"), forms)
        self._forms.edited.connect(self._reform)
        most = limits.FREE_SIDE
        self._boxes = (
            narrow_box(tr("Shape to the right"), -most, most),
            narrow_box(tr("Shape upwards"), -most, most),
            narrow_box(tr("Width of the shape"), 1, most),
            narrow_box(tr("Height of the shape"), 1, most),
        )
        for box in self._boxes:
            box.edited.connect(self._typed)
        shape = self._shape = Form(document, 56)
        shape.add(tr("Shift"), row(*self._boxes[:2], gap=4))
        self._size = shape.add(tr("Size"), row(*self._boxes[2:], gap=4))
        shape.add("", button(tr("Fit to the drawing"), self._fit, "fit-to-page-outline"))
        self._one_way = Switch(tr("Solid only from above"), text_first=True)
        self._one_way.edited.connect(self._set_one_way)
        shape.add("", self._one_way)
        own = self._own = Form(document, 56)
        free, sides = (*path, "free"), {"width": tr("Width"), "height": tr("Height")}
        own.add(tr("Size"), narrow_pair(own, free, sides, 1, most))
        order = NumberBox(tr("Drawing order"), -limits.NUMBER, limits.NUMBER)
        order.setToolTip(tr("It is drawn over free tokens of a lower order."))
        room = NumberBox(tr("Room for"), 1, limits.FREE_TOKENS)
        room.setToolTip(tr("There can be so many of it at one time."))
        for name, box, field in ((tr("Order"), order, "order"), (tr("At most"), room, "room")):
            box.setMinimumWidth(70)
            own.add(name, own.bind(box, (*free, field)))
        for name, field in (
            (tr("Passes through solids"), "ghost"),
            (tr("Stays on the board"), "fenced"),
        ):
            own.add("", own.bind(Switch(name, text_first=True), (*free, field)))
        cards = (
            panel(column(heading(title), form, STRETCH, margins=12), "card")
            for title, form in ((tr("The token"), own), (tr("The shape"), shape))
        )
        top = row(heading(tr("Touches with")), STRETCH, self._forms)
        advice = tr("Drag the shape or its handles. Arrows move it, and with Shift they size it.")
        note = text_label(advice, "small", wrap=True)
        self.setLayout(column(top, note, self.view, row(*cards), margins=14, grow=self.view))

    def refresh(self) -> None:
        game, token = self._document.game, self._token()
        kind, folder = int(self._path[1]), self._document.folder
        seat = next((at for at, one in enumerate(game.players) if one.name == token.owner), 0)
        if token.free and (look := free_looks(game, folder)[kind]):
            self._figure = look.figures[seat]
        else:
            self._figure = figure_on_board(game, kind, game.players[seat].colour, folder)
        free, hull = self._extent(), token.hull or Hull()
        self._one_way.set_value(hull.one_way)
        self._shape.show_row(self._one_way, token.solid or hull.one_way)
        self.view.show_token(free, hull, self._figure)
        self._forms.set_value(hull.form)
        for box, value in zip(self._boxes, (hull.x, hull.y, *hull_size(hull, free)), strict=True):
            box.set_value(value)
        self._boxes[3].setVisible(hull.form == "box")
        self._shape.show_row(self._size, hull.form != "point")
        self._own.show_card(token.free is not None)
        if token.free:
            self._own.refresh()

    def _extent(self) -> Freedom:
        """A token on a cell is as large as that."""
        side = (self._document.game.board or Board()).cell_size
        return self._token().free or Freedom(width=side, height=side)

    def _set_one_way(self, is_on: bool) -> None:
        self._set((self._token().hull or Hull()).model_copy(update={"one_way": is_on}))

    def _token(self) -> Token:
        token: Token = get_at(self._document.game, self._path)
        return token

    def _set(self, hull: Hull, merge: object = None) -> None:
        path = (*self._path, "hull")
        self._document.set(tr("Change the shape for touching"), path, hull, merge and path)

    def _typed(self, _value: int) -> None:
        numbers = (box.value() for box in self._boxes)
        self._set(reshaped(self._token().hull or Hull(), *numbers), merge=True)

    def _reform(self, form: HullForm) -> None:
        """One that filled the token still does."""
        token = self._token()
        old = token.hull or Hull()
        hull, size = old.model_copy(update={"form": form}), hull_size(old, self._extent())
        size = (min(size), min(size)) if form == "circle" else size
        self._set(reshaped(hull, hull.x, hull.y, *size) if old.width or old.height else hull)

    def _fit(self) -> None:
        token = self._token()
        free, hull = self._extent(), token.hull or Hull()
        edges = painted(self._figure, _MEASURED).getchannel("A").point(lambda a: a > 127).getbbox()
        scale = max(free.width, free.height) / _MEASURED
        if edges:
            left, top, right, bottom = ((edge - _MEASURED / 2) * scale for edge in edges)
            width, height = round(right - left), round(bottom - top)
            width = max(width, height) if hull.form == "circle" else width
            middle = round((left + right) / 2), -round((top + bottom) / 2)
            self._set(reshaped(hull, *middle, width, height))
