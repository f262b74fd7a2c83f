"""Runs slow work off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

_Result = TypeVar("_Result")

# One thread for all, so that the compiler's caches are never filled twice at once.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="compiler")
_POLL_MS = 4


class Job(QObject):
    """Only its newest work counts. The worker touches no Qt object, so a job can be deleted."""

    def __init__(self, parent: QObject, worker: ThreadPoolExecutor = _WORKER) -> None:
        super().__init__(parent)
        self._worker = worker
        self._pending: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self)
        self._timer.setInterval(_POLL_MS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._pending is not None

    def start(self, work: Callable[[], _Result], then: Callable[[Future[_Result]], object]) -> None:
        """`then` is called on the window's thread, with the finished future."""
        self.cancel()
        self._pending = self._worker.submit(work), then
        self._timer.start()

    def cancel(self) -> None:
        if self._pending:
            self._pending[0].cancel()
        self._pending = None
        self._timer.stop()

    def _collect(self) -> None:
        if self._pending and self._pending[0].done():
            future, then = self._pending
            self.cancel()
            then(future)
