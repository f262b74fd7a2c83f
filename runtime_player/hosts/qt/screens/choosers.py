"""The pieces of a screen that a player works: buttons, options, and who is playing."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt.painting import paint_figure
from runtime_player.hosts.qt.screens.controls import RING, Pill, Stepper
from runtime_player.hosts.qt.screens.piece import CONTROL_HEIGHT, CONTROL_WIDTH, Piece, Surround
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.messages import word_name
from runtime_player.occupants import OCCUPANTS
from runtime_player.screens.sayings import word_option_value
from runtime_player.screens.shown import ShownButton, ShownOption, ShownPlayers

ACTION_GLYPHS = {
    "back": "arrow-left", "play": "play", "resume": "play", "play_again": "restart",
    "next_level": "skip-next", "take_back": "undo-variant", "hint": "lightbulb-on-outline",
    "pause": "pause", "share": "share-variant-outline", "quit": "exit-to-app", "confirm": "check",
}  # fmt: skip
_NAME_LENGTH = 24
_LEAST_SEAT_LINE = 19  # units


class ButtonPiece(Piece[ShownButton]):
    is_button = True

    def __init__(self, item: ShownButton, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self.button = Pill(surround, self)
        self.button.clicked.connect(self._press)
        self.setFocusProxy(self.button)
        self.follow(item)

    def follow(self, before: ShownButton) -> bool:
        item = self.item
        self.button.is_main = item.is_main
        starts_over = item.action == "play" and not item.is_main
        glyph = ACTION_GLYPHS.get("play_again" if starts_over else item.action, "")
        self.button.present(say(item.text), glyph, is_enabled=item.is_enabled)
        return item.text != before.text

    def wanted(self, width: int) -> QSize:
        size = self.button.sizeHint()
        is_even = not self.is_in_row or self.item.action == "bind"
        usual = self.surround.button_width() if is_even else 0
        return QSize(min(width, max(size.width(), usual)), size.height())

    def arrange(self) -> None:
        self.button.setGeometry(self.rect())

    def _press(self) -> None:
        if self.surround.hands:
            self.surround.hands.press(self.item.key)


class OptionPiece(Piece[ShownOption]):
    def __init__(self, item: ShownOption, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self.stepper = Stepper(surround, self, self._set)
        self.stepper.word = self._word
        self.setFocusProxy(self.stepper)
        self.follow(item)

    def follow(self, before: ShownOption) -> bool:
        option, self.stepper.label = self.item.option, say(self.item.label)
        self.stepper.present(self.stepper.label, option.lowest, option.highest, self.item.value)
        return False

    def wanted(self, width: int) -> QSize:
        return QSize(min(width, self.dress.px(CONTROL_WIDTH)), self.dress.px(CONTROL_HEIGHT + 0.2))

    def arrange(self) -> None:
        self.stepper.setGeometry(self.rect())

    def _word(self, value: int) -> str:
        return say(word_option_value(self.item.option, value))

    def _set(self, value: int) -> None:
        if self.surround.hands:
            self.surround.hands.set(self.item.key, value)


class PlayersPiece(Piece[ShownPlayers]):
    """How many play, if that can be chosen, and then a line for each seat."""

    def __init__(self, item: ShownPlayers, surround: Surround, parent: QWidget) -> None:
        super().__init__(item, surround, parent)
        self.count = Stepper(surround, self, self._set_count)
        self.count.label = tr("Players")
        self.seats: list[tuple[QLineEdit, Stepper]] = []
        for seat in range(len(item.seats)):
            name, who = QLineEdit(self), Stepper(surround, self, partial(self._seat, seat))
            name.setMaxLength(_NAME_LENGTH)
            name.textEdited.connect(partial(self._name, seat))
            who.word = lambda number: say(OCCUPANTS[Occupant(number)])
            self.seats.append((name, who))
        self.setFocusProxy(self.count if self._has_count() else self.seats[0][1])
        self.follow(item)

    def follow(self, before: ShownPlayers) -> bool:
        item = self.item
        self.count.setVisible(self._has_count())
        self.count.present(tr("Number of players"), item.fewest, len(item.seats), item.count)
        for number, (seat, (name, who)) in enumerate(zip(item.seats, self.seats, strict=True)):
            player = word_name(seat.player)
            name.setPlaceholderText(player)
            name.setAccessibleName(tr("Name of {player}", player=player))
            if not name.hasFocus():
                name.setText(seat.name)
            who.present(tr("Who plays {player}", player=player), 0, max(Occupant), seat.occupant)
            for part in (name, who):
                part.setVisible(number < item.count)
        return False

    def wanted(self, width: int) -> QSize:
        """There is room for every seat, so that nothing moves under the pointer."""
        lines = self._has_count() + len(self.seats) * self._lines_each(width)
        return QSize(min(width, self.dress.px(CONTROL_WIDTH + 3)), lines * self._pitch())

    def arrange(self) -> None:
        dress, width, ring = self.dress, self.width(), self.dress.px(RING)
        self.count.setGeometry(0, 0, width, self._pitch() - ring)
        if (style := dress.style_sheet()) != self.styleSheet():
            self.setStyleSheet(style)
        for seat, (name, who) in enumerate(self.seats):
            badge, middle = self._badge(seat), width // 2
            if self._lines_each(width) == 1:
                who.setGeometry(middle, badge.top(), width - middle, badge.height())
            else:
                who.setGeometry(0, badge.bottom() + 1, width, badge.height())
                middle = width
            field = QRect(badge.right(), badge.top(), middle - badge.right(), badge.height())
            name.setGeometry(field.adjusted(ring, ring, -ring, -ring))

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.dress.px(RING)
        with QPainter(self) as painter:
            for seat, badge in enumerate(self.surround.art.badges[: self.item.count]):
                rect = QRectF(self._badge(seat)).adjusted(inset, inset, -inset, -inset)
                paint_figure(painter, badge, rect)

    def _has_count(self) -> bool:
        return self.item.fewest < len(self.item.seats)

    def _pitch(self) -> int:
        return self.dress.px(CONTROL_HEIGHT + 0.4)

    def _badge(self, seat: int) -> QRect:
        side = self._pitch() - self.dress.px(RING)
        line = seat * self._lines_each(self.width()) + self._has_count()
        return QRect(0, line * self._pitch(), side, side)

    def _lines_each(self, width: int) -> int:
        """Where it is narrow, as beside a board, who plays stands below the name."""
        return 2 if width < self.dress.px(_LEAST_SEAT_LINE) else 1

    def _set_count(self, count: int) -> None:
        if self.surround.hands:
            self.surround.hands.set(self.item.key, count)

    def _name(self, seat: int, name: str) -> None:
        if self.surround.hands:
            self.surround.hands.set_name(seat, name)

    def _seat(self, seat: int, number: int) -> None:
        if self.surround.hands:
            self.surround.hands.set_occupant(seat, Occupant(number))
