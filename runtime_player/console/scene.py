"""The scene: all that a host draws, as layers of rows of numbers.

Positions are on the lattice, UNIT to a column and to a row, with a1's centre at half a UNIT each
way and y running up. For a hex board a host slants them, as runtime_player.layout says.
"""

from enum import IntEnum
from typing import Final

from runtime_player.kernel.rules import MOST_CLICKS, MOVE_SIZE, NOBODY, NOTHING
from runtime_player.kernel.subset import ints

UNIT: Final = 256
"""The side of a cell, and also full size and full opacity."""

JOINED: Final = 256
"""In TOKENS and SPRITES a kind has this much added for each of its joints, as `model.joints` has
them. The cover of a cell is UNSEEN, with the owner COVERING."""


class SceneLayer(IntEnum):
    """A host draws the board, marks below DOT, tokens, numbers, the other marks, then sprites."""

    TOKENS = 0  # spot, kind or NOTHING, owner, guise: only the spots changed since it was seen
    SPRITES = 1  # kind, owner, x and y of the centre, scale, opacity, Pose, guise
    MARKS = 2  # cell, Mark
    LABELS = 3  # Place, Message, six values
    PILES = 4  # pile, kind or UNSEEN, how many: runs from the bottom up. An empty pile has none
    NUMBERS = 5  # cell, the number that it shows
    # Not for drawing: the host keeps the history from it.
    PLAYED = 6  # since it was seen: a move and its gesture, or TICKED; filled up with NOWHERE
    # To be heard. The built-in sounds are numbered first, and then the game's own.
    SOUNDS = 7  # since it was seen: a sound to play once
    MUSIC = 8  # the tune to play round and round, if any
    # Free tokens lie over all else on the board, and are cut off at its edge.
    FREE = 9  # kind, owner, guise, x and y of the centre: those near sight, from the bottom up
    CAMERA = 10  # if there is one: x and y of the bottom left that is seen, columns, rows
    TABLE = 11  # once a host has laid it: as `TablePart` says. It lies over the board


ROW_WIDTHS: Final = (4, 8, 2, 8, 3, 2, MOVE_SIZE + MOST_CLICKS, 1, 1, 5, 4, 9)
MOST_SOUNDS: Final = 8
TICKED: Final = -1

# A guise is a sum of these. A plain token's is 0.
ARMS: Final = 0xFF  # a bit for each neighbour that it is joined to, anticlockwise from east
FACING: Final = 1 << 8  # times the facing that the rules give, exclusive-or UNTURNED
BEAD: Final = 1 << 12  # one of the discs that make up the moving end of a trail
FAINT_GUISE: Final = 1 << 13
MIRRORED_GUISE: Final = 1 << 14
FRAME_GUISE: Final = 1 << 15  # times the frame of its sprite, counted from 1


class Pose(IntEnum):
    MOVING = 0
    LIFTED = 1  # held by the pointer
    CLIPPED = 2  # only the part that is over the board is seen


class Flourish(IntEnum):
    """The kinds of the sprites that are no tokens. A glow lies under tokens, and the rest over."""

    GLOW = -8
    SPARK = -9
    FIRE = -10
    NUMBER = -11  # less the kind of the token that carries it. Its owner is the number


class Mark(IntEnum):
    LAST_MOVE = 0
    SELECTED = 1
    DOT = 2  # a move
    RING = 3  # a capture
    MOVABLE = 4
    CURSOR = 5
    HINT = 6  # in the order that they are clicked


class Place(IntEnum):
    """A scene has one headline: a TURN, a RESULT or a FAULT."""

    TURN = 0
    RESULT = 1
    FAULT = 2
    DETAIL = 3  # beside the headline; at most one
    VALUE = 4
    BUTTON = 5  # `Console.choose` counts these from 0
    SAID = 6  # by the game, oldest first
    ASKED = 7  # the last of those, if the buttons answer it


class Message(IntEnum):
    """What a label says. runtime_player.messages has the words, and the meaning of the values."""

    TO_MOVE = 0
    MOVES_AGAIN = 1
    YOUR_TURN = 2
    BOT_TURN = 3
    PLAYING = 4
    PAUSED = 5
    READY = 6
    PRESS_TO_PLAY = 7
    HAND_OVER = 8
    WON = 9
    LOST = 10
    DREW = 11
    REASON = 12
    STOPPED = 13
    CULPRIT = 14
    VALUE = 15
    CHOICE = 16
    DECLINE = 17
    CANCEL = 18
    PLAY = 19
    PAUSE = 20
    REVEAL = 21
    OUT = 22
    MISSES = 23
    CULPRITS = 24
    SEEKING_HINT = 25
    HINT = 26
    WINNING_HINT = 27
    IDLE_HINT = 28
    TIED = 29
    PRESS_OWN_KEYS = 30
    SAID = 40


