"""How each word of the vocabulary is lowered. Importing a module fills the frame's tables."""

from generators.compiler.words import arithmetic, geometry, piles, structure, tokens, turns

__all__ = ["arithmetic", "geometry", "piles", "structure", "tokens", "turns"]
