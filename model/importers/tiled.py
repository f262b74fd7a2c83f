"""A Tiled map as a board. Each tile that a layer uses becomes a token with its picture."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from pytiled_parser import Layer as MapLayer
from pytiled_parser import LayerGroup, ObjectLayer, TileLayer
from pytiled_parser.tiled_object import Tile as TileObject

from model import limits
from model.cells import Cell
from model.game import Board, Cover, Game, Layer, Look, Marking, Token
from model.importers.imported import Imported, Namer, content_name, refusal
from model.importers.tile_pictures import TilePictures
from model.importers.tiled_file import TiledFile, read_map, too_large
from model.setup import Placed, Spot, with_all_placements
from model.wording import Phrase, phrase
from model.zones import cells_value

Place = tuple[int, int]
"""A column and a row of the map, from its top left."""
Tiles = dict[Place, int]
_Piece = tuple[tuple[float, float], tuple[float, float], list[list[int]]]  # corner, size and rows

_FOLDER = "tiles"


def import_map(path: Path) -> Imported:
    tiled, remarks = read_map(path), list[Phrase]()
    layers = [one for one in _layers(tiled, tiled.layers, remarks) if one[1]]
    if tiled.templates:
        count = tiled.templates
        remarks.append(phrase("Objects made from templates are left out: {count}.", count=count))
    if tiled.is_hex and tiled.staggers_columns:
        remarks.append(phrase("The map is turned clockwise, so that its hexagons point up."))
    _check_amounts(layers)
    places = {place for _, tiles in layers for place in tiles}
    if not tiled.is_infinite:
        places.update(product(range(tiled.size[0]), range(tiled.size[1])))
    elif not places:
        raise refusal(phrase("The map has no tiles."))
    cells = _cells(tiled, places)
    board, pictures = _board(tiled, set(cells.values())), TilePictures(tiled)
    gids = sorted({gid for _, tiles in layers for gid in tiles.values()}, key=pictures.sheet_order)
    pngs = {gid: pictures.png(gid) for gid in gids}
    files = {gid: _file_name(pictures.name(gid), png) for gid, png in pngs.items()}
    layer_names, token_names = Namer(), Namer()
    lower = [layer_names.fresh(name.strip()[:80] or "Layer") for name, _ in layers[:-1]]
    tokens, placed = [], dict[Spot, Placed]()
    for layer, (_, tiles) in zip([*lower, None], layers, strict=False):
        used = sorted(set(tiles.values()), key=pictures.sheet_order)
        names = {gid: token_names.fresh(pictures.name(gid)) for gid in used}
        for gid, name in names.items():
            look = Look(shape="block", image=files[gid])
            tokens.append(Token(name=name, neutral=True, layer=layer, look=look))
        placed |= {(cells[place], layer): Placed(names[gid], None) for place, gid in tiles.items()}
    game = Game(
        cover=Cover(title=path.stem),
        board=board,
        layers=tuple(Layer(name=name) for name in lower),
        tokens=tuple(tokens),
    )
    images = {files[gid]: png for gid, png in pngs.items()}
    return Imported(with_all_placements(game, placed), images, remarks=tuple(remarks))


def _file_name(name: str, png: bytes) -> str:
    return f"{_FOLDER}/{content_name(name, png)}"


def _check_amounts(layers: Sequence[tuple[str, Tiles]]) -> None:
    if len(layers) > limits.LAYERS + 1:
        said = phrase("It has tiles on {count} layers.", count=len(layers))
        advice = phrase("Merge or hide some in Tiled, to leave {most}.", most=limits.LAYERS + 1)
        raise refusal(said.then(advice))
    if (count := sum(len(set(tiles.values())) for _, tiles in layers)) > limits.TOKENS:
        said = phrase("Its layers use {count} different tiles.", count=count)
        raise refusal(said.then(phrase("A game can have {most} tokens.", most=limits.TOKENS)))


def _layers(
    tiled: TiledFile, layers: Sequence[MapLayer], remarks: list[Phrase]
) -> Iterator[tuple[str, Tiles]]:
    """From the bottom up."""
    for layer in layers:
        name = str(layer.name)
        if not layer.visible:
            remarks.append(phrase("The hidden layer “{name}” is left out.", name=name))
        elif isinstance(layer, LayerGroup):
            yield from _layers(tiled, layer.layers or (), remarks)
        elif isinstance(layer, TileLayer):
            yield name, _tiles(tiled, layer)
        elif isinstance(layer, ObjectLayer):
            tiles = dict(_tile_objects(tiled, layer))
            if count := len(layer.tiled_objects) - len(tiles):
                said = phrase("Objects of “{name}” are left out: {count}.", name=name, count=count)
                remarks.append(said.then(phrase("Each cell takes one that is a visible tile.")))
            yield name, tiles
        else:
            remarks.append(phrase("The image layer “{name}” is left out.", name=name))


def _tiles(tiled: TiledFile, layer: TileLayer) -> Tiles:
    pieces: list[_Piece] = [(one.coordinates, one.size, one.data) for one in layer.chunks or ()]
    tiles: Tiles = {}
    for (left, top), size, rows in pieces or [((0, 0), tiled.size, layer.data or [])]:
        found, wanted = sum(map(len, rows)), int(size[0] * size[1])
        if (pieces or not tiled.is_infinite) and (found != wanted or len(rows) != size[1]):
            said = phrase(
                "The layer “{name}” has {found} tiles, which do not fill its {columns} × {rows}.",
                name=layer.name,
                found=found,
                columns=size[0],
                rows=size[1],
            )
            raise refusal(said)
        for y, row in enumerate(rows, int(top)):
            if not all(type(gid) is int and gid >= 0 for gid in row):
                raise refusal(phrase("The layer “{name}” is damaged.", name=layer.name))
            tiles |= {(x, y): gid for x, gid in enumerate(row, int(left)) if gid}
    return tiles


def _tile_objects(tiled: TiledFile, layer: ObjectLayer) -> Iterator[tuple[Place, int]]:
    """Each goes to the cell under its middle. It hangs from, and turns round, its bottom left."""
    for one in layer.tiled_objects:
        if isinstance(one, TileObject) and one.visible:
            width, height = (
                own or usual for own, usual in zip(one.size, tiled.tile_size, strict=True)
            )
            turn = math.radians(one.rotation)
            middle = complex(width, -height) / 2 * complex(math.cos(turn), math.sin(turn))
            middle += complex(*one.coordinates) + complex(*layer.offset)
            if not math.isfinite(abs(middle)):
                continue
            x, y = place = _place_at(tiled, middle.real, middle.imag)
            if tiled.is_infinite or (0 <= x < tiled.size[0] and 0 <= y < tiled.size[1]):
                yield place, one.gid


def _place_at(tiled: TiledFile, x: float, y: float) -> Place:
    width, height = tiled.tile_size
    if not tiled.is_hex:
        return int(x // width), int(y // height)
    if tiled.staggers_columns:
        x, y, width, height = y, x, height, width
    line = round((y - height / 2) / max((height + tiled.hex_side) / 2, 1))
    along = math.floor(x / width - _shift(tiled, line) / 2)
    return (line, along) if tiled.staggers_columns else (along, line)


def _shift(tiled: TiledFile, line: int) -> int:
    """In half cells."""
    return int(line % 2 == tiled.staggers_odd)


def _cells(tiled: TiledFile, places: set[Place]) -> dict[Place, Cell]:
    """A hex map's rows zigzag, while a board's slide to the right as they go up."""

    def on_lattice(x: int, y: int) -> Cell:
        if not tiled.is_hex:
            return x, -y
        if tiled.staggers_columns:
            return (x - 2 * y - _shift(tiled, x)) // 2, -x
        return (y + 2 * x + _shift(tiled, y)) // 2, -y

    cells = {place: on_lattice(*place) for place in places}
    left, bottom = map(min, zip(*cells.values(), strict=True))
    return {place: (column - left, row - bottom) for place, (column, row) in cells.items()}


def _board(tiled: TiledFile, cells: set[Cell]) -> Board:
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    if max(columns, rows) > limits.BOARD_SIDE:
        raise too_large(columns, rows)
    cut = set(product(range(columns), range(rows))) - cells
    return Board(
        shape="hex" if tiled.is_hex else "square",
        columns=columns,
        rows=rows,
        pattern="grid",
        hide_coordinates=True,
        cut=Marking(cells=cells_value(cut)) if cut else None,
    )
