"""The standard deck: small plates, large plates and grating."""

from functools import cache

import numpy as np

from ..paint.fields import Colour, Field, Image, ramp, rgb, smooth
from ..paint.shapes import outline, overlap, stripes
from ..paint.surface import Surface
from .palette import COOL_LAMP, RUST, YELLOW

DECK = rgb(0x353F51)
COMMON_PLATES = 12
SMALL_PLATES = 16
LARGE_PLATES = 8


def blank_plate(cells: int, seed: int, colour: Colour) -> Surface:
    """A stained, scratched plate with half a seam round it."""
    s = Surface(cells, cells, seed)
    chance = np.random.RandomState(seed)
    s.solid(
        s.everywhere(), colour * chance.uniform(1 - 0.03 * cells, 1 + 0.03 * cells), 0, gloss=0.25
    )
    interior = smooth(s.inset(0), 0, -0.3)
    s.tint(smooth(s.noise(1.2, 4), 0.7, 2.4) * interior * 0.16, RUST * 0.6)
    s.scale(1 + 0.03 * (cells - 1) * (interior - 0.7))
    for _ in range(2 * cells * cells):
        x, y = chance.uniform(0.2, cells - 0.2, 2)
        dx, dy = chance.uniform(-0.2, 0.2, 2)
        s.paint(s.line([(x, y), (x + dx, y + dy)], 0.012), colour * 1.5, chance.uniform(0.1, 0.3))
    s.emboss(-s.inset(0.004) - 0.014, -0.006 * cells, 0.02, 0.96 - 0.07 * cells)
    return s


def seam(s: Surface, edge: Field) -> None:
    s.emboss(outline(edge, 0.03), -0.007, 0.015, 0.88)


def rivets(s: Surface, heads: Field) -> None:
    s.emboss(heads - 0.014, -0.005, 0.01, 0.86)
    s.emboss(heads, 0.014, 0.025, 1.32)


@cache
def small_plate(index: int) -> Image:
    s = blank_plate(1, 10 + index, DECK)
    if index in (4, 5):
        rivets(s, s.dots((0.14, 0.86), (0.14,) if index == 4 else (0.86,), 0.022))
    elif index in (6, 7):
        seam(s, (s.x if index == 6 else s.y) - 0.5)
    elif index == 8:
        s.emboss(s.box(0.2, 0.28, 0.8, 0.72, 0.08), -0.008, tone=0.95)
    elif index == 9:
        s.emboss(
            overlap(s.box(0.2, 0.62, 0.6, 0.82), stripes(s.x, 0.1, 0.04, 0.05)), -0.01, tone=0.8
        )
    elif index == 10:
        seam(s, s.box(0.45, -1, 2, 0.6, 0.15))
    elif index >= COMMON_PLATES:
        _feature(s, index - COMMON_PLATES)
    return s.render()


def _feature(s: Surface, index: int) -> None:
    if index == 0:
        s.emboss(s.inset(0.14, 0.05), 0.01, tone=1.06)
        s.emboss(overlap(s.inset(0.23), stripes(s.y, 0.1, 0.04)), -0.008, tone=0.8)
    elif index == 1:
        s.emboss(outline(s.disc(0.5, 0.5, 0.33), 0.05), -0.02, tone=0.7)
        s.emboss(s.disc(0.5, 0.5, 0.24), 0.01, tone=1.08)
        s.emboss(s.box(0.38, 0.46, 0.62, 0.54, 0.02), -0.02, tone=0.6)
    elif index == 2:
        patch = s.box(0.18, 0.24, 0.8, 0.74, 0.03)
        s.emboss(patch, 0.016)
        s.stencil(patch, RUST, 0.22)
        rivets(s, s.dots((0.26, 0.49, 0.72), (0.32, 0.66), 0.018))
    else:
        s.emboss(s.box(0.2, 0.36, 0.8, 0.64, 0.07), -0.02, tone=0.65)
        s.glow(overlap(s.box(0.3, 0.46, 0.7, 0.54), stripes(s.x, 0.14, 0.1, 0.5)), COOL_LAMP * 0.36)


@cache
def large_plate(index: int) -> Image:
    s = blank_plate(2, 40 + index, DECK)
    s.emboss(s.inset(0.015, 0.09), 0.012, 0.04, 1.04)
    rivets(s, s.dots((0.18, 1.82), (0.18, 1.82), 0.032))
    if index == 1:
        s.emboss(s.inset(0.3, 0.22), -0.01, 0.03, 0.95)
    elif index == 2:
        step = s.y - 0.75 - 0.5 * ramp(s.x, 0.75, 1.25)
        seam(s, step)
        s.emboss(step, 0, tone=1.05)
    elif index == 3:
        seam(s, s.x - 1.35)
        rivets(s, s.dots((1.22,), (0.4, 0.7, 1.0, 1.3, 1.6), 0.018))
    elif index == 4:
        slots = overlap(s.box(0.35, 1.4, 1.65, 1.68), stripes(s.x + s.y, 0.18, 0.07))
        s.emboss(slots, -0.007, tone=0.86)
    elif index == 5:
        hatch = s.box(0.9, 0.35, 1.65, 1.2, 0.1)
        seam(s, hatch)
        s.emboss(hatch, 0, tone=0.93)
        s.stencil(s.box(1.05, 0.98, 1.5, 1.05), YELLOW, 0.22)
    elif index == 6:
        s.emboss(overlap(s.inset(0.3), stripes(s.y, 0.35, 0.12, 0.475)), 0.008, 0.03, 1.03)
    return s.render()


@cache
def grating() -> Image:
    """It is solid, and paler than the deck, so that nobody takes it for a hole."""
    s = Surface(1, 1, 60)
    s.solid(s.everywhere(), DECK * 1.28, 0.02, gloss=0.3)
    slots = overlap(stripes(s.x, 0.25, 0.16, 0.125), stripes(s.y, 0.125, 0.05, 0.0625))
    s.emboss(overlap(slots, s.inset(0.05)), -0.005, 0.015, 0.8)
    s.emboss(-s.inset(0.02), -0.008, 0.02, 0.8)
    return s.render()
