"""Where the floor ends: the shadow beside a wall, and the deck's cut edge beside open space."""

from functools import cache

import numpy as np

from .. import blob
from ..paint.fields import Field, Image, downsample, ramp, repeat, rgb, smooth, to_image
from ..paint.shapes import Plane, coverage, length, outline, overlap, stripes, union
from ..paint.surface import Surface
from .palette import COOL_LAMP, DARK_STEEL, STEEL, WARM_LAMP, YELLOW

SHADOW = rgb(0x05070F)
KERB = 0.13  # how far the deck's edge beam reaches into the gap


def neighbours(plane: Plane, mask: int, drop: float = 0) -> Field:
    """The cells of another kind, stretched `drop` to the south.

    A side neighbour runs on past the cell, because the mask does not say where it ends.
    """
    shape = -plane.everywhere()
    for dx, dy in blob.strangers(mask):
        left, right = (dx, dx + 1) if dx else (-2, 3)
        top, bottom = (dy, dy + 1 + drop) if dy else (-2, 3)
        across = np.maximum(np.maximum(left - plane.x, plane.x - right), 0)
        down = np.maximum(np.maximum(top - plane.y, plane.y - bottom), 0)
        shape = union(shape, length(across, down))
    return shape


@cache
def shadow(mask: int) -> Image:
    plane = Plane(1, 1)
    contact = smooth(neighbours(plane, mask), 0.3, -0.08)
    cast: Field = np.zeros(plane.size, np.float32)
    strangers = blob.strangers(mask)
    below_wall, beside_wall = smooth(plane.y, 0.62, 0.14), smooth(plane.x, 0.62, 0.14)
    if (0, -1) in strangers:
        cast = np.maximum(cast, below_wall)
    if (-1, 0) in strangers:
        cast = np.maximum(cast, beside_wall)
    if (-1, -1) in strangers:
        cast = np.maximum(cast, below_wall * beside_wall)
    # A shadow that ends at the next cell fades out here, so that it leaves no hard edge.
    if (1, -1) in strangers:
        cast = np.maximum(cast, below_wall * smooth(plane.x, 0.75, 1))
    if (-1, 1) in strangers:
        cast = np.maximum(cast, beside_wall * smooth(plane.y, 0.75, 1))
    darkness = 0.42 * contact + 0.46 * cast - 0.2 * contact * cast
    return to_image(SHADOW, downsample(darkness))


@cache
def gap(mask: int) -> Image:
    s = Surface(1, 1, 210)
    deck = neighbours(s, mask)
    if not mask & blob.N:
        _underside(s)
    s.solid(neighbours(s, mask, 0.17) - KERB, DARK_STEEL * 1.15, 0.17, 0.02, gloss=0)
    beam = deck - KERB
    s.solid(beam, STEEL * 1.08, 0.2, 0.035, gloss=0.7)
    dashes = overlap(outline(deck - 0.06, 0.07), stripes(s.x + s.y, 0.5, 0.25))
    s.stencil(dashes, YELLOW * 0.85, 0.75)
    s.paint(deck - 0.016, DARK_STEEL * 0.6)
    field = 0.3 * coverage(outline(beam - 0.035, 0.022)) + 0.1 * smooth(beam, 0.36, 0) ** 2
    s.emission += (field * coverage(-beam))[..., None] * COOL_LAMP * rgb(0xB0E0FF)
    return s.render()


@cache
def pit(mask: int) -> Image:
    """A bare drop. A gap, which stops shots as well, has the blue line of a force field."""
    s = Surface(1, 1, 210)
    deck = neighbours(s, mask)
    # The girders would fill a pit that is one cell high, and make it look like a grating.
    is_slot = not mask & (blob.N | blob.S)
    s.alpha += 0.9 if is_slot else 0.5 * smooth(deck, 0.6, 0.1)
    if not mask & blob.N and not is_slot:
        _underside(s)
    s.solid(neighbours(s, mask, 0.17) - KERB, DARK_STEEL * 1.15, 0.17, 0.02, gloss=0)
    s.solid(deck - KERB, DARK_STEEL * 1.2, 0.2, 0.03, gloss=0.7)
    s.paint(overlap(deck - KERB + 0.015, stripes(s.x + s.y, 0.5, 0.25)), YELLOW * 0.82, 0.9)
    s.paint(deck - 0.016, STEEL)
    return s.render(grime=0.5, wear=0.3)


def _underside(s: Surface) -> None:
    s.solid(s.y - 0.6, DARK_STEEL * 1.25, 0.05, gloss=0)
    s.emboss(overlap(stripes(s.x, 0.5, 0.3, 0.25), abs(s.y - 0.45) - 0.07), -0.02, tone=0.7)
    braces = outline(s.y - 0.86 + 0.56 * repeat(s.x, 1, 0.5), 0.06)
    s.solid(union(braces, outline(s.y - 0.87, 0.06)), STEEL * 0.62, 0.04, 0.025)
    s.solid(overlap(stripes(s.x, 1, 0.12), s.y - 0.92), STEEL * 0.7, 0.08, 0.025)
    s.scale(1.05 - 0.5 * ramp(s.y, 0.3, 0.95))
    s.glow(s.box(0.46, 0.43, 0.54, 0.47), WARM_LAMP * 0.55)
