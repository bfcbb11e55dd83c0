"""Machinery that serves as cover, and the two machines that are landmarks."""

from functools import cache

import numpy as np

from ..paint.fields import Image, mix, ramp, rgb, smooth
from ..paint.shapes import coverage, outline, overlap, stripes, union
from ..paint.surface import Surface
from . import parts
from .palette import (
    COOL_LAMP,
    COPPER,
    CORE_LIGHT,
    DARK_STEEL,
    EMBER,
    ENAMEL,
    INK,
    LIGHT_STEEL,
    ORANGE,
    STEEL,
    WARM_LAMP,
    YELLOW,
)


@cache
def tank() -> Image:
    s = parts.plinth(2, 2, 400)
    top = parts.cylinder(s, 1, 0.8, 0.77, 0.33, LIGHT_STEEL * 0.9, 0.34)
    s.stencil(overlap(outline(s.disc(1, 0.97, 0.77), 0.11), -top, abs(s.x - 1) - 0.76), DARK_STEEL)
    s.solid(top + 0.07, LIGHT_STEEL * 0.88, 0.66, 0.5, gloss=0.5)
    s.emboss(overlap(top + 0.08, s.spokes(1, 0.8, 8, 0.022, 0.5)), -0.006, 0.01, 0.8)
    s.stencil(outline(top + 0.26, 0.12), STEEL * 0.8)
    s.solid(s.line([(1, 0.76), (1.55, 0.76), (1.78, 1), (1.78, 1.5)], 0.12), STEEL * 1.3, 0.7, 0.06)
    parts.cylinder(s, 1, 0.74, 0.2, 0.06, LIGHT_STEEL, 0.74)
    s.emboss(overlap(s.disc(1, 0.74, 0.14), -s.spokes(1, 0.74, 4, 0.045)), -0.02, tone=0.45)
    return s.render()


@cache
def generator() -> Image:
    s = parts.footing(2, 2, 410)
    top, _ = parts.block(s, (0.02, 0.02, 1.98, 1.99), 0.42, LIGHT_STEEL * 0.85, 0.3, 0.14)
    s.solid(overlap(top + 0.1, s.x - 1.42), STEEL, 0.29, 0.01)
    parts.fan(s, 0.76, 0.8, 0.54, 0.3)
    parts.vent(s, s.box(1.52, 0.22, 1.85, 0.95, 0.03), s.y)
    parts.cylinder(s, 1.68, 1.18, 0.14, 0.08, LIGHT_STEEL, 0.4)
    s.paint(s.disc(1.68, 1.18, 0.085), INK)
    parts.screen(s, (0.28, 1.68, 0.76, 1.87), CORE_LIGHT)
    parts.vent(s, s.box(0.95, 1.66, 1.75, 1.9), s.x)
    return s.render()


@cache
def switchgear(livery: int) -> Image:
    """A steel cabinet, as plain as a wall, since it does not break."""
    s = parts.footing(1, 1, 310 + livery % 7)
    top, face = parts.block(s, (0.02, 0.02, 0.98, 0.99), 0.4, LIGHT_STEEL, 0.3, 0.13)
    s.solid(top + 0.12, STEEL * 0.9 + rgb(livery) * 0.12, 0.28, 0.005)
    parts.vent(s, top + 0.19, s.x)
    parts.screen(s, (0.2, 0.7, 0.55, 0.87), CORE_LIGHT)
    parts.vent(s, overlap(face + 0.08, 0.64 - s.x), s.y, 0.07)
    return s.render()


@cache
def valves() -> Image:
    s = parts.footing(1, 1, 320)
    top, _ = parts.block(s, (0.02, 0.02, 0.98, 0.99), 0.4, LIGHT_STEEL, 0.3, 0.13)
    s.solid(top + 0.1, DARK_STEEL, 0.26, 0.005)
    for x in (0.3, 0.5, 0.7):
        s.solid(s.line([(x, 0.19), (x, 0.88)], 0.13), STEEL * 1.15, 0.36, 0.06, gloss=0.9)
    s.solid(s.box(0.18, 0.28, 0.82, 0.37), LIGHT_STEEL * 0.8, 0.38, 0.015)
    s.solid(s.box(0.18, 0.72, 0.82, 0.79), STEEL * 0.7, 0.38, 0.015)
    return s.render()


