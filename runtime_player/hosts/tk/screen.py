"""A screen on a canvas. Its text and controls grow with the window, and shrink until they fit."""

import tkinter as tk
from collections.abc import Callable

from runtime_player.console.scene import SceneLayer
from runtime_player.hosts.palette import NIGHT, palette_for, usual_ground
from runtime_player.hosts.tk.arranging import Arranger
from runtime_player.hosts.tk.board import BoardCanvas
from runtime_player.hosts.tk.cloth import ClothCanvas
from runtime_player.hosts.tk.easel import Box, Easel
from runtime_player.hosts.tk.pictures import Pictures, interface_font
from runtime_player.screens.screens import Screens
from runtime_player.screens.shown import ShownScreen

_UNITS_ACROSS, _UNITS_DOWN, _LEAST_UNIT = 25, 40, 11
_NOTICE_TIME = 5000  # milliseconds


class ScreenCanvas:
    """`board` is there while the screen has one."""

    def __init__(self, root: tk.Tk, screens: Screens, act: Callable[..., None]) -> None:
        self.canvas = tk.Canvas(root, background=NIGHT, highlightthickness=0, takefocus=True)
        self.easel = Easel(self.canvas)
        self.board: BoardCanvas | None = None
        self.cloth: ClothCanvas | None = None
        self._board_box: Box | None = None
        self._screens = screens
        self._arranger = Arranger(self.easel, screens, act)
        self._board_pictures = Pictures()
        self.shown: ShownScreen | None = None
        self._first_name = screens.shown().name
        self._size = 0, 0
        self._height = 1  # with what must be scrolled to
        self._is_stale = True
        self._fading = ""

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        self.easel.pictures, self._board_pictures = Pictures(), Pictures()
        self.board = None
        self._arranger.table.forget()
        self.outdate()

    def outdate(self) -> None:
        self._is_stale = True

    def scroll_to(self, box: Box) -> None:
        top, height = self.canvas.canvasy(0), self._size[1]
        if box.top < top or box.bottom > top + height:
            self.canvas.yview_moveto((box.centre[1] - height / 2) / self._height)

    def update(self) -> None:
        """Redraws what has changed."""
        before, shown, session = self.shown, self._screens.shown(), self._screens.session
        if not self._size[0]:
            return
        told = SceneLayer.LABELS in session.display.changed
        is_swapped = self.board and self.board.display is not session.display
        if self._is_stale or is_swapped or told or shown is not before:
            self.shown, self._is_stale = shown, False
            if before is None or before.name != shown.name:
                self._begin(shown)
            self._draw(shown)
            if self._is_stale:
                self._is_stale = False
                self._draw(shown)
            if shown.notice and (before is None or shown.notice != before.notice):
                self.tell(shown.notice)
        if self.board:
            self.board.update()
        if self.board and self.cloth:
            self.cloth.update()
        session.display.drawn()
        if self._fading:
            self.canvas.tag_raise("notice")

    def tell(self, said: object) -> None:
        canvas, (width, height) = self.canvas, self._size
        self._drop_notice()
        words = canvas.create_text(
            width // 2, canvas.canvasy(height - 28), text=str(said), anchor="s", fill="#ffffff",
            font=interface_font(15), width=min(width - 64, 520), tags="notice",
        )  # fmt: skip
        left, top, right, bottom = canvas.bbox(words)
        corners = left - 16, top - 10, right + 16, bottom + 10
        canvas.create_rectangle(corners, fill=NIGHT, outline="#8b92a3", tags="notice")
        canvas.tag_raise(words)
        self._fading = canvas.after(_NOTICE_TIME, self._drop_notice)

    def _drop_notice(self) -> None:
        if self._fading:
            self.canvas.after_cancel(self._fading)
        self._fading = ""
        self.canvas.delete("notice")

    def _begin(self, shown: ShownScreen) -> None:
        self._arranger.choosers.forget()
        self._arranger.table.forget()
        self.easel.hover = self.easel.focus = None
        self.canvas.configure(cursor="")
        self.canvas.yview_moveto(0)
        self.canvas.focus_set()

    def _draw(self, shown: ShownScreen) -> None:
        easel, canvas, (width, height) = self.easel, self.canvas, self._size
        easel.art, easel.is_on_image = self._screens.art, bool(shown.background)
        ground = shown.colour or usual_ground(easel.art)
        easel.palette = palette_for(ground, is_on_image=easel.is_on_image)
        credit = easel.art.credit if shown.name == self._first_name else ""
        foot = easel.paragraph(credit, width - 16, interface_font(10), easel.palette.muted)
        usual = min(width // _UNITS_ACROSS, height // _UNITS_DOWN)
        for easel.unit in range(max(usual, _LEAST_UNIT), _LEAST_UNIT - 1, -1):
            room = Box(0, 0, width, height - foot.height * bool(credit)).inset(*[easel.px(0.8)] * 2)
            whole = self._arranger.arranged(shown, room.width, is_tall=height > width)
            if whole.height <= room.height:
                break
        height = self._height = height + max(0, whole.height - room.height)
        canvas.configure(background=ground, scrollregion=(0, 0, width, height))
        canvas.delete("screen")
        if not whole.has_board and easel.focus is None:
            easel.focus = shown.focus
        easel.controls, self._arranger.table.box = {}, None
        whole.draw(room._replace(height=max(room.height, whole.height)))
        foot.draw(Box(0, height - foot.height - 4, width, foot.height))
        self._place_board(self._arranger.table.box)
        if image := shown.background:
            scale = max(width / image.width, height / image.height)
            size = round(image.width * scale), round(image.height * scale)
            picture = easel.pictures.stretched(image, *size)
            canvas.tag_lower(
                canvas.create_image(width / 2, height / 2, image=picture, tags="screen")
            )

    def _place_board(self, box: Box | None) -> None:
        board, session = self.board, self._screens.session
        if not (board and self._board_box == box and board.display is session.display):
            self.canvas.delete("board")
            self.board, self.cloth, self._board_box = None, None, box
            if box:
                pictures, ink = self._board_pictures, self.easel.palette.muted
                art = self._screens.art
                if art.table:
                    self.cloth = ClothCanvas(self.canvas, box, session, art, pictures)
                    box, ink = self.cloth.board_room(), self.cloth.ink
                    self.outdate()  # laying the table may have changed the buttons
                session.console.animate_sprites()
                self.board = BoardCanvas(self.canvas, box, session.display, art, pictures, ink)
