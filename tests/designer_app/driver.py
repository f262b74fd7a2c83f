"""Works widgets as a person does: finds them by name, then clicks, types and drops."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget

import resources
from designer_app.document import Document
from model.files import load_game

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier


def example(name):
    return Document(load_game(resources.examples()[name]).game)


def settle():
    """Lets layouts, queued calls and deletions happen."""
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def show(qtbot, widget, width=1000, height=720):
    qtbot.addWidget(widget)
    widget.resize(width, height)
    widget.show()
    widget.activateWindow()
    settle()
    return widget


def find_all(root, name=None, kind=QWidget):
    """The visible widgets with this accessible name."""
    return [
        widget
        for widget in root.findChildren(kind)
        if widget.isVisible() and name in (None, widget.accessibleName())
    ]


def find(root, name=None, kind=QWidget):
    found = find_all(root, name, kind)
    names = sorted({widget.accessibleName() for widget in find_all(root, None, kind)})
    assert len(found) == 1, f"{len(found)} widgets are called {name!r}, among {names}"
    return found[0]


def click(widget, point=None, button=LEFT):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, button, PLAIN, _point(widget, point))
    settle()


def press_button(root, name):
    click(find(root, name, QAbstractButton))


def press(widget, point, button=LEFT):
    QTest.mousePress(widget, button, PLAIN, _point(widget, point))


def move(widget, point, held=LEFT):
    at = QPointF(_point(widget, point))
    nothing = Qt.MouseButton.NoButton
    event = QMouseEvent(QEvent.Type.MouseMove, at, widget.mapToGlobal(at), nothing, held, PLAIN)
    QApplication.sendEvent(widget, event)


def release(widget, point, button=LEFT):
    QTest.mouseRelease(widget, button, PLAIN, _point(widget, point))
    settle()


def stroke(widget, first, *rest):
    press(widget, first)
    for point in rest:
        move(widget, point)
    release(widget, (first, *rest)[-1])


def key(widget, code, modifiers=PLAIN):
    QTest.keyClick(widget, code, modifiers)
    settle()


def type_into(field, text, enter=True):
    """Replaces what the field holds."""
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)
    settle()


def popup():
    found = QApplication.activePopupWidget()
    assert found is not None, "nothing has popped up"
    return found


def choose(text, box=None):
    """Clicks an item of a combo box, or of the menu that is open."""
    if isinstance(box, QComboBox):
        assert box.findText(text) >= 0, f"there is no {text!r}"
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        key(box.view(), Qt.Key.Key_Return)
        return
    menu = popup()
    actions = {action.text().replace("&&", "&"): action for action in menu.actions()}
    assert text in actions, f"there is no {text!r} among {list(actions)}"
    click(menu, menu.actionGeometry(actions[text]).center())


def hover_drag(target, mime, point=None):
    """Off screen a real drag never arrives, so its events are sent. True if it may drop."""
    for kind in (QDragEnterEvent, QDragMoveEvent):
        event = kind(_point(target, point), _ACTIONS, mime, LEFT, PLAIN)
        QApplication.sendEvent(target, event)
    return event.isAccepted()


def drop(target, mime, point=None):
    accepted = hover_drag(target, mime, point)
    dropped = QDropEvent(QPointF(_point(target, point)), _ACTIONS, mime, LEFT, PLAIN)
    QApplication.sendEvent(target, dropped if accepted else QDragLeaveEvent())
    settle()
    return accepted


_ACTIONS = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction


def _point(widget, point):
    if point is None:
        return widget.rect().center()
    return point if isinstance(point, QPoint) else point.toPoint()
