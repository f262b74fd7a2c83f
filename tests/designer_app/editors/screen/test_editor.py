import random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from designer_app.editors.screen.catalogue import SORTS
from designer_app.editors.screen.picture_painter import PictureCells
from model.screens import Button, items_in
from model.text import read_game
from runtime_player.hosts.qt.translation import say
from tests.designer_app.driver import (
    CTRL,
    choose,
    click,
    drop,
    find,
    find_all,
    hover_drag,
    key,
    press_button,
    settle,
    stroke,
    type_into,
)
from tests.designer_app.editors.cards.driving import fill
from tests.designer_app.editors.screen.driving import (
    drag_in,
    editor,
    from_palette,
    new_screen,
    outline,
    path_of,
    select,
    spot,
)
from tests.designer_app.editors.token.driving import file_data, picture_file
from tests.designer_app.window.driving import add, open_example, refocus, visit

Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier


def test_a_default_screen_becomes_ones_own_at_the_first_key_and_undo_gives_it_back(window):
    document = open_example(window, "cat_and_mouse")
    visit(window, "Screens")
    press_button(editor(window), "Game")
    opened = editor(window)
    select(window, 0, 1, 0)
    assert not document.is_modified
    key(opened.canvas, Key.Key_Return)
    for letter in "Run!":
        QTest.keyClicks(window.focusWidget(), letter)
    assert [screen.name for screen in document.game.screens] == ["Game"]
    assert (outline(window)[0][2][1], document.history.count) == ("Run!", 1)
    window.undo()
    assert (editor(window), document.game.screens) == (opened, ())
    assert outline(window)[0][2][1] == "{game title}"
    window.redo()
    press_button(window, "Use the default")
    assert (editor(window), document.game.screens) == (opened, ())


def test_items_land_where_the_mark_shows(window):
    canvas = new_screen(window).canvas
    between = spot(window, 1, down=0.1)
    assert hover_drag(canvas, from_palette(window, "Text"), between)
    assert canvas.aim.mark.y1() == canvas.aim.mark.y2()
    drag_in(window, "Text", between)
    assert (outline(window), canvas.aim) == (["Heading", "Some words", "Back"], None)
    drag_in(window, "Button", spot(window, 2, across=0.95))
    assert outline(window)[2] == ["Row", "Back", "Play"]
    drag_in(window, "Column", QPointF(20, 20))
    drag_in(window, "Best scores", spot(window, 0))
    assert outline(window)[0] == ["Column", "Best scores"]


def test_an_item_is_dragged_elsewhere_but_never_into_itself_nor_after_an_undo(window):
    canvas = new_screen(window).canvas
    drag_in(window, "Button", spot(window, 1, across=0.95))
    select(window, 0)
    assert drop(canvas, canvas.carried(), spot(window, 1, 0, across=0.8))
    assert outline(window) == [["Row", "Back", "Heading", "Play"]]
    key(canvas, Key.Key_Escape)
    assert not drop(canvas, canvas.carried(), spot(window, 0, 1))
    select(window, 0, 2)
    carried = canvas.carried()
    window.undo()
    assert not drop(canvas, carried, spot(window, 0, down=0.1))


def test_an_item_is_dropped_on_the_list(window):
    tree = new_screen(window).tree
    first = tree.visualItemRect(tree.rows[path_of(0)])
    assert drop(
        tree.viewport(), from_palette(window, "Space"), first.topLeft() + first.center() / 99
    )
    assert outline(window) == ["Space", "Heading", "Back"]


def test_the_keyboard_adds_moves_copies_and_deletes(window):
    tree = new_screen(window).tree
    key(find(window, "Add “Row”"), Key.Key_Space)
    tree.setFocus()
    key(tree, Key.Key_Down)
    key(tree, Key.Key_Right, ALT)
    key(tree, Key.Key_D, CTRL)
    assert outline(window) == ["Heading", ["Row", "Back", "Back"]]
    key(tree, Key.Key_Down, ALT)
    assert outline(window) == ["Heading", ["Row", "Back"], "Back"]
    key(tree, Key.Key_Up, ALT)
    key(tree, Key.Key_Up, ALT)
    assert outline(window) == ["Back", "Heading", ["Row", "Back"]]
    key(tree, Key.Key_Delete)
    key(tree, Key.Key_Delete)
    assert outline(window) == [["Row", "Back"]]


def test_a_page_of_instructions_is_painted_and_the_text_says_the_same(window):
    new_screen(window)
    press_button(window, "Add “Pages”")
    press_button(window, "Add a page")
    press_button(window, "Add “Picture”")
    cells = find(window, None, PictureCells)
    press_button(editor(window), "Cat")
    stroke(cells, cells.cell_rect(0, 0).center(), cells.cell_rect(1, 0).center())
    key(cells, Key.Key_Right)
    press_button(editor(window), "→")
    key(cells, Key.Key_Space)
    key(cells, Key.Key_Right)
    QTest.keyClicks(cells, "C")
    type_into(find(editor(window), "Rows"), "1")
    picture = editor(window).scope.get(path_of(1, 2, 1))
    assert picture.rows[0].symbols == ("c", "c", "→", "C", ".")
    assert [(one.symbol, one.token) for one in picture.legend] == [("c", "Cat")]
    assert read_game(window.document.version.text).game == window.document.game
    for _ in range(4):
        window.undo()
    assert editor(window).scope.get(path_of(1, 2, 1)).legend == ()


