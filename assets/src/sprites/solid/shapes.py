"""Solid shapes as signed distance functions, each centred on its own origin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from ..kit.pen import polar, regular
from ..kit.raster import Field, Point

Vector = tuple[float, float, float]
Distance = Callable[[Field, Field, Field], Field]

SQRT_HALF = 0.5**0.5


@dataclass(frozen=True)
class Shape:
    distance: Distance
    low: Vector  # the corners of a box that holds the shape
    high: Vector

    def without(self, hole: "Shape", at: Vector = (0, 0, 0)) -> "Shape":
        def distance(x: Field, y: Field, z: Field) -> Field:
            inside_hole = -hole.distance(x - at[0], y - at[1], z - at[2])
            return _intersection(self.distance(x, y, z), inside_hole)

        return Shape(distance, self.low, self.high)

    def within(self, window: "Shape", at: Vector = (0, 0, 0)) -> "Shape":
        def distance(x: Field, y: Field, z: Field) -> Field:
            outside_window = window.distance(x - at[0], y - at[1], z - at[2])
            return _intersection(self.distance(x, y, z), outside_window)

        return Shape(distance, self.low, self.high)


def box(length: float, width: float, height: float, rounding: float = 1) -> Shape:
    def distance(x: Field, y: Field, z: Field) -> Field:
        sides = np.abs(x) - length / 2, np.abs(y) - width / 2, np.abs(z) - height / 2
        return _rounded(sides, rounding)

    return _centred(distance, length / 2, width / 2, height / 2)


def ball(radius: float) -> Shape:
    return _centred(lambda x, y, z: _length(x, y, z) - radius, radius, radius, radius)


def ellipsoid(radius_x: float, radius_y: float, radius_z: float) -> Shape:
    # An underestimate of the distance, which is all that ray marching needs.
    least = min(radius_x, radius_y, radius_z)
    return _centred(
        lambda x, y, z: (_length(x / radius_x, y / radius_y, z / radius_z) - 1) * least,
        radius_x,
        radius_y,
        radius_z,
    )


def drum(radius: float, height: float, rounding: float = 1) -> Shape:
    """A cylinder about the z axis."""

    def distance(x: Field, y: Field, z: Field) -> Field:
        return _rounded((_length(x, y) - radius, np.abs(z) - height / 2), rounding)

    return _centred(distance, radius, radius, height / 2)


def rod(length: float, radius: float, rounding: float = 1) -> Shape:
    """A cylinder along the x axis."""
    upright = drum(radius, length, rounding)
    return _centred(lambda x, y, z: upright.distance(z, y, x), length / 2, radius, radius)


def cone(length: float, radius: float) -> Shape:
    """Its base is on the origin and its tip on the x axis."""
    slant = float(np.hypot(length, radius))

    def distance(x: Field, y: Field, z: Field) -> Field:
        return _intersection((_length(y, z) * length + (x - length) * radius) / slant, -x)

    return Shape(distance, (0, -radius, -radius), (length, radius, radius))


def torus(radius: float, thickness: float) -> Shape:
    """A ring about the z axis."""
    reach = radius + thickness
    return _centred(
        lambda x, y, z: _length(_length(x, y) - radius, z) - thickness, reach, reach, thickness
    )


def plate(outline: Sequence[Point], height: float, bevel: float = 1.5) -> Shape:
    """A polygon extruded along z, with chamfered edges that catch the light."""

    def distance(x: Field, y: Field, z: Field) -> Field:
        side, face = polygon_distance(outline, x, y), np.abs(z) - height / 2
        return _intersection(_intersection(side, face), (side + face + bevel) * SQRT_HALF)

    xs, ys = zip(*outline, strict=True)
    return Shape(distance, (min(xs), min(ys), -height / 2), (max(xs), max(ys), height / 2))


def gem(sides: int, radius: float, tiers: Sequence[tuple[float, float]]) -> Shape:
    """Rings of flat facets about z, each given as (degrees of tilt, distance from the centre)."""
    planes = []
    for tier, (tilt, offset) in enumerate(tiers):
        level, z = polar(1, tilt)
        planes += [(x, y, z, offset) for x, y in regular(sides, level, 180 * tier / sides)]

    def distance(x: Field, y: Field, z: Field) -> Field:
        return reduce(_intersection, (x * a + y * b + z * c - offset for a, b, c, offset in planes))

    return _centred(distance, radius, radius, radius)


def polygon_distance(outline: Sequence[Point], x: Field, y: Field) -> Field:
    nearest = np.full_like(x, np.inf)
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in zip(outline, [*outline[1:], outline[0]], strict=True):
        edge_x, edge_y, to_x, to_y = bx - ax, by - ay, x - ax, y - ay
        along = ((to_x * edge_x + to_y * edge_y) / (edge_x**2 + edge_y**2)).clip(0, 1)
        nearest = np.minimum(nearest, (to_x - along * edge_x) ** 2 + (to_y - along * edge_y) ** 2)
        if edge_y != 0:
            inside ^= ((y < ay) != (y < by)) & (to_x < to_y * (edge_x / edge_y))
    return np.where(inside, -np.sqrt(nearest), np.sqrt(nearest))


def _centred(distance: Distance, x: float, y: float, z: float) -> Shape:
    return Shape(distance, (-x, -y, -z), (x, y, z))


def _length(*components: Field) -> Field:
    length: Field = np.sqrt(sum(component * component for component in components))
    return length


def _intersection(first: Field, second: Field) -> Field:
    distance: Field = np.maximum(first, second)
    return distance


def _rounded(sides: Sequence[Field], rounding: float) -> Field:
    """The distance to where perpendicular slabs overlap, with rounded edges."""
    cores = [side + rounding for side in sides]
    outside = _length(*(np.maximum(core, 0) for core in cores))
    distance: Field = outside + np.minimum(np.maximum.reduce(cores), 0) - rounding
    return distance
