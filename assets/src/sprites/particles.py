"""Small things thrown about by hits: tinted particles, and scraps of metal."""

import numpy as np

from .kit.noise import seeded, turbulence
from .kit.pen import Pen, cog, pairs, regular
from .kit.raster import Image, bell, blur, faded_to_edges, grid, layer, shrink, smoothstep, stack
from .kit.sheet import Sheet, State, still
from .solid.camera import Camera
from .solid.materials import BLADE, BRASS, EMBER_LAMP, GUNMETAL, HAZARD, IRON, RUBBER, RUST, STEEL
from .solid.model import Material, Model, part, placed, turn
from .solid.shapes import ball, box, drum, plate, rod, torus

SIZE = (32, 32)
PLANK = Material(0xB08A58, gloss=0.2, wear=0.6)


def sheets() -> list[Sheet]:
    particle = {
        "spark": still(_spark()),
        "dot": still(_dot()),
        "smoke": State([_smoke(seed) for seed in range(4)]),
        "shard": still(_shard()),
        "plus": still(_plus()),
    }
    tumbled = [placed(turn(25, 14, 20), scrap) for scrap in _scraps()]
    debris = {
        "metal": State([Camera(SIZE).render(scrap) for scrap in tumbled]),
        "splinter": State([Camera(SIZE).render(_splinter(seed)) for seed in range(4)]),
    }
    return [Sheet("particle", particle), Sheet("debris", debris)]


def _spark() -> Image:
    x, y = grid(SIZE)
    along = smoothstep(-17, 8, x) * smoothstep(15.5, 9, x)
    return faded_to_edges(shrink(layer(1.5 * along * bell(y, 0.6 + 2.4 * along))), 2)


def _dot() -> Image:
    radius = np.hypot(*grid(SIZE))
    return shrink(layer(smoothstep(10, 5, radius) + 0.5 * smoothstep(15, 3, radius)))


def _smoke(seed: int) -> Image:
    x, y = grid(SIZE)
    random = seeded(20 + seed)
    wisps = turbulence(x / 4, y / 4, 30 + seed)
    lobes = []
    for lobe_x, lobe_y in [*regular(5, 6, random.uniform(0, 72)), (0.0, 0.0)]:
        radius = random.uniform(6.5, 9.5)
        u, v = (x - lobe_x) / radius, (y - lobe_y) / radius
        grey = 0.86 - 0.16 * (u + v) + 0.06 * wisps
        lobes.append(
            layer(
                0.8 * smoothstep(1.05, 0.5, np.hypot(u, v) + 0.18 * wisps),
                grey[..., None].repeat(3, 2),
            )
        )
    return faded_to_edges(shrink(stack(*lobes)), 2)


def _shard() -> Image:
    facets = [
        (1.0, pairs(14, 0, -3, -7, -1, -1)),
        (0.86, pairs(-3, -7, -13, 1, -1, -1)),
        (0.55, pairs(-13, 1, -1, 6.5, -1, -1)),
        (0.72, pairs(-1, 6.5, 14, 0, -1, -1)),
    ]
    layers = []
    for grey, outline in facets:
        pen = Pen(SIZE)
        pen.polygon(outline, 0.3)
        layers.append(layer(pen.mask(), (grey, grey, grey)))
    return shrink(stack(*layers))


def _plus() -> Image:
    pen = Pen(SIZE)
    pen.box(-11, -3.6, 11, 3.6, 1.6)
    pen.box(-3.6, -11, 3.6, 11, 1.6)
    return faded_to_edges(shrink(layer(pen.mask() + 0.7 * blur(pen.mask(), 5))), 2)


def _scraps() -> list[Model]:
    torn_panel = pairs(-11, -7, 8, -8, 11, -2, 5, 0, 7, 6, 0, 4, -3, 9, -10, 6)
    splinter = pairs(-12, -3, -2, -7, 13, -1, 2, 2, -3, 8, -6, 3)
    rivets = [part(ball(1.6), GUNMETAL, (-6.5, y, 1.6)) for y in (-3.5, 3)]
    thread = [part(rod(1.6, 3.6, 0.7), STEEL, (x, 0, 0)) for x in (0, 3, 6, 9)]
    coils = [part(torus(4.6, 1.3), STEEL, (x, 0, 0), pitch=70) for x in (-8, -4, 0, 4, 8)]
    return [
        [part(plate(torn_panel, 4), BLADE), *rivets],
        [part(plate(cog(8, 12, 8.5), 4, 1).without(drum(3.6, 9)), BRASS)],
        [part(rod(19, 2.8), GUNMETAL), part(box(5, 12, 9), STEEL, (-7.5, 0, 0)), *thread],
        [part(plate(splinter, 5, 2), RUST)],
        [part(plate(regular(6, 9), 6).without(drum(4, 9)), STEEL)],
        coils,
        [part(plate(torn_panel, 4), HAZARD, yaw=90), part(box(4, 17, 5), RUBBER, yaw=25)],
        [
            part(rod(19, 4), IRON),
            part(rod(4, 6.5), STEEL, (-6, 0, 0)),
            part(rod(3, 3.2), EMBER_LAMP, (9.5, 0, 0)),
        ],
    ]


def _splinter(seed: int) -> Model:
    a, b, c = seeded(40 + seed).uniform(0, 4, 3)
    outline = pairs(-13, -3, 12 - a, -4, 7, -1, 13 - b, 1, 6, 2 + c / 2, -9 - c, 4, -7, 0)
    return [part(plate(outline, 4, 1), PLANK, roll=20), part(ball(1.4), STEEL, (-a, 0, 2))]
