"""What ships is fit to learn from."""

import re
from pathlib import Path

import pytest

import resources
from model.files import load_game
from model.icons import icon_codes
from model.text import read_game, write_game
from model.validation import analyse
from model.validation.checker import checked_library
from model.vocabulary import WORDS

LIBRARIES = {name: load_game(path).game for name, path in resources.libraries().items()}
FILES = [*resources.examples().values(), *resources.libraries().values()]


@pytest.mark.parametrize("path", FILES, ids=lambda p: p.stem)
def test_a_file_is_tidy(path):
    assert write_game(load_game(path).game) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", resources.examples())
def test_an_example_has_instructions_and_no_warning(name):
    game = load_game(resources.examples()[name]).game
    assert game.cover.about
    assert analyse(game).problems == ()


@pytest.mark.parametrize("name", LIBRARIES)
def test_everything_in_a_library_explains_itself(name):
    library = LIBRARIES[name]
    assert [part.name for part in (*library.traits, *library.defines) if not part.about] == []
    assert [trait.name for trait in library.traits if trait.icon not in icon_codes()] == []


def test_a_game_can_use_every_library_at_once():
    names = [part.name for one in LIBRARIES.values() for part in (*one.traits, *one.defines)]
    assert [name for name in names if names.count(name) > 1] == []
    uses = "".join(f"use {name}\n" for name in LIBRARIES)
    words = analyse(read_game(f"format 1\n{uses}").game).words
    assert [word.spelling for word in WORDS if word not in words] == []
    variables = {}
    for library in map(checked_library, LIBRARIES):
        for name, plan in library.variables.items():
            assert variables.setdefault(name, (plan.sort, plan.home)) == (plan.sort, plan.home)


@pytest.mark.parametrize("name", LIBRARIES)
def test_every_trait_is_played_by_a_test(name):
    tests = Path(__file__).parent.glob("test_*_traits.py")
    words = {word for path in tests for word in re.findall(r"\w+", path.read_text("utf-8"))}
    assert [trait.name for trait in LIBRARIES[name].traits if trait.name not in words] == []
