"""A moving point against a box with rounded corners.

That is every test of two hulls: one shrinks to a point, and the other grows by as much.
"""

from typing import Final

from generators.compiler.engine.choices import Choices
from generators.compiler.engine.free.asking import Asking
from generators.compiler.engine.free.givens import (
    HULL_HEIGHTS,
    HULL_RADII,
    HULL_WIDTHS,
    ROUND,
)
from generators.compiler.engine.free.measures import (
    NORMAL,
    along,
    length_of,
    other_side,
    scaled,
    square_root,
)

INSIDE: Final = -1
MISSED: Final = 1 << 29


class Sweeps(Asking):
    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        # The box, which lies round 0, 0.
        self.wide = 0
        self.high = 0
        self.radius = 0
        # Which way its surface faces where it was met.
        self.normal_x = 0
        self.normal_y = 0
        self.margin = 0  # from there to the end of that side, or below 0 on a corner

    def pair_hulls(self, kind: int, other: int, skin: int) -> None:
        self.wide = HULL_WIDTHS[kind] + HULL_WIDTHS[other] + skin
        self.high = HULL_HEIGHTS[kind] + HULL_HEIGHTS[other] + skin
        if ROUND:
            radius = HULL_RADII[kind] + HULL_RADII[other]
            self.radius = radius + skin if radius else 0

    def sweep(self, x: int, y: int, right: int, up: int, span: int) -> int:
        """When a point that moves so far in `span` enters the box. Its edge is outside it."""
        wide = self.wide
        high = self.high
        if min(x, x + right) >= wide or max(x, x + right) <= -wide:
            return MISSED
        if min(y, y + up) >= high or max(y, y + up) <= -high:
            return MISSED
        # It is worked out for motion up and to the right, so mirrored motion rounds alike.
        way_x = -1 if right < 0 or (right == 0 and x > 0) else 1
        way_y = -1 if up < 0 or (up == 0 and y > 0) else 1
        time = self.sweep_forward(x * way_x, y * way_y, abs(right), abs(up), span)
        self.normal_x *= way_x
        self.normal_y *= way_y
        return time

    def sweep_forward(self, x: int, y: int, right: int, up: int, span: int) -> int:
        wide = self.wide
        high = self.high
        enters_x = scaled(-wide - x, span, right) if x <= -wide else INSIDE
        enters_y = scaled(-high - y, span, up) if y <= -high else INSIDE
        time = max(enters_x, enters_y)
        if time != INSIDE:
            if x + right > wide and scaled(wide - x, span, right) < time:
                return MISSED
            if y + up > high and scaled(high - y, span, up) < time:
                return MISSED
            is_upright = enters_x > enters_y
            x = -wide if is_upright else x + scaled(right, time, span)
            y = y + scaled(up, time, span) if is_upright else -high
            self.normal_x = -NORMAL if is_upright else 0
            self.normal_y = 0 if is_upright else -NORMAL
            self.margin = max(0, high - abs(y) if is_upright else wide - abs(x))
        if ROUND and self.radius and abs(x) > wide - self.radius and abs(y) > high - self.radius:
            x += wide - self.radius if x < 0 else self.radius - wide
            y += high - self.radius if y < 0 else self.radius - high
            return self.sweep_corner(x, y, right, up, span, time)
        return time

    def sweep_corner(self, x: int, y: int, right: int, up: int, span: int, time: int) -> int:
        """At that time the point lies in a corner's square, so far from its circle's middle."""
        radius = self.radius
        longer = max(right, up)
        if longer == 0:
            return INSIDE if length_of(x, y) < radius else MISSED
        run = scaled(right, NORMAL, longer)
        rise = scaled(up, NORMAL, longer)
        length = square_root(run * run + rise * rise)
        aside = abs(scaled(x, rise, length) - scaled(y, run, length))
        if aside >= radius:
            return MISSED
        ahead = -scaled(x, run, length) - scaled(y, rise, length)
        half = other_side(radius, aside)
        if time == INSIDE and abs(ahead) < half:
            return INSIDE
        distance = max(0, ahead - half)
        whole = scaled(longer, length, NORMAL)
        if ahead <= 0 or distance > whole:
            return MISSED
        time = max(time, 0) + scaled(distance, span, whole)
        self.face(x + scaled(distance, run, length), y + scaled(distance, rise, length))
        self.margin = -1
        return time if time <= span else MISSED

    def face(self, x: int, y: int) -> None:
        longer = max(abs(x), abs(y), 1)
        x = scaled(x, NORMAL, longer)
        y = scaled(y, NORMAL, longer)
        length = max(square_root(x * x + y * y), 1)
        self.normal_x = scaled(x, NORMAL, length)
        self.normal_y = scaled(y, NORMAL, length)

    def depth_of(self, x: int, y: int) -> int:
        """How far a point in the box is from the nearest way out, which becomes the normal."""
        across = self.wide - abs(x)
        upward = self.high - abs(y)
        if ROUND and across < self.radius and upward < self.radius:
            right = self.radius - across if x > 0 else across - self.radius
            up = self.radius - upward if y > 0 else upward - self.radius
            self.face(right, up)
            self.margin = -1
            return self.radius - along(right, up, self.normal_x, self.normal_y)
        is_upright = across < upward
        self.normal_x = (NORMAL if x > 0 else -NORMAL) if is_upright else 0
        self.normal_y = 0 if is_upright else (NORMAL if y >= 0 else -NORMAL)
        self.margin = max(across, upward)
        return min(across, upward)
