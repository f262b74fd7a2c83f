"""The console's scene, read into Python values for a host to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from model.wording import Phrase, phrase
from runtime_player.art import BADGE_SIZE, Art
from runtime_player.console.console import Console
from runtime_player.console.scene import (
    JOINED,
    ROW_WIDTHS,
    UNIT,
    Mark,
    Message,
    Place,
    Pose,
    SceneLayer,
)
from runtime_player.console.table_rows import TablePart
from runtime_player.kernel.rules import NOTHING
from runtime_player.layout import Layout, Point
from runtime_player.manifest import Manifest
from runtime_player.messages import Steering, word_holder, word_label, word_variable
from runtime_player.table_art import TableCursor, TableRow


class Sprite(NamedTuple):
    """Its centre is a lattice position. Full scale and opacity are 1."""

    kind: int
    owner: int
    x: float
    y: float
    scale: float
    opacity: float
    lifted: bool
    clipped: bool  # to the board
    guise: int = 0


class CameraView(NamedTuple):
    """The part of the board that is seen, from a lattice position."""

    left: float
    bottom: float
    columns: int
    rows: int

    def window(self, board: Layout) -> Layout:
        return Layout(self.columns, self.rows, board.cell)

    def shift(self, board: Layout) -> Point:
        """How far right and down the window is in the board's picture."""
        (x, y), (left, top) = board.point(self.left, self.bottom), self.window(board).origin
        return x - left, y - top


def free_tokens_in(rows: Sequence[int]) -> Iterator[tuple[int, int, int, float, float]]:
    """Each one's kind, owner and guise, and the lattice position of its centre."""
    for at in range(0, len(rows), ROW_WIDTHS[SceneLayer.FREE]):
        yield rows[at], rows[at + 1], rows[at + 2], rows[at + 3] / UNIT, rows[at + 4] / UNIT


class ShownPile(NamedTuple):
    """`runs` are a kind, or UNSEEN, and how many of it lie together, from the bottom up."""

    name: Phrase
    seat: int | None
    runs: tuple[tuple[int, int], ...]

    @property
    def size(self) -> int:
        return sum(count for _, count in self.runs)


