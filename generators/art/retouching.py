"""Holds what has been painted on a sprite's frames, and makes a new sheet of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from io import BytesIO

from PIL import Image

from generators.art.sprites import decoded
from model import limits
from model.assets import Png
from model.importers.imported import content_name
from model.paths import set_at
from model.sprite_edits import frames_copied, in_layer_order
from model.sprites import Cel, Sprite, SpriteFrame
from model.wording import Explained, phrase

_IN_A_ROW = 8  # frames, in a sheet that grows
_Spot = tuple[int, str | None]  # a frame and a layer


@dataclass(frozen=True)
class Retouching:
    original: Sprite
    sheet: Png | None
    pictures: Mapping[_Spot, Image.Image] = field(default_factory=dict)

    @property
    def sprite(self) -> Sprite:
        """It has at least one frame."""
        frames = self.original.frames
        return self.original if frames else set_at(self.original, ("frames",), (SpriteFrame(),))

    @property
    def layers(self) -> list[str | None]:
        """From the bottom up."""
        named: list[str | None] = [layer.name for layer in self.sprite.layers]
        has_bare = any(cel.layer is None for frame in self.sprite.frames for cel in frame.cels)
        return [None, *named] if has_bare or not named else named

    def colours(self) -> list[str]:
        """Those of the sheet, the commonest first. A photograph has none."""
        counted = decoded(self.sheet).getcolors(256) if self.sheet else None
        inks = (
            bytes(ink) for _, ink in sorted(counted or (), reverse=True) if isinstance(ink, tuple)
        )
        return list(dict.fromkeys(f"#{ink[:3].hex()}" for ink in inks if ink[3]))

    def picture(self, frame: int, layer: str | None) -> Image.Image:
        if (frame, layer) in self.pictures:
            return self.pictures[frame, layer]
        picture = self._blank()
        for cel in self.sprite.frames[frame].cels:
            if self.sheet and cel.layer == layer:
                picture.alpha_composite(decoded(self.sheet).crop(_box(cel)), (cel.left, cel.top))
        return picture

    def flat(self, frame: int, layers: Iterable[str | None]) -> Image.Image:
        picture, hidden = self._blank(), {one.name for one in self.sprite.layers if one.hidden}
        for layer in (one for one in layers if one not in hidden):
            picture.alpha_composite(self.picture(frame, layer))
        return picture

    def painted(self, frame: int, layer: str | None, picture: Image.Image) -> "Retouching":
        return replace(self, pictures={**self.pictures, (frame, layer): picture})

    def with_copy(self, frame: int) -> "Retouching":
        pictures = {
            (new, layer): picture
            for (old, layer), picture in self.pictures.items()
            for new in {old + (old > frame), old + (old >= frame)}
        }
        return Retouching(frames_copied(self.sprite, range(frame, frame + 1)), self.sheet, pictures)

    def finished(self) -> tuple[Sprite, bytes]:
        """With its new sheet. Raises Explained.

        A picture takes the place of its old one, unless that was trimmed or is shared.
        """
        sprite, size = self.sprite, (self.sprite.width, self.sprite.height)
        old = decoded(self.sheet) if self.sheet else Image.new("RGBA", (1, 1))
        taken = Counter(_box(cel) for frame in sprite.frames for cel in frame.cels)
        places, laid = self._free_places(old, list(taken)), []
        for (frame, layer), picture in sorted(self.pictures.items(), key=lambda one: one[0][0]):
            cels = sprite.frames[frame].cels
            own = [_box(cel) for cel in cels if cel.layer == layer]
            taken.subtract(own)
            is_whole = len(own) == 1 and (own[0][2] - own[0][0], own[0][3] - own[0][1]) == size
            is_free = is_whole and not any(_overlap(own[0], box) for box in +taken)
            x, y = own[0][:2] if is_free else next(places)
            cel = Cel(x=x, y=y, width=size[0], height=size[1], layer=layer)
            taken[_box(cel)] += 1
            others = tuple(one for one in cels if one.layer != layer)
            sprite = set_at(sprite, ("frames", frame, "cels"), (*others, cel))
            laid.append((_box(cel), picture))
        width = max([old.width, *(box[2] for box, _ in laid)])
        sheet = old.crop((0, 0, width, max([old.height, *(box[3] for box, _ in laid)])))
        for box, picture in laid:
            sheet.paste(picture, box)
        sheet.save(file := BytesIO(), "png")
        name = content_name(sprite.name, file.getvalue())
        return set_at(in_layer_order(sprite), ("image",), name), file.getvalue()

    def _blank(self) -> Image.Image:
        return Image.new("RGBA", (self.sprite.width, self.sprite.height))

    def _free_places(
        self, sheet: Image.Image, taken: list[tuple[int, int, int, int]]
    ) -> Iterator[tuple[int, int]]:
        """Corners of clear places that no frame uses, in the sheet or beyond it."""
        width, height = self.sprite.width, self.sprite.height
        room = min(limits.IMAGE_SIDE, max(sheet.width, _IN_A_ROW * width))
        for y in range(0, limits.IMAGE_SIDE - height + 1, height):
            for x in range(0, room - width + 1, width):
                box = x, y, x + width, y + height
                if not (sheet.crop(box).getbbox() or any(_overlap(box, one) for one in taken)):
                    yield x, y
        said = phrase("The sheet is full: a side may have {most} pixels.", most=limits.IMAGE_SIDE)
        raise Explained(said.then(phrase("Take back some of the new frames.")))


def _box(cel: Cel) -> tuple[int, int, int, int]:
    return cel.x, cel.y, cel.x + cel.width, cel.y + cel.height


def _overlap(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
