"""What a layout holds, found without `itemAt`.

PySide keeps the wrapper that `itemAt` makes after Qt has freed the item, and then hands it out
for whatever is next made at that address.
"""

from PySide6.QtWidgets import QLayout, QWidget


def parts_of(layout: QLayout) -> list[QWidget | QLayout]:
    holder = layout.parentWidget()
    near = (*(holder.children() if holder else ()), *layout.children())
    places = {layout.indexOf(part): part for part in near if isinstance(part, QWidget | QLayout)}
    return [places[index] for index in sorted(places) if index >= 0]