class Display:
    """`changed` and `changed_cells` gather what is new until the host says that it is `drawn`."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.tokens: dict[int, tuple[int, int]] = {}  # at rest: a kind and an owner by spot
        self.guises: dict[int, int] = {}  # by spot
        self.numbers: dict[int, int] = {}  # by cell
        self.sprites: list[Sprite] = []
        self.free: list[int] = []  # the scene's rows end to end, since there may be thousands
        self.camera: CameraView | None = None
        self.marks: list[tuple[int, Mark]] = []
        self.headline = phrase("Ready")
        self.tone = Place.TURN  # or RESULT, or FAULT
        self.detail: Phrase | None = None
        self.steering: Steering = {}
        self._labels: tuple[list[list[int]], int] = [], NOTHING
        self.values: list[Phrase] = []
        self._unnamed: list[tuple[int | None, Phrase]] = []  # each of the values, and whose it is
        self.sayings: list[Phrase] = []  # the last few, oldest first
        self.is_asking = False  # the buttons answer the last of them
        self.buttons: list[Phrase] = []
        self.button_tokens: list[tuple[int, int] | None] = []  # the token that each one picks
        self.piles = self._piles([])
        self.table: list[TableRow] = []
        self.table_cursor: TableCursor | None = None
        self.panel_slots: tuple[int, ...] = ()
        self._value_slots: list[int] = []
        self.sounds: list[int] = []  # those of the latest beat, until a host takes them
        self.tune: int | None = None
        self._cells = manifest.columns * manifest.rows
        self.changed: set[SceneLayer] = set(SceneLayer)
        self.changed_cells: set[int] = set()

    def drawn(self) -> None:
        self.changed = set()
        self.changed_cells = set()

    def window(self, board: Layout) -> Layout:
        """What a host finds room for: the board, or the part that the camera shows."""
        return self.camera.window(board) if self.camera else board

    def values_off_table(self) -> list[Phrase]:
        """Those that the table does not show."""
        pairs = zip(self.values, self._value_slots, strict=True)
        return [said for said, slot in pairs if slot not in self.panel_slots]

    def values_of(self, seat: int | None) -> list[Phrase]:
        """One player's share of those, without their name. None is for the rest."""
        pairs = zip(self._unnamed, self._value_slots, strict=True)
        return [said for (own, said), at in pairs if own == seat and at not in self.panel_slots]

    def has_curtain(self) -> bool:
        """Whether the table asks for the screen to be passed. It then bears the only button."""
        return any(row.part == TablePart.SAYING for row in self.table)

    def occupied(self) -> set[int]:
        """The cells that have a token or a number to draw."""
        return {spot % self._cells for spot in self.tokens} | self.numbers.keys()

    def tokens_on(self, cell: int, art: Art) -> list[tuple[int, int]]:
        """From the bottom up."""
        return [(kind, owner) for kind, owner, _ in self.standing_on(cell, art)]

    def drawn_on(self, cell: int, art: Art) -> list[tuple[int, int, int]]:
        """The same, with their guises, but for those that share cells: they come as sprites."""
        return self.standing_on(cell, art, self.manifest.planes)

    def standing_on(self, cell: int, art: Art, left_out: int = 0) -> list[tuple[int, int, int]]:
        spots = range(cell, self._cells * (len(self.manifest.layers) - left_out), self._cells)
        found = [(*self.tokens[spot], self.guises[spot]) for spot in spots if spot in self.tokens]
        return sorted(found, key=lambda token: art.depth(token[0])) if len(found) > 1 else found

    def has_numeral(self, cell: int, art: Art) -> bool:
        """Whether its number is written large, as nothing is in the way, and not as a badge."""
        return all(kind % JOINED in art.blanks for kind, _ in self.tokens_on(cell, art))

    def sprites_in_order(self, art: Art) -> list[Sprite]:
        layout = art.board.layout
        placed = (_cornered(one, layout) if art.is_badge(one.kind) else one for one in self.sprites)
        return sorted(placed, key=lambda sprite: (sprite.lifted, art.depth(sprite.kind)))

    def read(self, console: Console) -> list[list[int]]:
        """Catches up with the console, and gives the rows of what has been played meanwhile."""
        changes = console.changes()
        self._read_view(console, changes)
        layers = {
            layer: _scene_rows(console, layer) for layer in SceneLayer if changes >> layer & 1
        }
        if layers:
            console.seen()
        self.changed.update(layers)
        for spot, kind, owner, guise in layers.get(SceneLayer.TOKENS, ()):
            self.changed_cells.add(spot % self._cells)
            if kind == NOTHING:
                self.tokens.pop(spot, None)
            else:
                self.tokens[spot] = kind, owner
                self.guises[spot] = guise
        if SceneLayer.NUMBERS in layers:
            before, self.numbers = (
                self.numbers,
                {row[0]: row[1] for row in layers[SceneLayer.NUMBERS]},
            )
            self.changed_cells.update(cell for cell, _ in before.items() ^ self.numbers.items())
        if SceneLayer.SPRITES in layers:
            self.sprites = [_sprite_of(*row) for row in layers[SceneLayer.SPRITES]]
        if SceneLayer.MARKS in layers:
            self.marks = [(cell, Mark(mark)) for cell, mark in layers[SceneLayer.MARKS]]
        if SceneLayer.LABELS in layers:
            self._read_labels(layers[SceneLayer.LABELS], console.prompted())
        if SceneLayer.PILES in layers:
            self.piles = self._piles(layers[SceneLayer.PILES])
        if SceneLayer.TABLE in layers:
            self.table = [TableRow(*row) for row in layers[SceneLayer.TABLE]]
            cursors = (row for row in self.table if row.part == TablePart.CURSOR)
            found = (TableCursor(row.first, row.second, bool(row.third)) for row in cursors)
            self.table_cursor = next(found, None)
        if SceneLayer.SOUNDS in layers:
            self.sounds = [row[0] for row in layers[SceneLayer.SOUNDS]]
        if SceneLayer.MUSIC in layers:
            self.tune = next((row[0] for row in layers[SceneLayer.MUSIC]), None)
        return layers.get(SceneLayer.PLAYED, [])

    def _read_view(self, console: Console, changes: int) -> None:
        if changes >> SceneLayer.FREE & 1:
            self.free = console.numbers(SceneLayer.FREE)[: console.length(SceneLayer.FREE)]
        if changes >> SceneLayer.CAMERA & 1:
            ((x, y, columns, rows),) = _scene_rows(console, SceneLayer.CAMERA)
            self.camera = CameraView(x / UNIT, y / UNIT, columns, rows)

    def steer_with(self, steering: Steering) -> None:
        """A prompt names the keys, which a player may have rebound."""
        if steering != self.steering:
            self.steering = steering
            self._read_labels(*self._labels)
            self.changed.add(SceneLayer.LABELS)

    def _read_labels(self, rows: list[list[int]], seat: int) -> None:
        self._labels = rows, seat
        self.detail, self.values, self.buttons, self.button_tokens = None, [], [], []
        self._unnamed, self._value_slots = [], []
        self.sayings, self.is_asking = [], False
        hinted = [cell for cell, mark in self.marks if mark == Mark.HINT]
        for place, message, *values in rows:
            said = word_label(self.manifest, Message(message), values, hinted, self.steering)
            if place == Place.BUTTON:
                self.buttons.append(said)
                kinds = self._picked_kinds(*values) if message == Message.CHOICE else []
                self.button_tokens.append((kinds[-1], seat) if kinds else None)
            elif place == Place.VALUE:
                self.values.append(said)
                self._value_slots.append(values[0] if message == Message.VALUE else NOTHING)
                holder = None
                if message == Message.VALUE:
                    variable = self.manifest.values[values[0]]
                    holder = variable.seat
                    said = word_variable(self.manifest, replace(variable, seat=None), values[1])
                self._unnamed.append((holder, said))
            elif place in (Place.SAID, Place.ASKED):
                self.sayings.append(said)
                self.is_asking = place == Place.ASKED
            elif place == Place.DETAIL:
                self.detail = said
            else:
                self.headline, self.tone = said, Place(place)

    def _picked_kinds(self, move: int, shown: int, *values: int) -> list[int]:
        picks = zip(self.manifest.moves[move].picks[:shown], values, strict=False)
        tokens = range(self.manifest.token_count)  # a playing card has no figure
        return [value for pick, value in picks if pick.sort == "kind" and value in tokens]

    def _piles(self, rows: list[list[int]]) -> list[ShownPile]:
        return [
            ShownPile(
                phrase("{pile}", pile=word_holder(self.manifest, pile)),
                pile.seat,
                tuple((kind, count) for at, kind, count in rows if at == number),
            )
            for number, pile in enumerate(self.manifest.piles)
        ]


def _cornered(badge: Sprite, layout: Layout) -> Sprite:
    off = badge.scale * (1 - BADGE_SIZE) / 2
    rows = off / layout.pitch
    x, y = badge.x + off + rows * layout.slant, badge.y - rows
    return badge._replace(x=x, y=y, scale=badge.scale * BADGE_SIZE)


def _scene_rows(console: Console, layer: SceneLayer) -> list[list[int]]:
    if layer == SceneLayer.FREE:
        return []  # it is read whole
    numbers = console.numbers(layer)[: console.length(layer)]
    width = ROW_WIDTHS[layer]
    return [numbers[at : at + width] for at in range(0, len(numbers), width)]


def _sprite_of(
    kind: int, owner: int, x: int, y: int, scale: int, opacity: int, pose: int, guise: int
) -> Sprite:
    poses = pose == Pose.LIFTED, pose == Pose.CLIPPED
    return Sprite(kind, owner, x / UNIT, y / UNIT, scale / UNIT, opacity / UNIT, *poses, guise)
