"""The board editor: the set-up, the zones and the board's own properties."""

from designer_app.editors.board.board_editor import BoardEditor

__all__ = ["BoardEditor"]
