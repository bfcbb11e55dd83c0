"""What modes are made of: things that stand on the deck, and tiles that fill or edge an area."""

import math
from collections.abc import Callable

import numpy as np

from .kit.pen import Pen, pairs
from .kit.raster import BLACK, Image, bell, grid, layer, rgb, shrink, smoothstep, stack
from .kit.sheet import Sheet, State, phases, still
from .lights import hexagon_radius
from .solid.camera import Camera
from .solid.materials import BRASS, CERAMIC, GUNMETAL, RUBBER, STEEL, TEAM_PAINT, lamp
from .solid.model import Model, around, part, placed, strut, turn
from .solid.shapes import ball, box, drum, plate, torus

SIZE = (96, 96)
TILE = (64, 64)
WHITE_LAMP = lamp(0xF0FAFF)


def sheets() -> list[Sheet]:
    bodies: dict[str, State] = {}
    paints: dict[str, State] = {}
    for name, (build, count, elevation) in THINGS.items():
        camera = Camera(SIZE, elevation=elevation)
        body, paint = zip(*(camera.render_with_paint(build(p)) for p in phases(count)), strict=True)
        bodies[name], paints[name] = State(body, fps=9), State(paint, fps=9)
    tiles = {
        "door": _door(),
        "door_open": _doorway(),
        "net": _net(),
        "field": _field(),
        "stripes": _stripes(),
    }
    return [
        Sheet("piece", bodies),
        Sheet("piece_paint", paints),
        Sheet("piece_tile", {n: still(shrink(t)) for n, t in tiles.items()}, has_border=False),
    ]


def _core(phase: float) -> Model:
    rib = [
        strut((9, 0, 25), (22, 0, 11), 2.6, STEEL),
        strut((22, 0, 11), (22, 0, -11), 3, CERAMIC),
        strut((22, 0, -11), (9, 0, -25), 2.6, STEEL),
    ]
    return [
        part(ball(19), TEAM_PAINT),
        part(torus(18.6, 2), WHITE_LAMP),
        *(part(drum(11, 7, 2), GUNMETAL, (0, 0, z)) for z in (-24, 24)),
        part(drum(5, 4), WHITE_LAMP, (0, 0, 27)),
        *around(3, *rib, start=120 * phase),
    ]


def _ball(phase: float) -> Model:
    seams = [part(torus(21, 2.4), TEAM_PAINT, pitch=90, yaw=yaw) for yaw in (0, 90)]
    whole = [part(ball(22), CERAMIC), part(torus(21, 2.4), RUBBER), *seams]
    return placed(turn(pitch=25) @ turn(90 * phase), whole)


def _key(phase: float) -> Model:
    key = [
        part(torus(11, 4), BRASS, (-18, 0, 0)),
        part(ball(7), TEAM_PAINT, (-18, 0, 0)),
        part(box(40, 7, 7, 2), BRASS, (11, 0, 0)),
        *(part(box(6, 14, 6, 1.5), BRASS, (x, -7, 0)) for x in (16, 27)),
    ]
    return placed(turn(35, roll=25 * math.sin(math.tau * phase)), key)


def _flag(phase: float) -> Model:
    def sway(fold: int) -> float:
        return 0.9 * fold * math.sin(fold * 1.1 - math.tau * phase)

    cloth = [
        strut((-12 + 7 * i, sway(i), z), (-5 + 7 * i, sway(i + 1), z), 3.4, TEAM_PAINT)
        for i in range(5)
        for z in range(12, 38, 4)
    ]
    return [
        strut((-15, 0, -30), (-15, 0, 40), 2.2, STEEL),
        part(ball(4), BRASS, (-15, 0, 43)),
        part(drum(9, 5, 2), GUNMETAL, (-15, 0, -30)),
        *cloth,
    ]


