"""The table in a page, under a real pointer, finger and keys."""

from playwright.sync_api import expect

from tests.generators.exporters.web.browsing import PHONE, swipe
from tests.runtime_player.playing import cartridge_of
from tests.runtime_player.tabling import SHEDDING, cards_in, edge_of, laid

ALONE = SHEDDING.replace('player Bob, colour "#c8551b"\n', "").replace("of Bob", "of Ann")


def test_cards_are_played_by_a_drag_a_tap_and_the_keyboard(open_page):
    page, table = open_page(ALONE, **PHONE), cartridge_of(ALONE).art.table
    piles, game = page.locator("#piles"), laid(ALONE)

    def place(row):
        page.get_by_role("button", name="Draw").wait_for()
        frame = table.fitted(*page.locator(".felt").bounding_box().values())
        game.lay_table(table, frame.plan)
        return frame.pixels(*edge_of(row()))

    x, y = place(lambda: cards_in(game, "Hand", 0)[0])
    swipe(page, (x, y), (x + 20, y - 40), (x + 60, y - 110))
    expect(piles).to_contain_text("Discard: Sun")
    page.touchscreen.tap(*place(lambda: cards_in(game, "Deck")[-1]))
    expect(piles).to_contain_text("Deck: 5 × face down")
    page.get_by_role("button", name="Draw").wait_for()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(piles).to_contain_text("Discard: 2 × Sun")
