"""Works the editor of tables as a user does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from designer_app.document import Document
from designer_app.editors.table import TableEditor
from model.importers.card_rows import table_rows
from model.text import read_game
from tests.card_tables import MONSTERS
from tests.designer_app.driver import key, settle, show


def opened(qtbot, text=MONSTERS):
    return show(qtbot, TableEditor(Document(read_game(text).game), ("tables", 0)), 900, 640)


def rows(editor):
    return table_rows(editor.scope.table)[1:]


def type_cell(grid, text):
    grid.setFocus()
    key(grid, Qt.Key.Key_F2)
    field = grid.findChild(QLineEdit)
    field.selectAll()
    QTest.keyClicks(field, text)
    key(field, Qt.Key.Key_Return)
    settle()


def paste(grid, text):
    QApplication.clipboard().setText(text)
    key(grid, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def dialog(qtbot):
    qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), QDialog))
    return QApplication.activeModalWidget()
