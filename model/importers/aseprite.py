"""Makes a sprite of a sheet that Aseprite has exported.

Only a picture's name tells its layer, its tag and its frame. By default that is
"title (layer) #tag 3.aseprite", with the layer and the tag only where the sheet is split by them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from model import limits
from model.assets import Png
from model.importers.aseprite_file import Meta, Sample, Tag, read_sheet_data
from model.importers.imported import Imported, Namer, refusal
from model.importers.sheets import as_imported, name_from, read_sheet
from model.sprites import Cel, Playing, Sprite, SpriteFrame, SpriteLayer, SpriteState
from model.wording import Phrase, phrase

_PLAYS: dict[str, Playing] = {
    "forward": "forward",
    "reverse": "backward",
    "pingpong": "to_and_fro",
    "pingpong_reverse": "fro_and_to",
}
_NUMBERED = re.compile(r" (\d{1,4})\.\w+$")
_IN_BRACKETS = re.compile(r" \((.*)\)[^()]*$")
_TAGGED = re.compile(r" #(.*?)(?: \d+)?\.\w+$")
_AGAIN = phrase("Export the sheet and its JSON again, together.")

_Run = list[list[tuple[Sample, str | None]]]
"""Frame by frame, the pictures with their layers."""


def import_aseprite(path: Path) -> Imported:
    """Raises Unreadable."""
    data = read_sheet_data(path)
    samples, meta = data.frames, data.meta
    if not samples:
        raise refusal(phrase("It has no frames."))
    # Old versions give the sheet's whole path on the computer that exported it.
    file = path.parent / (PureWindowsPath(meta.image).name or f"{path.stem}.png")
    sheet = read_sheet(file)
    _check_fit(samples, meta, file.name, sheet)
    layers, runs = _layers(samples, meta), defaultdict[str | None, list[int]](list)
    for index, tag in enumerate(_tags(samples, meta)):
        runs[tag].append(index)
    laid = {tag: _run([(samples[at], layers[at]) for at in run]) for tag, run in runs.items()}
    frames = [frame for run in laid.values() for frame in run]
    tags = meta.tags if None in laid else list(_split_tags(laid, meta))
    if max(len(frames), len(tags), len(set(layers))) > limits.ITEMS:
        raise refusal(
            phrase("A sprite can have {most} frames, and as many tags.", most=limits.ITEMS)
        )
    sizes = [one.whole or one.frame for one in samples]
    sprite = Sprite(
        name=name_from(path.stem),
        width=max(size.w for size in sizes),
        height=max(size.h for size in sizes),
        layers=tuple(SpriteLayer(name=name) for name in dict.fromkeys(layers) if name),
        frames=tuple(map(_frame, frames)),
        states=tuple(_states(tags, len(frames))),
    )
    return as_imported(sprite, sheet, tuple(_remarks(sprite, meta, tags)))


def _check_fit(samples: Sequence[Sample], meta: Meta, name: str, sheet: Png) -> None:
    size = f"{sheet.width} × {sheet.height}"
    if meta.size and (meta.size.w, meta.size.h) != (sheet.width, sheet.height):
        said = phrase(
            "The sheet “{name}” is {size}, but the JSON is for one of {expected}.",
            name=name,
            size=size,
            expected=f"{meta.size.w} × {meta.size.h}",
        )
        raise refusal(said.then(_AGAIN))
    for number, one in enumerate(samples, 1):
        box, kept, whole = one.frame, one.kept, one.whole or one.frame
        if one.rotated:
            said = phrase("Frame {number} lies on its side in the sheet.", number=number)
            raise refusal(said.then(phrase("Export the sheet without rotation.")))
        if box.x + box.w > sheet.width or box.y + box.h > sheet.height:
            said = phrase(
                "Frame {number} lies outside the sheet “{name}”, which is {size}.",
                number=number,
                name=name,
                size=size,
            )
            raise refusal(said.then(_AGAIN))
        if max(whole.w, whole.h, *((kept.x, kept.y) if kept else ())) > limits.IMAGE_SIDE:
            said = phrase("Frame {number} is too large.", number=number)
            most = limits.IMAGE_SIDE
            raise refusal(said.then(phrase("A side may have {most} pixels.", most=most)))


def _layers(samples: Sequence[Sample], meta: Meta) -> Sequence[str | None]:
    """The layer of each picture, if the sheet is split by layers."""
    names = sorted({layer.name for layer in meta.layers}, key=len, reverse=True)[: limits.ITEMS]
    distinct = {one.filename for one in samples}
    for shape in ("({})", "{}") if names else ():
        found = {
            text: next((name for name in names if shape.format(name) in text), None)
            for text in distinct
        }
        if None not in found.values() and len(set(found.values())) > (shape == "{}"):
            return [name_from(found[one.filename] or "") for one in samples]
    matches = [_IN_BRACKETS.search(one.filename) for one in samples]
    guessed = [name_from(match[1]) for match in matches if match]
    is_split = not names and len(guessed) == len(samples) and len(set(guessed)) > 1
    return guessed if is_split else [None] * len(samples)


def _tags(samples: Sequence[Sample], meta: Meta) -> Sequence[str | None]:
    """The tag of each picture, if the sheet is split by tags or holds only one."""
    found = [match[1] for one in samples if (match := _TAGGED.search(one.filename))]
    known = {tag.name for tag in meta.tags} or set(found)
    return found if len(found) == len(samples) and known >= set(found) else [None] * len(samples)


def _run(pictures: list[tuple[Sample, str | None]]) -> _Run:
    """Empty pictures may be left out, so numbers are trusted before places, if they start at 0."""
    matches = (_NUMBERED.search(sample.filename) for sample, _ in pictures)
    numbers = [int(match[1]) for match in matches if match]
    places = {(layer, number) for (_, layer), number in zip(pictures, numbers, strict=False)}
    is_split = pictures[0][1] is not None
    if (
        len(numbers) < len(pictures)
        or min(numbers)
        or not (is_split or len(places) == len(numbers))
    ):
        counts = defaultdict[str | None, int](int)
        numbers = []
        for _, layer in pictures:
            numbers.append(counts[layer])
            counts[layer] += 1
    run: _Run = [[] for _ in range(max(numbers) + 1)]
    for picture, number in zip(pictures, numbers, strict=True):
        run[number].append(picture)
    return run


def _split_tags(laid: dict[str | None, _Run], meta: Meta) -> Iterator[Tag]:
    """The JSON numbers a tag's frames as the sprite does, and not as the split sheet does."""
    known, first = {tag.name: tag for tag in meta.tags}, 0
    for name, run in laid.items():
        tag = known.get(name or "") or Tag.model_validate({"name": name, "from": 0, "to": 0})
        yield tag.model_copy(update={"first": first, "last": first + len(run) - 1})
        first += len(run)


