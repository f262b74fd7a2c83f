"""Sprites from Aseprite's JSON and from plain sheets."""

import json
import struct
import zlib

import pytest
from PIL import Image

from generators.art import make_art
from model.importers import read_import
from model.importers.sheets import with_sprite
from model.paths import append_at, set_at
from model.sprites import SpriteState
from model.text import Unreadable, read_game, write_game
from tests.pngs import chunk, png
from tests.sheets import BLUE, CLEAR, GREEN, RED, exported, pixel, sample, sheet, tag


def drawn(file):
    imported = read_import(file)
    assert read_game(write_game(imported.game)).game == imported.game
    with imported.images_in(file.parent):
        return imported.game.sprites[0], make_art(imported.game, file.parent).sprites[0]


def refusal(file):
    with pytest.raises(Unreadable) as raised:
        read_import(file)
    return str(raised.value.mistakes[0].message)


@pytest.mark.parametrize("as_hash", [True, False])
def test_both_forms_give_the_frames_with_their_times(tmp_path, as_hash):
    _, art = drawn(exported(tmp_path, as_hash=as_hash))
    assert [pixel(frame) for frame in art.frames] == [RED, GREEN, BLUE]
    assert [art.frame_at(0, time) for time in (0, 49, 50, 149, 150, 299, 300)] == [
        0,
        0,
        1,
        1,
        2,
        2,
        0,
    ]


@pytest.mark.parametrize(
    ("direction", "more", "frames", "loops"),
    [
        ("forward", {}, "012", True),
        ("reverse", {}, "210", True),
        ("pingpong", {}, "0121", True),
        ("pingpong_reverse", {}, "2101", True),
        ("forward", {"repeat": "2"}, "012012", False),
        ("pingpong", {"repeat": "1"}, "012", False),
        ("pingpong", {"repeat": "2"}, "01210", False),
        ("pingpong_reverse", {"repeat": "3"}, "2101210", False),
    ],
)
def test_a_tag_plays_as_in_aseprite(tmp_path, direction, more, frames, loops):
    _, art = drawn(exported(tmp_path, frameTags=[tag("Run", 0, 2, direction, **more)]))
    assert ("".join(map(str, art.reels[0].frames)), art.reels[0].loops) == (frames, loops)
    assert loops or art.frame_at(0, 10**6) == int(frames[-1])


def test_split_layers_lie_over_each_other_though_empty_cels_are_left_out(tmp_path):
    hat = {"frame": {"x": 19, "y": 3, "w": 2, "h": 2}, "trimmed": True}
    hat["spriteSourceSize"] = {"x": 5, "y": 1, "w": 2, "h": 2}
    samples = [sample(f"hero (2) (Body) {at}.aseprite", at) for at in (0, 1)]
    samples.append(sample("hero (2) (Body (hat)) 1.aseprite", 2, **hat))
    layers = [{"name": "Group"}, {"name": "Body"}, {"name": "Body (hat)", "group": "Group"}]
    sprite, art = drawn(exported(tmp_path, samples, layers=layers))
    assert [layer.name for layer in sprite.layers] == ["Body", "Body (hat)"]
    assert [(pixel(one), pixel(one, 5, 1)) for one in art.frames] == [(RED, RED), (GREEN, BLUE)]


def test_inner_padding_is_no_part_of_a_trimmed_frame(tmp_path):
    kept = {"x": 2, "y": 0, "w": 6, "h": 6}
    _, art = drawn(exported(tmp_path, [sample("hero.aseprite", 1, spriteSourceSize=kept)]))
    assert [pixel(art.frames[0], *at) for at in ((1, 0), (2, 0), (7, 5), (7, 6))] == [
        CLEAR, GREEN, GREEN, CLEAR,
    ]  # fmt: skip


def test_a_sheet_that_is_split_by_tags_numbers_each_from_nought(tmp_path):
    names = ("hero #Run 0.aseprite", "hero #Run 1.aseprite", "hero #Sit.aseprite")
    tags = [tag("Sit", 3, 3), tag("Run", 7, 8, "reverse")]
    sprite, art = drawn(exported(tmp_path, [*map(sample, names, range(3))], frameTags=tags))
    assert [state.name for state in sprite.states] == ["Run", "Sit"]
    assert [reel.frames for reel in art.reels] == [(1, 0), (2,)]


def test_frames_that_share_a_name_all_count(tmp_path):
    file = exported(tmp_path)
    file.write_text(file.read_text().replace("hero 1", "hero 0").replace("hero 2", "hero 0"))
    assert [pixel(frame) for frame in drawn(file)[1].frames] == [RED, GREEN, BLUE]


