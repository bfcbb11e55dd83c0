"""The ground of each look but the shipyard's. Each is one seamless picture."""

from functools import cache

from ..paint.fields import Image, mix, ramp, rgb, smooth
from ..paint.shapes import voronoi
from ..paint.surface import Surface
from .floors import courses


@cache
def firebrick(_variant: int) -> Image:
    s = Surface(4, 4, 140)
    s.solid(s.everywhere(), rgb(0x382C2B), 0, gloss=0.1)
    courses(s, 1, 0.5, 0.075, 0.045)
    s.tint(smooth(s.noise(1.6, 5, 0.9), -0.4, 2) * 0.3, rgb(0x211B1C))
    return s.render(grime=0.8)


@cache
def regolith(_variant: int) -> Image:
    s = Surface(4, 4, 150)
    cracks, tones = voronoi(s, 3, 5)
    s.solid(s.everywhere(), mix(rgb(0x3B364E), rgb(0x423C57), tones), 0, gloss=0.05)
    open_cracks = smooth(s.noise(1.4, 5, 0.7), -0.9, 0.6)
    crevice = ramp(cracks + 0.012 * s.noise(0.3, 6, 0.8), 0.035, 0) * open_cracks
    s.height += 0.006 * s.noise(0.7, 8, 0.75) - 0.008 * crevice
    s.scale(1 - 0.14 * crevice)
    return s.render(grime=0.6, wear=0)


@cache
def ice(_variant: int) -> Image:
    s = Surface(3, 3, 160)
    cracks, tones = voronoi(s, 3, 8)
    s.solid(s.everywhere(), mix(rgb(0x3E4666), rgb(0x434E6E), tones), 0, gloss=0.2)
    s.tint(ramp(cracks, 0.016, 0) * smooth(s.noise(1, 5, 0.7), -1, 1) * 0.3, rgb(0x7C9CCC))
    s.tint(ramp(cracks, 0.2, 0) * 0.06, rgb(0x7C9CCC))
    return s.render(grime=0.4, wear=0)


@cache
def flagstones(_variant: int) -> Image:
    s = Surface(4, 4, 170)
    cracks, tones = voronoi(s, 5, 2)
    s.solid(s.everywhere(), mix(rgb(0x38423C), rgb(0x424A41), tones), 0, gloss=0.05)
    s.emboss(cracks - 0.035, -0.009, 0.04, 0.88)
    moss = smooth(cracks - 0.04 * s.noise(1.2, 5, 0.9), 0.07, 0.01)
    s.tint(0.7 * moss, rgb(0x2C4630))
    return s.render(grime=0.6, wear=0.3)
