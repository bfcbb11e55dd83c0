"""Freight that serves as cover."""

from functools import cache

from ..paint.fields import Image, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes
from . import parts
from .palette import ENAMEL, LIGHT_STEEL, RUST


@cache
def container(columns: int, rows: int, livery: int) -> Image:
    s = parts.footing(columns, rows, 300 + livery % 7)
    colour, eaves = (rgb(livery) * 0.36 + LIGHT_STEEL * 0.52), rows - 0.4
    top, face = parts.block(s, (0.02, 0.02, columns - 0.02, rows - 0.01), 0.39, colour, 0.3)
    along = s.x if columns > rows else s.y
    s.emboss(top + 0.08, -0.018, tone=0.88)
    s.emboss(overlap(top + 0.1, stripes(along, 0.2, 0.12)), 0.02, 0.035, 1.12)
    s.emboss(overlap(face + 0.045, stripes(s.x, 0.2, 0.1)), -0.016, 0.03, 0.86)
    if columns > rows:
        s.stencil(overlap(top + 0.08, outline(s.x + 0.6 * s.y - 2.3, 0.3)), ENAMEL, 0.4)
        s.stencil(overlap(top + 0.08, outline(s.x + 0.6 * s.y - 2.6, 0.1)), ENAMEL, 0.4)
        label = overlap(s.box(0.3, 0.72, 0.98, 0.86), stripes(s.x, 0.17, 0.12, 0.39))
        s.stencil(label, ENAMEL * 0.66)
    else:
        s.stencil(overlap(top + 0.08, outline(s.y + 0.6 * s.x - 0.9, 0.26)), ENAMEL, 0.4)
        bolts = overlap(face + 0.02, stripes(s.x, 0.3, 0.04, 0.35), abs(s.x - 0.5) - 0.3)
        s.solid(bolts, LIGHT_STEEL * 0.7, 0.28, 0.02)
    s.tint(smooth(s.noise(0.7, 4), 0.7, 2.2) * coverage(top) * 0.45, RUST)
    for x in (0.1, columns - 0.1):
        for y in (0.1, eaves - 0.08):
            s.solid(s.box(x - 0.08, y - 0.08, x + 0.08, y + 0.08, 0.02), LIGHT_STEEL, 0.32)
    return s.render()