def test_importing_again_updates_the_sprite_and_keeps_what_was_added(tmp_path):
    game = read_import(exported(tmp_path, frameTags=[tag("Run", 0, 1), tag("Die", 2, 2)])).game
    game = set_at(game, ("sprites", 0, "states", 1, "times"), 1)
    game = append_at(game, ("sprites", 0, "states"), SpriteState(name="Mine", last=3))
    tags = [tag("Hop", 0, 0), tag("Die", 1, 1), tag("Run", 0, 0)]
    again, index = with_sprite(
        game, read_import(exported(tmp_path, inks=[BLUE, RED], frameTags=tags))
    )
    (sprite,) = again.sprites
    assert (index, len(sprite.frames)) == (0, 2) and sprite.image != game.sprites[0].image
    assert [(one.name, one.first, one.last, one.times) for one in sprite.states] == [
        ("Run", 1, 1, 0), ("Die", 2, 2, 1), ("Mine", 1, 2, 0), ("Hop", 1, 1, 0),
    ]  # fmt: skip
    repainted, _ = with_sprite(again, read_import(sheet(tmp_path / "hero.png", RED, RED, RED)))
    assert (
        repainted.sprites[0].frames == sprite.frames and repainted.sprites[0].image != sprite.image
    )


def test_a_plain_sheet_is_cut_where_no_drawing_is_crossed(tmp_path):
    image = Image.new("RGBA", (48, 48))
    for x, y, ink in ((0, 0, RED), (24, 0, GREEN), (0, 24, BLUE)):
        image.paste(ink, (x + 2, y + 2, x + 22, y + 22))
    image.save(tmp_path / "Andrés [v2] 猫.png")
    sprite, art = drawn(tmp_path / "Andrés [v2] 猫.png")
    assert (sprite.name, sprite.width, sprite.height) == ("Andrés [v2] 猫", 24, 24)
    assert [pixel(frame) for frame in art.frames] == [RED, GREEN, BLUE]
    assert len(drawn(sheet(tmp_path / "full.png", RED, BLUE, side=12, inset=0))[1].frames) == 2


def bomb(width, height):
    """A few kilobytes that unpack to 30 MB."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(30_000_000), 1))
    return png(1, 1, "00000000")[:8] + header + pixels + chunk(b"IEND")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: png(24, 8, "ff0000ff")[:-30], "is damaged"),
        (lambda: png(24, 8, "ff0000ff", rows=3), "is damaged"),
        (lambda: b"GIF89a", "is not a PNG file"),
        (lambda: bomb(24, 8), "is damaged"),
        (lambda: bomb(60_000, 60_000), "is 60000 × 60000. A side may have 2048 pixels"),
        (lambda: png(24, 8, "ff0000ff") + bytes(8_000_000), "is over 8 MB"),
        (lambda: png(16, 8, "ff0000ff"), "is 16 × 8, but the JSON is for one of 24 × 8"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(tmp_path, content, cause):
    file = exported(tmp_path)
    (tmp_path / "hero.png").write_bytes(content())
    assert f"“hero.png” {cause}" in refusal(file).replace(",000", "000").replace("2,048", "2048")


@pytest.mark.parametrize(
    ("samples", "meta", "cause"),
    [
        (None, {"image": "C:\\art\\other.png"}, "The sheet “other.png” is missing"),
        ([sample("a", 0), sample("b", 3)], {}, "Frame 2 lies outside the sheet “hero.png”"),
        (None, {"frameTags": [tag("Run", 1, 5)]}, "“Run” plays frames 2 to 6, but the sheet has 3"),
        (
            None,
            {"frameTags": [tag("Run", 0, 1, "up")]},
            'frameTags › 1 › direction” cannot be "up"',
        ),
        ([sample("a", 0, rotated=True)], {}, "Frame 1 lies on its side"),
        (
            [sample("a", 0, frame={"x": 0, "y": 0, "w": 8})],
            {},
            "“frames › 1 › frame › h” is missing",
        ),
        ([sample("a", 0, sourceSize={"w": 9999, "h": 8})], {}, "Frame 1 is too large"),
        (
            [sample(str(n), 0, sourceSize={"w": 2048, "h": 2048}) for n in range(9)],
            {},
            "16 million",
        ),
        ([], {}, "It has no frames"),
    ],
)
def test_json_that_does_not_match_is_refused_with_its_cause(tmp_path, samples, meta, cause):
    assert cause in refusal(exported(tmp_path, samples, **meta))


def test_damaged_json_is_refused_with_its_line(tmp_path):
    file = exported(tmp_path)
    file.write_text(json.dumps(json.loads(file.read_text()), indent=1)[:40])
    assert "“hero.json” is damaged at line 4" in refusal(file)
