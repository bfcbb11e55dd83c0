"""Paint, stains and litter on the floor. All are transparent overlays."""

from functools import cache

import numpy as np

from .. import blob
from ..paint.fields import TILE, Colour, Field, Image, downsample, mix, ramp, rgb, smooth, to_image
from ..paint.shapes import Point, coverage, outline, overlap, stripes, union
from ..paint.surface import MARGIN, Surface
from .palette import COOL_LAMP, DARK_STEEL, ENAMEL, INK, ORANGE, RUST, STEEL, WARM_LAMP, YELLOW

# Stencil numerals as strokes through a box of 1x2 cells.
NUMERALS: dict[int, list[Point]] = {
    0: [(0.3, 0.3), (0.7, 0.3), (0.8, 0.4), (0.8, 1.6), (0.7, 1.7)]
    + [(0.3, 1.7), (0.2, 1.6), (0.2, 0.4), (0.3, 0.3)],
    1: [(0.25, 0.55), (0.55, 0.3), (0.55, 1.7)],
    2: [(0.2, 0.45), (0.35, 0.3), (0.65, 0.3), (0.8, 0.45), (0.8, 0.85), (0.2, 1.3)]
    + [(0.2, 1.7), (0.8, 1.7)],
    7: [(0.2, 0.3), (0.8, 0.3), (0.8, 0.6), (0.42, 1.7)],
}


def overlay(colour: Colour, alpha: Field) -> Image:
    crop = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
    colour = np.broadcast_to(colour, (*alpha.shape, 3))
    return to_image(downsample(colour[crop]), downsample(alpha[crop]))


def _worn(s: Surface, shape: Field, colour: Colour, opacity: float) -> Image:
    chips = ramp(s.noise(0.22, 1), 2.0, 0.9) * (0.88 + 0.08 * s.noise(0.8, 2))
    return overlay(colour, coverage(shape) * chips * opacity)


def kaleidoscope(image: Image) -> Image:
    """Mirrors one eighth of a square picture into the rest, so that the sheet stores only that."""
    index = np.arange(len(image))
    folded = np.minimum(index, index[::-1])
    return np.asarray(image[np.minimum.outer(folded, folded), np.maximum.outer(folded, folded)])


@cache
def numeral(digit: int) -> Image:
    s = Surface(1, 2, 700 + digit)
    return _worn(s, overlap(s.line(NUMERALS[digit], 0.22), -outline(s.y - 1, 0.07)), ENAMEL, 0.36)


@cache
def landing_pad() -> Image:
    s = Surface(5, 5, 710)
    ring = overlap(outline(s.disc(2.5, 2.5, 2.25), 0.2), -s.spokes(2.5, 2.5, 4, 0.5, 0.5))
    inner = overlap(outline(s.disc(2.5, 2.5, 1.9), 0.05), s.spokes(2.5, 2.5, 24, 0.3))
    arrows = overlap(outline(s.y + abs(s.x - 2.5) - 1.55, 0.24), abs(s.x - 2.5) - 0.42)
    corners = overlap(outline(s.inset(0.14), 0.1), s.spokes(2.5, 2.5, 4, 0.8, 0.5))
    colour = mix(ENAMEL, YELLOW, coverage(union(ring, corners) - 0.05))
    return kaleidoscope(_worn(s, union(ring, inner, arrows, corners), colour, 0.55))


