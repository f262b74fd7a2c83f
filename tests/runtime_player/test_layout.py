import math
import random
from itertools import product

import pytest

from runtime_player.layout import Layout


def area(contour):
    pairs = zip(contour, contour[1:] + contour[:1], strict=True)
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairs) / 2


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_point_belongs_to_the_nearest_centre(shape):
    layout, chance = Layout(5, 4, shape), random.Random(1)
    for _ in range(2000):
        point = chance.uniform(-1, layout.width + 1), chance.uniform(-1, layout.height + 1)
        places = product(range(-5, 10), range(-3, 7))
        (near, cell), (next_, _), *_ = sorted(
            (math.dist(point, layout.centre(c)), c) for c in places
        )
        if next_ - near > 0.02:
            assert layout.cell_at(point) == (
                cell if 0 <= cell[0] < 5 and 0 <= cell[1] < 4 else None
            )


def test_hex_rows_slide_right_and_fill_the_picture():
    layout = Layout(3, 3, "hex")
    centres = [layout.centre(cell) for cell in product(range(3), repeat=2)]
    xs, ys = zip(*((x + a, y + b) for x, y in centres for a, b in layout.corners), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, 4, layout.height))
    assert layout.centre((0, 2))[0] == layout.centre((1, 0))[0]


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_contours_enclose_just_their_cells(shape):
    layout, chance = Layout(7, 7, shape), random.Random(2)
    for _ in range(50):
        cells = {cell for cell in product(range(7), repeat=2) if chance.random() < 0.6}
        assert sum(map(area, layout.contours(cells))) == pytest.approx(len(cells) * layout.pitch)
