"""Plays the chosen state, as the game would."""

from PySide6.QtCore import QElapsedTimer, QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.enlarging import fitted, paint_chequers, paint_pixels
from runtime_player.hosts.qt.translation import tr

_STEP_MS = 16
_REST_MS = 700  # after a state that ends, before it is shown again


class Preview(QWidget):
    """While it is stopped, it shows the chosen frame."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._is_playing = True
        self._state = studio.state
        self._clock, self._timer = QElapsedTimer(), QTimer(self)
        self._timer.timeout.connect(self._step)
        self.shown = 0
        self.setAccessibleName(tr("Preview"))
        self.setFixedHeight(132)

    def play(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        self._clock.start()
        self.refresh()

    def refresh(self) -> None:
        if self._state != self._studio.state:
            self._state = self._studio.state
            self._clock.start()
        self._step()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()
        self._timer.start(_STEP_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, art = QRectF(self.rect()), self._studio.art
        with QPainter(self) as painter:
            paint_chequers(painter, rect)
            if art:
                place = fitted(rect.adjusted(8, 8, -8, -8), art.width, art.height)
                paint_pixels(painter, self._studio.frame_image(self.shown), place)

    def _step(self) -> None:
        art, frame = self._studio.art, self._studio.frame
        if art and self._is_playing and self._clock.isValid():
            reel, time = art.reels[self._studio.state], self._clock.elapsed()
            frame = reel.frame_at(time if reel.loops else time % (reel.ends[-1] + _REST_MS))
        if frame != self.shown:
            self.shown = frame
            self.update()
