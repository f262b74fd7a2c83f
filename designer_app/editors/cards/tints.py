"""The colour of each sort and lane, as ink and as the wash behind it."""

from PySide6.QtGui import QColor

from designer_app import theme
from model.vocabulary.word import ONE_OF, Sort

# Ink on a light theme, then on a dark one.
_INKS = {
    "purple": ("#7d33b8", "#e0b0fb"),
    "amber": ("#8a5700", "#f5c66e"),
    "blue": ("#1d5fb8", "#a3cbff"),
    "teal": ("#0b6f66", "#74e6d4"),
    "orange": ("#a8431a", "#ffb392"),
    "green": ("#2c6e22", "#a4e396"),
    "pink": ("#b02762", "#ffa6c9"),
    "indigo": ("#434dc4", "#aeb4ff"),
    "slate": ("#47536b", "#c5cde0"),
}
_WASHES = {
    "purple": "#a23fe0",
    "amber": "#e09a10",
    "blue": "#2380f0",
    "teal": "#0ba896",
    "orange": "#ee6429",
    "green": "#3fa82c",
    "pink": "#e8337c",
    "indigo": "#5b66e8",
    "slate": "#7584a6",
}
_OF_SORT = {
    Sort.NUMBER: "purple",
    Sort.FLAG: "slate",
    Sort.CELL: "blue",
    Sort.CELLS: "green",
    Sort.DIRECTION: "teal",
    Sort.PLAYER: "orange",
    Sort.KIND: "amber",
    Sort.FREE: "amber",
    Sort.CHOICE: "pink",
    Sort.TEXT: "indigo",
    Sort.LAYER: "indigo",
    Sort.PILE: "indigo",
    Sort.SOUND: "teal",
    Sort.KEY: "pink",
    Sort.STATE: "teal",
    Sort.TUNE: "teal",
    Sort.MOVE: "pink",
    Sort.EVENT: "green",
}

Tint = str | Sort | None


def ink(tint: Tint) -> QColor:
    return QColor(_INKS[_named(tint)][theme.colours().is_dark])


def wash(tint: Tint, strength: float = 1) -> QColor:
    """Opaque, so that a chip looks the same whatever it lies on."""
    share = (0.3 if theme.colours().is_dark else 0.16) * strength
    return blend(QColor(theme.colours().panel), QColor(_WASHES[_named(tint)]), share)


def card_face() -> QColor:
    colours = theme.colours()
    return blend(
        QColor(colours.panel), QColor(colours.muted), 0.085 if theme.colours().is_dark else 0.045
    )


def blend(base: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        base.redF() + (other.redF() - base.redF()) * share,
        base.greenF() + (other.greenF() - base.greenF()) * share,
        base.blueF() + (other.blueF() - base.blueF()) * share,
    )


def _named(tint: Tint) -> str:
    if isinstance(tint, Sort):
        return _OF_SORT.get(tint) or _OF_SORT.get(ONE_OF.get(tint, tint), "slate")
    return tint or "slate"
