"""Energy shots. Friendly fire is long, cool and soft; hostile fire is blunt, warm and outlined."""

import math
from collections.abc import Callable

import numpy as np

from .kit.noise import turbulence
from .kit.pen import Pen, mirrored_top_to_bottom, pairs, polar, star
from .kit.raster import (
    SUPERSAMPLE,
    Field,
    Gradient,
    Image,
    bell,
    blur,
    faded_to_edges,
    grid,
    layer,
    outlined,
    ramp,
    rgb,
    shrink,
    smoothstep,
    stack,
)
from .kit.sheet import Sheet, State, phases
from .solid.shapes import polygon_distance

SHOT_SIZE, SHOT_HEAD = (60, 28), (45, 14)
BIG_SIZE, BIG_HEAD = (112, 64), (80, 32)
BULLET_SIZE = (32, 32)
PELLET_SIZE, PELLET_HEAD = (40, 22), (28, 11)
SLUG_SIZE, SLUG_HEAD = (88, 56), (62, 28)
LANCE_SIZE, LANCE_HEAD = (136, 32), (116, 16)
SHELL_SIZE = (52, 52)
FLAME_SIZE, FLAME_ROOT = (36, 56), (18, 43)

COOL: Gradient = [(0, 0x1450FF), (0.3, 0x14A0FF), (0.55, 0x50ECFF), (0.8, 0xFFFFFF)]
FIERY: Gradient = [(0, 0xE01818), (0.3, 0xFF5A14), (0.6, 0xFFB830), (0.9, 0xFFFCE6)]
MAGENTA: Gradient = [(0, 0xD80C48), (0.35, 0xFF2C74), (0.55, 0xFF9CC0), (0.7, 0xFFFFFF)]
GOLDEN: Gradient = [(0, 0xFF5A0A), (0.28, 0xFFB418), (0.55, 0xFFF08C), (0.75, 0xFFFFFF)]
HOSTILE_OUTLINE = rgb(0x22040C)


def sheets() -> list[Sheet]:
    bullet = {
        "round": State([_round(phase) for phase in phases(4)], fps=12),
        "needle": State([_needle(phase) for phase in phases(2)], fps=12),
        "star": State([_star(phase) for phase in phases(6)], fps=18),
    }
    return [
        Sheet("blaster", _sides(_bolt, _arrowhead, 4), SHOT_HEAD),
        Sheet("charged", _sides(_comet, _fireball, 4), BIG_HEAD),
        Sheet("bullet", bullet),
        Sheet("pellet", _sides(_bead, _barb, 2), PELLET_HEAD),
        Sheet("slug", _sides(_bell_wave, _ram, 3), SLUG_HEAD),
        Sheet("lance", _sides(_ray, _harpoon, 2), LANCE_HEAD),
        Sheet("shell", _sides(_capsule, _bomb, 4)),
        Sheet("flame", _sides(_wisp, _blaze, 6, fps=12), FLAME_ROOT),
    ]


def _sides(
    friendly: Callable[[float], Image], hostile: Callable[[float], Image], count: int, fps: int = 20
) -> dict[str, State]:
    return {
        "friendly": State([friendly(phase) for phase in phases(count)], fps),
        "hostile": State([hostile(phase) for phase in phases(count)], fps),
    }


def _teardrop(x: Field, y: Field, nose: float, tail: float, radius: float) -> Field:
    """Heat, from 1 at the origin to 0 at the edge of a drop that flies right."""
    behind = np.clip(-x / tail, 0, 0.999)
    width = radius * (1 - behind**1.6)
    ahead = 1 - np.hypot(x / nose, y / radius)
    heat = np.where(x > 0, ahead, (1 - np.abs(y) / width) * (1 - behind**1.5))
    return np.asarray(np.clip(heat, 0, 1))


def _streaks(x: Field, y: Field, phase: float) -> Field:
    """Turbulence that streams backwards and is absent from the head."""
    streaks: Field = turbulence(x / 18 + 3 * phase, y / 2.6, 11) * smoothstep(6, -24, x)
    return streaks


def _plasma(heat: Field, gradient: Gradient) -> Image:
    return layer(smoothstep(0.0, 0.3, heat), ramp(heat, gradient))


