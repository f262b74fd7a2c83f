"""What a pane with nothing in it says."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from designer_app.widgets.labels import IconLabel, text_label
from designer_app.widgets.layouts import STRETCH, column, row


class EmptyState(QWidget):
    def __init__(self, icon_name: str, headline: str, detail: str, *actions: QWidget) -> None:
        super().__init__()
        self.headline = text_label(headline, "title", wrap=True)
        self.detail = text_label(detail, "muted", wrap=True)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = row(STRETCH, IconLabel(icon_name, "faint", 56), STRETCH)
        buttons = row(STRETCH, *actions, STRETCH)
        items = (STRETCH, picture, 4, self.headline, self.detail, 8, buttons, STRETCH)
        self.setLayout(column(*items, margins=24))
