"""A token: its look, its traits, its move diagram and a board to try it on."""

from designer_app.editors.token.editor import TokenEditor

__all__ = ["TokenEditor"]
