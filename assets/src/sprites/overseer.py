"""The last boss: the yard's own mind, an eye whose petals open as it is damaged."""

from .kit.pen import mirrored_top_to_bottom, star
from .kit.sheet import Sheet, still
from .late_enemies import BONE, PLUM, ROSE_LAMP
from .machinery import sector
from .solid.camera import Camera
from .solid.materials import BRASS, IRON, SOOT, lamp
from .solid.model import Model, around, both_sides, move, part, placed, strut, turn
from .solid.shapes import ball, drum, ellipsoid, plate, torus

SIZE = (256, 256)


def sheets() -> list[Sheet]:
    states = {
        f"hull_{stage}": still(Camera(SIZE, bloom=0.7 + 0.25 * stage).render(_hull(stage)))
        for stage in (1, 2, 3)
    }
    return [Sheet("overseer", {**states, "ring": still(Camera(SIZE).render(_halo()))})]


def _halo() -> Model:
    spire = [
        part(plate(mirrored_top_to_bottom(124, 0, 102, 10, 88, 0), 14, 5), BONE),
        part(plate(mirrored_top_to_bottom(113, 0, 102, 3.6, 96, 0), 15, 1), ROSE_LAMP),
    ]
    span = [part(plate(sector(97, 105, 19), 8, 2), PLUM), part(ball(3.4), BRASS, (101, 0, 4))]
    return [part(torus(101, 1.3), ROSE_LAMP), *around(6, *spire), *around(6, *span, start=30)]


def _petal(stage: int, is_broken: bool) -> Model:
    tip = (58, 6, 50, 0) if is_broken else (60, 15, 80, 0)
    parts = [
        part(plate(mirrored_top_to_bottom(24, 0, 27, 10, 45, 19, *tip), 12, 4), BONE),
        part(plate(mirrored_top_to_bottom(32, 0, 44, 8, 49 if is_broken else 66, 0), 15, 2), PLUM),
        strut((37, 0, 8), (70 if is_broken else 52, 0, 8), 1.5, ROSE_LAMP),
    ]
    return placed(move(5 * stage - 5, 0, 20) @ turn(pitch=12), parts)


def _eye(stage: int) -> Model:
    radius = 17 + 5 * stage
    return [
        part(torus(radius + 3, 3.4), BRASS, (0, 0, 24)),
        part(ellipsoid(radius, radius, 12), lamp(0xC81464), (0, 0, 24)),
        part(ellipsoid(radius * 0.76, radius * 0.76, 11), ROSE_LAMP, (2, 0, 28)),
        part(ellipsoid(radius * 0.48, radius * 0.48, 9), lamp(0xFFE0F0), (4, 0, 33)),
        part(ellipsoid(radius * 0.13, radius * 0.56, 4), SOOT, (5, 0, 41)),
    ]


def _hull(stage: int) -> Model:
    broken = ((), (2, 5), (1, 2, 4, 5, 7))[stage - 1]
    model = [
        part(plate(star(8, 84, 50), 10, 3), PLUM),
        part(drum(52, 16, 3), SOOT),
        *(part(torus(radius, 0.4 + 0.6 * stage), ROSE_LAMP, (0, 0, 8)) for radius in (36, 46)),
        *around(16, strut((30, 0, 9), (54, 0, 9), 1.8, IRON)),
        *both_sides(strut((60, 4, 10), (88, 3, 8), 2.4, BRASS)),
        *_eye(stage),
    ]
    for index in range(8):
        model += placed(turn(45 * index + 22.5), _petal(stage, index in broken))
    return model
