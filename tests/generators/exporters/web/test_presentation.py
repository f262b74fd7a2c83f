from io import BytesIO

from PIL import Image, ImageChops, ImageStat

import resources
from tests.generators.exporters.web.browsing import digest_in, point, press

FOUR = resources.examples()["four_in_a_row"].read_text("utf-8")


def look(page):
    ground = page.evaluate("document.documentElement.style.getPropertyValue('--ground')")
    return ground, page.locator("canvas.board").evaluate("(canvas) => canvas.toDataURL()")


def test_switches_redraw_the_game_are_remembered_and_follow_the_system(open_page):
    page = open_page(FOUR)
    page.mouse.click(*point(page, "d1", FOUR))
    page.wait_for_timeout(400)
    digest, usual = digest_in(page), look(page)

    page.emulate_media(contrast="more")
    page.locator("body.stark").wait_for()
    stark = look(page)
    assert stark[0] == "#000000" and stark[1] != usual[1]

    press(page, "More")
    page.get_by_role("switch", name="Signs on colours").check()
    assert look(page)[1] not in (usual[1], stark[1])
    page.get_by_role("switch", name="High contrast").uncheck()
    press(page, "Close")
    page.locator("dialog").wait_for(state="detached")
    assert digest_in(page) == digest

    page.reload()
    press(page, "More")
    assert page.get_by_role("switch", name="Signs on colours").is_checked()
    assert look(page)[0] == usual[0]


def test_a_recording_is_a_gif_of_the_board(open_page):
    page = open_page(FOUR)
    press(page, "More", "Record a GIF")
    page.mouse.click(*point(page, "d1", FOUR))
    page.wait_for_timeout(500)
    shot = Image.open(BytesIO(page.locator(".table").screenshot())).convert("RGB")
    with page.expect_download() as download:
        press(page, "More", "Stop recording, and save")
    with Image.open(download.value.path()) as gif:
        before = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        after = gif.convert("RGB")
    shot = shot.resize(after.size)
    gaps = [max(ImageStat.Stat(ImageChops.difference(one, shot)).mean) for one in (after, before)]
    assert gaps[0] < 6 and gaps[0] < gaps[1]
