from random import Random

import pytest

import resources
from model.assets import asset_problems
from model.edits import rename
from model.files import find_game, load_game
from model.packages.installing import add_game, remove, switch_mod
from model.packages.manifest import BadPackage
from model.packages.opening import mods_on, overrides, with_mods
from model.packages.starting import new_mod
from model.paths import remove_at, set_at
from model.text import Unreadable, read_game, write_game, write_rules
from model.text.mod_lines import inherited_part
from model.validation import analyse
from tests.model.packages.making import game_of
from tests.pngs import PICTURED, add_pictures

CHESS = load_game(resources.examples()["chess"]).game
TIDY = """# A mod.
format 1
package sharp_chess, author "Me"
extends chess  # the usual one

amend game "Sharp chess"

# They count for more.
amend token Pawn, worth_to_bots 2:
    look star

amend token King:
    move Leap:
        go(here + 2 * forward)

token Wall, neutral

# Play on.
drop ending `Third repetition`  # for ever
"""


def mod(name, lines, of="chess"):
    return f"format 1\npackage {name}\nextends {of}\n{lines}\n"


def token(game, name):
    return next(one for one in game.tokens if one.name == name)


def install(*texts):
    for text in texts:
        add_game(game_of(text), None)


def test_a_mod_is_its_game_with_parts_changed_by_name():
    game = game_of(TIDY)
    pawn = token(game, "Pawn")
    assert (pawn.worth_to_bots, pawn.look.shape) == (2, "star")
    assert pawn.moves == token(CHESS, "Pawn").moves
    assert [one.name for one in game.tokens] == [*(one.name for one in CHESS.tokens), "Wall"]
    assert game.endings == CHESS.endings[:-1]
    assert (game.cover.title, game.cover.about) == ("Sharp chess", CHESS.cover.about)
    assert analyse(game).errors == ()


def test_a_tidy_mod_is_written_as_it_was_read_and_its_rules_need_no_game():
    assert write_game(game_of(TIDY)) == TIDY
    rules = game_of(write_rules(game_of(TIDY)))
    assert (rules.base, rules.tokens) == (None, game_of(TIDY).tokens)


@pytest.mark.parametrize("name", resources.examples())
def test_whatever_a_mod_is_edited_into_it_is_read_back_as(name):
    random, start = Random(name), new_mod(name)
    others = [load_game(path).game for path in resources.examples().values()]
    fields = [one for one in type(start).model_fields if one not in ("base", "package")]
    for _ in range(6):
        game = start
        for field in random.sample(fields, 8):
            own, other = getattr(game, field), getattr(random.choice(others), field)
            if isinstance(own, tuple) and random.random() < 0.6:
                mixed = [*own, *other[:2]]
                other = tuple(random.sample(mixed, random.randint(bool(mixed), len(mixed))))
            game = set_at(game, (field,), other)
        assert game_of(write_game(game)) == game


def test_an_edit_is_written_as_little_as_it_is():
    game = remove_at(new_mod("chess"), ("tokens", 0, "moves", 0))
    game = set_at(game, ("board", "dark"), "#101010")
    assert write_game(game).split("\n\n")[1:] == [
        'amend board square(8, 8), dark "#101010"',
        f"amend token Pawn:\n    drop move `{CHESS.tokens[0].moves[0].name}`\n",
    ]
    renamed = rename(new_mod("chess"), ("tokens", 4), "Empress")
    assert game_of(write_game(renamed)) == renamed


@pytest.mark.parametrize(
    ("lines", "place", "said"),
    [
        ("drop token Qeen", (4, 1), "There is no “token Qeen” to change. Did you mean “Queen”?"),
        ("amend token Pawn:\n    drop move Fly", (5, 5), "There is no “move Fly” to change."),
        ("drop Queen", (4, 6), "Say what sort of part it is"),
        ("drop token", (4, 1), "Write it like this: drop token Name"),
        ("amend ending Checkmate", (4, 1), "cannot be amended"),
        ("drop token Pawn\namend token Pawn", (5, 1), "“token Pawn” is changed twice."),
        ("drop player White\ndrop player Black", (5, 1), "at least one player"),
        ("amend token Pawn, wroth 2", (4, 19), "has no setting “wroth”"),
        ("extends hex", (4, 1), "only one “extends”"),
    ],
)
def test_a_mistake_in_a_mod_is_placed_and_explained(lines, place, said):
    with pytest.raises(Unreadable) as caught:
        read_game(mod("m", lines))
    (mistake,) = caught.value.mistakes
    assert (mistake.line, mistake.column) == place
    assert said in str(mistake.message)


