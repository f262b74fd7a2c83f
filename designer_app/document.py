"""One open game: its value, its file and its undo stack."""

import pathlib
from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from model.cards import Part
from model.files import load_game, save_game
from model.game import Game
from model.paths import Path, set_at
from model.validation import Analysis, analyse


class Document(QObject):
    changed = Signal()
    saved = Signal()
    revisited = Signal(object)  # the path that an undo or a redo changed

    def __init__(self, game: Game, path: pathlib.Path | None = None) -> None:
        super().__init__()
        self._game = game
        self._analysis: Analysis | None = None
        self.path = path
        self._on_disk = _contents(path)
        self.undo_stack = QUndoStack(self)
        # Only once the stack has moved may listeners read it, or edit again.
        self.undo_stack.indexChanged.connect(self._announce)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def analysis(self) -> Analysis:
        if self._analysis is None or self._analysis.game is not self._game:
            self._analysis = analyse(self._game)
        return self._analysis

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

    def edit(self, text: str, game: Game, merge: Hashable | None = None) -> None:
        """The one undoable command. Edits in a row with an equal `merge` are one step."""
        if game != self._game:
            self.undo_stack.push(_Edit(self, text, game, merge))

    def set(self, text: str, path: Path, value: object, merge: Hashable | None = None) -> None:
        self.edit(text, set_at(self._game, path, value), merge)

    def undo(self) -> None:
        self._revisit(self.undo_stack.index() - 1)

    def redo(self) -> None:
        self._revisit(self.undo_stack.index() + 1)

    def save(self, path: pathlib.Path) -> None:
        """Raises OSError, with the file as it was."""
        save_game(path, self._game)
        self._agree_with(path)

    def reload(self, text: str) -> None:
        """Takes in the file as an edit, which can be undone. Raises Unreadable."""
        assert self.path is not None
        self.edit(text, load_game(self.path).game)
        self._agree_with(self.path)

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite something that this document has not seen."""
        return _contents(self.path) not in (None, self._on_disk)

    def _agree_with(self, path: pathlib.Path) -> None:
        self.path, self._on_disk = path, _contents(path)
        self.undo_stack.setClean()
        self.saved.emit()

    def _revisit(self, index: int) -> None:
        before = self._game
        self.undo_stack.setIndex(index)
        if self._game is not before:
            self.revisited.emit(difference(before, self._game))

    def _become(self, game: Game) -> None:
        self._game = game

    def _announce(self, _index: int) -> None:
        self.changed.emit()


class _Edit(QUndoCommand):
    def __init__(self, document: Document, text: str, after: Game, merge: Hashable | None) -> None:
        super().__init__(text)
        self._become = document._become
        self._before, self._after, self._merge = document.game, after, merge

    def id(self) -> int:
        return -1 if self._merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._merge != self._merge:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._become(self._after)

    def undo(self) -> None:
        self._become(self._before)


def _contents(path: pathlib.Path | None) -> bytes | None:
    return path.read_bytes() if path is not None and path.is_file() else None


def difference(before: object, after: object) -> Path:
    """The path of the first thing that differs. Parts are declared before they are used."""
    if isinstance(before, Part) and isinstance(after, Part) and type(before) is type(after):
        for field, value in after:
            if value != getattr(before, field):
                return (field, *difference(getattr(before, field), value))
    if isinstance(before, tuple) and isinstance(after, tuple):
        for index, (old, new) in enumerate(zip(before, after, strict=False)):
            if old != new:
                return (index, *difference(old, new)) if len(before) == len(after) else (index,)
        return (min(len(before), len(after)),)
    return ()
