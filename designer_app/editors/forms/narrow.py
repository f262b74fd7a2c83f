"""Number fields that are narrow enough to go two in a row."""

from PySide6.QtWidgets import QLayout

from designer_app.editors.forms.form import Form
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.layouts import row
from model import limits
from model.paths import Path


def narrow_box(name: str, lowest: int, highest: int = limits.IMAGE_SIDE) -> NumberBox:
    box = NumberBox(name, lowest, highest)
    box.setButtonSymbols(NumberBox.ButtonSymbols.NoButtons)
    box.setStyleSheet("QSpinBox { padding-right: 4px }")
    box.setToolTip(name)
    box.setMinimumWidth(48)
    return box


def narrow_pair(
    form: Form, path: Path, names: dict[str, str], lowest: int, highest: int = limits.IMAGE_SIDE
) -> QLayout:
    """`names` has the name of each field."""
    boxes = (form.bind(narrow_box(name, lowest, highest), (*path, f)) for f, name in names.items())
    return row(*boxes, gap=4)
