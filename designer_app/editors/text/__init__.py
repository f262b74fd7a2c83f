"""The game as text."""

from designer_app.editors.text.editor import TextEditor

__all__ = ["TextEditor"]
