"""Numbers and yes-or-no answers, as people type them into cells."""

import re
from decimal import Decimal

from model import limits
from model.wording import Explained, phrase

_WHOLE = re.compile(
    r"(?P<whole>\d+|\d{1,3}(?:[ '’]\d{3})+|\d{1,3}(?P<mark>[.,])\d{3}(?:(?P=mark)\d{3})+)"
    r"(?:[.,](?:0{1,2}|0{4,}))?"
    r"|(?P<grouped>\d{1,3}(?:,\d{3}(?=\.)|\.\d{3}(?=,)))[.,]0+"
)
_CURRENCY = re.compile(r"[$£€¥]")
_OWED = re.compile(r"^\((\d.*)\)$|^(\d.*)-$")  # as accountants write what is below 0
_POWER = re.compile(r"-?\d(\.\d+)?E\+\d\d")
_UNCLEAR = re.compile(r"\d{1,3}[.,]\d{3}")
_FLAGS = {
    **dict.fromkeys(("yes", "true", "y", "x", "1", "✓", "✔"), True),
    **dict.fromkeys(("no", "false", "n", "0", ""), False),
}


class BadCell(Explained):
    pass


def whole_number(text: str) -> int:
    """Raises BadCell. “1,000” is a thousand in some countries and one in others, so it does too."""
    plain = " ".join(_CURRENCY.sub("", text.replace("\u2212", "-")).split())
    plain = _OWED.sub(r"-\1\2", plain)
    if _POWER.fullmatch(plain):
        plain = f"{Decimal(plain).normalize():f}"
    digits = plain[1:] if plain.startswith(("+", "-")) else plain
    if _UNCLEAR.fullmatch(digits):
        said = phrase("“{text}” could be thousands or a fraction.", text=text)
        raise BadCell(said.then(phrase("Write a whole number, with no comma or point.")))
    if not (found := _WHOLE.fullmatch(digits)):
        raise BadCell(phrase("“{text}” is not a whole number.", text=text[:40]))
    number = int(re.sub(r"\D", "", found["whole"] or found["grouped"])[: limits.CELL_LENGTH])
    if number > limits.NUMBER:
        raise BadCell(phrase("“{text}” is over {most}.", text=text[:40], most=limits.NUMBER))
    return -number if plain.startswith("-") else number


def flag_in(text: str) -> bool:
    """Raises BadCell."""
    if (flag := _FLAGS.get(text.casefold())) is None:
        raise BadCell(phrase("“{text}” is neither yes nor no.", text=text[:40]))
    return flag
