"""The board's place on a screen: the banner above it, and choices and values below."""

from collections.abc import Callable
from functools import partial

from runtime_player.console.scene import Place
from runtime_player.hosts.tk.easel import Block, Box, Easel
from runtime_player.hosts.tk.pieces import button_block
from runtime_player.hosts.tk.stacking import column_block, row_block
from runtime_player.screens.sayings import dotted
from runtime_player.screens.shown import ShownBoard
from runtime_player.session import Session

_NEWS_GROUNDS = {Place.RESULT: "#14805c", Place.FAULT: "#cc3340"}
_LEAST_BOARD = 12  # units


class BoardTable:
    """`box` is where the board goes. What is below never shrinks, or the board would jump."""

    def __init__(self, easel: Easel, act: Callable[..., None]) -> None:
        self._easel, self._act = easel, act
        self.box: Box | None = None
        self._tray_units = 0.0

    def forget(self) -> None:
        self._tray_units = 0

    def block(self, item: ShownBoard, session: Session, width: int, *, is_tall: bool) -> Block:
        easel, gap = self._easel, self._easel.px(0.4)
        least = width * 3 // 4 if is_tall else easel.px(_LEAST_BOARD)
        blocks = [Block(min(least, width), least, self._place, True, True)]
        if not item.is_bare:
            blocks.insert(0, Block(width, easel.px(3.2), partial(self._banner, session)))
        tray = column_block(self._tray(item, session, width), gap)

        def draw_tray(box: Box) -> None:
            self._tray_units = max(self._tray_units, tray.height / easel.unit)
            tray.draw(box)

        if height := max(tray.height, easel.px(self._tray_units)):
            blocks.append(Block(tray.width, height, draw_tray))
        if item.is_bare and item.needs_banner:
            blocks.append(Block(width, easel.px(1.6), partial(self._aside, session)))
        return column_block(blocks, gap)

    def _place(self, box: Box) -> None:
        self.box = box

    def _banner(self, session: Session, box: Box) -> None:
        easel, display = self._easel, session.display
        ink = "#ffffff" if display.tone in _NEWS_GROUNDS else ""
        easel.plate(box, _NEWS_GROUNDS.get(display.tone, easel.shade(-0.03)))
        inside = box.inset(easel.px(0.8), easel.px(0.3))
        upper = inside._replace(height=inside.height * 3 // 5) if display.detail else inside
        easel.line(display.headline, upper, easel.font(1.1, True), ink)
        lower = inside._replace(top=upper.bottom, height=inside.bottom - upper.bottom)
        easel.line(display.detail or "", lower, easel.font(0.8), ink or easel.palette.muted)

    def _aside(self, session: Session, box: Box) -> None:
        easel, display = self._easel, session.display
        said = dotted([one for one in (display.headline, display.detail) if one])
        easel.line(said, box, easel.font(0.9), easel.palette.muted)

    def _tray(self, item: ShownBoard, session: Session, width: int) -> list[Block]:
        easel, display = self._easel, session.display
        values = () if item.is_bare else display.values_off_table()
        lines = [
            [
                button_block(
                    easel, ("choice", number), said, partial(self._act, session.choose, number),
                    (0, width), is_main=True, is_small=True,
                    figure=easel.art.figure(*token) if token else None,
                )
                for number, (said, token) in enumerate(
                    zip(display.buttons, display.button_tokens, strict=True)
                )
                if not display.has_curtain()
            ],
            [easel.paragraph(value, width, easel.font(0.9)) for value in values],
        ]  # fmt: skip
        rows = [row_block(line, width, easel.px(0.7)) for line in lines if line]
        return [*self._sayings(session, width), *rows]

    def _sayings(self, session: Session, width: int) -> list[Block]:
        easel, sayings = self._easel, session.display.sayings
        font, muted = easel.font(0.85), easel.palette.muted
        older = [easel.paragraph(said, width, font, muted) for said in sayings[:-1]]
        return older + [easel.paragraph(said, width, easel.font(1, True)) for said in sayings[-1:]]
