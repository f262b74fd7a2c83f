import pytest

from designer_app.widgets.icon_search import MEANINGS, find_icons
from model.icons import icon_codes


@pytest.mark.parametrize(
    ("search", "first"),
    [
        ("mouse", ["rodent"]),
        ("King", ["crown", "chess-king"]),
        ("cats", ["cat"]),
        ("elefant", ["elephant"]),
        ("chess kn", ["chess-knight"]),
    ],
)
def test_what_a_designer_types_finds_what_they_mean(search, first):
    assert find_icons(search)[: len(first)] == first


def test_nonsense_finds_nothing():
    assert find_icons("qqqzzz") == []


def test_every_suggested_icon_is_in_the_font():
    suggested = {*find_icons(""), *" ".join(MEANINGS.values()).split()}
    assert suggested - set(icon_codes()) == set()
