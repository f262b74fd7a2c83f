"""A designer's comments, which editors show as notes."""

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.cards.popups import TextPopup, on_screen
from model.cards import Line
from model.game import Paragraph
from model.paths import Path, get_at, set_at
from runtime_player.hosts.qt.translation import tr


def notes_of(part: Line) -> str:
    comments = (*part.notes, part.remark) if part.remark else part.notes
    return "\n".join(comment.lstrip("#").strip() for comment in comments).strip()


def reworded(old: tuple[Paragraph, ...], texts: list[str]) -> tuple[Paragraph, ...]:
    """Comments stay with the paragraph in their place."""
    kept = (*old, *[Paragraph(text="")] * len(texts))
    return tuple(set_at(one, ("text",), text) for one, text in zip(kept, texts, strict=False))


def edit_note(beside: QWidget, document: Document, path: Path) -> None:
    """Comments keep their lines and places unless their words are changed."""
    old = " ".join(notes_of(get_at(document.game, path)).split())

    def accept(text: str) -> None:
        if text != old:
            game = set_at(document.game, (*path, "notes"), (f"# {text}",) if text else ())
            document.edit(tr("Change a note"), set_at(game, (*path, "remark"), None))

    TextPopup(beside.window(), tr("Note"), old, accept).open(on_screen(beside))
