"""What the yard's crew left behind: gardens, stalls and cabins."""

from functools import cache

import numpy as np

from ..paint.fields import Colour, Image, mix, ramp, rgb, smooth
from ..paint.shapes import outline, overlap, stripes, union
from ..paint.surface import Surface
from . import parts
from .palette import ENAMEL, INK, LIGHT_STEEL, ORANGE, TEAL, WARM_LAMP, YELLOW

GOLDEN_ANGLE = 2.39996  # radians; turning by it spreads points evenly over a disc
STONE = rgb(0xBDB7A8)
LEAVES = (rgb(0x2B5340), rgb(0x8DB562))
BLOSSOM = (rgb(0x7E4A70), rgb(0xF0C2C4))


def _bed(columns: int, rows: int, seed: int) -> Surface:
    s = parts.footing(columns, rows, seed)
    top, face = parts.block(s, (0.02, 0.02, columns - 0.02, rows - 0.01), 0.28, STONE, 0.2, 0.12)
    s.solid(top + 0.1, rgb(0x35503A), 0.16, 0.01, gloss=0)
    s.stencil(overlap(face, outline(s.y - rows + 0.16, 0.06)), TEAL * 0.75)
    return s


def _foliage(
    s: Surface, x: float, y: float, radius: float, level: float, shades: tuple[Colour, Colour]
) -> None:
    """One clump: a ragged dome, dappled so that it reads as leaves."""
    leaves = s.noise(0.13, 6 + round(x * 7 + y * 13) % 3, 0.5)
    clump = s.disc(x, y, radius) + 0.028 * leaves
    sunlit = ramp((x - s.x + y - s.y) / radius, -1.5, 1.3)
    dapple = 0.68 * sunlit + 0.34 * smooth(-leaves, -0.2, 0.7)
    s.solid(clump, mix(*shades, dapple), level, 0.02, gloss=0)


@cache
def planter(columns: int) -> Image:
    s = _bed(columns, 1, 500 + columns)
    for x in np.linspace(0.38, columns - 0.38, 2 * columns):
        _foliage(s, x, 0.35 + 0.03 * np.sin(x * 9), 0.26, 0.26, LEAVES)
    flowers = overlap((2.2 - s.noise(0.14, 5, 0.4)) * 0.03, s.box(0.2, 0.15, columns - 0.2, 0.55))
    s.paint(flowers, BLOSSOM[1] if columns > 1 else YELLOW)
    return s.render(wear=0.3)


@cache
def tree(cells: int, in_blossom: bool) -> Image:
    s = _bed(cells, cells, 510 + cells)
    x, y, shades = cells / 2, cells / 2 - 0.16, BLOSSOM if in_blossom else LEAVES
    boughs = 2 * cells**2
    for bough in range(boughs):
        turn = bough * GOLDEN_ANGLE
        height = bough / boughs
        reach = (cells * 0.44 - 0.27) * np.sqrt(1 - height)
        radius = (0.15 + cells * 0.075) * (1 + 0.22 * np.sin(bough * 5))
        lit = (shades[0], mix(*shades, np.array(0.6 + 0.4 * height)))
        _foliage(
            s, x + reach * np.cos(turn), y + reach * np.sin(turn), radius, 0.3 + height / 5, lit
        )
    return s.render(wear=0.2)


@cache
def leaves() -> Image:
    s = Surface(1, 1, 515)
    chance = np.random.RandomState(515)
    for _ in range(9):
        (x, y), (dx, dy) = chance.uniform(0.18, 0.82, 2), chance.uniform(-0.05, 0.05, 2)
        colour = mix(rgb(0x4E6238), rgb(0x6E5C38), np.array(chance.uniform()))
        s.solid(s.line([(x, y), (x + dx, y + dy)], 0.06), colour, 0.02, gloss=0)
    return s.render(wear=0)


@cache
def stall() -> Image:
    s = parts.footing(2, 1, 520)
    parts.block(s, (0.04, 0.1, 1.96, 0.99), 0.16, rgb(0xA07A55), 0.1)
    for index, colour in enumerate((ORANGE, LEAVES[1], YELLOW, BLOSSOM[1])):
        left = 0.22 + index * 0.44
        s.solid(s.dots((left, left + 0.12, left + 0.24), (0.66, 0.75), 0.055), colour, 0.16, 0.05)
    s.spill(ramp(s.y, 0.95, 0.6) * 0.15, WARM_LAMP)
    scallops = np.hypot(stripes(s.x, 0.25, 0, 0.125), s.y - 0.5) - 0.125
    awning = overlap(union(s.box(0, 0.02, 2, 0.5), scallops), abs(s.x - 1) - 0.98)
    s.solid(awning, ENAMEL, 0.24, 0.04, gloss=0)
    s.paint(overlap(awning, stripes(s.x, 0.5, 0.25, 0.125)), rgb(0xB5524A))
    s.scale(1 - 0.2 * ramp(s.y, 0.36, 0.42) * ramp(awning, 0.01, 0))
    return s.render()


@cache
def cabin() -> Image:
    s = parts.footing(3, 2, 530)
    top, face = parts.block(s, (0.02, 0.02, 2.98, 1.99), 0.46, ENAMEL * 0.95, 0.3, 0.22)
    s.stencil(outline(top + 0.14, 0.08), ORANGE)
    panel = s.box(0.35, 0.32, 1.85, 1.24, 0.03)
    s.solid(panel - 0.04, LIGHT_STEEL, 0.36)
    cells = overlap(panel, stripes(s.x, 0.25, 0.22, 0.475), stripes(s.y, 0.31, 0.28, 0.47))
    s.paint(cells, mix(rgb(0x4C74A8), rgb(0x243A66), ramp(s.x + s.y, 0.7, 2.8)))
    parts.fan(s, 2.35, 0.78, 0.3, 0.33)
    windows = overlap(face + 0.11, stripes(s.x, 0.6, 0.4, 0.6), abs(s.x - 1.5) - 1.15)
    s.paint(windows - 0.03, INK)
    s.glow(windows, WARM_LAMP * 0.6)
    return s.render()
