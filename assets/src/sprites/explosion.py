"""A fireball built from billowing puffs, each of which cools from white heat to soot."""

from dataclasses import dataclass

import numpy as np

from .kit.noise import seeded, turbulence
from .kit.pen import Pen, polar
from .kit.raster import (
    Field,
    Image,
    bell,
    blur,
    faded_to_edges,
    grid,
    layer,
    ramp,
    rgb,
    shrink,
    smoothstep,
    stack,
)
from .kit.sheet import Sheet, State

SIZE = (128, 128)
FRAME_COUNT = 14
FLAME = [
    (0, 0x000000),
    (0.14, 0x6A0C08),
    (0.32, 0xDC3408),
    (0.52, 0xFF8C14),
    (0.76, 0xFFD850),
    (1.05, 0xFFFFF0),
]
SOOT = [(0, 0x141218), (0.5, 0x46414A), (1, 0x8C8488)]


@dataclass(frozen=True)
class Puff:
    heading: float
    reach: float
    radius: float
    cooling: float


def sheets() -> list[Sheet]:
    puffs = _puffs()
    frames = [_frame(puffs, (index + 0.4) / FRAME_COUNT) for index in range(FRAME_COUNT)]
    return [Sheet("explosion", {"fire": State(frames, fps=22, loop=False)})]


def _puffs() -> list[Puff]:
    """From the rim to the heart, which is the order they are painted in."""
    random = seeded(7)
    shells = ((7, 47, 10, 1.6), (7, 34, 19, 1.4), (5, 19, 21, 1.2), (2, 6, 21, 1.1))
    return [
        Puff(
            heading=360 * (index + random.uniform(0, 0.8)) / count,
            reach=reach * random.uniform(0.82, 1.1),
            radius=radius * random.uniform(0.75, 1.15),
            cooling=cooling * random.uniform(0.85, 1.2),
        )
        for count, reach, radius, cooling in shells
        for index in range(count)
    ]


def _frame(puffs: list[Puff], time: float) -> Image:
    x, y = grid(SIZE)
    spread = 0.28 + 0.64 * (1 - (1 - time) ** 6) + 0.1 * time
    # The turbulence expands with the cloud and rolls upwards through it.
    u, v = x / spread / 10, y / spread / 10 + 1.5 * time
    curl_x, curl_y = turbulence(u, v, 50), turbulence(u, v, 60)
    grain = turbulence(u * 1.1, v * 1.1 + time, 70)
    cloud = layer(bell(np.hypot(x, y), 38 * spread) * (1 - 1.6 * time), rgb(0xFF6A14))
    x, y = x + 4.5 * spread * curl_x, y + 4.5 * spread * curl_y + 4 * time
    for puff in puffs:
        centre_x, centre_y = polar(puff.reach * spread, puff.heading)
        radius = puff.radius * spread
        across, down = (x - centre_x) / radius, (y - centre_y) / radius
        near = np.hypot(across, down) < 1.1
        billow = _billow(puff, across[None, near], down[None, near], grain[None, near], time)
        cloud[near] = stack(cloud[near], billow[0])
    return faded_to_edges(shrink(stack(cloud, _sparks(time), _flash(time))), 4)


def _billow(puff: Puff, across: Field, down: Field, grain: Field, time: float) -> Image:
    distance = np.hypot(across, down)
    dome = np.sqrt(np.clip(1 - distance**2, 0, 1))
    light = np.clip(0.3 * dome - 0.3 * across - 0.38 * down + 0.25 + 0.2 * grain, 0, 1)
    heat = 0.72 + 0.42 * dome + 0.3 * grain + 0.12 * light - 1.18 * puff.cooling * time
    colour = ramp(heat, FLAME) + ramp(light, SOOT) * smoothstep(0.32, 0.02, heat)[..., None]
    decay = max(0.0, (time - 0.55) / 0.45)
    body = smoothstep(0, 0.12 + 0.6 * decay, 1 - distance - decay * (0.35 - 0.5 * grain))
    return layer(body * (1 - 0.75 * decay**1.5), colour)


def _flash(time: float) -> Image:
    x, y = grid(SIZE)
    radius = np.hypot(x, y)
    rays = smoothstep(-0.1, 0.7, turbulence(3.5 * x / radius, 3.5 * y / radius, 80, octaves=2))
    brightness = 2 * bell(radius, 19 + (18 + 60 * time) * rays) * max(0.0, 1 - time / 0.19)
    return layer(brightness * smoothstep(63, 45, radius), ramp(0.45 + 0.6 * brightness, FLAME))


def _sparks(time: float) -> Image:
    pen = Pen(SIZE)
    random = seeded(8)
    for _ in range(18):
        heading, reach, life = random.uniform((0, 44, 0.45), (360, 62, 0.95))
        if time < life:
            left = 1 - time / life
            head = reach * (1 - left**2.5)
            pen.line(
                [polar(head * (1 - 0.3 * left), heading), polar(head, heading)], 0.8 + 1.3 * left
            )
    mask = pen.mask()
    return stack(layer(1.5 * blur(mask, 4), rgb(0xFF9A20)), layer(mask, rgb(0xFFF6C8)))
