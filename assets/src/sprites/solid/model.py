"""A model is a list of parts: shapes with a material and a place.

Units are sprite pixels. A model faces +x, with +y on its left and +z up.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from ..kit.raster import Field
from .shapes import Shape, Vector, rod

Transform = Field  # 4x4, without scaling, which would distort distances


@dataclass(frozen=True)
class Material:
    colour: int
    gloss: float = 0.4
    wear: float = 0.0  # how much grime and chipping shows
    translucency: float = 0.0  # how much light comes through to the shaded side
    emissive: bool = False
    team_paint: bool = False


@dataclass(frozen=True)
class Part:
    shape: Shape
    material: Material
    transform: Transform


Model = list[Part]


def move(x: float = 0, y: float = 0, z: float = 0) -> Transform:
    transform = np.eye(4)
    transform[:3, 3] = x, y, z
    return transform


def turn(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Transform:
    """In degrees: yaw turns left, pitch dips the nose, roll lifts the left side."""
    transform: Transform = _rotation(0, 1, yaw) @ _rotation(2, 0, pitch) @ _rotation(1, 2, roll)
    return transform


def part(
    shape: Shape,
    material: Material,
    at: Vector = (0, 0, 0),
    yaw: float = 0,
    pitch: float = 0,
    roll: float = 0,
) -> Part:
    return Part(shape, material, move(*at) @ turn(yaw, pitch, roll))


def strut(start: Vector, end: Vector, radius: float, material: Material) -> Part:
    """A capsule between two points."""
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    return part(
        rod(math.hypot(x, y, z) + 2 * radius, radius, radius),
        material,
        (start[0] + x / 2, start[1] + y / 2, start[2] + z / 2),
        yaw=math.degrees(math.atan2(y, x)),
        pitch=-math.degrees(math.atan2(z, math.hypot(x, y))),
    )


def placed(transform: Transform, parts: Iterable[Part]) -> Model:
    return [replace(each, transform=transform @ each.transform) for each in parts]


def mirrored(parts: Iterable[Part]) -> Model:
    return placed(np.diag([1.0, -1.0, 1.0, 1.0]), parts)


def both_sides(*parts: Part) -> Model:
    return [*parts, *mirrored(parts)]


def around(count: int, *parts: Part, start: float = 0) -> Model:
    """Copies spaced evenly about the z axis."""
    return [each for i in range(count) for each in placed(turn(start + 360 * i / count), parts)]


def _rotation(from_axis: int, to_axis: int, degrees: float) -> Transform:
    transform = np.eye(4)
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    transform[from_axis, from_axis] = transform[to_axis, to_axis] = cosine
    transform[to_axis, from_axis], transform[from_axis, to_axis] = sine, -sine
    return transform
