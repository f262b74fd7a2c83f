import json
import re
import shutil
import stat
import struct
import unicodedata
import zipfile

import pytest

import resources
from model import limits
from model.assets import asset_problems
from model.files import find_game, load_game
from model.packages.archive import read_package, write_package
from model.packages.installing import add
from model.packages.manifest import BadPackage
from model.packages.packing import pack
from model.packages.store import installed
from model.text import Unreadable
from tests.model.packages.making import by_hand, entries_of, game_of, packed, store_content, zipped
from tests.pngs import PICTURED, add_pictures, chunk, png

KING = "Andrés 猫.png"
TEXT = PICTURED.replace("king.png", KING)


@pytest.fixture
def art(tmp_path):
    folder = add_pictures(tmp_path / "art")
    (folder / "king.png").rename(folder / KING)
    return folder


@pytest.fixture
def pictured(tmp_path, art):
    return packed(tmp_path / "out", TEXT, art)


@pytest.mark.parametrize("name", resources.examples())
def test_an_example_comes_out_of_its_package_as_it_went_in(name, tmp_path):
    path = resources.examples()[name]
    opened = find_game(str(packed(tmp_path, path.read_text(), path.parent)))
    assert load_game(opened).game == load_game(path).game


def test_the_bytes_do_not_depend_on_the_folder_the_dates_or_a_pictures_notes(tmp_path, art):
    other = shutil.copytree(art, tmp_path / "other", copy_function=shutil.copy)
    noted = png(200, 200, "c02080ff", extra=chunk(b"tEXt", b"Author\0Me at home"))
    (other / KING).write_bytes(noted)
    (other / "diary.txt").write_text("not the game's")
    one, two = (write_package(pack(game_of(TEXT), folder)) for folder in (art, other))
    assert one == two


def test_pictures_travel_with_the_game(pictured):
    file = find_game(str(pictured))
    assert asset_problems(load_game(file).game, file.parent) == ()


def test_a_game_with_an_error_is_not_packed(art):
    with pytest.raises(BadPackage, match="three numbers"):
        pack(game_of(TEXT + 'package, version "2"\n'), art)
    with pytest.raises(BadPackage, match="no image"):
        pack(game_of(TEXT), None)


def _renamed(rename):
    return lambda entries: {rename(name): data for name, data in entries.items()}


def _manifest(change):
    return lambda entries: entries | {"manifest.json": change(entries["manifest.json"])}


def _says(**fields):
    return _manifest(lambda data: json.dumps(json.loads(data) | fields))


