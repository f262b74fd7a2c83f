from PySide6.QtCore import QPointF, Qt

from designer_app.editors.table.face_canvas import FaceCanvas
from designer_app.editors.table.face_palette import CarriedPrint, FacePalette
from model.faces import prints_of
from runtime_player.card_art import CardText
from tests.card_tables import MONSTERS
from tests.designer_app.driver import choose, drop, find, key, press_button, stroke
from tests.designer_app.editors.table.driving import opened


def face_of(qtbot, text=MONSTERS):
    editor = opened(qtbot, text)
    press_button(editor, "Face")
    return editor, find(editor, kind=FaceCanvas)


def at(canvas, x, y):
    card = canvas.card_rect()
    return (card.topLeft() + QPointF(x * card.width(), y * card.height()) / 100).toPoint()


def box(editor, number):
    one = editor.scope.table.face.prints[number]
    return one.x, one.y, one.width, one.height


def texts(canvas):
    return [" ".join(mark.lines) for mark in canvas.face.marks if isinstance(mark, CardText)]


def test_a_print_snaps_as_it_is_dragged_and_each_drag_is_one_step(qtbot):
    editor, canvas = face_of(qtbot)
    stroke(canvas, at(canvas, 30, 20), at(canvas, 35, 40), at(canvas, 31, 49))
    assert box(editor, 0) == (10, 40, 80, 20)
    stroke(canvas, at(canvas, 90, 60), at(canvas, 70, 65), at(canvas, 51, 75))
    assert box(editor, 0) == (10, 40, 40, 35)
    stroke(canvas, at(canvas, 30, 50), at(canvas, -40, -40))
    assert box(editor, 0) == (0, 0, 40, 35) and editor.document.history.count == 3


def test_the_keyboard_chooses_moves_resizes_and_deletes(qtbot):
    editor, canvas = face_of(qtbot)
    key(canvas, Qt.Key.Key_Space)
    key(canvas, Qt.Key.Key_Down)
    key(canvas, Qt.Key.Key_Left, Qt.KeyboardModifier.ControlModifier)
    key(canvas, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert box(editor, 0) == (5, 11, 79, 20)
    key(canvas, Qt.Key.Key_Delete)
    assert [one.sort for one in editor.scope.table.face.prints] == ["box"]


def test_a_dropped_column_shows_each_card_in_turn_and_takes_its_colour(qtbot):
    editor, canvas = face_of(qtbot)
    story = next(one for one in find(editor, kind=FacePalette).prints if one.text == "{story}")
    assert drop(canvas, CarriedPrint(story), at(canvas, 50, 44))
    choose("tribe", find(editor, "Column that colours it"))
    assert (texts(canvas), canvas.face.marks[-1].colour) == (["Costs 1", "Small."], "#cc3340")
    press_button(editor, "Next card")
    assert (texts(canvas), canvas.face.marks[-1].colour) == (["Costs 4", "Large."], "#2f6fd0")


def test_the_usual_face_becomes_the_tables_own_only_when_it_is_changed(qtbot):
    editor, canvas = face_of(qtbot)
    press_button(editor, "Use the usual face")
    usual = prints_of(editor.scope.table)
    key(canvas, Qt.Key.Key_Space)
    assert not editor.scope.table.face.prints
    key(canvas, Qt.Key.Key_Down)
    assert editor.scope.table.face.prints[1:] == usual[1:]
