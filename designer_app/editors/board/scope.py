"""What the board editor works on: the game's own set-up, or one level's."""

from collections.abc import Hashable

from designer_app.document import Document
from model.game import Board, Game
from model.levels import at_level, with_level
from model.paths import Path, set_at
from model.topology import board_of


class Scope:
    """A level is shown as a whole game, so that nothing else need know of levels."""

    def __init__(self, document: Document, level: int | None = None) -> None:
        self.document = document
        self.level = level

    @property
    def game(self) -> Game:
        game = self.document.game
        # A level that has been deleted is still painted until its editor closes.
        is_level = self.level is not None and self.level < len(game.levels)
        return at_level(game, self.level or 0) if is_level else game

    @property
    def board(self) -> Board:
        return board_of(self.game) or Board()

    def edit(self, text: str, game: Game, merge: Hashable | None = None) -> None:
        if self.level is not None:
            if game == self.game:
                return
            game = with_level(self.document.game, self.level, game)
        self.document.edit(text, game, merge)

    def set(self, text: str, path: Path, value: object, merge: Hashable | None = None) -> None:
        self.edit(text, set_at(self.game, path, value), merge)
