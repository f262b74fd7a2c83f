"""Puts free tokens on the board's canvas, and moves them."""

import tkinter as tk
from collections.abc import Sequence

from runtime_player.art import Art, Figure
from runtime_player.display import free_tokens_in
from runtime_player.guised import free_figure, usual_free_looks
from runtime_player.hosts.tk.photos import bare_frame, cropped, resampled
from runtime_player.hosts.tk.pictures import Pictures, put_lettering
from runtime_player.hosts.tk.scenery import BoardFrame


class FreeItems:
    """Items are kept and moved, which is quicker than making them anew."""

    def __init__(self, canvas: tk.Canvas, frame: BoardFrame, art: Art, pictures: Pictures) -> None:
        self._canvas, self._frame, self._art, self._pictures = canvas, frame, art, pictures
        self._items: list[tuple[int, tk.PhotoImage]] = []
        self._looks: dict[tuple[int, int, int], tuple[tk.PhotoImage, Figure, int, int]] = {}
        self._unpainted = list(usual_free_looks(art))[::-1]

    def paint_ahead(self) -> bool:
        if not self._unpainted:
            return False
        self._look(*self._unpainted.pop())
        return True

    def draw(self, rows: Sequence[int]) -> None:
        canvas, items, count = self._canvas, self._items, 0
        canvas.delete("free_text")
        for kind, owner, guise, x, y in free_tokens_in(rows):
            picture, figure, width, height = self._look(kind, owner, guise)
            centre = self._frame.to_pixels(x, y)
            corner = round(centre[0] - width / 2), round(centre[1] - height / 2)
            if count == len(items):
                item = canvas.create_image(corner, image=picture, anchor="nw", tags="board free")
                items.append((item, picture))
            item, shown = items[count]
            canvas.coords(item, *corner)
            if shown is not picture:
                canvas.itemconfigure(item, image=picture)
                items[count] = item, picture
            put_lettering(canvas, figure, centre, max(width, height), "board free free_text", 1)
            count += 1
        canvas.delete(*(item for item, _ in items[count:]))
        del items[count:]

    def _look(self, kind: int, owner: int, guise: int) -> tuple[tk.PhotoImage, Figure, int, int]:
        if (kind, owner, guise) not in self._looks:
            look, figure = self._art.free_look(kind), free_figure(self._art, kind, owner, guise)
            width, height = (max(1, round(n * self._frame.cell)) for n in (look.width, look.height))
            self._looks[kind, owner, guise] = (
                self._painted(figure, width, height), figure, width, height,
            )  # fmt: skip
        return self._looks[kind, owner, guise]

    def _painted(self, figure: Figure, width: int, height: int) -> tk.PhotoImage:
        if inlay := bare_frame(figure):
            return resampled(inlay.image, width, height, is_mirrored=inlay.is_mirrored)
        side = max(width, height)
        left, top = (side - width) // 2, (side - height) // 2
        return cropped(self._pictures.picture(figure, side), left, top, left + width, top + height)
