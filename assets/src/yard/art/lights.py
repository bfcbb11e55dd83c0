"""Pools of light, as faint overlays that blend normally."""

from functools import cache

import numpy as np

from ..paint.fields import Image, downsample, rgb, smooth, to_image
from ..paint.shapes import Plane
from .markings import kaleidoscope


@cache
def wall_pool(colour: int) -> Image:
    """The fan of light in the 3x2 cells south of a wall lamp."""
    plane = Plane(3, 2)
    aside = np.abs(plane.x - 1.5)
    falloff = smooth(np.hypot(aside * 1.2, plane.y - 0.1), 1.9, 0) ** 1.4
    cone = smooth(aside - 0.9 * plane.y, 0.85, 0.05)
    return to_image(rgb(colour), downsample(0.4 * falloff * cone))


@cache
def round_pool(cells: int, colour: int, strength: float) -> Image:
    plane = Plane(cells, cells)
    falloff = smooth(plane.disc(cells / 2, cells / 2, 0), cells / 2, 0)
    return kaleidoscope(to_image(rgb(colour), downsample(strength * falloff)))
