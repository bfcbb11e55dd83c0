"""White light that the game tints: glows, rings and flashes."""

import math

import numpy as np

from .kit.noise import seeded, turbulence
from .kit.pen import Pen, pairs, polar
from .kit.raster import (
    BLACK,
    Field,
    Image,
    bell,
    blur,
    faded_to_edges,
    grid,
    layer,
    shrink,
    smoothstep,
)
from .kit.sheet import Sheet, State, phases, still

SMALL = (64, 64)
LARGE = (128, 128)


def sheets() -> list[Sheet]:
    glow = {"soft": still(_soft()), "flare": still(_flare()), "shadow": still(_shadow())}
    ring = {
        "shock": still(_shock()),
        "target": still(_target()),
        "bow": still(_bow()),
        "shield": still(_shield()),
        "charge": State([_charge(phase) for phase in phases(8)], fps=20),
    }
    flash = {
        "impact": State([_impact(step / 4) for step in range(5)], fps=30, loop=False),
    }
    return [Sheet("glow", glow), Sheet("ring", ring), Sheet("flash", flash)]


def _light(brightness: Field) -> Image:
    return faded_to_edges(shrink(layer(brightness)), 2)


def _glowing(mask: Field, radius: int) -> Field:
    brightness: Field = mask + 0.8 * blur(mask, radius)
    return brightness


def _soft() -> Image:
    radius = np.hypot(*grid(SMALL))
    return _light((0.7 * bell(radius, 17) + 0.3 * bell(radius, 7)) * smoothstep(31, 18, radius))


def _flare() -> Image:
    x, y = grid(SMALL)
    radius = np.hypot(x, y)
    taper = np.clip(1 - radius / 31, 0.001, 1)
    rays = bell(np.minimum(np.abs(x), np.abs(y)), 0.4 + 3.4 * taper**2.5) * taper**0.6
    glints = bell(np.abs(x) - np.abs(y), 1.3) * bell(radius, 11) * 0.5
    return _light(rays + glints + bell(radius, 5) + 0.4 * taper**3)


def _shadow() -> Image:
    return shrink(layer(smoothstep(31, 9, np.hypot(*grid(SMALL))), BLACK))


def _shock() -> Image:
    x, y = grid(LARGE)
    radius = np.hypot(x, y)
    rays = turbulence(9 * x / radius, 9 * y / radius, 3)
    wake = np.clip(radius / 59, 0, 1) ** 7 * smoothstep(60.5, 58.5, radius) * (0.45 + 0.25 * rays)
    return _light(bell(radius - 59, 1.7) + wake)


def _bow() -> Image:
    """The waves ahead of something that rams its way to the right."""
    x, y = grid(LARGE)
    taper = np.clip(1 - (y / 46) ** 2, 0, 1)
    behind = 44 - x - (y / 7.5) ** 2
    waves = bell(behind, 0.3 + 3.6 * taper) + 0.55 * bell(behind - 13, 0.3 + 2.2 * taper)
    return _light((waves + 0.3 * bell(behind, 20) * (behind > 0)) * taper**0.6)


def _target() -> Image:
    pen = Pen(LARGE)
    for quarter in range(4):
        with pen.placed(90 * quarter):
            pen.arc(54, 5.5, 17, 73)
            pen.polygon(pairs(44, 0, 58, -6.5, 58, 6.5), 0.5)
            with pen.inked(0.55):
                pen.arc(46, 1.6, 24, 66)
                for degrees in (33, 45, 57):
                    pen.line([polar(41.5, degrees), polar(46, degrees)], 1.6)
    return _light(_glowing(pen.mask(), 5))


def _shield() -> Image:
    x, y = grid(LARGE)
    radius = np.hypot(x, y)
    outward = np.clip(radius / 59, 1e-4, 1)
    # Measuring along the bubble's surface crowds the cells towards its rim.
    stretch = np.arcsin(outward) / outward / 17
    seams = smoothstep(0.41, 0.49, hexagon_radius(x * stretch, y * stretch))
    film = 0.04 + 0.45 * outward**6 + seams * (0.07 + 0.55 * outward**3)
    gleam = 0.45 * bell(radius - 47, 6) * bell(np.hypot(x + 33, y + 33), 24)
    return _light((film + gleam) * smoothstep(60, 58, radius) + 0.8 * bell(radius - 59, 1.7))


def hexagon_radius(x: Field, y: Field) -> Field:
    """0 at the centre of each cell of a honeycomb and 0.5 on its walls."""
    row = math.sqrt(3)
    radii = []
    for shift in (0, 0.5):
        across, down = np.abs((x + shift) % 1 - 0.5), np.abs((y / row + shift) % 1 - 0.5) * row
        radii.append(np.maximum(across, across / 2 + down * row / 2))
    return np.asarray(np.minimum(*radii))


def _charge(phase: float) -> Image:
    x, y = grid(LARGE)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    brightness = 0.22 * bell(radius - 56 + 42 * phase, 1.6) * math.sin(math.pi * phase)
    random, count = seeded(4), 16
    for streak in range(count):
        age = (phase + streak * 0.382) % 1
        behind = radius - (50 - 42 * age**1.3)
        heading = math.tau * (streak + random.uniform(0, 0.6)) / count + radius / 130
        aside = ((angle - heading + math.pi) % math.tau - math.pi) * radius
        along = np.where(behind > 0, bell(behind, 7 + 12 * age), bell(behind, 2))
        brightness += 1.5 * bell(aside, 0.8 + 1.7 * along) * along * math.sin(math.pi * age) ** 0.7
    return _light(brightness * smoothstep(63, 54, radius))


def _impact(progress: float) -> Image:
    pen = Pen(SMALL)
    random, count = seeded(9), 9
    for ray in range(count):
        reach = (24 + 6 * progress**0.5) * (1 if ray % 2 == 0 else random.uniform(0.6, 0.8))
        start, girth = reach * 0.75 * progress**1.2, 2.6 - 1.7 * progress
        belly = start + (reach - start) * 0.3
        with pen.placed(360 * (ray + random.uniform(-0.25, 0.25)) / count):
            pen.polygon(pairs(start, 0, belly, girth, reach, 0, belly, -girth))
    radius = np.hypot(*grid(SMALL))
    ring = bell(radius - 6 - 17 * progress**0.7, 1.5) * (0.8 - 0.7 * progress)
    core = 1.8 * bell(radius, 9) * (1 - progress) ** 3
    return _light(_glowing(pen.mask(), 6) * (1 - 0.5 * progress) + ring + core)
