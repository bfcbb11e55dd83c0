"""Freight that serves as cover."""

from functools import cache

from ..paint.fields import Image, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes, union
from . import parts
from .palette import CORE_LIGHT, DARK_STEEL, ENAMEL, LIGHT_STEEL, ORANGE, RUST, STEEL, TEAL


@cache
def container(columns: int, rows: int, livery: int) -> Image:
    s = parts.footing(columns, rows, 300 + livery % 7)
    colour, eaves = rgb(livery), rows - 0.4
    top, face = parts.block(s, (0.02, 0.02, columns - 0.02, rows - 0.01), 0.39, colour, 0.3)
    along = s.x if columns > rows else s.y
    s.emboss(top + 0.08, -0.018, tone=0.88)
    s.emboss(overlap(top + 0.1, stripes(along, 0.2, 0.12)), 0.02, 0.035, 1.12)
    s.emboss(overlap(face + 0.045, stripes(s.x, 0.2, 0.1)), -0.016, 0.03, 0.86)
    if columns > rows:
        s.stencil(overlap(top + 0.08, outline(s.x + 0.6 * s.y - 2.3, 0.3)), ENAMEL, 0.8)
        s.stencil(overlap(top + 0.08, outline(s.x + 0.6 * s.y - 2.6, 0.1)), ENAMEL, 0.8)
        label = overlap(s.box(0.3, 0.72, 0.98, 0.86), stripes(s.x, 0.17, 0.12, 0.39))
        s.stencil(label, ENAMEL * 0.66)
    else:
        s.stencil(overlap(top + 0.08, outline(s.y - abs(s.x - 0.5) - 0.5, 0.26)), ENAMEL, 0.8)
        bolts = overlap(face + 0.02, stripes(s.x, 0.3, 0.04, 0.35), abs(s.x - 0.5) - 0.3)
        s.solid(bolts, LIGHT_STEEL * 0.7, 0.28, 0.02)
    s.tint(smooth(s.noise(0.7, 4), 0.7, 2.2) * coverage(top) * 0.45, RUST)
    for x in (0.1, columns - 0.1):
        for y in (0.1, eaves - 0.08):
            s.solid(s.box(x - 0.08, y - 0.08, x + 0.08, y + 0.08, 0.02), LIGHT_STEEL, 0.32)
    return s.render()


@cache
def crate(livery: int) -> Image:
    s = parts.footing(1, 1, 310 + livery % 7)
    top, face = parts.block(s, (0.02, 0.02, 0.98, 0.99), 0.34, rgb(livery), 0.3, 0.07)
    s.emboss(top + 0.11, -0.025, tone=0.8)
    cross = union(
        s.line([(0.15, 0.14), (0.85, 0.53)], 0.1), s.line([(0.85, 0.14), (0.15, 0.53)], 0.1)
    )
    s.emboss(overlap(top + 0.11, cross), 0.022, 0.02, 1.22)
    s.emboss(face + 0.06, -0.015, tone=0.8)
    caps = s.dots((0.04, 0.96), (0.04, 0.63), 0.17)
    s.solid(overlap(top, caps), LIGHT_STEEL * 1.1, 0.32, 0.025)
    s.paint(s.box(0.38, 0.73, 0.62, 0.87, 0.02), DARK_STEEL * 0.6)
    s.glow(s.box(0.44, 0.78, 0.56, 0.82), CORE_LIGHT * 0.6)
    return s.render()


@cache
def drums() -> Image:
    s = parts.footing(1, 1, 320)
    parts.block(s, (0.02, 0.06, 0.98, 0.99), 0.1, STEEL, 0.06)
    stack = ((0.27, 0.25, TEAL), (0.73, 0.26, ORANGE), (0.26, 0.54, ORANGE), (0.73, 0.55, ENAMEL))
    for x, y, colour in stack:
        lid = parts.cylinder(s, x, y, 0.22, 0.19, colour * 0.95, 0.2 + y * 0.15)
        s.emboss(lid + 0.045, -0.018, 0.015, 0.86)
        s.emboss(s.disc(x + 0.06, y - 0.05, 0.04), 0.015, tone=0.5)
    return s.render()
