"""The floor materials that give a district its character. Each plate is 2x2 cells."""

from functools import cache

import numpy as np

from ..paint.fields import Colour, Field, Image, mix, ramp, repeat, rgb, smooth
from ..paint.shapes import outline, overlap, stripes, union
from ..paint.surface import Surface
from .deck import blank_plate, rivets
from .palette import CORE_LIGHT, DARK_STEEL, EMBER, INK


@cache
def tread(variant: int) -> Image:
    s = blank_plate(2, 70 + variant, rgb(0x2B323F))
    rising, falling = s.x + s.y, s.x - s.y
    studs = union(
        overlap(stripes(rising, 0.5, 0.07), stripes(falling, 0.5, 0.24)),
        overlap(stripes(falling, 0.5, 0.07, 0.25), stripes(rising, 0.5, 0.24, 0.25)),
    )
    s.emboss(overlap(studs, s.inset(0.08)), 0.007, 0.03, 1.16)
    return s.render()


def courses(s: Surface, length: float, depth: float, spread: float, joint: float) -> None:
    """Cuts the surface into a running bond of slabs, each of its own tone."""
    row = np.floor(s.y / depth)
    along = s.x + row % 2 * length / 2
    column = np.floor(along % s.columns / length)
    tones = np.random.RandomState(s.seed).uniform(1 - spread, 1 + spread, (32, 32))
    s.scale(tones[row.astype(int), column.astype(int)])
    s.emboss(union(stripes(along, length, joint), stripes(s.y, depth, joint)), -0.01, 0.02, 0.84)


@cache
def cast_iron(variant: int) -> Image:
    s = blank_plate(2, 80 + variant, rgb(0x3F3636))
    s.emboss(-s.inset(0.02, 0.26), -0.012, 0.02, 0.8)
    s.emboss(outline(s.inset(0.26, 0.2), 0.035), -0.006, tone=0.92)
    rivets(s, s.dots((0.13, 1.87), (0.7, 1.3), 0.026))
    if variant:
        s.emboss(overlap(s.inset(0.42, 0.16), stripes(s.x - s.y, 0.26, 0.1)), 0.007, 0.04, 1.04)
    return s.render(grime=1.5)


@cache
def paving(variant: int) -> Image:
    s = Surface(2, 2, 90 + variant)
    s.solid(s.everywhere(), rgb(0x434754), 0, gloss=0.1)
    courses(s, 1, 0.5, 0.05, 0.04)
    joints = ramp(repeat(s.y, 0.5), 0.09, 0)
    s.tint(smooth(s.noise(0.8, 5), 0.5, 1.8) * joints * 0.7, rgb(0x3B5540))
    return s.render()


@cache
def boards(variant: int) -> Image:
    s = Surface(2, 2, 100 + variant)
    s.solid(s.everywhere(), rgb((0x57453C, 0x45453E)[variant]), 0, gloss=0.2)
    courses(s, 2, 0.25, 0.07, 0.024)
    s.scale(1 + 0.025 * np.sin(s.y * 30 * np.pi + 1.5 * s.noise(1.5, 5, 0.7)))
    return s.render(grime=0.7)


@cache
def turf(variant: int) -> Image:
    s = Surface(2, 2, 110 + variant)
    patches = smooth(s.noise(0.6, 5), -2, 2)
    s.solid(s.everywhere(), mix(rgb(0x2C4638), rgb(0x38543A), patches), 0, gloss=0)
    s.height += 0.0045 * s.noise(0.09, 6, 0.6)
    s.paint((2.9 - s.noise(0.1, 8, 0.4)) * 0.03, rgb(0xA9B28A), 0.6)
    return s.render(grime=0.5, wear=0)


def _honeycomb(s: Surface) -> Field:
    """Hexagons, stretched a little so that the pattern repeats every two cells."""

    def lattice(x: float, y: float) -> Field:
        across, down = repeat(s.x, 1, x), repeat(s.y, 2, y) * 0.866
        return np.maximum(across, across * 0.5 + down * 0.866) - 0.5

    return union(lattice(0, 0), lattice(0.5, 1))


@cache
def shielding(variant: int) -> Image:
    s = Surface(2, 2, 120)
    s.solid(s.everywhere(), rgb(0x293C47), 0, gloss=0.3)
    cells = _honeycomb(s)
    s.emboss(-cells - 0.024, -0.014, 0.04, 0.86)
    s.scale(1 + 0.09 * ramp(cells, -0.05, -0.4))
    if variant:
        centre = overlap(cells + 0.13, s.disc(0.5, 1, 0.52))
        s.emboss(centre, -0.01, tone=0.88)
        s.emboss(overlap(centre + 0.08, stripes(s.y, 0.11, 0.04, 1)), -0.01, tone=0.75)
    return s.render(grime=0.8)


def _lit_grille(colour: Colour, metal: Colour) -> Image:
    s = Surface(1, 1, 130)
    s.solid(s.everywhere(), INK, 0)
    s.glow(s.everywhere(), colour * (0.8 + 0.12 * s.noise(0.6, 5))[..., None])
    # A fine mesh blends into an even glow, where bright slots would look like shots.
    mesh = union(stripes(s.x + s.y, 1 / 6, 0.085), stripes(s.x - s.y, 1 / 6, 0.085))
    s.solid(mesh, metal, 0.02, 0.025)
    s.solid(-s.inset(0.06, 0.1), metal * 1.15, 0.04)
    return s.render()


@cache
def heat_grille(_variant: int) -> Image:
    return _lit_grille(EMBER * 0.46, rgb(0x4A3C39))


@cache
def coolant_grille(_variant: int) -> Image:
    return _lit_grille(CORE_LIGHT * 0.44, DARK_STEEL * 1.35)