@cache
def pillar() -> Image:
    s = parts.footing(1, 1, 420)
    top, face = parts.block(s, (0.02, 0.02, 0.98, 0.99), 0.36, LIGHT_STEEL * 1.08, 0.3, 0.16)
    s.emboss(top + 0.12, -0.025, tone=0.55)
    s.solid(top + 0.19, LIGHT_STEEL, 0.32)
    s.glow(outline(top + 0.155, 0.025), CORE_LIGHT * 0.55)
    slits = overlap(face + 0.07, stripes(s.x, 0.16, 0.05, 0.5), abs(s.x - 0.5) - 0.22)
    s.paint(slits - 0.025, INK)
    s.glow(slits, CORE_LIGHT * 0.65)
    return s.render()


@cache
def console() -> Image:
    s = parts.footing(2, 1, 430)
    _, face = parts.block(s, (0.02, 0.02, 1.98, 0.99), 0.32, LIGHT_STEEL, 0.3, 0.1)
    parts.screen(s, (0.18, 0.14, 0.92, 0.42), COOL_LAMP)
    parts.screen(s, (1.06, 0.14, 1.5, 0.42), WARM_LAMP)
    s.emboss(overlap(s.box(0.2, 0.5, 1.5, 0.59), stripes(s.x, 0.11, 0.08)), 0.012, tone=0.5)
    s.solid(s.dots((1.74,), (0.22, 0.46), 0.07), ORANGE, 0.34, 0.05)
    parts.vent(s, overlap(face + 0.07, abs(s.x - 1) - 0.6), s.x)
    return s.render()


@cache
def reactor() -> Image:
    s = parts.plinth(4, 4, 440)
    x, y = 2, 1.74
    for left in (0.45, 3.55):
        for top in (0.42, 3.14):
            s.solid(s.line([(left, top + 0.1), (x, y)], 0.26), LIGHT_STEEL * 0.8, 0.24, 0.13)
            cap = parts.cylinder(s, left, top, 0.28, 0.18, LIGHT_STEEL, 0.36)
            s.glow(outline(cap + 0.13, 0.05), CORE_LIGHT * 0.6)
    rim = parts.cylinder(s, x, y, 1.62, 0.34, LIGHT_STEEL * 1.08, 0.4)
    ports = overlap(
        outline(s.disc(x, y + 0.18, 1.62), 0.1), -rim + 0.05, stripes(s.x, 0.3, 0.17, x)
    )
    s.glow(ports, CORE_LIGHT * 0.55)
    s.emboss(overlap(rim, s.spokes(x, y, 24, 0.025)), -0.01, 0.01, 0.7)
    s.solid(rim + 0.26, DARK_STEEL, 0.28, 0.01)
    coils = overlap(outline(rim + 0.47, 0.3), s.spokes(x, y, 48, 0.1))
    s.solid(coils, COPPER, 0.36, 0.05, gloss=1)
    well = s.disc(x, y, 0.9)
    swirl = np.sin(s.angle(x, y) * 6 * np.pi + well * 11 + 0.7 * s.noise(0.8, 5))
    plasma = mix(CORE_LIGHT * 0.22, CORE_LIGHT * 0.72, ramp(swirl * 0.2 - well * 1.3, 0, 1))
    s.glow(well, mix(plasma, rgb(0xB8E8DC), smooth(well, -0.5, -0.85)))
    s.solid(outline(well, 0.12), LIGHT_STEEL, 0.42, 0.06, gloss=1)
    clamps = overlap(s.spokes(x, y, 6, 0.3, 0.5), outline(rim + 0.48, 0.86))
    s.solid(clamps, ENAMEL * 0.88, 0.52, 0.06, gloss=0.8)
    s.emboss(clamps + 0.1, -0.02, tone=0.5)
    s.spill(smooth(well, 0.8, -0.1) * 0.3, CORE_LIGHT)
    return s.render()


