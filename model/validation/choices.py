"""Keeps each variable and option to its own choices."""

from model.cards import Name
from model.paths import Path
from model.validation.findings import Findings, use_fix
from model.validation.names import Names
from model.validation.plan import Term
from model.vocabulary.word import Sort
from model.wording import phrase


def check_choice(
    names: Names, findings: Findings, holder: Term, given: Term, path: Path, *, is_put: bool = True
) -> None:
    """The term at the path is put in the holder, or else compared with it, which is only futile."""
    while holder.op in ("of", "at", "of_card"):
        holder = holder.args[0]
    if holder.sort is not Sort.CHOICE or holder not in names.choices:
        return
    name, choices = names.choices[holder]
    findings.choices[path] = choices
    if given.op == "choice" and given.key not in choices:
        message = phrase("“{choice}” is not a choice of “{name}”.", choice=given.key, name=name)
        hint = phrase("Its choices are {choices}.", choices=", ".join(choices))
        report = findings.error if is_put else findings.warn
        report(path, message, hint, use_fix(choices[0], path, Name(name=choices[0])))


def check_pair(names: Names, findings: Findings, pair: tuple[Term, ...], path: Path) -> None:
    """The two sides of a comparison, which is at the path."""
    for at in (0, 1):
        check_choice(names, findings, pair[1 - at], pair[at], (*path, "args", at), is_put=False)
