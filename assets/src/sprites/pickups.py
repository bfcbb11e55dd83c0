"""Things to collect. Each has its own silhouette, and an orb's is made of that orb's parts."""

import math
from collections.abc import Callable

from .kit.pen import pairs
from .kit.raster import Image, blur, faded_to_edges, layer, rgb, stack
from .kit.sheet import Sheet, State, phases
from .orbs import AMBER, GREEN, ICE, VIOLET
from .solid.camera import Camera
from .solid.materials import BRASS, CERAMIC, GUNMETAL, RUBBER, STEEL, lamp
from .solid.model import Material, Model, both_sides, move, part, placed, turn
from .solid.shapes import ball, box, cone, drum, ellipsoid, gem, plate, rod, torus

SIZE = (72, 72)


def sheets() -> list[Sheet]:
    states = {name: State([_frame(name, p) for p in phases(6)], fps=7) for name in PICKUPS}
    return [Sheet("pickup", states)]


def _frame(name: str, phase: float) -> Image:
    """Each is built face up. It rocks, so that its sides catch the light."""
    build, colour = PICKUPS[name]
    rocked = turn(pitch=20 * math.sin(math.tau * phase), roll=14)
    solid = Camera(SIZE).render(placed(rocked, build()))
    return faded_to_edges(stack(layer(0.6 * blur(solid[..., 3], 2), rgb(colour)), solid), 3)


def _health() -> Model:
    return [
        each
        for yaw in (0, 90)
        for each in (
            part(box(48, 21, 12, 4), Material(0xFF4C78, gloss=0.9), yaw=yaw),
            part(box(36, 9, 15, 3), CERAMIC, yaw=yaw),
        )
    ]


def _lightning() -> Model:
    bolt = pairs(20, 28, -4, 28, -22, -6, -6, -6, -14, -31, 24, 9, 8, 9)
    return [
        part(plate(bolt, 12, 3), Material(0xBC88FF, gloss=1.0, translucency=0.5)),
        part(torus(9, 1.8), CERAMIC, (0, 2, 5)),
        part(ball(8), VIOLET, (0, 2, 4)),
        part(ball(4), lamp(0xF0B4FF), (0, 2, 10)),
    ]


def _rapid() -> Model:
    barrel = [
        part(rod(28, 4.4), STEEL, (22, 0, 0)),
        part(rod(5, 5.6), GUNMETAL, (27, 0, 0)),
        part(ellipsoid(8, 4.4, 4.4), lamp(0xFFB030), (36, 0, 0)),
    ]
    fan = [each for yaw in (56, 90, 124) for each in placed(turn(yaw), barrel)]
    hub = [part(ball(13), AMBER), part(torus(12.6, 1.8), RUBBER), part(drum(5, 27), GUNMETAL)]
    return placed(move(y=-15), [*fan, *hub])


def _magnetic() -> Model:
    bend = drum(25, 13, 3.5).without(drum(12, 20)).within(box(30, 60, 20), (-14, 0, 0))
    model = [
        part(bend, GREEN, (-2, 0, 0)),
        part(box(15, 8, 15, 1.5), GUNMETAL, (-20.5, 0, 0)),
        part(ball(3.4), lamp(0x70FF90), (-20.5, 0, 7)),
        *both_sides(
            part(box(22, 13, 13, 3), GREEN, (6, 18.5, 0)),
            part(box(11, 14, 14, 2), CERAMIC, (20, 18.5, 0)),
        ),
    ]
    return placed(turn(90), model)


def _crystal() -> Model:
    heart = gem(5, 32, ((-30, 14), (0, 13.5), (30, 14)))
    splinter = gem(4, 16, ((-22, 5), (22, 5)))
    model = [
        part(heart, ICE, yaw=10),
        *(part(splinter, ICE, (side * 22, 0, -3), pitch=side * 24) for side in (-1, 1)),
    ]
    return placed(turn(roll=-90), model)


def _booster() -> Model:
    paint = Material(0x4C8CFF, gloss=0.8)
    rocket = [
        part(rod(26, 7, 2), CERAMIC, (0, 13, 0)),
        part(cone(16, 7.4), paint, (12, 13, 0)),
        part(plate([(-4, 0), (-19, 11), (-15, 0)], 4, 1), paint, (0, 16, 0)),
        part(rod(3, 7.5), BRASS, (-11, 13, 0)),
        part(ellipsoid(9, 4.4, 4.4), lamp(0x70C0FF), (-17, 13, 0)),
    ]
    return placed(turn(90), [part(box(12, 20, 9, 2), GUNMETAL), *both_sides(*rocket)])


PICKUPS: dict[str, tuple[Callable[[], Model], int]] = {
    "health": (_health, 0xFF5470),
    "lightning": (_lightning, 0xB070FF),
    "rapid": (_rapid, 0xFFB428),
    "magnetic": (_magnetic, 0x40E878),
    "crystal": (_crystal, 0x88E0FF),
    "booster": (_booster, 0x4C8CFF),
}
