"""The strip of frames, with what can be done to those that are chosen."""

from PySide6.QtWidgets import QFrame

from designer_app.editors.sprite.strip import Strip
from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.fields import NumberBox
from designer_app.widgets.labels import heading, text_label
from designer_app.widgets.layouts import STRETCH, column, row
from model import limits
from model.sprite_edits import frames_copied, frames_moved, frames_removed, frames_timed
from runtime_player.hosts.qt.translation import tr


class Timeline(QFrame):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._strip = Strip(studio)
        self._strip.removal_wanted.connect(self._remove)
        self._strip.moved.connect(self._move)
        self._time = NumberBox(tr("Milliseconds"), 1, 65_535)
        self._time.setSingleStep(10)
        self._time.setSuffix(tr(" ms"))
        self._time.setFixedWidth(104)
        self._time.edited.connect(self._retime)
        self._which = text_label("", "muted")
        self._copy = icon_button(tr("Duplicate the frames"), "content-duplicate", self._duplicate)
        self._earlier = icon_button(tr("Move earlier"), "arrow-left", lambda: self._shift(-1))
        self._later = icon_button(tr("Move later"), "arrow-right", lambda: self._shift(1))
        self._delete = icon_button(tr("Delete the frames"), "trash-can-outline", self._remove)
        tools = (self._copy, self._earlier, self._later, self._delete)
        bar = row(heading(tr("Frames")), 8, *tools, STRETCH, self._which, 4, self._time, gap=2)
        self.setLayout(column(bar, self._strip, gap=4, margins=(12, 6, 12, 0)))
        self.setProperty("ground", "panel")
        self.setProperty("edge", "top")

    def refresh(self) -> None:
        frames, chosen = self._studio.sprite.frames, self._studio.frames
        self.setVisible(bool(frames))
        if not frames:
            return
        self._strip.refresh()
        first, last = chosen[0] + 1, chosen[-1] + 1
        self._which.setText(
            tr("Frame {number} lasts", number=first)
            if first == last
            else tr("Frames {first}–{last} each last", first=first, last=last)
        )
        self._time.set_value(frames[chosen[0]].milliseconds)
        self._copy.setEnabled(len(frames) + len(chosen) <= limits.ITEMS)
        self._earlier.setEnabled(first > 1)
        self._later.setEnabled(last < len(frames))
        self._delete.setEnabled(len(chosen) < len(frames))

    def _span(self) -> range:
        return range(self._studio.frames[0], self._studio.frames[-1] + 1)

    def _retime(self, milliseconds: int) -> None:
        sprite = frames_timed(self._studio.sprite, self._span(), milliseconds)
        self._studio.edit(tr("Change a frame’s time"), sprite, (self._studio.path, self._span()))

    def _duplicate(self) -> None:
        span = self._span()
        self._studio.edit(tr("Duplicate frames"), frames_copied(self._studio.sprite, span))
        self._studio.choose_frames(at + len(span) for at in span)

    def _remove(self) -> None:
        if self._delete.isEnabled():
            span = self._span()
            self._studio.edit(tr("Delete frames"), frames_removed(self._studio.sprite, span))
            self._studio.choose_frames([span.start])

    def _shift(self, by: int) -> None:
        self._move(self._studio.frame + by)

    def _move(self, start: int) -> None:
        span = self._span()
        self._studio.edit(tr("Move frames"), frames_moved(self._studio.sprite, span, start))
        self._studio.choose_frames(range(start, start + len(span)))
