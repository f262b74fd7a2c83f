"""Steps for putting a game together from the library, in the window."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from designer_app.editors.cards.card_view import CardView
from designer_app.editors.cards.sentence import Form, chip_name
from designer_app.editors.cards.sheet_view import SheetView
from tests.designer_app.driver import choose, click, find, find_all, press_button, settle, type_into
from tests.designer_app.editors.board.driving import stroke
from tests.designer_app.editors.cards.driving import add, choose_under, fill, open_slot, pick
from tests.designer_app.window.driving import add as add_part
from tests.designer_app.window.driving import refocus, visit


def rename(window, name):
    type_into(find(window, "Rename"), name)


def start_game(window, title, board, columns, rows):
    press_button(window, "Empty game")
    press_button(window, f"Add {board}")
    type_into(find(window, "Columns"), str(columns))
    type_into(find(window, "Rows"), str(rows))
    visit(window, "Game")
    type_into(find(window, "Title", QLineEdit), title)
    visit(window, "Board", "Set-up")


def select(window, box, text):
    choose(text, find(window, box))
    refocus(window)


def new_token(window, name, owner):
    visit(window, "Board", "Set-up")
    press_button(window, "New token")
    rename(window, name)
    select(window, "Who may have it", owner)


def new_zone(window, name):
    visit(window, "Board", "Set-up")
    press_button(window, "New zone")
    rename(window, name)


def click_cells(window, cells):
    for cell in cells.split():
        stroke(window, cell)


def take(window, search, title, **values):
    """Finds a trait or a mechanic by a word, clicks it, and fills its slots."""
    click(find(window, "Add a trait"))
    QTest.keyClicks(window.focusWidget(), search)
    settle()
    click(find(window, title))
    for parameter, value in values.items():
        slot = find(window, f"{parameter.replace('_', ' ')} of {title}")
        fill(slot, slot.accessibleDescription(), value)
        refocus(window)


def play_alone(window):
    visit(window, "Players", "Black")
    press_button(window, "Remove this player")


def new_sheet(window, command, name):
    add_part(window, command)
    type_into(window.focusWidget(), name)


def complete(window, offer, *choices, instead=None):
    """Adds a card and fills its empty slots in order, and then changes those that are named."""
    add(window, offer)
    path = next(view for view in find_all(window, None, CardView) if view.chosen).path

    def view():
        return next(one for one in find_all(window, None, CardView) if one.path == path)

    for shown, choice in (*((None, one) for one in choices), *(instead or {}).items()):
        empty = (chip_name(chip) for chip, _ in view().chips() if chip.form is Form.EMPTY)
        picker = open_slot(view(), shown or next(empty))
        if isinstance(choice, int):
            type_into(find(picker, "Number"), str(choice))
        else:
            pick(choice)
        refocus(window)


def open_sheet_menu(window, sheet):
    press_button(find(window, sheet, SheetView), "More")


def set_timing(window, move, timing):
    open_sheet_menu(window, move)
    choose_under("When it is made", timing)
    refocus(window)
