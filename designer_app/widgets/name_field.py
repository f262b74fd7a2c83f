"""A field that renames a part, and every use of it."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from designer_app.document import Document
from designer_app.theme import restyle
from designer_app.widgets.fields import claims_undo
from designer_app.widgets.labels import plain_tip
from model.edits import NameTaken, label, rename
from model.paths import Path, exists_at, get_at
from runtime_player.hosts.qt.translation import say, tr

NAME_LENGTH = 80


def rename_part(document: Document, path: Path, typed: str, beside: QWidget) -> bool:
    """If the name is refused, says why under the widget. An empty one changes nothing."""
    name = " ".join(typed.replace("`", "'").split())
    old = label(get_at(document.game, path).name)
    try:
        if name not in ("", old):
            document.edit(tr("Rename {name}", name=old), rename(document.game, path, name))
    except NameTaken as refusal:
        corner = beside.mapToGlobal(QPoint(0, beside.height() // 2))
        QToolTip.showText(corner, plain_tip(say(refusal.message)), beside.window())
        return False
    return True


class NameField(QLineEdit):
    """Nothing is judged until Enter or until the focus leaves. It follows the document."""

    def __init__(self, document: Document, path: Path, *, as_title: bool = False) -> None:
        super().__init__()
        self._document = document
        self._name = ""
        self.setAccessibleName(tr("Name"))
        self.setMaxLength(NAME_LENGTH)
        self.setProperty("kind", "title" if as_title else "")
        self.set_path(path)
        document.changed.connect(self._follow)
        self.textEdited.connect(lambda: restyle(self, "refused", False))

    def set_path(self, path: Path) -> None:
        self._path = path
        self._follow()

    def event(self, event: QEvent) -> bool:
        return claims_undo(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._commit():
                self._revert()
            else:
                restyle(self, "refused", True)
        elif event.key() == Qt.Key.Key_Escape and self.isModified():
            self._revert()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._commit()
            self._revert()

    def _commit(self) -> bool:
        if self.text() == self._name or not exists_at(self._document.game, self._path):
            return True
        return rename_part(self._document, self._path, self.text(), self)

    def _follow(self) -> None:
        game = self._document.game
        name = label(get_at(game, self._path).name) if exists_at(game, self._path) else ""
        if name != self._name:
            self._name = name
            self._revert()

    def _revert(self) -> None:
        self.setText(self._name)
        self.setPlaceholderText(self._name)
        self.setCursorPosition(len(self._name) if self.hasFocus() else 0)
        restyle(self, "refused", False)
