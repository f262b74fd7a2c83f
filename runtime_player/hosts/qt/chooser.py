"""The console's buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QGridLayout, QPushButton, QWidget

from runtime_player.art import Figure
from runtime_player.hosts.qt.painting import figure_pixmap
from runtime_player.hosts.qt.translation import tr

_MOST_BUTTONS = 13
_FIGURE = 24


class Chooser(QWidget):
    """Buttons are reused, so that one keeps the focus, or a press, while the game ticks."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Choices"))
        self._texts: list[str] = []
        self._figures: Sequence[Figure | None] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._buttons = [QPushButton(self) for _ in range(_MOST_BUTTONS)]
        for number, button in enumerate(self._buttons):
            button.setMinimumWidth(1)
            button.setIconSize(QSize(_FIGURE, _FIGURE))
            button.clicked.connect(partial(self._choose, number))
        self.menu = QComboBox(self)
        self.menu.setAccessibleName(tr("Choices"))
        # Arrows and the wheel change a menu, and must not make a move.
        self.confirm = QPushButton(tr("Choose"), self)
        self.confirm.clicked.connect(lambda: self.chosen.emit(self.menu.currentIndex()))
        self.hide()

    def buttons(self) -> list[QPushButton]:
        return [] if len(self._texts) > _MOST_BUTTONS else self._buttons[: len(self._texts)]

    def offer(self, texts: list[str], figures: Sequence[Figure | None] = ()) -> None:
        """Too many for buttons go in a menu."""
        if (texts, figures) == (self._texts, self._figures):
            return
        self._texts, self._figures = texts, figures
        icons = [self._icon(figure) for figure in figures] or [QIcon()] * len(texts)
        shown = self.buttons()
        is_long = len(texts) > _MOST_BUTTONS
        across = 3 if all(len(text) <= 10 for text in texts) else 2
        for number, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            button.setVisible(number < len(shown))
        for number, (button, text) in enumerate(zip(shown, texts, strict=False)):
            button.setText(text.replace("&", "&&"))
            button.setAccessibleName(text)
            button.setIcon(icons[number])
            self._grid.addWidget(button, *divmod(number, across))
        self.menu.clear()
        for column, part in enumerate((self.menu, self.confirm)):
            self._grid.removeWidget(part)
            part.setVisible(is_long)
            if is_long:
                self._grid.addWidget(part, 0, column)
        for icon, text in zip(icons, texts, strict=True) if is_long else ():
            self.menu.addItem(icon, text)
        # It keeps the room that it has needed, or the board would change size at every turn.
        if texts:
            self.show()
            self.setMinimumHeight(max(self.minimumHeight(), self._grid.sizeHint().height()))

    def clear(self) -> None:
        self.offer([])
        self.setMinimumHeight(0)
        self.hide()

    def _icon(self, figure: Figure | None) -> QIcon:
        return (
            QIcon(figure_pixmap(figure, _FIGURE, self.devicePixelRatioF())) if figure else QIcon()
        )

    def _choose(self, number: int, *_: object) -> None:
        self.chosen.emit(number)