class Sheet:
    """The rows of one layer. It notices whether rewriting them changed anything."""

    def __init__(self, layer: SceneLayer, capacity: int) -> None:
        self.width = ROW_WIDTHS[layer]
        self.room = capacity * self.width
        self.numbers = ints(self.room)
        self.length = 0
        self.old_length = 0
        self.changed = False

    def begin(self) -> None:
        self.old_length = self.length
        self.length = 0

    def put(self, number: int) -> None:
        if self.length < self.room:
            if self.length >= self.old_length or self.numbers[self.length] != number:
                self.numbers[self.length] = number
                self.changed = True
            self.length += 1

    def end(self) -> None:
        if self.length != self.old_length:
            self.changed = True

    def empty(self) -> None:
        self.length = 0
        self.old_length = 0


class Scene:
    def __init__(
        self, cells: int, spots: int, sprites: int, labels: int, runs: int, played: int
    ) -> None:
        self.tokens = Sheet(SceneLayer.TOKENS, spots)
        self.sprites = Sheet(SceneLayer.SPRITES, sprites)
        self.marks = Sheet(SceneLayer.MARKS, 2 * cells + 64)
        self.labels = Sheet(SceneLayer.LABELS, labels)
        self.piles = Sheet(SceneLayer.PILES, runs)
        self.numbers = Sheet(SceneLayer.NUMBERS, cells)
        self.played = Sheet(SceneLayer.PLAYED, played)
        self.sounds = Sheet(SceneLayer.SOUNDS, MOST_SOUNDS)
        self.music = Sheet(SceneLayer.MUSIC, 1)
        self.is_calm = False  # the player has asked for reduced motion
        self.free = Sheet(SceneLayer.FREE, 0)  # until it is given room
        self.camera = Sheet(SceneLayer.CAMERA, 1)
        self.table = Sheet(SceneLayer.TABLE, 0)  # until it is given room
        self.kinds = ints(spots)
        self.owners = ints(spots)
        self.guises = ints(spots)
        self.row_starts = ints(spots)
        for spot in range(spots):
            self.kinds[spot] = NOTHING
            self.owners[spot] = NOBODY

    def sheet(self, layer: int) -> Sheet:
        if layer == SceneLayer.TOKENS:
            return self.tokens
        if layer == SceneLayer.SPRITES:
            return self.sprites
        if layer == SceneLayer.MARKS:
            return self.marks
        if layer == SceneLayer.LABELS:
            return self.labels
        if layer == SceneLayer.PILES:
            return self.piles
        if layer == SceneLayer.NUMBERS:
            return self.numbers
        if layer == SceneLayer.SOUNDS:
            return self.sounds
        if layer == SceneLayer.MUSIC:
            return self.music
        if layer == SceneLayer.FREE:
            return self.free
        if layer == SceneLayer.CAMERA:
            return self.camera
        if layer == SceneLayer.TABLE:
            return self.table
        return self.played

    def changes(self) -> int:
        layers = 0
        for layer in range(len(SceneLayer)):
            if self.sheet(layer).changed:
                layers |= 1 << layer
        return layers

    def seen(self) -> None:
        for layer in range(len(SceneLayer)):
            sheet = self.sheet(layer)
            sheet.changed = False
        self.tokens.empty()
        self.played.empty()
        self.sounds.empty()

    def rest(self, spot: int, kind: int, owner: int) -> None:
        if self.kinds[spot] == kind and self.owners[spot] == owner:
            return
        self.kinds[spot] = kind
        self.owners[spot] = owner
        self._write_token(spot)

    def dress(self, spot: int, guise: int) -> None:
        if self.guises[spot] != guise:
            self.guises[spot] = guise
            self._write_token(spot)

    def _write_token(self, spot: int) -> None:
        tokens = self.tokens
        at = self.row_starts[spot]
        if at < tokens.length and tokens.numbers[at] == spot:
            tokens.numbers[at + 1] = self.kinds[spot]
            tokens.numbers[at + 2] = self.owners[spot]
            tokens.numbers[at + 3] = self.guises[spot]
        else:
            self.row_starts[spot] = tokens.length
            tokens.put(spot)
            tokens.put(self.kinds[spot])
            tokens.put(self.owners[spot])
            tokens.put(self.guises[spot])

    def sprite(
        self, kind: int, owner: int, x: int, y: int, scale: int, opacity: int, pose: Pose
    ) -> None:
        self.sprite_in(0, kind, owner, x, y, scale, opacity, pose)

    def sprite_in(
        self, guise: int, kind: int, owner: int, x: int, y: int, scale: int, opacity: int, pose: int
    ) -> None:
        self.sprites.put(kind)
        self.sprites.put(owner)
        self.sprites.put(x)
        self.sprites.put(y)
        self.sprites.put(scale)
        self.sprites.put(opacity)
        self.sprites.put(pose)
        self.sprites.put(guise)

    def mark(self, cell: int, mark: Mark) -> None:
        self.marks.put(cell)
        self.marks.put(mark)

    def label(self, place: Place, message: Message, first: int, second: int) -> None:
        self.labels.put(place)
        self.labels.put(message)
        self.labels.put(first)
        self.labels.put(second)
        for _ in range(4):
            self.labels.put(0)
