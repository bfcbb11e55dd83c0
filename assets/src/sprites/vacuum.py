"""A deck that is open to space: torn plates, frost, and the air that is leaving."""

import math
from itertools import pairwise

import numpy as np

from .kit.noise import seeded, turbulence
from .kit.pen import Pen, polar
from .kit.raster import (
    BLACK,
    Field,
    Image,
    Point,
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
from .kit.sheet import Sheet, State, still

BREACH_SIZE = (352, 272)
FROST_SIZE = (128, 128)
AIR_SIZE = (192, 192)
BREACHES = 3
RIME = rgb(0xD4F0FF)
METAL = [(0, 0x0C1220), (0.45, 0x283650), (0.8, 0x58708F), (1, 0x9CB8D4)]


def sheets() -> list[Sheet]:
    """A state with several frames holds variants, one to a second."""
    outlines = [_outline(seed) for seed in range(BREACHES)]
    breach = {
        "hole": [shrink(layer(_filled(outline, 2))) for outline in outlines],
        "rim": [_rim(outline, seed) for seed, outline in enumerate(outlines)],
        "crack": [_crack(outline, seed) for seed, outline in enumerate(outlines)],
    }
    frost = {
        "edge": [_edge_frost(seed) for seed in range(4)],
        "patch": [_frost_patch(seed) for seed in range(3)],
    }
    air = {"wisp": _wisp(), "ray": _ray(), "sweep": _sweep(), "vortex": _vortex()}
    return [
        Sheet("breach", {name: State(frames, fps=1) for name, frames in breach.items()}),
        Sheet("frost", {name: State(frames, fps=1) for name, frames in frost.items()}),
        Sheet("air", {n: still(faded_to_edges(shrink(layer(f)), 3)) for n, f in air.items()}),
    ]


def _outline(seed: int) -> list[Point]:
    random, corners = seeded(70 + seed), 20
    points = []
    for i in range(corners):
        degrees = 360 * (i + random.uniform(-0.3, 0.3)) / corners
        lobes = 1 + 0.13 * math.sin(math.radians(degrees) * (2 + seed) + seed)
        x, y = polar(lobes * random.uniform(*((0.92, 1.1) if i % 2 else (0.7, 0.84))), degrees)
        points.append((122 * x, 82 * y))
    return points


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _filled(points: list[Point], rounding: float = 0) -> Field:
    pen = Pen(BREACH_SIZE)
    pen.polygon(points, rounding)
    return pen.mask()


def _lowered(mask: Field, pixels: int) -> Field:
    return np.roll(mask, 3 * pixels, axis=0)


def _ribs(seed: int) -> Image:
    """The frame under the plates is whole, which shows that a breach can be walked over."""
    beams, braces = Pen(BREACH_SIZE), Pen(BREACH_SIZE)
    for x in range(-150 + 14 * seed, 170, 76):
        beams.box(x - 3, -130, x + 3, 130)
        braces.line([(x, -38), (x + 38, 0), (x + 76, -38)], 1.4)
    for y in (-38, 38):
        beams.box(-170, y - 3.5, 170, y + 3.5)
    braces.line([(-170, 0), (170, 0)], 1.4)
    solid = beams.mask()
    return stack(
        layer(0.8 * braces.mask(), rgb(0x40587C)),
        layer(_lowered(solid, 3), rgb(0x0A1020)),
        layer(solid, rgb(0x34486A)),
        layer(solid * (1 - np.roll(solid, (4, 4), axis=(0, 1))), rgb(0x9CCCF0)),
    )


def _flaps(outline: list[Point], seed: int) -> Image:
    """The plates have peeled back from the hole, and each catches the light at its own angle."""
    random = seeded(80 + seed)
    x, y = grid(BREACH_SIZE)
    grain = 0.1 * turbulence(x / 9, y / 9, 81, octaves=2)
    image = layer(np.zeros_like(x))
    tips = outline[1::2]
    for (a, b), root in zip(pairwise([tips[-1], *tips]), outline[::2], strict=True):
        heading = math.atan2(a[0] - b[0], b[1] - a[1])
        out_x, out_y = polar(random.uniform(14, 30), math.degrees(heading))
        left, right = (_between(a, b, random.uniform(*span)) for span in ((0.15, 0.4), (0.6, 0.85)))
        peak = (left[0] + out_x, left[1] + out_y - 5)
        slant = random.uniform(0.1, 1)
        torn = (right[0] + slant * out_x, right[1] + slant * out_y - 3)
        outward = (x - root[0]) * math.cos(heading) + (y - root[1]) * math.sin(heading)
        whole = _filled([a, root, b, torn, peak], 1)
        lit = 0.3 + 0.16 * math.sin(heading + 0.6) + outward / 120 + grain
        painted = random.rand() < 0.22
        edges = Pen(BREACH_SIZE)
        edges.line([a, peak, torn, b], 1)
        for step in (0.25, 0.5, 0.75):
            edges.disc(1.3, _between(_between(a, peak, step), root, 0.3))
        image = stack(
            image,
            layer(0.55 * _lowered(whole, 6), rgb(0x02040C)),
            layer(whole, ramp(lit, METAL)),
            layer(_filled([root, b, torn]), ramp(lit + random.uniform(-0.2, 0.3), METAL)),
            layer(0.75 * whole * painted * ((x + y) % 18 < 9), rgb(0xC89430)),
            layer(0.55 * edges.mask(), RIME),
        )
    return image


def _fissures(outline: list[Point], seed: int, start: float, width: float) -> Field:
    """Jagged lines that run out through the outline's tips, from `start` of the way to them."""
    random, pen, steps = seeded(90 + seed), Pen(BREACH_SIZE), 9
    for tip_x, tip_y in outline[1::2]:
        shares = np.linspace(start, random.uniform(1.0, 1.2), steps)
        points = [
            (tip_x * s + random.uniform(-6, 6), tip_y * s + random.uniform(-6, 6)) for s in shares
        ]
        for step, stretch in enumerate(pairwise(points)):
            pen.line(stretch, width * (1.1 - step / steps))
    return pen.mask()


def _rim(outline: list[Point], seed: int) -> Image:
    hole = _filled(outline)
    x, y = grid(BREACH_SIZE)
    radius = np.hypot(x / 168, y / 128)
    streaks = turbulence(13 * x / 168 / radius, 13 * y / 128 / radius, 60 + seed)
    rime = smoothstep(1, 0.55, radius + 0.22 * streaks) * smoothstep(1, 0.85, radius)
    lip = Pen(BREACH_SIZE)
    lip.loop(outline, 1.4)
    image = stack(
        layer(0.5 * rime * (1 - hole), rgb(0x9CD0F8)),
        layer(_fissures(outline, seed, 0.95, 4) * (1 - hole), rgb(0x040814)),
        _ribs(seed) * hole[..., None],
        layer(hole * (1 - _lowered(hole, 13)), rgb(0x1C2A46)),
        layer(0.55 * blur(1 - hole, 22) * hole, rgb(0x38B8FF)),
        _flaps(outline, seed),
        layer(lip.mask(), rgb(0x78E0FF)),
    )
    return faded_to_edges(shrink(image), 4)


def _crack(outline: list[Point], seed: int) -> Image:
    """The plates strain along these lines before they go."""
    gap, heart = (_fissures(outline, seed, 0, width) for width in (7, 3))
    return shrink(stack(layer(0.9 * blur(gap, 8)), layer(0.8 * gap, BLACK), layer(heart)))


def _fern(pen: Pen, random: np.random.RandomState, length: float, width: float) -> None:
    """A frost crystal that grows along x."""
    pen.line([(0, 0), (length, 0)], width)
    if length < 7:
        return
    for along in np.arange(3, length - 1, 2.2 + length / 14):
        for side in (-58, 58):
            with pen.placed(side, (along, 0)):
                _fern(pen, random, (length - along) * random.uniform(0.2, 0.42), width * 0.62)


def _frosted(crystals: Field, haze: Field) -> Image:
    image = stack(layer(haze + 0.5 * blur(crystals, 5), rgb(0x88C4F0)), layer(0.5 * crystals, RIME))
    return faded_to_edges(shrink(image), 6)


def _edge_frost(seed: int) -> Image:
    """It grows to the right, from a wall that ends in the middle of the frame."""
    random, pen = seeded(100 + seed), Pen(FROST_SIZE)
    for along in range(-30, 31, 10):
        with pen.placed(random.uniform(-55, 55), (0, along + random.uniform(-4, 4))):
            _fern(pen, random, random.uniform(8, 24) * (2.3 if random.rand() < 0.25 else 1), 1.2)
    x, y = grid(FROST_SIZE)
    drift = bell(x, np.where(x > 0, 19 + 12 * turbulence(x / 12, y / 12, seed), 5))
    return _frosted(pen.mask(), 0.6 * drift * smoothstep(46, 20, np.abs(y)))


def _frost_patch(seed: int) -> Image:
    random, pen = seeded(110 + seed), Pen(FROST_SIZE)
    for _ in range(11):
        root = polar(random.uniform(0, 22), random.uniform(0, 360))
        with pen.placed(random.uniform(0, 360), root):
            _fern(pen, random, random.uniform(12, 40), 1.1)
    return _frosted(pen.mask(), 0.3 * bell(np.hypot(*grid(FROST_SIZE)), 32))


def _wisp() -> Field:
    """A thread of air that curves to the right, and is brightest near its head."""
    x, y = grid(AIR_SIZE)
    along = np.clip((x + 90) / 180, 0, 1)
    body = along**1.6 * smoothstep(1, 0.86, along)
    aside = y - x * x / 520
    threads = bell(aside, 1.5) + 0.5 * bell(aside - 8 * (1 - along), 1.2) + 0.3 * bell(aside, 7)
    return np.asarray(body * threads * (np.abs(aside) < 18))


def _ray() -> Field:
    """One fold of the pressure curtain, which hangs to the right from the left of the frame."""
    x, y = grid(AIR_SIZE)
    reach = np.clip((x + 88) / 180, 0, 1)
    threads = 0.75 + 0.6 * turbulence(x / 260, y / 4, 7, octaves=2)
    return np.asarray(
        smoothstep(-92, -86, x) * (1 - reach) ** 1.7 * smoothstep(26, 2, np.abs(y)) * threads
    )


def _sweep() -> Field:
    """An alarm's beam, from a lamp at the left of the frame."""
    x, y = grid(AIR_SIZE)
    reach = np.clip((x + 90) / 184, 1e-3, 1)
    return np.asarray(
        smoothstep(1, 0.25, np.abs(y) / (4 + 56 * reach)) * (1 - reach) ** 1.1 * (x > -90)
    )


def _vortex() -> Field:
    x, y = grid(AIR_SIZE)
    radius = np.hypot(x, y)
    swirl = np.arctan2(y, x) + 1.9 * np.log(radius)
    arms = turbulence(2.6 * np.cos(swirl) + radius / 60, 2.6 * np.sin(swirl), 12)
    return np.asarray(
        smoothstep(-0.1, 0.6, arms) * smoothstep(94, 36, radius) * smoothstep(6, 44, radius)
    )
