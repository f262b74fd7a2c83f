"""The animation editor."""

from designer_app.editors.sprite.editor import SpriteEditor

__all__ = ["SpriteEditor"]