def _stand(_: float) -> Model:
    clamp = [
        part(box(15, 13, 12, 2.5), STEEL, (35, 0, 3)),
        part(box(5, 7, 3), WHITE_LAMP, (37, 0, 9)),
    ]
    return [
        part(drum(39, 6, 2), GUNMETAL),
        part(torus(31, 3.6), TEAM_PAINT, (0, 0, 3)),
        part(drum(24, 8, 2), RUBBER),
        part(torus(15, 1.6), TEAM_PAINT, (0, 0, 4)),
        *around(4, *clamp, start=45),
    ]


def _beacon(_: float) -> Model:
    return [
        *around(3, strut((16, 0, -14), (0, 0, 4), 2.6, GUNMETAL), start=30),
        part(drum(7, 22, 2), TEAM_PAINT, (0, 0, 12)),
        part(ball(7), WHITE_LAMP, (0, 0, 28)),
    ]


def _sign(_: float) -> Model:
    board = plate(pairs(-22, -11, 15, -11, 25, 0, 15, 11, -22, 11), 4)
    return [
        part(drum(9, 4), GUNMETAL, (0, 0, -20)),
        strut((0, 0, -20), (0, 0, 20), 2.4, STEEL),
        part(board, TEAM_PAINT, (0, -5, 20), roll=60),
    ]


def _alarm(_: float) -> Model:
    return [
        part(drum(14, 6, 2), GUNMETAL),
        part(ball(10), TEAM_PAINT, (0, 0, 4)),
        *(part(torus(10.4, 1.1), RUBBER, (0, 0, 4), pitch=90, yaw=yaw) for yaw in (45, 135)),
    ]


def _door() -> Image:
    x, y = grid(TILE)
    seam = np.abs(x - 7 * np.clip(y / 7, -1, 1))
    edge = np.maximum(np.abs(x), np.abs(y))
    return stack(
        layer(np.ones_like(x), rgb(0x7C889E)),
        layer(0.25 * smoothstep(-32, 32, y), BLACK),
        layer((seam < 10) * ((x + y) % 16 < 8), rgb(0xF5B82A)),
        layer((seam < 10) * ((x + y) % 16 >= 8), rgb(0x22242E)),
        layer((seam < 1.5) | (np.abs(seam - 10.5) < 0.8), rgb(0x080A12)),
        layer(edge > 28, rgb(0x2E3444)),
    )


def _doorway() -> Image:
    pen = Pen(TILE)
    for degrees in range(0, 360, 90):
        with pen.placed(degrees):
            pen.line(pairs(17, 28, 28, 28, 28, 17), 4)
    return stack(layer(np.full_like(pen.mask(), 0.25), BLACK), layer(pen.mask(), rgb(0x9FACC0)))


def _net() -> Image:
    x, y = grid(TILE)
    return layer(np.maximum(bell((x + y) % 16 - 8, 1.2), bell((x - y) % 16 - 8, 1.2)))


def _field() -> Image:
    """A honeycomb, squeezed so that it repeats."""
    x, y = grid(TILE)
    radius = hexagon_radius(x / 32, y / 64 * math.sqrt(3))
    return layer(smoothstep(0.43, 0.49, radius) + 0.3 * smoothstep(0.2, 0.5, radius))


def _stripes() -> Image:
    """A band along y, whose middle is the edge of an area."""
    x, y = grid(TILE)
    band = np.abs(x) < 9
    bright = ((x + y) % 32 < 17) | (np.abs(x) > 7)
    return stack(layer(0.85 * band, BLACK), layer(band & bright))


# Each has its frames, and the height from which it is seen, in degrees.
THINGS: dict[str, tuple[Callable[[float], Model], int, float]] = {
    "core": (_core, 6, 28),
    "ball": (_ball, 4, 55),
    "key": (_key, 6, 70),
    "flag": (_flag, 4, 30),
    "stand": (_stand, 1, 68),
    "beacon": (_beacon, 1, 40),
    "sign": (_sign, 1, 40),
    "alarm": (_alarm, 1, 60),
}