def _frame(pictures: list[tuple[Sample, str | None]]) -> SpriteFrame:
    if not pictures:
        return SpriteFrame()
    cels = tuple(_cel(*picture) for picture in pictures)
    return SpriteFrame(milliseconds=max(1, pictures[0][0].duration), cels=cels)


def _cel(sample: Sample, layer: str | None) -> Cel:
    """Inner padding is part of a picture's box in the sheet, and no part of its frame."""
    box, kept = sample.frame, sample.kept
    width, height = (min(box.w, kept.w), min(box.h, kept.h)) if kept else (box.w, box.h)
    x, y = box.x + (box.w - width) // 2, box.y + (box.h - height) // 2
    left, top = (kept.x, kept.y) if kept else (0, 0)
    return Cel(x=x, y=y, width=width, height=height, left=left, top=top, layer=layer)


def _states(tags: Sequence[Tag], count: int) -> Iterator[SpriteState]:
    namer = Namer()
    for tag in tags:
        if not tag.first <= tag.last < count:
            said = phrase(
                "The tag “{name}” plays frames {first} to {last}, but the sheet has {count}.",
                name=tag.name,
                first=tag.first + 1,
                last=tag.last + 1,
                count=count,
            )
            raise refusal(said.then(phrase("Export all the frames, the empty ones too.")))
        yield SpriteState(
            name=namer.fresh(name_from(tag.name)),
            first=tag.first + 1,
            last=tag.last + 1,
            plays=_PLAYS[tag.direction],
            times=min(tag.repeat, limits.SPRITE_TIMES),
        )


def _remarks(sprite: Sprite, meta: Meta, tags: Sequence[Tag]) -> Iterator[Phrase]:
    if not all(frame.cels for frame in sprite.frames):
        yield phrase("Empty frames were left out of the sheet. Check their times, and the states.")
    if sprite.layers and any(layer.blend != "normal" for layer in meta.layers):
        yield phrase("Blend modes are lost. To keep them, export without splitting layers.")
    if any(tag.repeat > limits.SPRITE_TIMES for tag in tags):
        yield phrase("A state is played at most {most} times.", most=limits.SPRITE_TIMES)
