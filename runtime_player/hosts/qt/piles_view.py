"""The piles of a game in play, as the viewer may see them."""

from itertools import chain, repeat

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSizePolicy, QWidget

from runtime_player.art import Art
from runtime_player.display import ShownPile
from runtime_player.hosts.qt.banner import plain_label
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.kernel.rules import NOBODY, UNSEEN
from runtime_player.manifest import Manifest
from runtime_player.messages import word_name

_SIDE = 32
_LEAST_STEP = 6
_MOST_ROWS = 5  # any more are scrolled to


class PileStrip(QWidget):
    """A pile's tokens in a row, with its top on the right. They overlap as they must."""

    def __init__(self, manifest: Manifest, art: Art) -> None:
        super().__init__()
        self._manifest = manifest
        self._art = art
        self._kinds: list[int] = []
        self._owner = NOBODY
        self.setFixedHeight(_SIDE)
        self.setMinimumWidth(2 * _SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_pile(self, pile: ShownPile) -> None:
        self._kinds = list(chain.from_iterable(repeat(*run) for run in pile.runs))
        self._owner = NOBODY if pile.seat is None else pile.seat
        runs = (
            tr("{count} × {token}", count=count, token=self._name(kind))
            for kind, count in pile.runs
        )
        self.setAccessibleName(say(pile.name))
        self.setAccessibleDescription(", ".join(runs) or tr("empty"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.width() - _SIDE
        kinds = self._kinds[-(room // _LEAST_STEP + 1) :]
        step = min(_SIDE, room / max(1, len(kinds) - 1))
        with QPainter(self) as painter:
            for place, kind in enumerate(kinds):
                rect = QRectF(place * step, 0, _SIDE, _SIDE)
                paint_figure(painter, self._art.figure(kind, self._owner), rect)

    def _name(self, kind: int) -> str:
        return tr("hidden token") if kind == UNSEEN else word_name(self._manifest.kinds[kind])


class PilesView(QScrollArea):
    def __init__(self, manifest: Manifest, art: Art) -> None:
        super().__init__()
        rows = QWidget()
        grid = QGridLayout(rows)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        self.names = [plain_label() for _ in manifest.piles]
        self.strips = [PileStrip(manifest, art) for _ in manifest.piles]
        for row, (name, strip) in enumerate(zip(self.names, self.strips, strict=True)):
            name.setMaximumWidth(200)
            grid.addWidget(name, row, 0)
            grid.addWidget(strip, row, 1)
        self.setWidget(rows)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(_SIDE * min(len(manifest.piles), _MOST_ROWS))
        self.setAccessibleName(tr("Piles"))

    def show_piles(self, piles: list[ShownPile]) -> None:
        for name, strip, pile in zip(self.names, self.strips, piles, strict=True):
            name.setText(tr("{pile} · {size}", pile=pile.name, size=pile.size))
            strip.show_pile(pile)
