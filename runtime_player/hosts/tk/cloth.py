"""The table round the board, on a screen's canvas."""

import tkinter as tk

from runtime_player.art import Art
from runtime_player.console.fittings import Ink
from runtime_player.console.table_rows import TablePart
from runtime_player.hosts.tk.cards import CardItems, fit_text
from runtime_player.hosts.tk.easel import Box, put_plate
from runtime_player.hosts.tk.pictures import Pictures
from runtime_player.session import Session
from runtime_player.table_art import TableRow, shared_start
from runtime_player.table_words import face_for, word_table_row

_FELT_ROUNDING = 12


class ClothCanvas:
    """Its items are tagged "board", so they go when the board does. The felt is put at once."""

    def __init__(
        self, canvas: tk.Canvas, box: Box, session: Session, art: Art, pictures: Pictures
    ) -> None:
        assert art.table
        self._canvas, self._session, self._art, self._pictures = canvas, session, art, pictures
        self._inks, self._cards = art.table.inks, CardItems(canvas, pictures)
        self._drawn: list[TableRow] = []
        self.frame = art.table.fitted(*box)
        self.ink = self._inks[Ink.MUTED]
        session.lay_table(art.table, self.frame.plan, turns_cards=False)
        put_plate(canvas, pictures, box, self._inks[Ink.FELT], _FELT_ROUNDING, "board felt")

    def board_room(self) -> Box:
        """A board that is not there lies out of sight."""
        board = self.frame.plan.board
        return Box(*map(round, self.frame.box(*board))) if board else Box(-200, -200, 50, 50)

    def point(self, x: float, y: float) -> None:
        self._session.point(*self.frame.units(x, y))

    def update(self) -> None:
        """Rows are put again from the first that differs. All are, once they have come to rest."""
        rows, is_hurried = self._session.display.table, not self._session.console.is_still()
        has_come_to_rest = self._cards.is_hurried and not is_hurried
        kept = 0 if has_come_to_rest else shared_start(rows, self._drawn)
        self._cards.is_hurried = is_hurried
        self._canvas.delete(*(f"row{number}" for number in range(kept, len(self._drawn))))
        for number in range(kept, len(rows)):
            self._put(rows[number], f"board cloth row{number}")
        self._drawn = rows
        self._canvas.tag_raise("cloth")

    def _put(self, row: TableRow, tags: str) -> None:
        canvas, scale, manifest = self._canvas, self.frame.scale, self._session.manifest
        x, y = self.frame.pixels(row.x, row.y)
        width, height = round(row.width * scale), round(row.height * scale)
        box = Box(round(x - width / 2), round(y - height / 2), width, height)
        if row.part == TablePart.PLATE:
            ink = self._inks[Ink.PANEL if row.first == Ink.SHADOW else row.first]
            if row.first != Ink.VEIL:
                put_plate(canvas, self._pictures, box, ink, round(row.second * scale), tags)
        elif row.part == TablePart.CARD:
            self._cards.put(face_for(self._art, manifest, row), box, tags)
        elif row.part == TablePart.BADGE:
            self._cards.figure(self._art.badges[row.first], (x, y), height, tags)
        elif row.part != TablePart.CURSOR:
            is_left = row.part >= TablePart.NAME
            item = canvas.create_text(
                box.left if is_left else x, y, text=str(word_table_row(manifest, row)),
                anchor="w" if is_left else "center", fill=self._inks[row.first], tags=tags,
            )  # fmt: skip
            is_plain = row.part in (TablePart.CAPTION, TablePart.VALUE)
            fit_text(canvas, item, height, "normal" if is_plain else "bold", width)
