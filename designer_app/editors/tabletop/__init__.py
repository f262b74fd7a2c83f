"""The editor of where piles, dice and panels lie in play."""

from designer_app.editors.tabletop.editor import TabletopEditor

__all__ = ["TabletopEditor"]
