"""Splits a text into indented blocks, and gives each comment to the line that it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_CODE = re.compile(r'(?:[^#"`]++|"(?:\\.|[^"\\])*+"|`(?:\\.|[^`\\])*+`|["`])*+')
_TAB = 4


@dataclass
class Block:
    line: int
    column: int
    indent: int
    text: str
    notes: tuple[str, ...] = ()
    remark: str | None = None
    children: list["Block"] = field(default_factory=list)

    def descendants(self) -> Iterator["Block"]:
        waiting = self.children[::-1]
        while waiting:
            block = waiting.pop()
            yield block
            waiting += block.children[::-1]


def split_blocks(text: str) -> Block:
    """The block that holds all others. Its notes are the comments after the last of them."""
    root = Block(line=1, column=1, indent=-1, text="")
    open_blocks = [root]
    notes: list[str] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        content = line.strip()
        if content.startswith("#"):
            notes.append(content)
        elif content:
            block = _block(number, line, tuple(notes))
            notes.clear()
            while open_blocks[-1].indent >= block.indent:
                open_blocks.pop()
            open_blocks[-1].children.append(block)
            open_blocks.append(block)
    root.notes = tuple(notes)
    return root


def _block(number: int, line: str, notes: tuple[str, ...]) -> Block:
    margin = line[: len(line) - len(line.lstrip())]
    content = line.strip()
    code = next(_CODE.finditer(content))[0]
    indent = len(margin.expandtabs(_TAB))
    return Block(
        number, len(margin) + 1, indent, code.rstrip(), notes, content[len(code) :] or None
    )
