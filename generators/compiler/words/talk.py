"""Texts, and the cards that say and ask them."""

from generators.compiler.frame import VALUES, Frame, lowers
from generators.kernel.tree import Expr
from model.validation.plan import Term


@lowers(VALUES, "text")
def _text(frame: Frame, term: Term) -> Expr:
    return frame.assembly.texts.const(term.key[0])
