import pytest

from designer_app.document import Document
from designer_app.editors.token import TokenEditor
from model.text import read_game
from tests.designer_app.driver import show


@pytest.fixture
def token(qtbot):
    """Opens a token that has these lines."""

    def opened(*lines, above="", board="square(8, 8)", head=""):
        body = "".join(f"    {line}\n" for line in lines)
        piece = f"token Piece{head}{':' * bool(lines)}\n{body}"
        game = read_game(f"format 1\nuse board_games\nboard {board}\n{above}\n{piece}").game
        return show(qtbot, TokenEditor(Document(game), ("tokens", len(game.tokens) - 1)))

    return opened
