"""The machines that come late in a run, seen from above and facing right."""

from collections.abc import Callable

from .kit.pen import mirrored_top_to_bottom, polar, regular, star
from .machinery import (
    armour,
    cannon,
    eye,
    glare,
    hazard_striped,
    pulse,
    rivets,
    sector,
    thruster,
    vent,
)
from .solid.materials import BLADE, CRIMSON, EMBER_LAMP, EYE_LAMP, HAZARD, IRON, RUST, SOOT, lamp
from .solid.model import Material, Model, around, both_sides, part, strut
from .solid.shapes import ball, box, cone, drum, ellipsoid, plate, rod, torus

BONE = Material(0xE4DCD0, gloss=0.6, wear=0.3)
PLUM = Material(0x7A2C78, gloss=0.65, wear=0.3)
ROSE_LAMP = lamp(0xFF3C8C)
GREEN_LAMP = lamp(0x5CD820)


def _ram(phase: float) -> Model:
    side = [
        *armour(BLADE, 9, 10, 14, 16, 25, 30, 26, 41, 15, 29, 19, 22, 11, bevel=3),
        *armour(RUST, 8, 8, 10, 6, 22, -14, 24, -24, 14, -22, 6, bevel=3),
        *vent((-9, 16, 8), 3, 7),
        *thruster((-30, 9, 1), 5.5, phase),
        *glare((8, 6, 15), 8),
    ]
    return [
        *both_sides(*side),
        part(box(44, 24, 18, 5), SOOT, (-4, 0, 0)),
        *armour(CRIMSON, 14, 16, 11, -16, 10, -24, 0, -16, -10, 16, -11, bevel=3),
        *hazard_striped(
            plate(mirrored_top_to_bottom(35, 0, 22, 16, 15, 16), 26, 3), (0, 0, 2), period=8
        ),
    ]


def _mortar(phase: float) -> Model:
    leg = [
        strut((12, 0, 4), (26, 0, 7), 3.6, IRON),
        *armour(RUST, 8, 22, -6, 34, -5, 40, 0, 34, 5, 22, 6),
        *rivets(8, 28, 0, radius=1.8),
    ]
    return [
        *around(4, *leg, start=45),
        part(plate(regular(8, 24, 22.5), 16, 3), IRON),
        *hazard_striped(drum(20, 4).without(drum(15, 9)), (0, 0, 8)),
        *both_sides(*(part(ellipsoid(6, 3, 3), CRIMSON, (-24, y, 6)) for y in (0, 6.5))),
        part(drum(14, 30, 2).without(drum(9.5, 50)), CRIMSON, (1, 0, 10), pitch=16),
        part(torus(11.5, 2.2), BLADE, (5, 0, 25), pitch=16),
        part(drum(9.6, 3), EMBER_LAMP, (3, 0, 17)),
        part(ball(3.5 + 2 * pulse(phase)), EYE_LAMP, (4, 0, 18)),
    ]


def _warden(phase: float) -> Model:
    side = [
        strut((4, 10, 3), (22, 19, 4), 3, IRON),
        *armour(CRIMSON, 9, 6, 8, 2, 20, -16, 22, -24, 10, bevel=3),
        *rivets(9, -4, 16, -14, 17),
        *thruster((-28, 6, 1), 4, phase),
    ]
    return [
        *both_sides(*side),
        part(drum(16, 20, 4), IRON, (-6, 0, 0)),
        *cannon((4, 0, 3), 22, 4),
        *eye((-6, 0, 10), 7, phase),
        part(plate(sector(27, 37, 62), 26, 3), BLADE),
        *hazard_striped(plate(sector(30, 34, 52), 2, 0.5), (0, 0, 13)),
        part(plate(sector(38.5, 40.5 + pulse(phase), 60), 6, 0.6), EYE_LAMP),
    ]


def _hive(phase: float) -> Model:
    cell = [
        part(plate(regular(6, 12, 30), 18, 2.5).without(drum(6.5, 40)), HAZARD, (22, 0, 0)),
        part(ball(5.4 + pulse(phase)), EMBER_LAMP, (22, 0, 3)),
    ]
    return [
        part(drum(31, 8, 2), SOOT),
        *around(6, *cell),
        *around(6, part(cone(13, 4.5), BLADE, (28, 0, 0)), start=30),
        part(plate(regular(6, 13, 30), 28, 4), CRIMSON),
        *eye((0, 0, 14), 6.5, phase),
    ]


