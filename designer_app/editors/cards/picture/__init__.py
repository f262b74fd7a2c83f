"""The editor of a sheet's picture."""

from designer_app.editors.cards.picture.drawing import starter
from designer_app.editors.cards.picture.view import PictureView

__all__ = ["PictureView", "starter"]
