"""A few choices side by side, one of them chosen."""

from collections.abc import Hashable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QSizePolicy

from designer_app.widgets.buttons import button
from designer_app.widgets.layouts import row


class Segmented(QFrame):
    edited = Signal(object)

    def __init__(self, name: str, choices: Mapping[str, str]) -> None:
        """`choices` gives the text for each value."""
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("ground", "segments")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.buttons: dict[Hashable, QPushButton] = {
            value: button(text, partial(self.edited.emit, value), kind="segment")
            for value, text in choices.items()
        }
        group = QButtonGroup(self)
        for segment in self.buttons.values():
            segment.setCheckable(True)
            group.addButton(segment)
        self.setLayout(row(*self.buttons.values(), gap=0, margins=2))
        self.set_value(next(iter(choices)))

    def value(self) -> Hashable:
        return next(value for value, segment in self.buttons.items() if segment.isChecked())

    def set_value(self, value: Hashable) -> None:
        self.buttons[value].setChecked(True)
