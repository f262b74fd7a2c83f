"""How a token looks."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFont,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QGridLayout, QWidget

from designer_app import theme
from designer_app.document import Document
from designer_app.editors.cards.painting import paint_frame, paint_icon
from designer_app.editors.cards.popups import SearchField
from designer_app.editors.token.picture_button import PictureButton, middle_square
from designer_app.editors.token.picture_page import PicturePage
from designer_app.editors.token.pixels.opener import PixelsOpener
from designer_app.editors.token.sprite_row import SpriteRow
from designer_app.pictures import figure_of
from designer_app.widgets.buttons import button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox, TextField
from designer_app.widgets.icon_grid import IconGrid
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.picture_file import dropped_picture
from designer_app.widgets.segmented import Segmented
from designer_app.widgets.switch import Switch
from generators.art import draw_look
from generators.art.looks import JOINING_SHAPES, NEUTRAL_COLOUR
from model.game import Board, Game, Look, Player, Shape, Token
from model.paths import Path, get_at
from model.setup import Placed, owners_of
from model.validation.looks import facings_of
from model.wording import Phrase, label, phrase
from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.translation import say, tr

SHAPES: dict[Shape, Phrase] = {
    "disc": phrase("Disc"),
    "square": phrase("Square"),
    "diamond": phrase("Diamond"),
    "triangle": phrase("Triangle"),
    "hexagon": phrase("Hexagon"),
    "star": phrase("Star"),
    "ring": phrase("Ring"),
    "cross": phrase("Cross"),
    "head": phrase("Head"),
    "trail": phrase("Trail"),
    "block": phrase("Block"),
    "frame": phrase("Frame"),
    "none": phrase("No shape"),
}


def owners(game: Game, token: Token) -> list[Player]:
    """A neutral token has none."""
    names = owners_of(game, token.name)
    return [player for player in game.players if player.name in names]


class LookPanel(QWidget):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, (*path, "look")
        self._previews = _Previews()
        self._colour = NEUTRAL_COLOUR
        self._shapes = {shape: self._shape_tile(shape) for shape in SHAPES}
        shapes = QGridLayout()
        shapes.setContentsMargins(0, 0, 0, 0)
        shapes.setSpacing(5)
        for at, tile in enumerate(self._shapes.values()):
            shapes.addWidget(tile, *divmod(at, 4))
        self._jewel = Switch(tr("Cut like a jewel"), text_first=True)
        self._jewel.edited.connect(partial(self._change, "jewel"))
        self._faint = Switch(tr("Faint for rivals"), text_first=True)
        self._faint.setToolTip(tr("Its owner’s rivals see it half transparent."))
        self._faint.edited.connect(partial(self._change, "faint_for_rivals"))
        self._letter = TextField(tr("Letters"), tr("Up to three letters"))
        self._letter.edited.connect(self._write)
        self._icons = IconGrid()
        self._icons.edited.connect(self._choose_icon)
        search = SearchField(tr("Search icons"), self._icons)
        search.textChanged.connect(self._icons.search)
        self._no_icon = button(tr("Remove icon"), partial(self._change, "icon", None), kind="link")
        self._picture = PicturePage(document, self._path)
        self._pages = {
            "shape": panel(column(shapes, self._jewel)),
            "letter": self._letter,
            "icon": panel(column(search, self._icons)),
            "picture": self._picture,
        }
        names = (tr("Shape"), tr("Letter"), tr("Icon"), tr("Picture"))
        tabs = self._tabs = Segmented(tr("Look"), dict(zip(self._pages, names, strict=True)))
        tabs.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; font-size: 12px }")
        tabs.edited.connect(self._turn_to)
        self._colouring = ChoiceBox(tr("Colour"), [(False, tr("Owner’s")), (True, tr("Its own"))])
        self._colouring.edited.connect(
            lambda own: self._change("colour", self._colour if own else None)
        )
        self._swatch = ColourButton(tr("Token colour"))
        self._swatch.edited.connect(partial(self._change, "colour"))
        colour = row(
            text_label(tr("Colour"), "muted"),
            self._colouring,
            self._swatch,
            gap=6,
            grow=self._colouring,
        )
        self._faces = ChoiceBox(tr("Faces"))
        self._faces.edited.connect(partial(self._change, "faces"))
        faces = row(text_label(tr("Faces"), "muted"), self._faces, gap=6, grow=self._faces)
        self._facing = panel(faces)
        title = row(heading(tr("Look")), STRETCH, self._no_icon)
        title.addStrut(22)
        self._pixels = PixelsOpener(document, int(path[1]))
        self._drawn = panel(column(tabs, *self._pages.values()))
        self.sprite = SpriteRow(document, path)
        self._colours = panel(colour)
        below = (self._colours, self._facing, self._faint, self._pixels)
        self.setLayout(column(title, self._previews, self._drawn, self.sprite, *below))
        look = self._look()
        lettered = "letter" if look.letter and not look.icon else "icon"
        self._turn_to("picture" if look.image else lettered)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_picture(event.mimeData()) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(dropped_picture(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if source := dropped_picture(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._turn_to("picture")
            self._picture.adopt(source)

    def _look(self) -> Look:
        look: Look = get_at(self._document.game, self._path)
        return look

    def refresh(self) -> None:
        game, look = self._document.game, self._look()
        token: Token = get_at(game, self._path[:-1])
        players, folder = owners(game, token), self._document.folder
        named = [
            (name or tr("Neutral"), figure_of(game, Placed(token.name, name), folder))
            for name in owners_of(game, token.name)
        ]
        self._previews.show_figures(named, game.board or Board())
        self._pages["shape"].setEnabled(token.body is None)  # its cells are its shape
        self._colour = look.colour or (players[0].colour if players else NEUTRAL_COLOUR)
        self._shapes[look.shape].setChecked(True)
        self._jewel.set_value(look.jewel)
        self._letter.set_value(look.letter or "")
        self._icons.set_value(look.icon)
        self._no_icon.setVisible(look.icon is not None and look.sprite is None)
        self._colouring.setItemText(0, tr("Owner’s") if players else tr("Standard"))
        self._colouring.set_value(look.colour is not None)
        self._swatch.set_value(self._colour)
        self._faint.set_value(look.faint_for_rivals)
        self._refresh_facing(look)
        self._picture.refresh()
        self.sprite.refresh()
        for part in (self._drawn, self._colours):
            part.setVisible(look.sprite is None)
        self.setAcceptDrops(look.sprite is None)
        self._pixels.refresh(self._colour)
        self.update()

    def _refresh_facing(self, look: Look) -> None:
        """It is shown only once there is a direction to face."""
        plan, kind = self._document.analysis.plan, int(self._path[1])
        known = facings_of(plan, kind) if kind < len(plan.tokens) else []
        names = dict.fromkeys([*known, *filter(None, [look.faces])])
        usual = tr("The way it goes") if look.shape in JOINING_SHAPES else tr("Always up")
        self._faces.set_choices([(None, usual), *((name, label(name)) for name in names)])
        self._faces.set_value(look.faces)
        self._facing.setVisible(bool(names))

    def _turn_to(self, chosen: str) -> None:
        self._tabs.set_value(chosen)
        for name, page in self._pages.items():
            page.setVisible(name == chosen)

    def _shape_tile(self, shape: Shape) -> PictureButton:
        tile = PictureButton(
            say(SHAPES[shape]), QSize(30, 36), partial(self._paint_shape, shape), framed=True
        )
        tile.clicked.connect(lambda: self._change("shape", shape))
        return tile

    def _paint_shape(self, shape: Shape, painter: QPainter, rect: QRectF) -> None:
        if shape == "none":
            paint_icon(painter, "cancel", theme.colours().muted, rect.center(), 18)
        else:
            paint_figure(
                painter, draw_look(Look(shape=shape), self._colour), middle_square(rect, 28)
            )

    def _change(self, field: str, value: str | bool | None) -> None:
        self._document.set(tr("Change the look"), (*self._path, field), value)

    def _choose_icon(self, name: str) -> None:
        """A picture would hide it."""
        look = self._look().model_copy(update={"icon": name, "image": None})
        self._document.set(tr("Change the look"), self._path, look)

    def _write(self, letters: str) -> None:
        """An icon or a picture would hide the letters."""
        changes = {"icon": None, "image": None, "letter": letters.strip()[:3] or None}
        look = self._look().model_copy(update=changes)
        self._letter.set_value(look.letter or "")
        self._document.set(tr("Change the look"), self._path, look, merge=(self._path, "letter"))


class _Previews(QWidget):
    """The token as each of its owners has it, on the colours of the board."""

    def __init__(self) -> None:
        super().__init__()
        self._figures: list[tuple[str, Figure]] = []
        self._board = Board()
        self.setAccessibleName(tr("Previews"))

    def show_figures(self, figures: list[tuple[str, Figure]], board: Board) -> None:
        self._figures, self._board = figures, board
        self.setAccessibleDescription(", ".join(name for name, _ in figures))
        self.setFixedHeight(84 if len(figures) <= 2 else 66 * ceil(len(figures) / 4) - 6)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        across = min(len(self._figures), 4)
        width = (self.width() + 6) / across
        height = (self.height() + 6) / ceil(len(self._figures) / 4)
        with QPainter(self) as painter:
            painter.setFont(theme.font(12, QFont.Weight.Medium))
            for at, (name, figure) in enumerate(self._figures):
                rect = QRectF(at % across * width, at // across * height, width - 6, height - 6)
                is_dark = self._board.pattern == "checkered" and at % 2 == 0
                ground = QColor(self._board.dark if is_dark else self._board.light)
                paint_frame(painter, rect, ground, None, radius=9)
                above = rect.adjusted(0, 3, 0, -17)
                paint_figure(
                    painter, figure, middle_square(above, min(above.width(), above.height()))
                )
                painter.setPen(theme.LIGHT.text if ground.lightnessF() > 0.5 else "white")
                text = painter.fontMetrics().elidedText(
                    name, Qt.TextElideMode.ElideRight, int(width) - 12
                )
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(rect.adjusted(0, 0, 0, -4), flags, text)
