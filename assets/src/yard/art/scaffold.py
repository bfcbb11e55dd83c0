"""Structure above and below the deck. Runs are drawn east to west and repeat."""

from functools import cache

from ..paint.fields import Colour, Image, blur, mix, ramp, repeat, rgb
from ..paint.shapes import outline, overlap, stripes
from ..paint.surface import Surface
from . import parts
from .palette import DARK_STEEL, LIGHT_STEEL, STEEL, WARM_LAMP


def _lattice(s: Surface, half_width: float, colour: Colour) -> None:
    zigzag = s.y - 0.5 + half_width * (1 - 4 * repeat(s.x, 1))
    s.solid(outline(zigzag, 0.11), colour * 0.78, 0.03, 0.04)
    s.solid(overlap(stripes(s.x, 1, 0.07), abs(s.y - 0.5) - half_width), colour * 0.85, 0.05)
    s.solid(outline(abs(s.y - 0.5) - half_width, 0.11), colour, 0.08, 0.04, gloss=0.8)


@cache
def truss() -> Image:
    s = Surface(1, 1, 800)
    _lattice(s, 0.32, rgb(0x333E54))
    return s.render()


@cache
def conduit() -> Image:
    s = Surface(1, 1, 810)
    s.solid(outline(s.y - 0.36, 0.3), rgb(0x38445A), 0.15, 0.15, gloss=0.8)
    s.solid(outline(s.y - 0.66, 0.18), rgb(0x5A4034), 0.1, 0.09, gloss=0.8)
    s.solid(s.box(0.43, 0.17, 0.57, 0.8, 0.02), DARK_STEEL * 1.1, 0.17)
    return s.render()


@cache
def solar_panel() -> Image:
    s = Surface(1, 1, 820)
    s.solid(outline(s.y - 0.5, 0.1), DARK_STEEL, 0)
    s.solid(s.box(0.04, 0.02, 0.96, 0.98), STEEL * 0.62, 0.03, 0.02)
    cells = overlap(s.inset(0.07), stripes(s.x, 0.29, 0.26, 0.5), stripes(s.y, 0.22, 0.19, 0.39))
    s.paint(cells, mix(rgb(0x263F72), rgb(0x16234A), ramp(s.x + s.y, 0.2, 1.8)))
    return s.render()


@cache
def gantry() -> Image:
    s = Surface(1, 1, 830)
    _lattice(s, 0.3, STEEL * 1.15)
    return s.render(grime=1.4)


@cache
def gantry_shadow() -> Image:
    s = Surface(1, 1, 830)
    _lattice(s, 0.3, STEEL * 0)
    s.alpha = blur(s.alpha, 5) * 0.36
    return s.render()


@cache
def hoist() -> Image:
    s = Surface(1, 1, 840)
    top, face = parts.block(s, (0.02, 0.02, 0.98, 0.98), 0.2, STEEL * 1.2, 0.3, 0.1)
    parts.hazard(s, face + 0.03, 0.6)
    s.solid(top + 0.13, DARK_STEEL, 0.27, 0.01)
    s.solid(s.box(0.24, 0.22, 0.76, 0.58), LIGHT_STEEL, 0.4, 0.16, gloss=1)
    s.emboss(overlap(s.box(0.28, 0.22, 0.72, 0.58), stripes(s.x, 0.08, 0.03)), -0.01, tone=0.6)
    s.glow(s.dots((0.1, 0.9), (0.4,), 0.035), WARM_LAMP)
    return s.render()


@cache
def ram() -> Image:
    """Carries one of the ship's clamps on to the dock's edge."""
    s = Surface(1, 1, 850)
    s.solid(outline(s.x - 0.5, 0.38), STEEL * 0.8, 0, 0.12)
    return s.render()
