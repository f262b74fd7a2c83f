from tests.generators.exporters.web.browsing import to_the_board
from tests.scrolling import LAMP_COLOUR, LANE, RUNNER_COLOUR, WALL_COLOUR

# At points in cells from the canvas's top left, where it is so many cells wide.
COLOURS = """([cells, points]) => {
  const canvas = document.querySelector(".board"), side = canvas.width / cells;
  const bytes = ([x, y]) => canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data;
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  return points.map((point) => `#${[...bytes(point)].slice(0, 3).map(hex).join("")}`);
}"""
QUIET = """const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (sort) {
  return get.call(this, sort, { willReadFrequently: true });
};"""


def test_the_page_scrolls_after_a_free_token_to_the_end_of_the_level(open_page):
    page = open_page(LANE, is_frozen=True, before=QUIET)
    to_the_board(page)
    seen = page.evaluate(COLOURS, [8, [(1.5, 1.2), (1.5, 2.8), (6.5, 0.5), (4.5, 3.5)]])
    assert seen == [RUNNER_COLOUR, RUNNER_COLOUR, LAMP_COLOUR, WALL_COLOUR]
    page.keyboard.down("ArrowRight")
    for _ in range(7):
        page.clock.fast_forward(900)
    seen = page.evaluate(COLOURS, [8, [(1.5, 2), (7.5, 2), (6.5, 0.5), (4.5, 3.5)]])
    assert seen == ["#f0f0e0", RUNNER_COLOUR, LAMP_COLOUR, WALL_COLOUR]