def _hot_solid(depth: Field, core_depth: float, gradient: Gradient, phase: float) -> Image:
    """A hard-edged shape, hotter the deeper inside it, with the outline of hostile fire."""
    heat = depth / core_depth * (1 + 0.12 * math.cos(math.tau * phase))
    return outlined(layer(depth > 0, ramp(heat, gradient)), 2 * SUPERSAMPLE, HOSTILE_OUTLINE)


def _bolt(phase: float) -> Image:
    x, y = grid(SHOT_SIZE, SHOT_HEAD)
    heat = _teardrop(x, y, 13, 44, 8.5 + 0.6 * math.cos(math.tau * phase)) * 1.3
    heat *= 1 + 0.7 * _streaks(x, y, phase)
    return faded_to_edges(shrink(_plasma(heat, COOL)), 2)


def _comet(phase: float) -> Image:
    x, y = grid(BIG_SIZE, BIG_HEAD)
    streaks = _streaks(x, y, phase)
    heat = _teardrop(x, y, 24, 78, 21) * 1.35 * (1 + 1.1 * streaks)
    bow = bell(x - 25 + (y / 4.6) ** 2, 2.4 + np.abs(y) / 5) * smoothstep(31, 12, np.abs(y))
    swing = np.sin(x / 8 + math.tau * phase) * 22 * smoothstep(-110, 0, x)
    coils = bell(np.abs(y) - np.abs(swing), 1.8) * smoothstep(-76, -30, x) * smoothstep(4, -14, x)
    heat = np.maximum.reduce([heat, 0.85 * bow, 0.66 * coils])
    return faded_to_edges(shrink(_plasma(heat, COOL)), 3)


def _arrowhead(phase: float) -> Image:
    x, y = grid(SHOT_SIZE, SHOT_HEAD)
    head = mirrored_top_to_bottom(10.5, 0, 7, 4, -1, 7.5, -12, 9, -8, 3.5, -17, 0)
    depth = 1.6 - polygon_distance(head, x, y)
    trail = _teardrop(x, y, 6, 33, 9) * (0.9 + _streaks(x, y, phase))
    return shrink(stack(_plasma(trail, FIERY), _hot_solid(depth, 6.5, FIERY, phase)))


def _fireball(phase: float) -> Image:
    x, y = grid(BIG_SIZE, BIG_HEAD)
    streaks = turbulence(x / 22 + 3 * phase, y / 5, 17, octaves=2) * smoothstep(4, -36, x)
    head = mirrored_top_to_bottom(23, 0, 17, 10, 2, 19, -28, 24, -17, 13, -46, 11, -30, 5, -62, 0)
    depth = 3.5 - polygon_distance(head, x, y) + 4.5 * streaks
    trail = _teardrop(x, y, 10, 78, 28) * (0.6 + 1.2 * _streaks(x, y, phase))
    body = stack(_plasma(trail, FIERY), _hot_solid(depth, 15, FIERY, phase))
    return faded_to_edges(shrink(body), 2)


def _bead(phase: float) -> Image:
    x, y = grid(PELLET_SIZE, PELLET_HEAD)
    heat = _teardrop(x, y, 8, 26, 7.5) * (1.3 + 0.5 * _streaks(x, y, phase))
    return faded_to_edges(shrink(_plasma(heat, COOL)), 2)


def _barb(phase: float) -> Image:
    x, y = grid(PELLET_SIZE, PELLET_HEAD)
    depth = 1.2 - polygon_distance(mirrored_top_to_bottom(7, 0, -5, 6, -10, 0), x, y)
    trail = _teardrop(x, y, 4, 26, 6) * (0.8 + _streaks(x, y, phase))
    return shrink(stack(_plasma(trail, FIERY), _hot_solid(depth, 4.5, FIERY, phase)))


def _bell_wave(phase: float) -> Image:
    x, y = grid(SLUG_SIZE, SLUG_HEAD)
    heat = _teardrop(x, y, 16, 44, 15) * 1.5
    for ring in range(3):
        age = (ring + phase) / 3
        across = np.clip(1 - (y / (26 - 12 * age)) ** 2, 0, 1)
        wave = bell(x - 19 + 56 * age + (y / 5.5) ** 2, 3.4) * across**0.5 * (1 - 0.7 * age)
        heat = np.maximum(heat, wave)
    return faded_to_edges(shrink(_plasma(heat, COOL)), 3)


