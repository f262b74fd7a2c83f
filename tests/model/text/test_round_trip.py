from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import resources
from model.cards import Blank, Call, Card, Name, Number
from model.game import Cover, Game, Paragraph, Rule, Token
from model.text import read_game, write_game
from tests.random_games import random_game

FILES = [
    *resources.examples().values(),
    *resources.libraries().values(),
    *Path(__file__).parents[2].glob("games/*.game"),
]
CHECKERS = resources.examples()["checkers"].read_text(encoding="utf-8")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_tidy_file_is_written_as_it_was_read(path):
    text = path.read_text(encoding="utf-8")
    assert write_game(read_game(text).game) == text


@pytest.mark.parametrize("source", [*FILES, *range(10)], ids=lambda one: getattr(one, "stem", one))
def test_a_comment_on_any_line_is_kept(source):
    tidy = write_game(random_game(source)) if isinstance(source, int) else source.read_text("utf-8")
    lines = [line.split("  #")[0] for line in tidy.splitlines()]
    code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    text = "".join(f"# above {n}\n{line}  # beside {n}\n" for n, line in enumerate(code)) + "# end"
    written = write_game(read_game(text).game)
    comments = [
        [line.partition("#")[2] for line in t.splitlines() if "#" in line] for t in (text, written)
    ]
    assert comments[0] == comments[1]


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace("    ", "  "),
        lambda text: text.replace("\n", "  \t\n"),
        lambda text: "\n\n" + text.rstrip(),
        lambda text: text.replace("\ntoken", "\nToken").replace("format 1", "Format  1"),
    ],
)
def test_files_as_people_save_them_read_alike(as_saved):
    assert read_game(as_saved(CHECKERS)).game == read_game(CHECKERS).game


def test_the_smallest_game_has_defaults_for_the_rest():
    game = read_game("format 1\nboard square(3, 3)\ntoken Mark").game
    assert [player.name for player in game.players] == ["White", "Black"]
    assert (game.cover.title, game.tokens[0].look.shape) == ("Untitled", "disc")


def test_a_one_line_block_is_tidied():
    game = read_game('format 1\nending "No move":\n  if not can_move(current): lose(current)').game
    assert write_game(game).endswith(
        "ending `No move`:\n    if not can_move(current):\n        lose(current)\n"
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_game_of_random_words_reads_back(seed):
    game = random_game(seed)
    assert read_game(write_game(game)).game == game


texts = st.text(st.characters(codec="utf-8"), max_size=8) | st.sampled_from(["if", "a b", "#", "`"])
words = st.sampled_from(["+", "-", "*", "of", "not", "and", "or", "==", "..", "|", "[]", "f", "in"])
values = st.recursive(
    st.builds(Name, name=texts)
    | st.builds(Number, value=st.integers(-99, 99))
    | st.builds(Blank, sort=st.sampled_from(["", "cell"])),
    lambda inner: st.builds(Call, word=words, args=st.lists(inner, max_size=3).map(tuple)),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(texts, values, st.booleans())
def test_a_half_finished_game_with_any_names_reads_back(text, value, off):
    cards = tuple(Card(word=word, args=(value,), off=off) for word in ("require", "if", "go", "="))
    game = Game(
        cover=Cover(title=text, about=(Paragraph(text=text),)),
        tokens=(Token(name=text, owner=text, rules=(Rule(name=text, when=value, cards=cards),)),),
    )
    assert read_game(write_game(game)).game == game
