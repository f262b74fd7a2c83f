import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import shiboken6
from PySide6.QtWidgets import QPushButton, QWidget, QWidgetItem

from designer_app.document import Document
from designer_app.widgets.layouts import column, panel, row
from designer_app.window.keyboard import tab_stops
from model.edits import new_game


def test_a_forgotten_widget_is_destroyed_on_the_windows_thread(qtbot):
    threads = []
    widget = QWidget()
    widget.itself = widget
    weakref.finalize(widget, lambda: threads.append(threading.current_thread()))
    del widget
    with ThreadPoolExecutor() as worker:
        kept = worker.submit(lambda: [[] for _ in range(100_000)]).result()
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == [threading.main_thread()]
    assert len(kept) == 100_000


def test_a_closed_document_is_collected_with_its_history(qtbot):
    document = Document(new_game())
    for title in ("One", "Two", "Three"):
        document.set("Name", ("cover", "title"), title, merge=title == "One" or None)
    document.itself = document
    watched = weakref.ref(document)
    del document
    gc.collect()
    assert watched() is None


def test_walking_a_layout_leaves_no_wrapper_of_a_freed_item(qtbot):
    def wrappers():
        return sum(isinstance(one, QWidgetItem) for one in shiboken6.getAllValidWrappers())

    first, second, third = QPushButton(), QPushButton(), QPushButton()
    pane = panel(column(first, row(second, third)))
    qtbot.addWidget(pane)
    pane.show()
    before = wrappers()
    assert tab_stops(pane) == [first, second, third]
    assert wrappers() == before
