"""Writes an animated GIF as its frames come, so that only what changes is kept."""

from PIL import GifImagePlugin, Image, ImageChops

from runtime_player.presentation.recordings import LONGEST_STILL

_TICK = 10  # milliseconds, the format's unit of time
_SHORTEST = 20  # browsers slow down any frame that is shorter


class Gif:
    def __init__(self) -> None:
        self.frames = 0
        self.size = 0
        self._parts: list[bytes] = []
        self._shown: Image.Image | None = None
        self._waiting: tuple[Image.Image, tuple[int, int], int] | None = None

    def add(self, picture: Image.Image, milliseconds: int) -> None:
        """An RGB picture, and when it was seen. It is fitted to the size of the first."""
        box: tuple[int, int, int, int] | None = (0, 0, *picture.size)
        if self._shown:
            picture = picture.resize(self._shown.size)
            box = ImageChops.difference(picture, self._shown).getbbox()
        if box is None:
            return
        patch = picture.crop(box).quantize(256, Image.Quantize.FASTOCTREE)
        if self._shown is None:
            self._parts += GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
        self._write_waiting(milliseconds)
        self._shown, self._waiting = picture, (patch, box[:2], milliseconds)

    def add_pixels(self, size: tuple[int, int], pixels: bytes, stride: int, when: int) -> None:
        self.add(Image.frombytes("RGB", size, pixels, "raw", "RGB", stride), when)

    def finish(self) -> bytes:
        assert self._waiting
        self._write_waiting(self._waiting[2] + LONGEST_STILL)
        return b"".join((*self._parts, b";"))

    def _write_waiting(self, until: int) -> None:
        if self._waiting:
            patch, corner, since = self._waiting
            length = max(_SHORTEST, min((until // _TICK - since // _TICK) * _TICK, LONGEST_STILL))
            data = GifImagePlugin.getdata(patch, corner, duration=length, include_color_table=True)
            self._parts += data
            self.size += sum(map(len, data))
            self.frames += 1
            self._waiting = None
