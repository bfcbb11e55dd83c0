"""What a robot wears on its head. Each sits on the origin, and is sized for the ranger."""

import math

from ..kit.pen import pairs, polar
from ..solid.materials import BRASS, CERAMIC, GUNMETAL, RUBBER, STEEL, TEAM_PAINT, lamp
from ..solid.model import Model, around, both_sides, move, part, placed, strut, turn
from ..solid.shapes import ball, box, cone, drum, ellipsoid, plate, torus


def _cap() -> Model:
    """Most heads stand on this, so that the owner's paint shows from every side."""
    dome = ellipsoid(15.5, 16.5, 9.5).within(box(40, 40, 14), (0, 0, 7))
    return [part(dome, TEAM_PAINT, (0, 0, -4)), part(torus(15, 1.5), GUNMETAL, (0, 0, -4))]


def _fin() -> Model:
    blade = pairs(13, 0, 6, 13, -8, 20, -19, 19, -12, 9, -15, 0)
    return [*_cap(), part(plate(blade, 7, 2.2), TEAM_PAINT, roll=90)]


def _ears() -> Model:
    ear = [
        part(ellipsoid(3.5, 7.5, 12), TEAM_PAINT, (0, 0, 9)),
        part(ellipsoid(2, 3.6, 7), CERAMIC, (2.6, 0, 10)),
    ]
    return [*_cap(), *both_sides(*placed(move(0, 10, 0) @ turn(25, roll=-22), ear))]


def _visor() -> Model:
    peak = ellipsoid(17, 14, 2.4)
    return [
        *_cap(),
        part(peak, TEAM_PAINT, (13, 0, -2), pitch=-14),
        part(ball(3), CERAMIC, (0, 0, 6)),
    ]


def _beacon() -> Model:
    return [
        *_cap(),
        part(drum(9, 4), GUNMETAL, (0, 0, 5)),
        part(drum(7, 15, 5), lamp(0xFF9A28), (0, 0, 11)),
    ]


def _horns() -> Model:
    horn = [
        part(drum(6, 4), BRASS, (0, 14, 1), roll=-65),
        strut((0, 14, 1), (1, 22, 6), 4.6, CERAMIC),
        part(cone(19, 4.8), CERAMIC, (1, 22.5, 6), yaw=20, pitch=-80),
    ]
    return [*_cap(), *both_sides(*horn)]


def _cone() -> Model:
    spike = cone(40, 12).within(box(62, 40, 40))
    band = cone(41.5, 12.6).within(box(7, 40, 40), (18, 0, 0))
    return [
        part(box(29, 29, 4, 2), TEAM_PAINT, (0, 0, -2)),
        part(spike, TEAM_PAINT, (0, 0, -1), pitch=-90),
        part(band, CERAMIC, (0, 0, -1), pitch=-90),
    ]


def _rotor() -> Model:
    blade = part(ellipsoid(11, 4.6, 1.6), CERAMIC, (12, 0, 17), roll=14)
    return [
        *_cap(),
        strut((0, 0, 4), (0, 0, 16), 1.6, STEEL),
        part(ball(3.4), BRASS, (0, 0, 18)),
        *around(3, blade, start=20),
    ]


def _spikes() -> Model:
    def spike(degrees: float) -> Model:
        x, z = polar(8, degrees)
        return [part(cone(22, 5.4), TEAM_PAINT, (1.3 * x, 0, z - 5), pitch=-degrees)]

    row = [each for degrees in (35, 65, 95, 125, 155) for each in spike(degrees)]
    return [*_cap(), *row, *around(8, part(ball(2.2), STEEL, (14.5, 0, -1)), start=22)]


def _wings() -> Model:
    feathers = [
        part(
            ellipsoid(length, 2.4, 3.8), CERAMIC, (-math.cos(rise) * length, 0, 0.9 * length * rise)
        )
        for length, rise in ((9, 0.1), (11, 0.5))
    ]
    wing = [*feathers, part(ellipsoid(14, 2.6, 4), CERAMIC, (-7, 0, 11), pitch=52)]
    hinge = part(ball(4), BRASS, (4, 15, 0))
    return [*_cap(), *both_sides(hinge, *placed(move(4, 16, 0) @ turn(-42, roll=-12), wing))]


def _topper() -> Model:
    return [
        part(drum(19, 3, 1.4), RUBBER, (0, 0, -2)),
        part(drum(12.5, 24, 2), TEAM_PAINT, (0, 0, 11)),
        part(drum(13.2, 6), RUBBER, (0, 0, 3)),
        part(box(2, 7, 6), BRASS, (13, 0, 3.5)),
    ]


def _halo() -> Model:
    return [*_cap(), part(torus(14, 2.2), lamp(0xFFE070), (0, 0, 18), pitch=-8)]


def _crown() -> Model:
    point = [
        part(cone(15, 5), BRASS, (14, 0, 1), pitch=-78),
        part(ball(2.4), CERAMIC, (17, 0, 15)),
    ]
    return [
        part(ellipsoid(13.5, 13.5, 11), TEAM_PAINT, (0, 0, 3)),
        part(drum(16, 7, 2).without(drum(13, 20)), BRASS, (0, 0, -1)),
        *around(6, *point, start=30),
        part(ball(3), lamp(0xFF3050), (15.5, 0, 0)),
    ]


# They are in the order of HEADS in common/game/livery.h.
HEADS = (
    _fin,
    _ears,
    _visor,
    _beacon,
    _horns,
    _cone,
    _rotor,
    _spikes,
    _wings,
    _topper,
    _halo,
    _crown,
)
