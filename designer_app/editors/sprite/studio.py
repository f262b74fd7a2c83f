"""What the parts of the animation editor share: the sprite, its pictures and what is chosen."""

from base64 import b64decode
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from designer_app.document import Document
from generators.art.sprites import sprite_art
from model.assets import BadImage, Png, as_locked, load_image
from model.paths import Path, get_at
from model.reels import frames_played
from model.sprites import Sprite, SpriteState
from runtime_player.sprite_art import SpriteArt


class Studio(QObject):
    chosen = Signal()  # other frames, another cel or another state

    def __init__(self, document: Document, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.path = document, path
        self.frames = [0]
        self.cel = self.state = 0
        self.sheet: Png | None = None
        self.art: SpriteArt | None = None

    @property
    def sprite(self) -> Sprite:
        sprite: Sprite = get_at(self.document.game, self.path)
        return sprite

    @property
    def frame(self) -> int:
        return self.frames[0]

    @property
    def chosen_state(self) -> SpriteState | None:
        return self.sprite.states[self.state] if self.sprite.states else None

    @property
    def cel_path(self) -> Path | None:
        frames = self.sprite.frames
        has_cel = frames and frames[self.frame].cels
        return (*self.path, "frames", self.frame, "cels", self.cel) if has_cel else None

    def refresh(self) -> None:
        game, folder, sprite = self.document.game, self.document.folder, self.sprite
        self.sheet, self.art = None, sprite_art(game, sprite, folder)
        with suppress(BadImage):  # which is among the game's problems
            self.sheet = load_image(folder, as_locked(game, sprite.image))
        self._keep_within()

    def choose_frames(self, frames: Iterable[int], cel: int | None = None) -> None:
        self.frames, self.cel = sorted(frames), self.cel if cel is None else cel
        self._keep_within()
        self.chosen.emit()

    def choose_state(self, index: int) -> None:
        self.state = index
        self.choose_frames(frames_played(self.sprite, self.sprite.states[index])[:1])

    def edit(self, text: str, sprite: Sprite, merge: Hashable | None = None) -> None:
        self.document.set(text, self.path, sprite, merge)

    def frame_image(self, frame: int) -> QImage:
        return _decoded_frame(self.art.frames[frame]) if self.art else QImage()

    def sheet_image(self) -> QImage:
        return _decoded_sheet(self.sheet) if self.sheet else QImage()

    def _keep_within(self) -> None:
        frames, states = self.sprite.frames, self.sprite.states
        last = max(0, len(frames) - 1)
        self.frames = [at for at in self.frames if at <= last] or [last]
        self.cel = max(0, min(self.cel, len(frames[self.frame].cels) - 1)) if frames else 0
        self.state = max(0, min(self.state, len(states) - 1))


@lru_cache(maxsize=256)
def _decoded_frame(png: str) -> QImage:
    return QImage.fromData(b64decode(png))


@lru_cache(maxsize=2)
def _decoded_sheet(sheet: Png) -> QImage:
    return QImage.fromData(sheet.data)
