"""Gestures on canvases, and drops. Each script yields the gestures that are to be watched."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from designer_app.editors.board.scene_properties import PlacingProperties, SceneProperties
from designer_app.editors.board.token_tile import TokenTile
from designer_app.editors.cards.card_view import CardView
from designer_app.editors.cards.picture.side import SideGrid
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.forms.form import Form
from designer_app.editors.screen.picture_painter import PictureCells
from designer_app.editors.table.face_forms import PrintForm
from designer_app.editors.table.grid import Grid
from designer_app.editors.token.freedom_panel import FreedomPanel
from designer_app.editors.token.look_panel import SHAPES, LookPanel
from designer_app.editors.token.pixels.canvas import PixelCanvas
from designer_app.widgets.colour_button import ColourButton, Swatch
from designer_app.widgets.icon_grid import IconGrid
from designer_app.widgets.image_field import ImageField
from model.cards import Name
from model.screens import Group, Pages, items_in
from model.text import read_game
from runtime_player.hosts.qt.key_catcher import KeyCatcher
from runtime_player.hosts.qt.translation import say
from tests.designer_app.driver import (
    CTRL,
    choose,
    click,
    drop,
    find,
    find_all,
    key,
    popup,
    press_button,
    settle,
    type_into,
)
from tests.designer_app.editors.board.driving import canvas, drop_token, stroke
from tests.designer_app.editors.cards.driving import add, card, fill, open_menu, open_slot
from tests.designer_app.editors.table.driving import type_cell
from tests.designer_app.editors.token.driving import file_data, picture_file
from tests.designer_app.reach.explorer import close_everything, controls, gestures
from tests.runtime_player.tabling import SHEDDING
from tests.sheets import BLUE, sheet

SCRIPTS = []


def at(*place):
    return lambda script: SCRIPTS.append((place, script)) or script


@at("setup")
def tokens_are_placed_and_stacked(window, _):
    window.workspace.go_to(("tokens", 1))
    press_button(window, "Several share a cell")
    window.workspace.go_to(("setup",))
    click(find(window, "Man of Black", TokenTile))
    yield partial(stroke, window, "a2")
    yield partial(stroke, window, "a2")


@at("setup")
def cells_are_marked(window, folder):
    for tool, cells in (("Cut out", ["a3"]), ("Link", ["a1", "e4"]), ("Colour cells Sky", ["b2"])):
        press_button(window, tool)
        yield partial(stroke, window, *cells)
    press_button(window, "Colour cells Coral")
    yield partial(stroke, window, "b2")
    press_button(window, "Label")
    for text in ("Start", "Home"):
        stroke(window, "d2")
        yield partial(type_into, find(window, "Label text"), text)
    yield partial(drop, canvas(window).viewport(), file_data(picture_file(folder)))


@at("setup")
def spaces_are_painted(window, _):
    for row, cell in (("Storm", "b3"), ("Storm", "c3")):
        choose(row, find(window, "Space to paint"))
        yield partial(stroke, window, cell)
    choose("Calm", find(window, "Space to paint"))
    yield partial(stroke, window, "b3", "c3")


@at("variables", 1)
def a_text_is_typed(window, _):
    picker = open_slot(find(window.workspace.area.editor, None, SlotEditor), "“Onward”")
    yield partial(type_into, find(picker, "Text"), "Upward")


@at("setup")
def a_track_is_drawn(window, _):
    press_button(window, "Track")
    choose("Drawn", find(window, "Layout"))
    yield partial(press_button, window, "Clear and draw again")
    yield partial(stroke, window, "a1", "b1", "b2")


@at("zones", 0)
def a_zone_is_painted_for_one_player(window, _):
    yield partial(stroke, window, "b2")
    press_button(window, "Differs by player")
    yield partial(stroke, window, "d2")


@at("levels", 0)
def a_level_is_set_up(window, _):
    click(find(window, "Man of Black", TokenTile))
    yield partial(stroke, window, "e5")
    press_button(window, "Cut out")
    yield partial(stroke, window, "c3")


@at("tokens", 0)
def a_token_takes_every_shape(window, _):
    press_button(find(window, None, LookPanel), "Shape")
    for name in SHAPES.values():
        yield partial(press_button, find(window, None, LookPanel), say(name))


@at("tokens", 1)
def a_picture_is_dropped_on_a_token(window, folder):
    yield partial(drop, find(window, None, LookPanel), file_data(picture_file(folder)))


@at("tokens", 1)
def pixels_are_painted(window, _):
    press_button(window, "Device pixels…")
    grid = find(QApplication.activeModalWidget(), "Pixels", PixelCanvas)
    for corner in ((0, 0), (7, 7)):
        yield partial(click, grid, grid.frame().centre(corner))


@at("tokens", 1, "moves", 0)
def a_picture_move_is_painted(window, _):
    press_button(window, "Enemy")
    for side in ("Before", "After"):
        grid = find(window, side, SideGrid)
        yield partial(click, grid, grid.frame().centre((2, 0)))


@at("moves", 0)
def cards_are_added_filled_and_switched_off(window, _):
    yield partial(key, card(window, "reward"), Qt.Key.Key_Delete)
    yield partial(add, window, "end the turn")
    open_menu(card(window, "place a Man on target"))
    yield partial(choose, "Switch off")
    yield partial(
        fill, card(window, "a cell target from the empty cells"), "the empty cells", "Goal"
    )
    yield partial(key, card(window, "a turn starts"), Qt.Key.Key_Delete)


@at("rules", 0)
def slots_within_slots_are_filled(window, _):
    counting = card(window, "increase score by twice 1")
    yield partial(fill, counting, "1", "size")


@at("moves", 0)
@at("laws", 0)
@at("endings", 0)
@at("rules", 0)
@at("defines", 1)
def a_card_is_duplicated(window, _):
    cards = (*window.workspace.place, "cards", 0)
    first = next(one for one in find_all(window, None, CardView) if one.path == cards)
    yield partial(key, first, Qt.Key.Key_D, CTRL)


@at("setup")
def a_graph_gets_a_point(window, _):
    press_button(window, "Graph")
    if not find(window, "Points").isChecked():
        press_button(window, "Points")
    yield partial(stroke, window, "a1", "c2")
    yield partial(stroke, window, "b4")


@at("setup")
def a_player_faces_the_ways_of_a_hex_board(window, _):
    press_button(window, "Hex")
    window.workspace.go_to(("players", 0))
    settle()
    yield from gestures(find(window, "Forward is"))


@at("cover")
def scores_are_ranked_by_another_number(window, _):
    yield partial(click, find(window, "Rank them by a number of your choice"))
    window.document.set("Set", ("cover", "scoring", "value"), Name(name="score"))
    settle()
    number = next(one for one in find_all(window, None, SlotEditor) if "scoring" in one.path)
    yield partial(fill, number, "score", "size")


@at("cover")
def bots_want_another_number(window, _):
    number = next(one for one in find_all(window, None, SlotEditor) if "wish" in one.path)
    yield partial(fill, number, "score", "size")


@at("screens", "Confirm")
def every_item_of_a_screen_is_set(window, _):
    editor = window.workspace.area.editor
    for path, item in list(items_in(editor.scope.screen)):
        editor.choose(path)
        settle()
        for name in controls(editor.inspector.form):
            if control := controls(editor.inspector.form).get(name):
                yield from gestures(control)
                close_everything()
        if isinstance(item, Group):
            yield partial(press_button, window, "Add “Space”")
            editor.choose(path)
        if isinstance(item, Pages):
            yield partial(press_button, window, "Add a page")
        window.document.revisit(0)


@at("screens", "Confirm")
def a_screen_gets_pictures_and_a_value(window, folder):
    editor = window.workspace.area.editor
    yield partial(
        drop, editor.canvas, file_data(picture_file(folder)), editor.canvas.rect().topLeft()
    )
    editor.choose(("items", 0))
    image = editor.canvas.box(editor.chosen).center()
    yield partial(drop, editor.canvas, file_data(picture_file(folder)), image)
    editor.choose(("items", 1))
    settle()
    yield partial(click, find(window, None, PictureCells))
    editor.choose(("items", 2))
    settle()
    yield partial(fill, find(window, "Value"), "score", "size")


@at("tokens", 0)
def a_token_covers_several_cells(window, _):
    yield partial(press_button, window, "Covers several cells")
    grid = find(window, "Cells that it covers")
    yield partial(click, grid, grid.frame().centre((1, 1)))
    yield from gestures(find(window, "Turns round"))
    choose("Floor", find(window, "Layer"))
    window.workspace.go_to(("setup",))
    settle()
    yield partial(drop_token, window, "Crate", "c1")  # partly under a Man


@at("actions", 0)
def a_key_is_pressed_to_bind_it(window, _):
    catcher = find_all(window, kind=KeyCatcher)[0]
    click(catcher)
    yield partial(key, catcher, Qt.Key.Key_X)


@at("tables", 0)
def cells_are_typed_into(window, _):
    grid = find(window, "Playing cards", Grid)
    for column in range(3):
        grid.go(1, column)
        yield partial(type_cell, grid, "7")
    grid.go(1, 3)
    for sort in ("Text", "Number"):
        yield partial(choose, sort, find(window, "Sort of the column"))
    key(grid, Qt.Key.Key_A, CTRL)
    key(grid, Qt.Key.Key_Delete)
    yield partial(choose, "Yes or no", find(window, "Sort of the column"))
    press_button(window, "Effect")
    yield partial(add, window, "end the turn")


@at("tables", 0)
def the_prints_of_a_face_are_set(window, folder):
    window.workspace.go_to(("tables", 0, "face"))
    for name in ("Colour of the card", "Colour of the back"):
        press_button(window, name)
        yield partial(click, find(QApplication.activePopupWidget(), "Teal"))
    window.workspace.go_to(("tables", 0, "face", "prints", 0))
    for side in ("Left", "Centre"):
        yield partial(choose, side, find(window, "Alignment"))
    window.document.revisit(0)
    for at_print in (0, 1):
        window.workspace.go_to(("tables", 0, "face", "prints", at_print))
        form = find(window, kind=PrintForm)
        for (kind, *_), control in controls(form).items():
            if kind not in ("QToolButton", "QPushButton", "ColourButton"):
                for gesture in gestures(control):
                    yield gesture
                    if window.document.is_modified:
                        window.document.undo()
                    window.workspace.go_to(("tables", 0, "face", "prints", at_print))
    yield partial(find(form, kind=ImageField).adopt, picture_file(folder))
    window.document.undo()
    for opener, kind in (("Colour", Swatch), ("Choose an icon", IconGrid)):
        press_button(form, opener)
        shown = find_all(QApplication.activePopupWidget(), None, kind)[0]
        yield partial(key, shown, Qt.Key.Key_Return if kind is IconGrid else Qt.Key.Key_Space)


def each_gesture(root):
    for control in controls(root).values():
        if control.isVisible():
            yield from gestures(control)


@at("tokens", 1)
def a_token_moves_freely(window, _):
    yield partial(press_button, window, "Moves freely")
    yield partial(press_button, window, "Solid")
    yield partial(choose, "Blink", find(window, "Sprite"))
    yield partial(press_button, window, "Circle")
    yield partial(press_button, window, "Box")
    yield from each_gesture(find(window, None, FreedomPanel))
    for place in (("levels", 0), ("setup",)):
        window.workspace.go_to(place)
        settle()
        yield partial(drop_token, window, "Man of White", "d2")
    yield partial(press_button, window, "A camera shows a part")
    yield from each_gesture(find(window, None, SceneProperties).findChildren(Form)[1])
    yield from gestures(find(window, "Cell size"))


@at("tokens", 0)
def a_free_token_is_changed_in_its_scene(window, _):
    for token in (0, 1):
        window.workspace.go_to(("tokens", token))
        settle()
        press_button(window, "Moves freely")
    window.workspace.go_to(("setup",))
    settle()
    key(canvas(window), Qt.Key.Key_PageUp)
    form = find(window, None, PlacingProperties).findChild(Form)
    yield from reversed(list(each_gesture(form)))


@at("sprites", 0)
def a_sprite_gets_another_sheet(window, folder):
    before = window.document.game

    def drop_sheet():
        drop(window.workspace.area.editor, file_data(sheet(folder / "other.png", *[BLUE] * 3)))
        while window.document.game is before:
            settle()

    yield drop_sheet


@at("tabletop")
def every_sort_of_berth_is_placed(window, _):
    rolling = SHEDDING.replace(
        "move Draw:", "variable pot = 0, shown\n\nmove Draw:\n    roll(1, 6)"
    )
    window.document.edit("Open", read_game(rolling).game)
    settle()
    editor = window.workspace.area.editor
    yield partial(key, editor.canvas, Qt.Key.Key_Left)
    for berth in ("Hand of the viewer", "Dice", "The game’s variables", "Panel of the viewer"):
        choose(berth, find(editor, "Chosen"))
        for whose in find_all(editor, "For"):
            yield partial(choose, "Every player", whose)
        for name in (
            "Left",
            "Top",
            "Width",
            "Height",
            "Laid as",
            "For",
            "Keep it off the table",
            "Pile",
        ):
            for control in find_all(editor, name)[:1]:
                yield from gestures(control)
    yield partial(key, editor.canvas, Qt.Key.Key_Delete)
    click(find(editor, "Felt", ColourButton))
    yield partial(click, find(popup(), "Coral"))
