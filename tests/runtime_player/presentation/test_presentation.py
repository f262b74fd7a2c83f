import io
import subprocess
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

import resources
from generators.art import make_art
from model.files import load_game
from model.text import read_game
from runtime_player.art import Fill, Stamps
from runtime_player.colours import contrast
from runtime_player.hosts.gif import Gif
from runtime_player.presentation.contrast import ink_of
from runtime_player.presentation.presenting import presented
from runtime_player.presentation.recordings import LONGEST_STILL
from runtime_player.presentation.wishes import Presentation, Wishes
from runtime_player.screens.store import Store
from tests.runtime_player.playing import click, session_of
from tests.xvfb import required_program

SIGNS, STARK = Presentation(signs=True), Presentation(contrast=True)


def art_of(name):
    path = resources.examples()[name]
    return make_art(load_game(path).game, path.parent)


def shapes(figure):
    return [layer.shape for layer in figure.layers]


@pytest.mark.parametrize("name", resources.examples())
def test_in_high_contrast_every_ground_is_far_from_the_outlines(name):
    art = art_of(name)
    grounds = [one for one in presented(art, STARK).board.drawings if type(one) in (Fill, Stamps)]
    for one in grounds:
        is_icon = isinstance(one, Fill) and one.is_icon
        assert contrast(one.colour, ink_of(art.board)) >= 7 or is_icon
        assert (one.colour == ink_of(art.board)) == is_icon


def test_tokens_that_differ_only_in_hue_get_different_signs():
    art = art_of("four_in_a_row")
    assert shapes(art.figures[0][0]) == shapes(art.figures[0][1])
    signed = presented(art, replace(SIGNS, contrast=True))
    assert shapes(signed.figures[0][0]) != shapes(signed.figures[0][1])
    assert shapes(signed.badges[1])[-1] == shapes(signed.figures[0][1])[-1]


@pytest.mark.parametrize("name", ["chess", "gems"])
def test_what_shape_or_lightness_tells_apart_gets_no_sign(name):
    art = art_of(name)
    assert presented(art, SIGNS).figures == art.figures


def test_playing_cards_and_painted_cells_get_the_sign_of_their_colour():
    text = """format 1
board square(3, 1):
    paint a1, colour "#d03030"
    paint c1, colour "#309030"
table Cards:
    column ink, sort colour
    face, colour_from ink:
        print text, text "{name}"
    card Red("#d03030")
    card Green("#309030")
    card Blue("#3030d0")
"""
    art = make_art(read_game(text).game, None)
    signed = presented(art, SIGNS)
    signs = [shapes(face.marks[-1].figure) for face in signed.cards]
    assert all(one != other for one, other in combinations(signs, 2))
    added = signed.board.drawings[len(art.board.drawings) :]
    assert [one.runs[0][:2] for one in added[1::2]] == [(0.5, 0.5), (2.5, 0.5)]
    assert added[1].polygon != added[3].polygon


def test_with_reduced_motion_a_token_is_at_once_where_it_goes():
    def places(is_calm):
        session = session_of(resources.examples()["breakthrough"].read_text())
        session.keep_calm(is_calm)
        click(session, "a2 a3")
        seen = set()
        while session.display.sprites:
            seen |= {(sprite.x, sprite.y) for sprite in session.display.sprites}
            session.advance(30)
        return seen

    assert places(True) == {(0.5, 2.5)}
    assert len(places(False)) > 3


def test_wishes_are_kept_and_a_damaged_file_is_set_aside(tmp_path):
    Wishes(Store(tmp_path)).switch("signs", True)
    assert Wishes(Store(tmp_path)).presentation == SIGNS
    (tmp_path / "presentation.json").write_text("[")
    assert Wishes(Store(tmp_path)).presentation == Presentation()
    assert (tmp_path / "presentation.old.json").exists()


def test_contrast_follows_the_desktop_until_it_is_set_against_it(tmp_path, monkeypatch):
    required_program("gsettings")
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "GNOME")
    monkeypatch.setenv("GSETTINGS_BACKEND", "keyfile")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    wishes = Wishes(Store(tmp_path))

    def desktop_has(value):
        key = ["org.gnome.desktop.a11y.interface", "high-contrast"]
        subprocess.run(["gsettings", "set", *key, value], check=True)
        wishes.ask_system()
        return wishes.presentation.contrast

    assert desktop_has("true")
    wishes.switch("contrast", False)
    assert not desktop_has("true")
    wishes.switch("contrast", True)
    assert not desktop_has("false")


def test_a_gif_holds_each_change_with_its_time_and_its_own_colours():
    gif, pictures = Gif(), [Image.new("RGB", (40, 30), "navy") for _ in range(4)]
    for picture in pictures[1:]:
        picture.paste("red", (5, 5, 9, 9))
    pictures[3].paste("lime", (30, 20, 34, 24))
    for picture, milliseconds in zip(pictures, (0, 100, 150, 60_000), strict=True):
        gif.add(picture, milliseconds)
    read, frames = Image.open(io.BytesIO(gif.finish())), []
    for frame in range(read.n_frames):
        read.seek(frame)
        frames.append((read.convert("RGB").tobytes(), read.info["duration"]))
    wanted = [(0, 100), (1, LONGEST_STILL), (3, LONGEST_STILL)]
    assert frames == [(pictures[at].tobytes(), length) for at, length in wanted]
    assert read.info["loop"] == 0