REZIPPED = {
    "the folder itself": _renamed(lambda name: f"My game/{name}"),
    "backslashes": _renamed(lambda name: f"My game/{name}".replace("/", "\\")),
    "a dot": _renamed(lambda name: f"./{name}"),
    "capitals": _renamed(str.upper),
    "a Mac's accents": _renamed(lambda name: unicodedata.normalize("NFD", name)),
    "litter": lambda entries: {
        "art/": b"",
        ".DS_Store": b"x",
        "__MACOSX/._manifest.json": b"x",
        "run.py": b"raise SystemExit",
        **entries,
    },
    "Notepad": _manifest(lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")),
}


@pytest.mark.parametrize("how", REZIPPED)
def test_a_package_that_was_zipped_again_is_the_same_package(pictured, tmp_path, how):
    again = zipped(tmp_path / "again.zip", REZIPPED[how](entries_of(pictured)))
    assert read_package(again) == read_package(pictured)


def test_an_unpacked_package_is_the_same_package(pictured, tmp_path):
    shutil.unpack_archive(pictured, tmp_path / "unpacked", "zip")
    assert read_package(tmp_path / "unpacked") == read_package(pictured)


def _with(name):
    return lambda entries: entries | {name: b"x"}


def _listing(name):
    def change(entries):
        manifest = json.loads(entries["manifest.json"])
        manifest["checksums"][name] = "0" * 64
        return entries | {"manifest.json": json.dumps(manifest)}

    return change


def _link(entries):
    link = zipfile.ZipInfo("art/link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entries | {link: b"../.."}


REFUSED = {
    "a changed file": (lambda e: e | {"game.game": e["game.game"] + b"#"}, "checksum of “game"),
    "a lost file": (lambda e: {n: d for n, d in e.items() if n != KING}, "not in the package"),
    "no manifest": (lambda e: {"game.game": b""}, "no manifest.json"),
    "a zip of a package": (lambda e: {"a.gamepack": b""}, "holds “a.gamepack”"),
    "up": (_with("../out.txt"), "leaves the package’s folder"),
    "up by backslash": (_with("art\\..\\..\\out.txt"), "leaves the package’s folder"),
    "from the root": (_with("/out.txt"), "leaves the package’s folder"),
    "on a drive": (_with("C:out.txt"), "leaves the package’s folder"),
    "up in the manifest": (_listing("../out.txt"), "leaves the package’s folder"),
    "a device": (_listing("nul.png"), "Not every system"),
    "a file as a folder": (_listing("game.game/x"), "twice"),
    "a link": (_link, "is a link"),
    "twice": (_with("GAME.game"), "twice"),
    "a newer format": (_manifest(lambda _: '{"format": 2}'), "needs a newer Meeplesmith"),
    "half a manifest": (_manifest(lambda data: data[:40]), "manifest is damaged"),
    "a path for a name": (_says(name="../x"), "“name” cannot be"),
    "no version": (_says(version="soon"), "“version” cannot be “soon”"),
    "no range": (_says(dependencies={"dice": "new"}), "dependencies › dice"),
    "the wrong kind": (_says(kind="library"), "disagree"),
    "missing": (_says(dependencies={"dice": "^2"}), "needs dice \\^2, which is missing"),
    "itself": (_says(dependencies={"pictured": "*"}), "circular: pictured → pictured"),
}


def assert_refused(path, cause):
    before = store_content()
    with pytest.raises(BadPackage, match=cause):
        add([path])
    assert store_content() == before
    with pytest.raises(Unreadable) as caught:
        find_game(str(path))
    assert re.search(cause, str(caught.value.mistakes[0].message))


@pytest.mark.parametrize("how", REFUSED)
def test_a_bad_package_is_refused_with_the_cause(pictured, tmp_path, how):
    change, cause = REFUSED[how]
    assert_refused(zipped(tmp_path / "bad.gamepack", change(entries_of(pictured))), cause)
    assert not list(tmp_path.parent.rglob("out.txt"))


def test_a_package_cut_off_anywhere_is_refused(pictured):
    whole = pictured.read_bytes()
    for length in (*range(2, len(whole), 97), len(whole) - 1):
        pictured.write_bytes(whole[:length])
        assert_refused(pictured, "truncated")


def test_a_changed_byte_is_refused_or_changes_nothing(pictured):
    whole, sound = pictured.read_bytes(), read_package(pictured)
    refused = 0
    for at in (*range(0, len(whole) - 300, 13), *range(len(whole) - 300, len(whole))):
        pictured.write_bytes(whole[:at] + bytes([whole[at] ^ 0xA5]) + whole[at + 1 :])
        try:
            assert read_package(pictured) == sound
        except BadPackage:
            refused += 1
    assert refused > 200


def test_a_package_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    path = by_hand(tmp_path, TEXT, "big", "game", files={"big.wav": bytes(3_000_000)})
    monkeypatch.setattr(limits, "PACKAGE_BYTES", 1_000_000)
    assert_refused(zipped(path, entries_of(path)), "more than the 1 MB")
    understated = path.read_bytes().replace(struct.pack("<I", 3_000_000), struct.pack("<I", 30))
    path.write_bytes(understated)
    assert_refused(path, "its size is wrong")


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("../king.png", "must be in the game’s folder"),
        ("{art}/art/table.png", "must be in the game’s folder"),
        ("package:pictured/art/table.png", "not among its dependencies"),
    ],
)
def test_a_package_reads_no_file_outside_itself(pictured, tmp_path, art, image, cause):
    add([pictured])
    text = PICTURED.replace("king.png", image.format(art=art)).replace(", background", " #")
    assert_refused(by_hand(tmp_path, text, "nosy", "game"), cause)
    assert [one.name for one in installed()] == ["pictured"]


def test_an_unpacked_package_follows_no_link(pictured, tmp_path, art):
    shutil.unpack_archive(pictured, tmp_path / "unpacked", "zip")
    (tmp_path / "unpacked" / KING).unlink()
    (tmp_path / "unpacked" / KING).symlink_to(art / KING)
    assert_refused(tmp_path / "unpacked", "is a link")