def _mite(phase: float) -> Model:
    kick = 3 * pulse(phase)
    side = [
        *(
            strut((x, 4, 0), (x * 1.7 + kick * (-1) ** i, 15, 0), 1.4, IRON)
            for i, x in enumerate((-6, -1, 4))
        ),
        *armour(BLADE, 2, 8, 2, 10, 7, 21, 2 + kick / 2, 13, 3, bevel=1),
    ]
    return [
        *both_sides(*side),
        part(ellipsoid(10, 8.5, 7), HAZARD, (-4, 0, 0)),
        part(box(2.5, 15, 12, 1), SOOT, (-6, 0, 1.4)),
        part(ball(5.6), CRIMSON, (6, 0, 1)),
        part(ball(3), EYE_LAMP, (7, 0, 5)),
    ]


def _marksman(phase: float) -> Model:
    side = [
        *armour(CRIMSON, 4, -2, 5, -16, 24, -34, 29, -24, 14, -24, 4),
        *armour(BONE, 6, -10, 9, -18, 20, -27, 23, -20, 10, bevel=1.5),
        part(box(44, 2.6, 5, 0.8), BLADE, (21, 3.6, 3)),
    ]
    return [
        *both_sides(*side),
        part(rod(40, 1.2 + 0.6 * pulse(phase)), ROSE_LAMP, (20, 0, 3)),
        *(part(box(3, 12, 7, 1), IRON, (x, 0, 3)) for x in (12, 22)),
        *armour(IRON, 9, 6, 0, 0, 9, -24, 7, -24, -7, 0, -9, bevel=3),
        *eye((-9, 0, 9), 6, phase),
        *thruster((-31, 0, 1), 4, phase),
    ]


def _mender(phase: float) -> Model:
    arm = [
        strut((14, 0, 2), (26, 7, 2), 2.6, IRON),
        part(drum(5.5, 9, 1.5), RUST, (26, 7, 2)),
        part(cone(10, 3), BLADE, (28, 5, 2), yaw=-45),
        part(ball(1.6 + 1.2 * pulse(phase)), GREEN_LAMP, (35, -2, 3)),
    ]
    return [
        *around(3, *arm),
        part(drum(21, 10, 3), CRIMSON),
        part(ellipsoid(17, 17, 12), SOOT, (0, 0, 3)),
        part(box(19, 6, 6, 1), GREEN_LAMP, (0, 0, 13)),
        part(box(6, 19, 6, 1), GREEN_LAMP, (0, 0, 13)),
    ]


def _phantom(phase: float) -> Model:
    drift = 2 * pulse(phase)
    wing = mirrored_top_to_bottom(6, 0, -6, 12, 4, 24, 28, 27, 2, 34, -18, 24, -22, 8, -34, 0)
    shard = part(plate(star(2, 6, 2.4), 4, 1), ROSE_LAMP, (-27 - drift, 19 + drift, 0), yaw=-30)
    return [
        part(plate(wing, 10, 4), PLUM),
        *both_sides(shard, strut((-10, 22, 5), (8, 28.5, 4), 1.1, ROSE_LAMP)),
        part(ellipsoid(17, 11, 9), BONE, (1, 0, 5)),
        *both_sides(part(ellipsoid(5.5, 2.2, 2), ROSE_LAMP, (6, 4.6, 12), yaw=-28)),
    ]


def _sentinel(phase: float) -> Model:
    return [
        part(plate(star(3, 34, 15), 12, 4), BONE),
        *around(3, part(plate([polar(r, a) for r, a in ((15, -16), (27, 0), (15, 16))], 15), PLUM)),
        part(torus(12, 2.6), IRON, (0, 0, 7)),
        part(ball(8 + 1.5 * pulse(phase)), ROSE_LAMP, (0, 0, 6)),
        part(ball(4), lamp(0xFFE0F0), (0, 0, 13)),
    ]


MACHINES: dict[str, Callable[[float], Model]] = {
    "ram": _ram,
    "mortar": _mortar,
    "warden": _warden,
    "hive": _hive,
    "mite": _mite,
    "marksman": _marksman,
    "mender": _mender,
    "phantom": _phantom,
    "sentinel": _sentinel,
}
