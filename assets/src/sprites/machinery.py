"""Fittings shared by the yard's rogue machines."""

import math

from .kit.pen import pairs, polar
from .kit.raster import Field, Point
from .solid.materials import BLADE, EMBER_LAMP, EYE_LAMP, HAZARD, IRON, SOOT
from .solid.model import Material, Model, move, part, placed
from .solid.shapes import SQRT_HALF, Shape, Vector, ball, box, drum, ellipsoid, plate, rod


def pulse(phase: float) -> float:
    return 0.5 + 0.5 * math.cos(math.tau * phase)


def sector(inner: float, outer: float, half_angle: float) -> list[Point]:
    steps = (-1, -0.5, 0, 0.5, 1)
    rim = [polar(outer, half_angle * step) for step in steps]
    return rim + [polar(inner, -half_angle * step) for step in steps]


def armour(material: Material, top: float, *outline: float, bevel: float = 2.4) -> Model:
    """A slab that rises from the machine's mid-plane to `top`."""
    return [part(plate(pairs(*outline), 2 * top, bevel), material)]


def eye(at: Vector, radius: float, phase: float) -> Model:
    """A hot lens with a slit pupil, in an iron socket."""
    pupil = ellipsoid(radius * 0.68, radius * (0.15 + 0.07 * pulse(phase)), radius * 0.3)
    parts = [
        part(drum(radius * 1.3 + 1, 4, 1.2), SOOT),
        part(ellipsoid(radius, radius, radius * 0.7), EMBER_LAMP, (0, 0, 1.5)),
        part(
            ellipsoid(radius * 0.76, radius * 0.7, radius * 0.5),
            EYE_LAMP,
            (0, 0, 1.5 + radius * 0.4),
        ),
        part(pupil, SOOT, (radius * 0.08, 0, 1.5 + radius * 0.8)),
    ]
    return placed(move(*at), parts)


def glare(at: Vector, size: float) -> Model:
    """The left one of two slanted eyes."""
    lens = [(x * size, y * size) for x, y in pairs(0.55, -0.5, 0.3, 0.3, -0.6, 0.65, -0.1, -0.3)]
    socket = [(x * 1.5, y * 1.5) for x, y in lens]
    return placed(
        move(*at), [part(plate(socket, 2, 0.5), SOOT), part(plate(lens, 3, 0.8), EYE_LAMP)]
    )


def thruster(at: Vector, radius: float, phase: float) -> Model:
    flame = radius * (1.5 + 0.7 * pulse(phase))
    parts = [
        part(rod(radius * 2.4, radius, 1.5), IRON, (radius * 1.2, 0, 0)),
        part(rod(2.4, radius + 0.7, 0.8), BLADE, (1, 0, 0)),
        part(ellipsoid(flame, radius * 0.75, radius * 0.5), EMBER_LAMP),
        part(ellipsoid(flame * 0.6, radius * 0.45, radius * 0.65), EYE_LAMP),
    ]
    return placed(move(*at), parts)


def cannon(at: Vector, length: float, radius: float) -> Model:
    parts = [
        part(rod(length, radius * 0.72), IRON, (length / 2, 0, 0)),
        part(rod(length * 0.45, radius), BLADE, (length * 0.22, 0, 0)),
        part(rod(radius * 1.5, radius * 1.05), BLADE, (length - radius * 0.75, 0, 0)),
        part(rod(1.8, radius * 0.85, 0.5), EMBER_LAMP, (length - radius * 1.5 - 1.2, 0, 0)),
    ]
    return placed(move(*at), parts)


def vent(at: Vector, slots: int, width: float, glow: Material = EMBER_LAMP) -> Model:
    offsets = [3.6 * (slot - (slots - 1) / 2) for slot in range(slots)]
    slits = [part(box(1.6, width - 2.6, 2.4, 0.6), glow, (x, 0, 0)) for x in offsets]
    return placed(move(*at), [part(box(3.6 * slots + 1.6, width, 2, 0.9), SOOT), *slits])


def rivets(top: float, *coordinates: float, radius: float = 1.3) -> Model:
    return [part(ball(radius), BLADE, (x, y, top)) for x, y in pairs(*coordinates)]


def hazard_striped(shape: Shape, at: Vector = (0, 0, 0), period: float = 7) -> Model:
    def stripes(x: Field, y: Field, z: Field) -> Field:
        distance: Field = (abs((x + y) % period - period / 2) - period / 4) * SQRT_HALF
        return distance

    # The dark bands stand a little proud of the yellow, so that they win the depth test.
    bands = shape.within(Shape(stripes, shape.low, shape.high))
    return [part(shape, HAZARD, at), part(bands, SOOT, (at[0], at[1], at[2] + 0.3))]
