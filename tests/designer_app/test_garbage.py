import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtWidgets import QWidget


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