def test_a_mod_of_a_game_that_is_not_there_says_so():
    with pytest.raises(Unreadable) as caught:
        read_game(mod("m", "", "ches"))
    assert str(caught.value.mistakes[0].message).endswith("not installed. Did you mean “chess”?")


def test_a_problem_has_the_mods_line_or_names_the_part_that_it_inherits():
    lines = (
        "drop token Bishop\namend token Pawn:\n    rule Grow when turn_starts:\n        become(X)"
    )
    reading = read_game(mod("m", lines))
    found = {
        (reading.place(one.path), inherited_part(reading, one.path))
        for one in analyse(reading.game).errors
    }
    assert found >= {((7, 16), None), ((3, 1), "setup"), ((3, 1), "define bishops_on_dark")}
    assert any(place == (5, 7) and part for place, part in found)


def test_mods_combine_and_the_later_one_wins():
    install(
        mod("stars", "amend token Pawn:\n    look star"),
        mod("dear", "amend token Pawn, worth_to_bots 7"),
        mod("rings", "amend token Pawn:\n    look ring"),
    )
    for name in ("rings", "dear", "stars"):
        switch_mod(name, True)
    game = with_mods(CHESS, mods_on("chess"))
    assert (token(game, "Pawn").look.shape, token(game, "Pawn").worth_to_bots) == ("star", 7)
    assert game.cover.title == "Chess + rings + dear + stars"
    assert [*map(str, overrides(mods_on("chess")))] == [
        "“stars” overrides “rings” in: token Pawn, look."
    ]
    assert load_game(find_game("chess+rings+dear+stars")).game.tokens == game.tokens


def test_a_mod_that_does_not_fit_those_that_are_on_stays_off():
    install(
        mod("fresh", "drop variable passed_over\nvariable passed_over = nowhere\ntoken Wall"),
        mod("walls", "variable bricks = 0\nzone Moat = a4"),
        mod("moat", "variable Moat = 0"),
    )
    switch_mod("fresh", True), switch_mod("walls", True)
    with pytest.raises(BadPackage, match=r"do not work together: fresh, walls, moat.*“Moat”"):
        switch_mod("moat", True)
    assert mods_on("chess") == ["fresh", "walls"]


def test_a_mod_of_an_example_is_installed_and_finds_the_examples_pictures():
    install(mod("hard_raid", "token Moon, neutral", "star_raid"))
    file = find_game("hard_raid")
    game = load_game(file).game
    assert game.sprites and asset_problems(game, file.parent) == ()


def test_a_mod_finds_its_own_pictures_and_its_games(tmp_path):
    art = add_pictures(tmp_path / "art")
    add_game(game_of(PICTURED), art)
    (art / "king.png").rename(art / "queen.png")
    add_game(
        game_of(mod("queens", 'token Queen:\n    look none, image "queen.png"', "pictured")), art
    )
    install(mod("more", "token Pawn", "queens"))
    for name in ("queens", "pictured+queens", "more"):
        file = find_game(name)
        game = load_game(file).game
        assert token(game, "Queen").look.image and asset_problems(game, file.parent) == ()
    with pytest.raises(BadPackage, match="needed by queens"):
        remove(["pictured"])


def test_a_game_is_not_replaced_by_a_version_that_its_mod_cannot_take():
    text = resources.examples()["hex"].read_text() + 'package web, version "{}"\n'
    install(text.replace("{}", "1.0.0"), mod("odd", "token Odd", "web"))
    with pytest.raises(BadPackage, match=r"odd 1.0.0 needs web \^1.0.0"):
        install(text.replace("{}", "2.0.0"))
