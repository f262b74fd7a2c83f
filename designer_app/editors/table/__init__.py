"""A table of playing cards: its grid, each card's effect, and their face."""

from designer_app.editors.table.editor import TableEditor

__all__ = ["TableEditor"]
