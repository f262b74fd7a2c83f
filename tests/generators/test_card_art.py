import json

import pytest

import runtime_player.art
import runtime_player.packed
from generators.art import make_art
from generators.art.wrapping import LINE_STEP, fitted
from generators.exporters.packing import _cards_source
from generators.exporters.web.pictures import Gallery
from model import limits
from model.assets import asset_problems, assets_of
from model.paths import set_at
from model.text import read_game
from model.validation import analyse
from runtime_player.card_art import CardFigure, CardText
from tests.card_tables import MONSTERS
from tests.pngs import png

GAME = read_game(MONSTERS).game
PICTURED = read_game(
    'format 1\ntable Cards:\n    column art, sort image\n    card Imp("imp.png")\n'
).game


def words(face):
    return [" ".join(mark.lines) for mark in face.marks if isinstance(mark, CardText)]


def test_a_face_shows_its_row_and_an_edit_draws_only_that_row_again():
    imp, troll, wisp = make_art(GAME).cards
    assert (words(imp), imp.marks[1].colour) == (["Costs 1"], "#cc3340")
    assert troll.marks[1] is wisp.marks[1]
    edited = make_art(set_at(GAME, ("tables", 0, "entries", 0, "args", 1, "value"), 8)).cards
    assert words(edited[0]) == ["Costs 8"] and edited[1] is troll


def test_the_usual_face_has_the_name_and_the_cells_in_ink_that_can_be_seen():
    game = set_at(GAME, ("tables", 0, "face", "prints"), ())
    assert words(make_art(game).cards[0]) == ["Imp", "Small.", "1", "cost"]
    tinted = set_at(game, ("tables", 0, "face", "colour_from"), "tribe")
    assert make_art(tinted).cards[1].colour == "#2f6fd0"
    dark = make_art(set_at(GAME, ("tables", 0, "face", "colour"), "#000000")).cards[0]
    assert dark.marks[0].colour == "#ffffff"


@pytest.mark.parametrize("text", ["7", "Draw two cards, then pass.", "W" * 40, "猫" * 40])
def test_text_is_wrapped_to_its_box_and_loses_nothing(text):
    size, lines = fitted(text, 0.8, 0.3, 1, 0.035, is_bold=True)
    assert len(lines) * size * LINE_STEP <= 0.3001
    assert max(map(len, lines)) * size * 0.4 <= 0.8
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_text_that_cannot_fit_shows_that_it_is_cut():
    size, lines = fitted("word " * 200, 0.8, 0.3, 1, 0.035, is_bold=False)
    assert size == 0.035 and lines[-1].endswith("…")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "There is no image “imp.png”"),
        (png(4, 2, "ff0000ff")[:-20], "“imp.png” is damaged"),
        (b"GIF89a", "is not a PNG file"),
        (png(limits.IMAGE_SIDE + 1, 1, "ff0000ff"), "A side may have 2048 pixels"),
    ],
    ids=["missing", "damaged", "other", "large"],
)
def test_a_bad_picture_is_explained_at_its_cell_and_the_card_is_still_drawn(tmp_path, data, cause):
    if data:
        (tmp_path / "imp.png").write_bytes(data)
    (problem,) = asset_problems(PICTURED, tmp_path)
    assert cause in str(problem.message)
    assert problem.path[:6] == ("tables", 0, "entries", 0, "args", 0)
    sign = make_art(PICTURED, tmp_path).cards[0].marks[-1]
    assert isinstance(sign, CardFigure) and sign.figure.inlay is None


def test_faces_and_their_pictures_go_into_the_script_the_page_and_packages(tmp_path):
    (tmp_path / "imp.png").write_bytes(png(4, 2, "ff0000ff"))
    art, gallery = make_art(PICTURED, tmp_path), Gallery()
    names = vars(runtime_player.art) | vars(runtime_player.packed)
    exec("\n".join(_cards_source(art, {})), names)
    assert names["GAME_CARDS"] == art.cards
    page = json.loads(json.dumps(gallery.art(art)))
    inlay = page["cardMarks"][page["cards"][0]["marks"][-1]]["figure"]["inlay"]
    assert gallery.shared()["images"][inlay["image"]] and inlay["height"] == 0.5
    assert assets_of(PICTURED) == ["imp.png"]


def test_a_print_of_an_unknown_column_is_a_warning():
    game = read_game(MONSTERS.replace("{cost}", "{cots}")).game
    (problem,) = analyse(game).problems
    assert not problem.is_error and "Did you mean “cost”?" in str(problem.hint)
