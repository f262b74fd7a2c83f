"""Records what a widget shows as an animated GIF."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QWidget

from runtime_player.hosts.qt.keeping_files import offer_file
from runtime_player.hosts.qt.translation import tr
from runtime_player.presentation.recordings import GIF_BYTES, GIF_FRAME, GIF_SIDE

if TYPE_CHECKING:
    from runtime_player.hosts.gif import Gif


class Recorder(QObject):
    """Pictures are packed on another thread. While that is busy, frames are left out."""

    switched = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._gif: Gif | None = None
        self._packer = ThreadPoolExecutor(1)
        self._packing: Future[None] | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setInterval(GIF_FRAME)
        self._timer.timeout.connect(self._take_frame)

    @property
    def is_recording(self) -> bool:
        return self._gif is not None

    def offer_in(self, menu: QMenu) -> None:
        menu.addSeparator()
        if self.is_recording:
            menu.addAction(tr("Stop recording, and save…"), self.stop)
        else:
            menu.addAction(tr("Record a GIF"), self.start)

    def start(self) -> None:
        from runtime_player.hosts.gif import Gif  # Pillow is not needed at start-up

        self._gif, self._packing = Gif(), None
        self._clock.start()
        self._timer.start()
        self.switched.emit()
        self._take_frame()

    def stop(self) -> None:
        gif, self._gif = self._gif, None
        self._timer.stop()
        self.switched.emit()
        if gif:
            data = self._packer.submit(gif.finish).result()
            name = Path(tr("game")).with_suffix(".gif")
            offer_file(self._widget, tr("Save recording"), tr("Animated GIF"), name, data)

    def _take_frame(self) -> None:
        assert self._gif
        if self._gif.size > GIF_BYTES:
            self.stop()
        elif self._packing is None or self._packing.done():
            image = self._widget.grab().toImage()
            self._packing = self._packer.submit(_pack, self._gif, image, self._clock.elapsed())


def _pack(gif: "Gif", image: QImage, milliseconds: int) -> None:
    if max(image.width(), image.height()) > GIF_SIDE:
        fitting = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(GIF_SIDE, GIF_SIDE, *fitting)
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    size, pixels = (image.width(), image.height()), bytes(image.constBits())
    gif.add_pixels(size, pixels, image.bytesPerLine(), milliseconds)
