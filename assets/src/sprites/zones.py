"""Discs on the deck, whose edge is where the harm ends. Hostile ones are toothed and outlined."""

import numpy as np

from .kit.noise import turbulence
from .kit.pen import Pen, pairs
from .kit.raster import Image, bell, grid, layer, outlined, ramp, rgb, shrink, smoothstep, stack
from .kit.sheet import Sheet, still
from .shots import COOL, FIERY, HOSTILE_OUTLINE

SIZE = (168, 168)
RADIUS = 80  # The game scales them by this figure.


def sheets() -> list[Sheet]:
    marks = {"hostile": _toothed(), "friendly": _dashed()}
    beds = {"hostile": stack(_embers(), _toothed()), "friendly": _pool()}
    return [
        Sheet(name, {side: still(shrink(frame)) for side, frame in frames.items()})
        for name, frames in (("landing", marks), ("flame_bed", beds))
    ]


def _toothed() -> Image:
    pen = Pen(SIZE)
    pen.arc(RADIUS - 1.75, 3.5)
    for degrees in range(0, 360, 30):
        with pen.placed(degrees):
            pen.polygon(pairs(RADIUS - 2, -5.5, RADIUS - 12, 0, RADIUS - 2, 5.5))
    return outlined(layer(pen.mask(), rgb(0xFF6A24)), 5, HOSTILE_OUTLINE)


def _dashed() -> Image:
    pen = Pen(SIZE)
    for degrees in range(0, 360, 20):
        pen.arc(RADIUS - 1.25, 2.5, degrees, degrees + 13)
    return layer(0.85 * pen.mask(), rgb(0x58C8FF))


def _embers() -> Image:
    x, y = grid(SIZE)
    radius = np.hypot(x, y)
    cracks = bell(turbulence(x / 17, y / 13, 51, octaves=2), 0.09)
    inside = radius < RADIUS
    glow = 0.22 + 0.3 * smoothstep(50, RADIUS, radius)
    return stack(
        layer(0.5 * inside, HOSTILE_OUTLINE),
        layer(inside * np.maximum(0.7 * cracks, glow), ramp(0.12 + 0.3 * cracks, FIERY)),
    )


def _pool() -> Image:
    x, y = grid(SIZE)
    radius = np.hypot(x, y)
    ripples = 0.08 * turbulence(x / 20, y / 14, 52, octaves=2)
    glow = (0.16 + ripples + 0.5 * bell(radius - RADIUS, 7)) * (radius < RADIUS)
    return layer(glow, ramp(0.7 * glow, COOL))
