"""What ships is fit to learn from."""

import re
from pathlib import Path

import pytest

import resources
from model.files import load_game
from model.icons import icon_codes
from model.text import write_game
from model.validation import analyse

LIBRARY = resources.libraries()["board_games"]


@pytest.mark.parametrize("path", [*resources.examples().values(), LIBRARY], ids=lambda p: p.stem)
def test_a_file_is_tidy(path):
    assert write_game(load_game(path).game) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", resources.examples())
def test_an_example_has_instructions_and_no_warning(name):
    game = load_game(resources.examples()[name]).game
    assert game.cover.about
    assert analyse(game).problems == ()


def test_everything_in_the_library_explains_itself():
    library = load_game(LIBRARY).game
    assert [part.name for part in (*library.traits, *library.defines) if not part.about] == []
    assert [trait.name for trait in library.traits if trait.icon not in icon_codes()] == []


def test_every_trait_is_played_by_a_test():
    tests = Path(__file__).parent.glob("test_*_traits.py")
    words = {word for path in tests for word in re.findall(r"\w+", path.read_text("utf-8"))}
    assert [trait.name for trait in load_game(LIBRARY).game.traits if trait.name not in words] == []
