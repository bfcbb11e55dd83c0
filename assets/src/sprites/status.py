"""Coloured overlays for a character who is stunned or slowed."""

import math

import numpy as np

from .kit.noise import seeded
from .kit.pen import Pen, polar, star
from .kit.raster import (
    Image,
    Point,
    bell,
    grid,
    neon,
    smoothstep,
)
from .kit.sheet import Sheet, State, phases

SIZE = (64, 64)
# A level circle, seen at the game's tilt, is this much shorter than it is wide.
FORESHORTENING = 0.7


def sheets() -> list[Sheet]:
    states = {
        "stunned": State([_arcs(seed) for seed in range(6)], fps=16),
        "slowed": State([_swirl(phase) for phase in phases(6)], fps=9),
    }
    return [Sheet("status", states)]


def _arcs(seed: int) -> Image:
    random = seeded(40 + seed)
    pen = Pen(SIZE)
    for arc in range(3):
        start = 120 * arc + 67 * seed + random.uniform(-15, 15)
        path = [
            polar(23 + (-1) ** i * random.uniform(0.5, 5), start + 13 * i + random.uniform(-5, 5))
            for i in range(7)
        ]
        for i in range(6):
            pen.line(path[i : i + 2], 0.9 + 2 * math.sin(math.pi * (i + 0.5) / 6))
        pen.line([path[3], polar(15, start + 50), polar(14, start + 30)], 1)
        with pen.placed(at=polar(random.uniform(20, 25), start + 100)):
            pen.polygon(star(4, random.uniform(3, 5), 1.1))
    return neon(pen.mask(), 0xFF9A00, 0xFFE440)


def _swirl(phase: float) -> Image:
    x, y = grid(SIZE)
    radius, angle = np.hypot(x, y / FORESHORTENING), np.arctan2(y / FORESHORTENING, x)
    ribbons = np.zeros_like(x)
    flakes = Pen(SIZE)
    for arm in range(3):
        head = 120 * (arm + phase)
        behind = (math.radians(head) - angle) % math.tau / 3.2
        width = 0.2 + 2.6 * smoothstep(1, 0.1, behind) * smoothstep(0, 0.1, behind)
        ribbons += bell(radius - 25 + 11 * behind, width) * smoothstep(1, 0.3, behind)
        head_x, head_y = polar(24, head + 8)
        _snowflake(flakes, (head_x, head_y * FORESHORTENING), 60 * phase)
    return neon(np.maximum(0.9 * ribbons, flakes.mask()).clip(0, 1), 0x2C74FF, 0x9CE4FF)


def _snowflake(pen: Pen, at: Point, degrees: float) -> None:
    with pen.placed(degrees, at):
        pen.polygon(star(6, 6, 2.2))
