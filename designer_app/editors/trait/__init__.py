"""A game's own traits, and the lists that traits and tokens have in common."""

from designer_app.editors.trait.editor import TraitEditor

__all__ = ["TraitEditor"]
