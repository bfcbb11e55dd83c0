"""The yard's rogue machines, seen from above and facing right."""

from . import late_enemies
from .kit.pen import polar
from .kit.sheet import Sheet, State, phases
from .machinery import armour, cannon, eye, glare, hazard_striped, pulse, rivets, thruster, vent
from .solid.camera import Camera
from .solid.materials import BLADE, CRIMSON, EMBER_LAMP, HAZARD, IRON, RUST, SOOT
from .solid.model import Model, around, both_sides, move, part, placed, turn
from .solid.shapes import ball, box, cone, drum, ellipsoid, plate, rod, torus

CAMERA = Camera((96, 96))


def sheets() -> list[Sheet]:
    machines = {
        "dart": _dart,
        "spinner": _spinner,
        "gunship": _gunship,
        "mine": _mine,
        "hulk": _hulk,
        **late_enemies.MACHINES,
    }
    states = {
        name: State([CAMERA.render(build(phase)) for phase in phases(4)], fps=14)
        for name, build in machines.items()
    }
    return [Sheet("enemy", states)]


def _dart(phase: float) -> Model:
    wing = [
        *armour(BLADE, 1.5, 16, 5, -8, 19, -25, 23, -12, 12, bevel=1.2),
        *armour(CRIMSON, 3.5, 14, 2, -8, 15.5, -21, 19, -12, 8, -14, 2),
        part(plate([(-4, 7), (-7, 12.5), (-10.5, 14), (-7.5, 7)], 7.6, 0.3), HAZARD),
    ]
    return [
        *both_sides(*placed(turn(roll=-10), wing)),
        *armour(IRON, 5, 28, 0, 8, 7.5, -14, 6, -14, -6, 8, -7.5, bevel=3),
        *armour(CRIMSON, 7, 27, 0, 12, 5.5, 9, 0, 12, -5.5, bevel=3),
        *eye((1, 0, 6), 4.8, phase),
        *thruster((-17, 0, 2), 4.4, phase),
    ]


def _spinner(phase: float) -> Model:
    tooth = ((24, 0), (29, 8), (34, 30), (26.5, 27))
    saw = [polar(radius, 45 * index + degrees) for index in range(8) for radius, degrees in tooth]
    shell = (
        ellipsoid(21, 21, 13)
        .without(drum(10.5, 40))
        .within(plate([(2, 0), (24, 22), (24, -22)], 40))
    )
    return [
        part(plate(saw, 5, 2.2), BLADE, yaw=45 * phase),
        part(drum(24, 7, 1), SOOT),
        part(drum(22.5, 8, 1.5), SOOT),
        part(torus(17, 2.4), EMBER_LAMP, (0, 0, 3.5)),
        *around(4, part(shell, RUST, (0.6, 0, 2)), *rivets(11, 15, 0, radius=1.7)),
        *around(
            4, part(rod(9, 3), IRON, (22, 0, 6)), part(ball(2.2), EMBER_LAMP, (26, 0, 7)), start=45
        ),
        part(drum(12, 24, 2), SOOT),
        *eye((0, 0, 12), 7.5, phase),
    ]


def _gunship(phase: float) -> Model:
    side = [
        *armour(IRON, 3, 4, 6, 0, 26, -16, 26, -22, 6),
        *armour(RUST, 4, 2, 25, -8, 34, -27, 37, -19, 25),
        *cannon((8 - 2.5 * pulse(phase), 21, 3), 29, 4.2),
        *armour(CRIMSON, 9, 14, 17, 14, 25, 7, 29, -16, 28, -21, 21, -16, 14, 7, 13, bevel=3),
        *hazard_striped(box(6, 10, 2, 0.5), (5, 21, 8.5)),
        *vent((-8, 21, 8.6), 3, 8, glow=IRON),
        *thruster((-27, 8, 2), 5, phase),
        *armour(IRON, 11, 27, 0, 24, 6, 10, 12, 1, 11, -3, 0, bevel=2),
        *glare((13, 5.4, 10.5), 8.5),
        *armour(BLADE, 4, 20, 4, 33, 4, 21, 10, bevel=1.2),
        *rivets(4, -11, 31.5, -19, 33),
    ]
    return [
        *both_sides(*side),
        part(box(40, 21, 16, 5), SOOT, (-4, 0, 0)),
        *armour(CRIMSON, 10, -5, 0, -2, 10, -16, 10, -24, 4, -24, -4, -16, -10, -2, -10),
        part(box(14, 3.4, 5, 1.4), BLADE, (-14, 0, 10)),
    ]


def _mine(phase: float) -> Model:
    spike = [
        part(cone(13 + 2 * pulse(phase), 4.4), BLADE, (12, 0, 0)),
        part(rod(4, 5), IRON, (13.5, 0, 0)),
    ]
    shell = ball(15.6).within(plate([(1.5, 0), (20, 18.5), (20, -18.5)], 40, 0.1))
    return [
        part(ball(14.6), EMBER_LAMP),
        *around(4, part(shell, CRIMSON, (0.8 * pulse(phase), 0, 0))),
        *around(8, *spike),
        *eye((0, 0, 14.5), 5.2 + 0.7 * pulse(phase), phase),
    ]


def _hulk(phase: float) -> Model:
    links = [part(box(3.6, 13, 3, 1), IRON, (x + 6 * phase, 33, 4)) for x in range(-36, 16, 6)]
    claw = [
        *armour(BLADE, 5, -2, -7, 9, -6, 13, -11, 15, -6, 26, -14, 21, 2, 9, 9, -2, 7),
        part(drum(6, 15, 2), IRON),
        *rivets(7, 0, 0, radius=2.4),
    ]
    side = [
        part(box(60, 14, 8, 3), SOOT, (-8, 33, 0)),
        *links,
        *placed(move(18, 27, 2) @ turn(7 * pulse(phase) - 3), claw),
        *armour(RUST, 12, 13, 18, 11, 30, 2, 36, -18, 36, -30, 28, -30, 18, bevel=3.5),
        *hazard_striped(box(24, 6, 2, 0.5), (-8, 29, 11.5)),
        *rivets(12, 6, 23, -4, 23, -14, 23, -24, 23),
        part(drum(5.5, 24, 1).without(drum(3.4, 30)), BLADE, (-33, 11, 2)),
        part(drum(2.6 + pulse(phase), 4), EMBER_LAMP, (-33, 11, 11)),
        *armour(CRIMSON, 17, 4, 0, 8, 14, 2, 20, -20, 19, -28, 10, -28, 0, bevel=3),
        *vent((-11, 10.5, 16.6), 3, 8, glow=IRON),
        *glare((18, 7, 13.6), 10.5),
    ]
    return [
        *both_sides(*side),
        part(box(60, 50, 12, 5), SOOT, (-6, 0, 0)),
        *cannon((22, 0, 2), 21, 6),
        *armour(IRON, 14, 30, 6, 21, 15, 4, 16, 4, -16, 21, -15, 30, -6),
        *armour(BLADE, 20, 13, 0, 2, 3, -24, 2.5, -24, -2.5, 2, -3, bevel=2),
    ]
