"""Notices when a document's file, or the folder with its images, changes."""

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from designer_app.document import Document

_QUIET_MS = 200  # another program may write in several steps


class DiskWatch(QObject):
    stirred = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_QUIET_MS)
        self._timer.timeout.connect(self._report)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        document.saved.connect(self._watch)
        # A network drive reports nothing, so look again whenever the user comes back.
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._come_back)
        self._watch()

    def look_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _come_back(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:
            self.look_soon()

    def _report(self) -> None:
        self._watch()
        self.stirred.emit()

    def _watch(self) -> None:
        """A file that is replaced, as a safe save replaces it, drops out of the watcher."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if path := self._document.path:
            for each in (path, path.parent):
                if each.exists():
                    self._watcher.addPath(str(each))
