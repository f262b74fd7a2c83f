"""Keeps a spreadsheet from taking text for a formula."""

import re

# Where commas are decimal points, a spreadsheet starts a new cell after a semicolon too.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?='*[\s\"]*[=+\-@])")
_GUARD = re.compile(r"(^|[;\t\r\n])'(?='*[\s\"]*[=+\-@])")


def guarded(text: str) -> str:
    """With an apostrophe before each place where a formula could start."""
    return _FORMULA.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub(r"\1", text) if "'" in text else text
