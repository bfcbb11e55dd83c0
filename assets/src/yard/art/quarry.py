"""What stands and lies about on the comet that the yard mined for ice."""

from functools import cache

import numpy as np

from ..paint.fields import Field, Image, mix, ramp, rgb, smooth
from ..paint.shapes import coverage, outline, overlap
from ..paint.surface import Surface
from . import parts
from .markings import overlay
from .palette import FROST_LIGHT, LIGHT_STEEL, STEEL

ROCK = rgb(0x7C84B0)


@cache
def crystals() -> Image:
    s = parts.footing(2, 2, 640)
    top, _ = parts.block(s, (0.02, 0.02, 1.98, 1.99), 0.36, ROCK, 0.2, 0.24)
    s.height += 0.012 * s.noise(0.5, 5, 0.7) * coverage(top)
    # Each is its foot, its lean in radians, its length and its width, from the back to the front.
    shards = (
        (0.75, 0.95, -0.55, 0.85, 0.17),
        (1.3, 0.95, 0.5, 0.9, 0.18),
        (1.0, 1.3, 0.04, 1.24, 0.27),
        (0.68, 1.42, -0.85, 0.68, 0.16),
        (1.32, 1.45, 0.8, 0.72, 0.17),
        (1.02, 1.56, -0.1, 0.48, 0.14),
    )
    for index, (x, y, lean, size, width) in enumerate(shards):
        aside = (s.x - x) * np.cos(lean) + (s.y - y) * np.sin(lean)
        along = (s.x - x) * np.sin(lean) - (s.y - y) * np.cos(lean)
        shard = overlap(abs(aside) - width, (along - size + 1.3 * abs(aside)) * 0.6, -along)
        facet = 0.62 + 0.2 * (aside < width * 0.35) + 0.24 * (aside < -width * 0.35)
        colour = mix(rgb(0x4A54A0), rgb(0xA8BCEC), ramp(along, 0, size)) * facet[..., None]
        s.solid(shard, colour, 0.3 + 0.04 * index, 0.02, gloss=0.8)
    s.spill(smooth(s.disc(1, 1.1, 0), 0.9, 0) * 0.22, FROST_LIGHT)
    return s.render(grime=0.4)


@cache
def dish() -> Image:
    s = parts.plinth(3, 3, 650)
    x, y = 1.5, 1.3
    bowl = parts.cylinder(s, x, y, 1.2, 0.2, LIGHT_STEEL, 0.5)
    s.height -= 0.42 * (1 - ramp(bowl, -1.2, -0.07) ** 2)
    panels = np.minimum(s.spokes(x, y, 12, 0.025), outline(bowl + 0.55, 0.025))
    s.emboss(overlap(panels, bowl + 0.07), -0.004, 0.01, 0.8)
    s.solid(overlap(bowl + 0.04, s.spokes(x, y, 3, 0.07, 0.25)), STEEL, 0.52, 0.03)
    feed = parts.cylinder(s, x, y - 0.06, 0.17, 0.1, LIGHT_STEEL, 0.62)
    s.glow(feed + 0.1, FROST_LIGHT * 0.7)
    return s.render(grime=0.6)


@cache
def rime() -> Image:
    s = Surface(1, 1, 660)
    return overlay(rgb(0x7880B0), smooth(s.y + 0.035 * s.noise(0.3, 1, 0.7), 0.2, 0) * 0.4)


@cache
def crater() -> Image:
    """It is shallow and faint, so that it is never taken for a pit."""
    s = Surface(2, 2, 670)
    rim = s.disc(1, 1, 0.55) + 0.025 * s.noise(0.6, 1, 0.7)
    sunward: Field = (s.x - 1) * 0.6 + (s.y - 1) * 0.8
    inside, outside = smooth(abs(rim + 0.1), 0.16, 0), smooth(abs(rim - 0.1), 0.14, 0)
    light: Field = (inside - 0.6 * outside) * sunward
    return overlay(mix(rgb(0x0E0C1C), rgb(0x8880B0), ramp(light, -0.01, 0.01)), abs(light) * 0.6)


@cache
def pebbles() -> Image:
    s = Surface(1, 1, 680)
    for x, y, radius in (
        (0.3, 0.35, 0.09),
        (0.62, 0.6, 0.06),
        (0.42, 0.72, 0.04),
        (0.7, 0.3, 0.035),
    ):
        s.solid(s.disc(x, y, radius) + 0.012 * s.noise(0.2, 1, 0.6), ROCK * 0.56, 0.05, radius)
    return s.render(wear=0)
