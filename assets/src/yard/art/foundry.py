"""The foundry's machines and litter."""

from functools import cache

from ..paint.fields import Image, mix, ramp, rgb, smooth
from ..paint.shapes import outline, overlap, stripes
from ..paint.surface import Surface
from . import parts
from .palette import EMBER, INK

IRON = rgb(0x948884)
DARK_IRON = rgb(0x4A4242)


@cache
def furnace() -> Image:
    s = parts.footing(2, 2, 600)
    top, _ = parts.block(s, (0.02, 0.02, 1.98, 1.99), 0.5, IRON, 0.3, 0.2)
    s.solid(top + 0.13, DARK_IRON * 1.2, 0.27, 0.005)
    hearth = s.box(0.42, 0.36, 1.58, 1.14, 0.14)
    s.spill(smooth(hearth, 0.3, 0) * 0.5, EMBER)
    s.solid(hearth - 0.08, IRON * 0.9, 0.36)
    coals = ramp(s.noise(0.3, 5, 0.7) * 0.2 - hearth * 2.2, 0, 1)
    s.glow(hearth, mix(rgb(0x240C08), rgb(0xA84414), coals))
    s.solid(overlap(hearth, stripes(s.x, 0.2, 0.09, 1)), DARK_IRON, 0.36)
    door = s.box(0.55, 1.6, 1.45, 1.9, 0.08)
    s.paint(door - 0.04, INK)
    s.glow(overlap(door, stripes(s.x, 0.15, 0.08, 1)), EMBER * 0.5)
    return s.render(grime=1.3)


@cache
def rollers() -> Image:
    """A rolling mill, stopped with a slab half way through."""
    s = parts.footing(3, 2, 610)
    top, face = parts.block(s, (0.02, 0.02, 2.98, 1.99), 0.44, IRON, 0.3, 0.16)
    bed = top + 0.16
    s.solid(bed, INK * 1.5, 0.2, 0.005)
    s.solid(overlap(bed + 0.03, stripes(s.x, 0.3, 0.22, 1.5)), DARK_IRON * 1.5, 0.3, 0.11, 0.9)
    slab = s.box(0.35, 0.5, 1.6, 1.08, 0.04)
    s.solid(slab, DARK_IRON, 0.36)
    s.glow(slab + 0.03, mix(rgb(0x30120C), rgb(0x963812), ramp(s.x, 0.3, 1.4)))
    hood, _ = parts.block(s, (1.3, 0.04, 2.1, 1.74), 0.2, IRON * 1.08, 0.46, 0.08)
    parts.vent(s, hood + 0.18, s.y, 0.16)
    parts.hazard(s, overlap(face + 0.05, outline(s.y - 1.85, 0.12)), 0.5)
    return s.render(grime=1.3)


@cache
def slag() -> Image:
    s = Surface(1, 1, 620)
    spill = s.disc(0.5, 0.5, 0.22) + 0.07 * s.noise(0.5, 5, 0.6)
    s.solid(overlap(spill, s.inset(0.05)), rgb(0x30272A), 0.02, 0.04, gloss=0.5)
    return s.render()
