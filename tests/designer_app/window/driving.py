"""Works the designer's window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

import resources
from designer_app.panels.problems import ProblemRow
from designer_app.widgets.message import Message
from model.cells import named_cell
from tests.designer_app.driver import choose, click, find, find_all, key, press_button, settle
from tests.xvfb import eventually


def until(look, what):
    return eventually(lambda: settle() or look(), what)


def open_example(window, name):
    window.files.open(resources.examples()[name])
    settle()
    return window.document


def command(window, text):
    """Chooses from the menu under the logo."""
    opener = find(window, "Menu")
    opener.menu().popup(opener.mapToGlobal(opener.rect().bottomLeft()))
    choose(text)
    refocus(window)


def refocus(window):
    """Off screen nothing gives a window the focus back after a dialog."""
    if QApplication.activeModalWidget() is None:
        window.activateWindow()
    settle()


def outline_item(window, *titles):
    item = window.workspace.outline.tree.invisibleRootItem()
    for title in titles:
        children = {child.text(0): child for child in map(item.child, range(item.childCount()))}
        assert title in children, f"there is no {title!r} among {list(children)}"
        item = children[title]
    return item


def outline_row(window, *titles):
    tree, item = window.workspace.outline.tree, outline_item(window, *titles)
    tree.scrollToItem(item)
    return tree.visualItemRect(item)


def visit(window, *titles):
    """Clicks an entry of the outline, given the titles from its heading down."""
    click(window.workspace.outline.tree.viewport(), outline_row(window, *titles).center())


def add(window, text):
    press_button(window, "Add a part")
    choose(text)
    refocus(window)


def problems(window):
    return [row.accessibleName() for row in find_all(window, None, ProblemRow)]


def message(window):
    return find(window, None, Message)


def answer(window, text):
    press_button(message(window), text)
    refocus(window)


def choose_file(window, path):
    field = find(window, None, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    key(field, Qt.Key.Key_Return)
    refocus(window)


def player(window):
    """The player pane, once it has caught up with the edits."""
    pane = window.workspace.player
    until(lambda: not pane.build.is_running, "the build end")
    settle()  # new widgets are shown one event later
    return pane


def play(window, moves):
    """Clicks moves such as "e1-d2 b8-a7" on the player's board."""
    view = player(window).view
    for move in moves.split():
        until(lambda: view.session.prompted() is not None, "a person's turn")
        for cell in move.split("-"):
            click(view.board, view.board.frame().cell_rect(named_cell(cell)).center())
        view.session.hurry()
        view.refresh()


def played(window):
    return ["-".join(move.cells) for move in player(window).view.session.history]
