"""Moves, rules and endings as sheets of sentence cards, all drawn from the vocabulary."""

from designer_app.editors.cards.editor import CardsEditor

__all__ = ["CardsEditor"]
