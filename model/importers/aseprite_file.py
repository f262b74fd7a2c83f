"""Reads the JSON that Aseprite writes beside a sheet. Its frames are a hash or an array."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from model import limits
from model.importers.imported import read_bytes, refusal
from model.wording import phrase

_Place = Annotated[int, Field(ge=0)]
_Side = Annotated[int, Field(ge=1)]


class Size(BaseModel):
    w: _Side
    h: _Side


class Box(Size):
    x: _Place
    y: _Place


class Sample(BaseModel):
    """One frame, or with split layers one layer of it."""

    filename: str = ""
    frame: Box
    rotated: bool = False
    kept: Box | None = Field(None, alias="spriteSourceSize")  # what trimming left of the frame
    whole: Size | None = Field(None, alias="sourceSize")
    duration: Annotated[int, Field(ge=0, le=65_535)] = 100


class Tag(BaseModel):
    name: str
    first: _Place = Field(alias="from")
    last: _Place = Field(alias="to")
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: _Place = 0  # it is written as a string


class NamedLayer(BaseModel):
    name: str
    blend: str = Field("normal", alias="blendMode")


class Meta(BaseModel):
    image: str = ""
    size: Size | None = None
    tags: list[Tag] = Field([], alias="frameTags")
    layers: list[NamedLayer] = []


class SheetData(BaseModel):
    frames: list[Sample]
    meta: Meta = Meta()


class _Members(dict[str, Any]):
    """A custom name format can give several frames one key, and each of them counts."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def is_sheet_data(path: Path) -> bool:
    """Raises Unreadable if the file is no JSON."""
    document = _document(path)
    return isinstance(document, dict) and "frames" in document


def read_sheet_data(path: Path) -> SheetData:
    """Raises Unreadable."""
    document = _document(path)
    if not isinstance(document, dict) or "frames" not in document:
        said = phrase("“{name}” lists no frames.", name=path.name)
        raise refusal(said.then(phrase("In Aseprite, export a sprite sheet with its JSON data.")))
    if isinstance(frames := document.get("frames"), _Members):
        document["frames"] = [
            {**one, "filename": name} if isinstance(one, dict) else one
            for name, one in frames.pairs
        ]
    if isinstance(frames, list | dict) and len(document["frames"]) > limits.SPRITE_CELS:
        raise refusal(phrase("It has over {most} pictures.", most=limits.SPRITE_CELS))
    try:
        return SheetData.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
    where = " › ".join(str(step + 1 if isinstance(step, int) else step) for step in first["loc"])
    if first["type"] == "missing":
        cause = phrase("“{name}” is missing", name=where)
    else:
        cause = phrase("“{name}” cannot be {value}", name=where, value=_quoted(first["input"]))
    said = phrase("It is not as Aseprite writes it: {cause}.", cause=cause)
    raise refusal(said.then(phrase("Export the sheet again.")))


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) < 40 else f"{text[:40]}…"


def _document(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path), object_pairs_hook=_Members)
    except json.JSONDecodeError as error:
        said = phrase("“{name}” is damaged at line {line}.", name=path.name, line=error.lineno)
    except UnicodeDecodeError:
        said = phrase("“{name}” is not text in UTF-8, as JSON must be.", name=path.name)
    except (ValueError, RecursionError):
        said = phrase("“{name}” has a number or a list that is too large.", name=path.name)
    raise refusal(said)
