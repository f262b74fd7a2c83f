"""Finds a game's problems, and what each of its names and words means."""

from model.validation.analysis import Analysis, Choice, analyse
from model.validation.problem import Fix, Problem

__all__ = ["Analysis", "Choice", "Fix", "Problem", "analyse"]