@cache
def pitch() -> Image:
    """Chalk lines on mown stripes. It has no wear, so that its 38x21 cells share a few tiles."""
    y, x = np.indices((21 * TILE, 38 * TILE)) + 0.5
    x, y = abs(x / TILE - 19), abs(y / TILE - 10.5)
    field, box = np.maximum(x - 18.75, y - 10.25), np.maximum(13.25 - x, y - 5.25)
    inside = np.minimum(np.minimum(x, abs(box)), abs(np.hypot(x, y) - 3.25))
    spots = np.minimum(np.hypot(x, y), np.hypot(x - 14.5, y)) - 0.1
    gap = np.minimum(np.minimum(abs(field), np.maximum(inside, field)), spots)
    chalk = np.clip((0.0625 - gap) * TILE + 0.5, 0, 1)
    image = np.full((*x.shape, 4), (226, 244, 214, 0), np.uint8)
    image[..., 3] = np.maximum(190 * chalk, 14 * ((x + 2) // 4 % 2)).round()
    return image


@cache
def rug() -> Image:
    s = Surface(3, 3, 715)
    edge = s.inset(0.3, 0.55)
    trim = union(outline(edge + 0.14, 0.07), outline(edge + 0.62, 0.05))
    weave = overlap(outline(edge + 0.38, 0.16), s.spokes(1.5, 1.5, 24, 0.1))
    colour = mix(rgb(0x34505A), rgb(0x7C7460), coverage(union(trim, weave)))
    return kaleidoscope(_worn(s, edge, colour, 1.0))


@cache
def hazard_strip() -> Image:
    s = Surface(1, 1, 720)
    colour = mix(INK, YELLOW, coverage(stripes(s.x + s.y, 0.5, 0.25)))
    return _worn(s, s.box(-1, 0.05, 2, 0.36), colour, 0.62)


@cache
def chevron() -> Image:
    s = Surface(1, 1, 730)
    arrow = overlap(outline(s.x + abs(s.y - 0.5) - 0.68, 0.26), abs(s.y - 0.5) - 0.33)
    return _worn(s, arrow, ENAMEL, 0.26)


@cache
def lane_line() -> Image:
    s = Surface(1, 1, 740)
    return _worn(s, outline(s.y - 0.08, 0.075), YELLOW, 0.5)


@cache
def verge() -> Image:
    s = Surface(1, 1, 745)
    colour = mix(rgb(0x666C74), INK, smooth(s.y, 0.09, 0.12))
    return overlay(colour, smooth(s.y, 0.24, 0.06) * (1 - 0.6 * coverage(stripes(s.x, 0.5, 0.03))))


def border(strip: Image, mask: int) -> Image:
    """Lays a strip, drawn along the north edge, along each side that `mask` leaves open."""
    sides = {blob.N: strip, blob.S: strip[::-1], blob.W: strip.swapaxes(0, 1)}
    sides[blob.E] = sides[blob.W][:, ::-1]
    strips = [image for side, image in sides.items() if not mask & side]
    return np.asarray(np.max(strips, axis=0)) if strips else np.zeros_like(strip)


@cache
def scorch() -> Image:
    s = Surface(2, 2, 750)
    rays = np.sin(s.angle(1, 1) * 22 * np.pi + 0.8 * s.noise(1, 2))
    reach = s.disc(1, 1, 0) * (1 + 0.1 * rays + 0.1 * s.noise(0.4, 1))
    return overlay(rgb(0x0A090C), smooth(reach, 0.9, 0.05) * smooth(s.inset(0), 0, -0.15) * 0.62)


@cache
def oil() -> Image:
    s = Surface(1, 1, 760)
    puddle = s.disc(0.5, 0.5, 0.24) + 0.07 * s.noise(0.6, 1, 0.7)
    return overlay(rgb(0x0D0F18), smooth(puddle, 0.03, -0.04) * smooth(s.inset(0), 0, -0.1) * 0.4)


@cache
def scrap() -> Image:
    s = Surface(1, 1, 770)
    s.solid(s.line([(0.2, 0.62), (0.5, 0.8)], 0.07), STEEL * 0.9, 0.04, 0.035)
    s.solid(overlap(s.disc(0.62, 0.34, 0.17), s.x + s.y - 1.04, 0.24 - s.y), ORANGE * 0.5, 0.03)
    for x, y in ((0.3, 0.3), (0.76, 0.7)):
        s.solid(outline(s.disc(x, y, 0.04), 0.035), STEEL, 0.03, 0.015)
    return s.render()


@cache
def cable() -> Image:
    s = Surface(3, 1, 780)
    slack = smooth(abs(s.x - 1.5), 1.3, 0.6)
    for phase, colour in ((0.0, INK * 1.7), (2.2, ORANGE * 0.55)):
        path = s.y - 0.44 - phase * 0.05 - 0.22 * slack * np.sin(s.x * 3.3 + phase)
        s.solid(overlap(outline(path, 0.075), abs(s.x - 1.5) - 1.3), colour, 0.04, 0.035, gloss=1)
    for x in (0.2, 2.8):
        s.solid(s.box(x - 0.12, 0.33, x + 0.12, 0.66, 0.04), STEEL * 0.8, 0.06)
    return s.render()


@cache
def spawn_pad() -> Image:
    s = Surface(1, 1, 790)
    s.solid(s.disc(0.5, 0.5, 0.45), STEEL * 0.8, 0.03)
    s.solid(s.disc(0.5, 0.5, 0.37), DARK_STEEL, 0.01, 0.01)
    s.emboss(s.disc(0.5, 0.5, 0.19), 0.012, tone=1.3)
    arcs = overlap(outline(s.disc(0.5, 0.5, 0.29), 0.04), -s.spokes(0.5, 0.5, 4, 0.14, 0.5))
    s.glow(arcs, COOL_LAMP * 0.42)
    return s.render()


@cache
def pickup_pad() -> Image:
    s = Surface(1, 1, 795)
    pad = s.inset(0.02, 0.24)
    s.solid(pad, STEEL * 0.95, 0.03)
    s.solid(pad + 0.09, DARK_STEEL * 0.85, 0.01, 0.01)
    s.glow(overlap(outline(pad + 0.16, 0.045), -s.spokes(0.5, 0.5, 4, 0.16)), WARM_LAMP * 0.52)
    s.emboss(abs(s.x - 0.5) + abs(s.y - 0.5) - 0.2, 0.012, tone=1.4)
    return s.render()


@cache
def pipe_trench() -> Image:
    """Pipes under bars, flush with the deck so that they do not read as an obstacle."""
    s = Surface(1, 1, 796)
    s.solid(outline(s.y - 0.5, 0.62), STEEL * 0.62, 0.1, 0.02)
    s.solid(outline(s.y - 0.5, 0.5), INK * 2.3, 0.05, 0.01)
    s.solid(outline(s.y - 0.42, 0.17), STEEL * 0.62, 0.1, 0.08)
    s.solid(outline(s.y - 0.63, 0.12), RUST * 0.7, 0.09, 0.06)
    s.solid(overlap(stripes(s.x, 0.5, 0.09), outline(s.y - 0.5, 0.54)), STEEL * 0.62, 0.1, 0.02)
    return s.render()


@cache
def guide_light() -> Image:
    """Dim, square and in a frame, so that it is never taken for a shot."""
    s = Surface(1, 1, 797)
    s.solid(s.inset(0.33, 0.05), STEEL * 0.8, 0.03)
    s.solid(s.inset(0.385), INK, 0.01, 0.01)
    s.glow(overlap(s.inset(0.41), -outline(s.y - 0.5, 0.04)), COOL_LAMP * 0.36)
    return s.render()
