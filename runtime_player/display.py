"""The console's scene, read into Python values for a host to draw."""

from typing import NamedTuple

from model.wording import Phrase, phrase
from runtime_player.console.console import Console
from runtime_player.console.scene import ROW_WIDTHS, UNIT, Mark, Message, Place, Pose, SceneLayer
from runtime_player.kernel.rules import NOTHING
from runtime_player.manifest import Manifest
from runtime_player.messages import word_holder, word_label


class Sprite(NamedTuple):
    """Its centre is in cells from the bottom left corner. Full scale and opacity are 1."""

    kind: int
    owner: int
    x: float
    y: float
    scale: float
    opacity: float
    lifted: bool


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
        self.tokens: dict[int, tuple[int, int]] = {}  # at rest: a kind and an owner by cell
        self.sprites: list[Sprite] = []
        self.marks: list[tuple[int, Mark]] = []
        self.headline = phrase("Ready")
        self.tone = Place.TURN  # or RESULT, or FAULT
        self.detail: Phrase | None = None
        self.values: list[Phrase] = []
        self.buttons: list[Phrase] = []
        self.piles = self._piles([])
        self.changed: set[SceneLayer] = set(SceneLayer)
        self.changed_cells: set[int] = set()

    def drawn(self) -> None:
        self.changed = set()
        self.changed_cells = set()

    def read(self, console: Console) -> list[list[int]]:
        """Catches up with the console, and gives the rows of what has been played meanwhile."""
        changes = console.changes()
        layers = {
            layer: _scene_rows(console, layer) for layer in SceneLayer if changes >> layer & 1
        }
        if layers:
            console.seen()
        self.changed.update(layers)
        for cell, kind, owner in layers.get(SceneLayer.TOKENS, ()):
            self.changed_cells.add(cell)
            if kind == NOTHING:
                self.tokens.pop(cell, None)
            else:
                self.tokens[cell] = kind, owner
        if SceneLayer.SPRITES in layers:
            self.sprites = [_sprite_of(*row) for row in layers[SceneLayer.SPRITES]]
        if SceneLayer.MARKS in layers:
            self.marks = [(cell, Mark(mark)) for cell, mark in layers[SceneLayer.MARKS]]
        if SceneLayer.LABELS in layers:
            self._read_labels(layers[SceneLayer.LABELS])
        if SceneLayer.PILES in layers:
            self.piles = self._piles(layers[SceneLayer.PILES])
        return layers.get(SceneLayer.PLAYED, [])

    def _read_labels(self, rows: list[list[int]]) -> None:
        self.detail, self.values, self.buttons = None, [], []
        for place, message, *values in rows:
            said = word_label(self.manifest, Message(message), values)
            if place == Place.BUTTON:
                self.buttons.append(said)
            elif place == Place.VALUE:
                self.values.append(said)
            elif place == Place.DETAIL:
                self.detail = said
            else:
                self.headline, self.tone = said, Place(place)

    def _piles(self, rows: list[list[int]]) -> list[ShownPile]:
        return [
            ShownPile(
                phrase("{pile}", pile=word_holder(self.manifest, pile)),
                pile.seat,
                tuple((kind, count) for at, kind, count in rows if at == number),
            )
            for number, pile in enumerate(self.manifest.piles)
        ]


def _scene_rows(console: Console, layer: SceneLayer) -> list[list[int]]:
    numbers = console.numbers(layer)[: console.length(layer)]
    width = ROW_WIDTHS[layer]
    return [numbers[at : at + width] for at in range(0, len(numbers), width)]


def _sprite_of(
    kind: int, owner: int, x: int, y: int, scale: int, opacity: int, pose: int
) -> Sprite:
    lifted = pose == Pose.LIFTED
    return Sprite(kind, owner, x / UNIT, y / UNIT, scale / UNIT, opacity / UNIT, lifted)