def test_a_page_is_turned_in_the_preview(window):
    canvas = new_screen(window).canvas
    press_button(window, "Add “Pages”")
    assert canvas.box(path_of(1, 1)).isNull()
    click(canvas, spot(window, 1, down=0.85) + QPointF(canvas.box(path_of(0)).height() * 1.3, 0))
    assert editor(window).chosen == path_of(1, 1)
    assert canvas.box(path_of(1, 0)).isNull()


def test_items_of_an_empty_seat_and_of_an_unknown_player_are_previewed(window):
    document = open_example(window, "snake")
    [index] = (at for at, one in enumerate(document.game.screens) if one.name == "Game")
    document.set("Set", ("screens", index, *path_of(0, 0), "player"), "Nobody")
    window.workspace.go_to(("screens", "Game"))
    settle()
    canvas = editor(window).canvas
    canvas.grab()
    seats = {one.item.path: getattr(one.item, "seat", None) for one in canvas.mock.seen()}
    assert (seats[path_of(0, 0)], seats[path_of(0, 2)]) == (None, 1)


def test_a_problem_is_shown_at_its_item_and_mended_there(window):
    new_screen(window)
    press_button(editor(window), "Add a button to “Game”")
    assert not window.document.problems
    press_button(window, "Add “Bar”")
    [problem] = window.document.problems
    assert not window.document.errors
    window.workspace.go_to(("setup",))
    window.workspace.go_to(problem.path)
    settle()
    assert editor(window).chosen == path_of(1)
    assert any(say(problem.message) in getattr(one, "text", str)() for one in find_labels(window))
    add(window, "New variable")
    window.workspace.go_to(problem.path)
    settle()
    fill(find(editor(window), "Value"), "choose a number", "Score")
    assert not [one for one in window.document.problems if one.is_error]


def find_labels(window):
    return [one for one in find_all(editor(window).inspector) if one.inherits("QLabel")]


def test_renaming_a_screen_renames_the_buttons_that_go_to_it(window):
    new_screen(window)
    visit(window, "Screens", "Game")
    press_button(window, "Add “Button”")
    choose("Goes to a screen", find(window, "What it does"))
    choose("Screen", find(window, "Screen or move"))
    refocus(window)
    visit(window, "Screens", "Screen")
    type_into(find(window, "Rename"), "Credits")
    assert window.document.game.screens[1].items[-1] == Button(action="go_to", target="Credits")


def test_a_file_dropped_on_the_preview_is_the_background_or_else_the_image_there(window, tmp_path):
    opened = new_screen(window)
    press_button(window, "Add “Image”")
    drop(opened.canvas, file_data(picture_file(tmp_path)), spot(window, 1))
    assert (opened.scope.screen.background, bool(opened.scope.get(path_of(1)).image)) == (
        None,
        True,
    )
    drop(opened.canvas, file_data(picture_file(tmp_path)), spot(window, 0))
    assert (window.document.folder / opened.scope.screen.background).is_file()
    press_button(window, "Remove the picture")
    assert opened.scope.screen.background is None


def test_a_ready_made_screen_is_added_from_the_overview(window):
    document = open_example(window, "cat_and_mouse")
    visit(window, "Screens")
    click(find(editor(window), "Title", QAbstractButton))
    assert outline(window) == ["{game title}", "Picture", "Start"]
    assert not document.problems


def test_random_drops_lose_no_item_read_back_and_are_all_undone(window):
    chance, canvas = random.Random(6), new_screen(window).canvas
    document, names = window.document, [say(sort.name) for sort in SORTS.values()]
    start, steps = document.game, document.history.index

    def leaves():
        items = items_in(editor(window).scope.screen)
        return sorted(repr(item) for _, item in items if not hasattr(item, "items"))

    for name in chance.sample(names, len(names)):
        for is_new in (True, False):
            point = QPointF(chance.gauss(0.5, 0.1), chance.gauss(0.5, 0.12))
            point = QPointF(point.x() * canvas.width(), point.y() * canvas.height())
            before = leaves()
            drop(canvas, from_palette(window, name) if is_new else canvas.carried(), point)
            assert is_new or leaves() == before
    assert len(leaves()) > len(names)
    assert read_game(document.version.text).game == document.game
    document.revisit(steps)
    assert (document.game, outline(window)) == (start, ["Heading", "Back"])


def test_going_from_one_default_screen_to_another_edits_the_second(window):
    document = open_example(window, "gems")
    window.workspace.go_to(("screens", "Pause"))
    select(window, 0)
    window.workspace.go_to(("screens", "Scores"))
    select(window, 0)
    type_into(find(editor(window), "Words"), "Hall of fame")
    added = document.game.screens[-1]
    assert (added.name, added.items[0].text) == ("Scores", "Hall of fame")
    assert "Pause" not in [screen.name for screen in document.game.screens]


def test_a_bar_on_the_loading_screen_can_be_made_to_show_the_loading(window):
    document = open_example(window, "cat_and_mouse")
    loading = read_game("format 1\nscreen Loading:\n    readout = 5, style bar\n").game.screens
    document.set("Add a screen", ("screens",), loading)
    visit(window, "Screens")
    press_button(editor(window), "Loading")
    select(window, 0)
    press_button(editor(window), "Show the loading")
    assert document.game.screens[0].items[0].value.name == "level loaded"
    assert not document.errors
