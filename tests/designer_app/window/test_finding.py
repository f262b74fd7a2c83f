import pytest
from PySide6.QtCore import Qt

from designer_app.panels.outline_entries import outline_entries
from tests.designer_app.driver import CTRL, click, find, key, popup, press_button, type_into
from tests.designer_app.editors.text.driving import current_line, open_text, put_cursor
from tests.designer_app.window.driving import open_example, refocus, visit


@pytest.fixture
def document(window):
    return open_example(window, "cat_and_mouse")


def listed(window):
    uses = find(window, "Uses")
    return [uses.item(row).text() for row in range(uses.count())]


def from_the_outline(window):
    visit(window, "Board", "Far row")
    [action] = (one for one in window.workspace.outline.tree.actions() if "uses" in one.text())
    action.trigger()


def from_the_search(window):
    key(window, Qt.Key.Key_K, CTRL)
    type_into(popup().field, "uses far")
    refocus(window)


def from_the_text(window):
    put_cursor(open_text(window), "Mouse, `Far")
    key(window, Qt.Key.Key_F12, Qt.KeyboardModifier.ShiftModifier)


@pytest.mark.parametrize("ask", [from_the_outline, from_the_search, from_the_text])
def test_uses_are_listed_and_each_leads_to_its_place(window, document, ask):
    ask(window)
    assert listed(window) == ["Endings › Mouse escapes · card 1"]
    visit(window, "Game")
    uses = find(window, "Uses")
    click(uses.viewport(), uses.visualItemRect(uses.item(0)).center())
    assert window.workspace.place == ("endings", 0)
    if ask is from_the_text:
        assert "reaches" in current_line(window.workspace.views.text)


def test_the_list_follows_a_rename_and_closes_when_its_part_is_deleted(window, document):
    from_the_outline(window)
    type_into(find(window, "Rename"), "Goal")
    assert (window.workspace.uses.title.text(), len(listed(window))) == ("Uses of Goal", 1)
    document.set("Delete", ("zones",), ())
    assert window.workspace.problems.isVisible()


def test_the_outline_narrows_to_what_is_typed_and_comes_back(window, document):
    def shown():
        items = (tree.item_at(entry.place) for entry in outline_entries(document.game))
        return [item.text(0) for item in items if tree.visualItemRect(item).isValid()]

    tree = window.workspace.outline.tree
    visit(window, "Tokens", "Mouse", "Retreat")
    visit(window, "Game")
    everything = shown()
    press_button(window, "Search the outline")
    type_into(find(window, "Part to find"), "retr")
    assert shown() == ["Tokens", "Mouse", "Retreat"]
    assert window.workspace.place == ("tokens", 0, "moves", 0)
    key(tree, Qt.Key.Key_F, CTRL)
    key(find(window, "Part to find"), Qt.Key.Key_Escape)
    assert shown() == everything
