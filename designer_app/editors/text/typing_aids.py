"""What Enter, Tab and Backspace do to a text that is shaped by its margins."""

from collections.abc import Callable

from PySide6.QtGui import QTextCursor

from designer_app.editors.text.lines import INDENT, from_units, margin, next_margin, to_units

_KEEP = QTextCursor.MoveMode.KeepAnchor


def before(cursor: QTextCursor) -> str:
    """What stands in the line before the cursor, or before its selection."""
    block = cursor.document().findBlock(cursor.selectionStart())
    return block.text()[: from_units(block.text(), cursor.selectionStart() - block.position())]


def replace_before(cursor: QTextCursor, old: str, new: str) -> None:
    cursor.setPosition(cursor.position() - to_units(old, len(old)), _KEEP)
    cursor.insertText(new)


def new_line(cursor: QTextCursor) -> None:
    cursor.insertText("\n" + next_margin(before(cursor)))


def indent(cursor: QTextCursor) -> None:
    if cursor.hasSelection():
        _change_margins(cursor, lambda line: (0, INDENT if line else ""))
    else:
        cursor.insertText(INDENT[len(before(cursor)) % len(INDENT) :])


def outdent(cursor: QTextCursor) -> None:
    _change_margins(cursor, lambda line: (line[0:1] == "\t" or _spaces(line[: len(INDENT)]), ""))


def erase_margin(cursor: QTextCursor) -> bool:
    """Takes out a whole step of the margin, if the cursor is in it."""
    line = before(cursor)
    if cursor.hasSelection() or not line or line.strip(" "):
        return False
    replace_before(cursor, line[-(len(line) % len(INDENT) or len(INDENT)) :], "")
    return True


def _spaces(text: str) -> int:
    return len(margin(text))


def _change_margins(cursor: QTextCursor, change: Callable[[str], tuple[int, str]]) -> None:
    """`change` gives how many characters to take from the start of a line, and what to put."""
    text = cursor.document()
    first = text.findBlock(cursor.selectionStart()).blockNumber()
    last = text.findBlock(max(cursor.selectionEnd() - 1, cursor.selectionStart())).blockNumber()
    for block in map(text.findBlockByNumber, range(first, last + 1)):
        taken, put = change(block.text())
        start = QTextCursor(block)
        start.setPosition(block.position() + taken, _KEEP)
        start.insertText(put)
