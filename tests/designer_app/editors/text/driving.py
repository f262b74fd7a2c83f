"""Works the text view."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.designer_app.driver import press_button, settle

_KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}


def open_text(window):
    press_button(window, "Text")
    return window.workspace.views.text


def put_cursor(text, after):
    """Just after the first place that says so."""
    lines = text.text()[: text.text().index(after) + len(after)].split("\n")
    text.go_to(len(lines), len(lines[-1]) + 1)


def type_keys(text, typed):
    for character in typed:
        QTest.keyClick(text, _KEYS.get(character, character))
    settle()


def write(text, after, typed):
    """Types, and pauses for long enough to have it read."""
    put_cursor(text, after)
    type_keys(text, typed)
    text.hand_in()
    settle()


def current_line(text):
    return text.textCursor().block().text()