@cache
def crucible() -> Image:
    s = parts.plinth(4, 4, 450, rgb(0x86695A))
    x, y, iron = 2, 1.66, rgb(0x7E7878)
    for left in (0.06, 3.44):
        mount, _ = parts.block(s, (left, 1.1, left + 0.5, 2.7), 0.34, YELLOW * 0.85, 0.42, 0.08)
        parts.vent(s, mount + 0.11, s.y, 0.14)
    for left in (0.42, 3.58):
        for top in (0.36, 3.18):
            flue = parts.cylinder(s, left, top, 0.22, 0.16, iron, 0.3)
            s.glow(flue + 0.08, EMBER * 0.4)
    rim = parts.cylinder(s, x, y, 1.52, 0.46, iron, 0.5)
    s.emboss(overlap(outline(s.disc(x, y + 0.26, 1.52), 0.08), -rim), 0.02, tone=0.65)
    s.emboss(overlap(outline(rim + 0.11, 0.08), s.spokes(x, y, 20, 0.08)), 0.025, 0.03, 1.25)
    s.solid(rim + 0.22, rgb(0x4A322B), 0.4, 0.01)
    s.emboss(overlap(rim + 0.22, s.spokes(x, y, 28, 0.03)), -0.01, 0.01, 0.6)
    melt = s.disc(x, y + 0.07, 1.08)
    s.spill(smooth(melt, 0.4, 0) * 0.7, EMBER)
    veins = smooth(abs(s.noise(0.9, 5, 0.7)), 0.55, 0)
    heat = ramp(veins * 0.5 - melt * 0.72 + 0.05 * s.noise(0.2, 6), 0, 1)
    colour = mix(rgb(0x2E0F0A), rgb(0xB8400F), ramp(heat, 0.1, 0.5))
    s.glow(melt, mix(colour, rgb(0xE0A044), ramp(heat, 0.5, 1)) * 0.8)
    return s.render(grime=1.5)


@cache
def floodlight() -> Image:
    s = parts.plinth(1, 1, 460, LIGHT_STEEL * 0.9)
    head = parts.cylinder(s, 0.5, 0.36, 0.3, 0.16, STEEL, 0.3)
    s.glow(head + 0.06, WARM_LAMP * (0.55 + 0.25 * ramp(head, -0.06, -0.3))[..., None])
    s.solid(overlap(head, s.spokes(0.5, 0.36, 4, 0.04, 0.5)), DARK_STEEL, 0.33, 0.02)
    return s.render()


@cache
def engine() -> Image:
    """A ship's engine on its cradle, waiting to be fitted."""
    s = parts.plinth(3, 2, 470)
    for left in (1.1, 2.1):
        parts.block(s, (left, 0.1, left + 0.3, 1.72), 0.16, YELLOW * 0.9, 0.22)
    aside = abs(s.y - 0.86)
    bell = overlap(aside - 0.72 + 0.5 * s.x**2, abs(s.x - 0.52) - 0.38)
    body = overlap(s.line([(0.5, 0.86), (2.32, 0.86)], 1.12), 0.8 - s.x)
    s.solid(bell, STEEL * 1.2, 0.3, gloss=0.9)
    s.solid(body, ENAMEL * 0.9, 0.36, gloss=0.9)
    s.height += coverage(union(bell, body)) * (0.4 - aside**2)
    s.emboss(overlap(bell, stripes(s.x, 0.15, 0.04)), -0.012, tone=0.7)
    s.stencil(overlap(body, outline(s.x - 2.35, 0.26)), ORANGE)
    innards = overlap(body, s.x - 1.7)
    s.emboss(innards, -0.04, tone=0.28)
    for y, colour in ((0.48, COPPER), (0.72, LIGHT_STEEL), (0.98, COPPER), (1.22, STEEL)):
        s.solid(s.line([(0.88, y), (1.66, y)], 0.13), colour, 0.8 - (y - 0.86) ** 2, 0.06, gloss=1)
    s.solid(overlap(body - 0.03, outline(s.x - 1.25, 0.12)), LIGHT_STEEL, 0.82)
    return s.render()


@cache
def roof_fans() -> Image:
    s = Surface(2, 2, 480)
    parts.block(s, (0.32, 0.34, 1.68, 1.22), 0.16, LIGHT_STEEL * 0.9, 0.2, 0.07)
    for x in (0.68, 1.32):
        parts.fan(s, x, 0.7, 0.24, 0.2)
    return s.render()


@cache
def roof_dish() -> Image:
    s = Surface(2, 2, 490)
    parts.block(s, (1.2, 0.45, 1.68, 1.15), 0.14, STEEL, 0.1)
    parts.vent(s, s.box(1.38, 0.54, 1.6, 0.92), s.y)
    dish = parts.cylinder(s, 0.84, 0.74, 0.47, 0.1, ENAMEL * 0.92, 0.4)
    s.height -= 0.2 * (1 - ramp(dish, -0.47, -0.04) ** 2)
    s.solid(overlap(dish, s.spokes(0.84, 0.74, 3, 0.035, 0.25)), STEEL, 0.42, 0.015)
    s.solid(dish + 0.39, ORANGE, 0.48, 0.06)
    return s.render()
