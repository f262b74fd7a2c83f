import pytest

from model.text import Unreadable, read_game


def mistakes(text):
    with pytest.raises(Unreadable) as raised:
        read_game(text)
    return [f"{one.line}:{one.column}: {one.message}" for one in raised.value.mistakes]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tokn Cat", "2:1: A line cannot start with “tokn” here. Did you mean “token”?"),
        ("player A, color 3", "2:11: “player” has no setting “color”. Did you mean “colour”?"),
        ("player A, facing up", "2:18: “facing” must be one of: north, east, south, west, "),
        ('player A, colour "red"', '2:18: Write a colour like "#c8551b", with the quotes.'),
        ("board square(8, 500)", "2:17: “rows” can be at most 128."),
        ("board square(8, 8", "2:18: A “)” is missing here."),
        ("board square(1, 1)\nboard square(2, 2)", "3:1: There can be only one “board”."),
        ('game "Open', '2:6: This " is never closed.'),
        ("game “Curly”", '2:6: Write texts between straight double quotes, like "this".'),
        ("variable n = " + "9" * 5000, "2:14: Numbers go from -500000000 to 500000000."),
        ("move M:\n    if yes\n        go(a1)", "3:11: A “:” is missing here."),
        ("move M:\n    go(a1)\n        go(a2)", "4:9: This line is indented, but the one above"),
        ("move M:\n    go(a1)\n  go(a2)", "4:3: This line does not line up"),
        ("move M:\n    go(here +)", "3:14: “)” was not expected here."),
        ("setup:\n    k = ?", "3:9: Say what a symbol stands for"),
        ("variable n = " + "not " * 500 + "yes", "Values are nested more than 60 deep."),
        ("variable n = " + "1 + " * 5000 + "1", "Values are nested more than 60 deep."),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named_with_its_place(text, expected):
    (found,) = mistakes("format 1\n" + text)
    assert expected in found


def test_several_mistakes_are_reported_at_once():
    found = mistakes("format 1\ntoken Cat Dog:\n    move M:\n        go(\nplayr A")
    assert [line.split(":")[0] for line in found] == ["2", "4", "5"]


def test_cards_nested_without_end_are_refused():
    lines = [" " * depth + "if yes:" for depth in range(1, 1500)]
    (found,) = mistakes("\n".join(["format 1", "move M:", *lines]))
    assert "Cards are nested more than 60 deep." in found


@pytest.mark.parametrize(
    ("text", "expected"),
    [("", "no game in this file"), ("token Cat", "starts with"), ("format 2", "newer Meeplesmith")],
)
def test_the_first_line_gives_the_format(text, expected):
    assert expected in mistakes(text)[0]


def test_too_many_cards_are_refused_at_the_first_too_many():
    moves = "".join(f"move M{number}:\n" + "    end_turn()\n" * 1000 for number in range(30))
    assert mistakes(f"format 1\n{moves}") == ["10013:5: A game can have at most 10000 cards."]
