import pytest
from PySide6.QtGui import QColor, QImage

from model.wording import Explained
from tests.designer_app.driver import example
from tests.pngs import png

IMAGE = ("tokens", 0, "look", "image")


def picture(path, colour="red", size=(8, 8)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    path.parent.mkdir(exist_ok=True)
    assert image.save(str(path))
    return path


@pytest.fixture
def document(qtbot):
    return example("cat_and_mouse")


def test_a_large_photograph_becomes_a_small_png(document, tmp_path):
    name = document.adopt_image(picture(tmp_path / "My Cat.jpg", size=(4000, 2000)))
    assert name.startswith("my_cat") and name.endswith(".png")
    assert QImage(str(document.folder / name)).size().toTuple() == (1024, 512)


def test_two_pictures_of_one_name_are_both_kept(document, tmp_path):
    names = [
        document.adopt_image(picture(tmp_path / "a.png", ink)) for ink in ("red", "blue", "red")
    ]
    assert names[0] == names[2] != names[1]


def test_a_file_that_is_no_picture_is_refused_by_name(document, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture.")
    with pytest.raises(Explained, match=r"notes\.png"):
        document.adopt_image(tmp_path / "notes.png")


def test_a_damaged_or_vast_picture_is_refused_with_its_cause(document, tmp_path):
    for content, cause in (
        (png(64, 64, "ff0000ff")[:-40], "is damaged"),
        (png(30_000, 30_000, "ff0000ff", rows=1), "may have 64 million pixels"),
    ):
        (tmp_path / "bad.png").write_bytes(content)
        with pytest.raises(Explained, match=cause):
            document.adopt_image(tmp_path / "bad.png")


def test_images_follow_the_game_to_each_folder_even_through_undo(document, tmp_path):
    for ink in ("red", "blue"):
        document.set("Look", IMAGE, document.adopt_image(picture(tmp_path / "a.png", ink)))
    for folder in (tmp_path / "one", tmp_path / "two"):
        folder.mkdir()
        document.save(folder / "mine.game")
        assert (len(list(folder.glob("*.png"))), document.problems) == (1, ())
    document.undo()
    assert (document.folder, document.problems) == (tmp_path / "two", ())


def test_saving_never_replaces_another_games_picture(document, tmp_path):
    picture(document.folder / "king.png")
    theirs = picture(tmp_path / "king.png", "blue").read_bytes()
    document.set("Look", IMAGE, "king.png")
    with pytest.raises(OSError, match="different file"):
        document.save(tmp_path / "mine.game")
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [theirs]