def _ram(phase: float) -> Image:
    x, y = grid(SLUG_SIZE, SLUG_HEAD)
    head = mirrored_top_to_bottom(18, 7, 9, 19, -9, 21, -3, 11, -22, 10)
    trail = _teardrop(x, y, 8, 60, 22) * (0.7 + 1.2 * _streaks(x, y, phase))
    body = _hot_solid(2 - polygon_distance(head, x, y), 13, FIERY, phase)
    return faded_to_edges(shrink(stack(_plasma(trail, FIERY), body)), 2)


def _ray(phase: float) -> Image:
    x, y = grid(LANCE_SIZE, LANCE_HEAD)
    heat = _teardrop(x, y, 18, 114, 7) * (1.6 + 0.4 * _streaks(x, y, phase))
    return faded_to_edges(shrink(_plasma(heat, COOL)), 2)


def _harpoon(phase: float) -> Image:
    x, y = grid(LANCE_SIZE, LANCE_HEAD)
    head = mirrored_top_to_bottom(15, 0, -16, 10, -10, 3.4, -34, 7.5, -29, 2.6, -108, 0)
    return shrink(_hot_solid(1.2 - polygon_distance(head, x, y), 4.4, FIERY, phase))


def _capsule(phase: float) -> Image:
    x, y = grid(SHELL_SIZE)
    radius = np.hypot(x, y)
    swirl = 0.5 + 0.5 * np.cos(2 * np.arctan2(y, x) - math.tau * phase)
    heat = np.maximum(1.7 * (1 - radius / 14), (0.3 + 0.45 * swirl) * bell(radius - 17, 2.6))
    return faded_to_edges(shrink(_plasma(heat, COOL)), 2)


def _bomb(phase: float) -> Image:
    x, y = grid(SHELL_SIZE)
    radius = np.hypot(x, y)
    spikes = 0.8 - polygon_distance(star(6, 21, 10, 60 * phase), x, y)
    body = _hot_solid(np.maximum(spikes, 14 - radius), 9, FIERY, phase)
    return shrink(stack(body, layer((radius > 5.5) * (radius < 9), HOSTILE_OUTLINE)))


def _wisp(phase: float) -> Image:
    x, y = grid(FLAME_SIZE, FLAME_ROOT)
    sway = 3.5 * np.sin(y / 7 + math.tau * phase) * smoothstep(0, -30, y)
    heat = np.zeros_like(x)
    for aside, height, lag in ((0, 36, 0.0), (-6.5, 22, 0.3), (6.5, 25, 0.65)):
        lick = height + 4 * math.sin(math.tau * (phase + lag))
        heat += 0.62 * _teardrop(y, x + sway + aside * (0.6 - y / 22), 8, lick, 7.5)
    return faded_to_edges(shrink(_plasma(heat, COOL)), 2)


def _blaze(phase: float) -> Image:
    x, y = grid(FLAME_SIZE, FLAME_ROOT)
    sway = 3 * np.sin(y / 7 + math.tau * phase) * smoothstep(0, -30, y)
    left, tip, right = (4 * math.sin(math.tau * (phase + lag)) for lag in (0.3, 0, 0.65))
    tongues = pairs(-11, -2, -10, left - 19, -5, -12, 0, tip - 34, 5, -13, 10, right - 21, 11, -2)
    depth = 0.8 - polygon_distance([*tongues, *pairs(6, 7, -6, 7)], x + sway, y)
    return shrink(_hot_solid(depth, 11, FIERY, phase))


def _round(phase: float) -> Image:
    x, y = grid(BULLET_SIZE)
    glint = Pen(BULLET_SIZE)
    glint.line([polar(9.6, degrees + 360 * phase) for degrees in range(0, 70, 10)], 1.4)
    body = _hot_solid(12.4 - np.hypot(x, y), 10.5, MAGENTA, phase)
    return shrink(stack(body, layer(blur(glint.mask(), 1) * 0.7, rgb(0xFFD0E4))))


def _needle(phase: float) -> Image:
    x, y = grid(BULLET_SIZE)
    outline = pairs(11.5, 0, -4, 5.4, -11.5, 0, -4, -5.4)
    return shrink(_hot_solid(1.3 - polygon_distance(outline, x, y), 4.2, FIERY, phase))


def _star(phase: float) -> Image:
    x, y = grid(BULLET_SIZE)
    outline = star(8, 12.4, 6.6, 45 * phase)
    return shrink(_hot_solid(0.6 - polygon_distance(outline, x, y), 8.5, GOLDEN, phase))
