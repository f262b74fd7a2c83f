"""Who plays each seat, and what that seat has."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from runtime_player.art import Figure
from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.banner import plain_label
from runtime_player.hosts.qt.game_view import GameView
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.messages import word_name
from runtime_player.occupants import OCCUPANTS


class _Badge(QWidget):
    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self._figure = figure
        self.setFixedSize(26, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_figure(painter, self._figure, QRectF(self.rect()))


class SeatsView(QWidget):
    """A row for each seat of whatever game the view is playing."""

    def __init__(self, view: GameView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.menus: list[QComboBox] = []
        self.values: list[QLabel] = []
        self._view = view
        view.seats_show_values = True
        self._rows: list[QWidget] = []
        self._players: list[tuple[str, Figure]] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(6)
        self.setAccessibleName(tr("Seats"))
        view.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        cartridge, session = self._view.cartridge, self._view.session
        players = []
        if cartridge:
            players = list(zip(cartridge.manifest.players, cartridge.art.badges, strict=False))
        if players != self._players:
            self._players = players
            for row in self._rows:
                row.hide()
                row.deleteLater()
            self.menus, self.values = [], []
            self._rows = [self._add_row(seat, *player) for seat, player in enumerate(players)]
        for menu, occupant in zip(self.menus, session.occupants if session else (), strict=True):
            menu.setCurrentIndex(occupant)
        for seat, label in enumerate(self.values):
            values = session.display.values_of(seat) if session else []
            label.setText("\n".join(map(say, values)))
            label.setVisible(bool(values))

    def _add_row(self, seat: int, player: str, badge: Figure) -> QWidget:
        name = plain_label(word_name(player))
        name.setMinimumWidth(1)
        name.setStyleSheet("font-weight: 500")
        values = plain_label()
        values.setMinimumWidth(1)
        self.values.append(values)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(name)
        words.addWidget(values)
        menu = QComboBox()
        menu.addItems([say(OCCUPANTS[occupant]) for occupant in Occupant])
        menu.setAccessibleName(tr("Who plays {player}", player=word_name(player)))
        menu.currentIndexChanged.connect(partial(self._seat, seat))
        self.menus.append(menu)
        row = QWidget()
        layout = QHBoxLayout(row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(_Badge(badge))
        layout.addLayout(words, 1)
        layout.addWidget(menu)
        self._layout.addWidget(row)
        return row

    def _seat(self, seat: int, index: int) -> None:
        session = self._view.session
        if session and session.occupants[seat] != index:
            self._view.seat(seat, Occupant(index))
