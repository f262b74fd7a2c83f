"""The player pane's way to contrast, signs, narration and recording."""

from PySide6.QtWidgets import QToolButton, QWidget

from designer_app.theme import icon
from designer_app.widgets.buttons import icon_button
from runtime_player.hosts.qt.presentation_chooser import PresentationChooser


def presentation_button(view: QWidget) -> QToolButton:
    chooser = PresentationChooser(view)
    button = icon_button(
        *chooser.look(), lambda: chooser.open_at(button.mapToGlobal(button.rect().bottomLeft()))
    )

    def show_state() -> None:
        name, glyph = chooser.look()
        button.setIcon(icon(glyph, "error" if chooser.is_recording else "muted", "link"))
        button.setAccessibleName(name)
        button.setToolTip(name)

    chooser.switched.connect(show_state)
    return button
