"""The versions of a game that undo and redo step between.

Qt's undo stack is not used: PySide frees commands that are written in Python a second time when
their stack is collected as garbage.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from designer_app.version import Version


@dataclass(frozen=True)
class _Step:
    text: str
    version: Version
    merge: Hashable | None = None


class History:
    def __init__(self, first: Version) -> None:
        self._steps = [_Step("", first)]
        self.index = 0
        self.saved_at: int | None = 0

    @property
    def version(self) -> Version:
        return self._steps[self.index].version

    @property
    def count(self) -> int:
        return len(self._steps) - 1

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < self.count

    @property
    def undo_text(self) -> str:
        return self._steps[self.index].text

    @property
    def redo_text(self) -> str:
        return self._steps[self.index + 1].text if self.can_redo else ""

    def push(self, text: str, version: Version, merge: Hashable | None) -> None:
        """Edits in a row with an equal `merge` are one step, or none if they end where it began."""
        del self._steps[self.index + 1 :]
        if self.saved_at is not None and self.saved_at > self.index:
            self.saved_at = None
        last = self._steps[-1]
        if merge is None or merge != last.merge or self.index == self.saved_at:
            self._steps.append(_Step(text, version, merge))
        elif _is_return(self._steps[-2].version, version):
            self._steps.pop()
            self._steps[-1] = replace(self._steps[-1], version=version)
        else:
            self._steps[-1] = replace(last, version=version)
        self.index = self.count


def _is_return(before: Version, after: Version) -> bool:
    if after.typed is None:
        return after.game == before.game and not before.mistakes
    return after.text == before.text
