"""Where Tab and F6 take the focus."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from runtime_player.hosts.qt.laid_out import parts_of


def tab_stops(root: QWidget) -> list[QWidget]:
    """In the order in which they are laid out. Qt's own is the order in which they were made."""
    return [widget for widget in _laid_out(root) if _is_stop(widget)]


def tab(window: QWidget, *, onward: bool) -> bool:
    current = window.focusWidget()
    order = [one for one in _laid_out(window) if one is current or _is_stop(one)]
    if not order:
        return False
    step = 1 if onward else -1
    index = order.index(current) + step if current in order else min(step, 0)
    _focus(order[index % len(order)], onward)
    return True


def next_pane(panes: Sequence[tuple[QWidget, QWidget | None]], *, onward: bool) -> None:
    """Each pane comes with the part of it that is worked in, which takes the focus if it can."""
    current = panes[0][0].window().focusWidget()
    inside = (at for at, (pane, _) in enumerate(panes) if current and pane.isAncestorOf(current))
    start, step = next(inside, 0), 1 if onward else -1
    for count in range(1, len(panes) + 1):
        pane, core = panes[(start + step * count) % len(panes)]
        if stops := (tab_stops(core) if core else []) or tab_stops(pane):
            _focus(stops[0], onward)
            return


def _focus(widget: QWidget, onward: bool) -> None:
    # Styles draw the focus only in a window that the keyboard has been used in.
    widget.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    widget.setFocus(Qt.FocusReason.TabFocusReason if onward else Qt.FocusReason.BacktabFocusReason)


def _is_stop(widget: QWidget) -> bool:
    takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(takes_tab) and widget.focusProxy() is None


def _laid_out(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    yield widget
    placed = list(_in_layout(widget.layout()))
    children = (child for child in widget.children() if isinstance(child, QWidget))
    loose = [child for child in children if not child.isWindow() and child not in placed]
    for child in (*placed, *sorted(loose, key=lambda child: (child.y(), child.x()))):
        yield from _laid_out(child)


def _in_layout(layout: QLayout | None) -> Iterator[QWidget]:
    for part in parts_of(layout) if layout else ():
        yield from (part,) if isinstance(part, QWidget) else _in_layout(part)
