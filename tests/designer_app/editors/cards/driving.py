"""Works the cards editor by the names that a screen reader would give.

A card is called by its sentence, a lane “Do of Jump”, and a slot by what it shows.
"""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from designer_app.document import Document
from designer_app.editors.cards.card_view import CardView
from designer_app.editors.cards.carrying import Carried
from designer_app.editors.cards.commands import offer_of
from designer_app.editors.cards.drop_area import DropArea
from designer_app.editors.cards.lane_view import LaneView
from designer_app.editors.cards.sentence import chip_name
from model.text import read_game, write_game
from tests.designer_app import driver
from tests.designer_app.driver import LEFT, PLAIN, click, find, find_all, popup, settle


def document_of(text):
    return Document(read_game("format 1\nuse board_games\nboard square(8, 8)\n" + text).game)


def lines_of(document, head):
    """The text under the line that starts so, such as "move Jump"."""
    lines = write_game(document.game).splitlines()
    at = next(at for at, line in enumerate(lines) if line.strip().startswith(head))
    indent = " " * (len(lines[at]) - len(lines[at].lstrip()) + 4)
    end = next((to for to in range(at + 1, len(lines)) if not lines[to].startswith(indent)), None)
    return [line.removeprefix(indent) for line in lines[at + 1 : end]]


def card(root, sentence):
    return find(root, sentence, CardView)


def lane(root, name):
    return find(root, name, LaneView)


def sentences(root):
    """Of a lane, a sheet or a whole editor, from the top."""
    cards = find_all(root, None, CardView)
    return [
        one.accessibleName() for one in sorted(cards, key=lambda one: one.mapTo(root, QPoint()).y())
    ]


def entries(listing):
    return [listing.item(row).text() for row in range(listing.count())]


def entry_point(listing, name):
    """Scrolls to an entry, and gives where it is in the list's viewport."""
    assert name in entries(listing), f"there is no {name!r} among {entries(listing)}"
    item = listing.item(entries(listing).index(name))
    listing.scrollToItem(item)
    return listing.visualItemRect(item).center()


def pick(name, listing=None):
    """Clicks an entry of a list, by default that of the popup that is open."""
    listing = listing or find(popup(), "Choices")
    click(listing.viewport(), entry_point(listing, name))


def add(root, name):
    """Double-clicks a palette entry."""
    palette = find(root, "Cards", QListWidget)
    pick(name, palette)
    QTest.mouseDClick(palette.viewport(), LEFT, PLAIN, entry_point(palette, name))
    settle()


def slot_point(view, shown):
    """A point on the first slot of a card or a SlotEditor that shows this, and on none inside."""
    chips = [(chip, rect) for chip, rect in view.chips() if chip_name(chip) == shown]
    assert chips, f"no slot shows {shown!r} among {[chip_name(chip) for chip, _ in view.chips()]}"
    chip, rect = chips[0]
    points = (QPoint(x, rect.center().y()) for x in range(rect.left() + 1, rect.right()))
    own = [point for point in points if view.chip_at(point) == chip]
    return own[len(own) // 2]


def open_slot(view, shown):
    click(view, slot_point(view, shown))
    return popup()


def fill(view, shown, choice):
    open_slot(view, shown)
    pick(choice)


def from_palette(root, name):
    """What a drag of the palette entry carries."""
    palette = find(root, "Cards", QListWidget)
    entry_point(palette, name)
    return Carried(palette.offer_at(entries(palette).index(name)))


def lifted(document, view):
    """What a drag of the card carries."""
    return Carried(offer_of(document, view))


def above(view):
    return QPoint(view.width() - 40, 1)


def below(view):
    return QPoint(view.width() - 40, view.height() - 1)


def _in_area(target, point):
    area = find(target.window(), None, DropArea)
    return area, target.mapTo(area, target.rect().center() if point is None else point)


def hover(carried, target, point=None):
    area, where = _in_area(target, point)
    return driver.hover_drag(area, carried, where)


def drop(carried, target, point=None):
    """Drops on a lane, a card or a sheet. True if it was taken."""
    area, where = _in_area(target, point)
    return driver.drop(area, carried, where)


def open_menu(view):
    click(view, view.menu_rect().center())


def choose_under(submenu, text):
    menu = popup()
    menu.setActiveAction(next(action for action in menu.actions() if action.text() == submenu))
    driver.choose(text)


def press_keys(root, *keys):
    """In whatever has the focus. A key may come with its modifiers, as a pair."""
    for key in keys:
        pressed, modifiers = (
            key if isinstance(key, tuple) else (key, Qt.KeyboardModifier.NoModifier)
        )
        driver.key(root.focusWidget(), pressed, modifiers)
