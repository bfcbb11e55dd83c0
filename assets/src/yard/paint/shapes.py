"""Shapes as signed distances in cells: negative inside, positive outside."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, product

import numpy as np

from .fields import SAMPLES, Field, ramp, repeat

Point = tuple[float, float]


def length(across: Field, down: Field) -> Field:
    return np.asarray(np.sqrt(across**2 + down**2))


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def outline(shape: Field, width: float) -> Field:
    return np.abs(shape) - width / 2


def stripes(along: Field, period: float, width: float, centre: float = 0.0) -> Field:
    return repeat(along, period, centre) - width / 2


def coverage(shape: Field) -> Field:
    return ramp(shape, 0.6 / SAMPLES, -0.6 / SAMPLES)


class Plane:
    """Sample positions in cells, x to the east and y to the south, and the shapes on them."""

    def __init__(self, columns: int, rows: int, margin: int = 0) -> None:
        self.columns, self.rows, self.margin = columns, rows, margin
        self.x: Field = self._positions(columns)[None, :]
        self.y: Field = self._positions(rows)[:, None]
        self.size = (self.y.size, self.x.size)

    def _positions(self, cells: int) -> Field:
        indices = np.arange(-self.margin, cells * SAMPLES + self.margin, dtype=np.float32)
        return (indices + 0.5) / SAMPLES

    def everywhere(self) -> Field:
        return np.full(self.size, -9, np.float32)

    def box(self, left: float, top: float, right: float, bottom: float, cut: float = 0) -> Field:
        """A rectangle with `cut` taken diagonally off each corner."""
        across = np.abs(self.x - (left + right) / 2) - (right - left) / 2
        down = np.abs(self.y - (top + bottom) / 2) - (bottom - top) / 2
        square = overlap(across, down)
        return overlap(square, (across + down + cut) * 0.7071) if cut else square

    def inset(self, border: float, cut: float = 0) -> Field:
        return self.box(border, border, self.columns - border, self.rows - border, cut)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return length(self.x - x, self.y - y) - radius

    def dots(self, xs: Sequence[float], ys: Sequence[float], radius: float) -> Field:
        """A disc at every pairing of `xs` and `ys`."""
        across = union(*(np.abs(self.x - x) for x in xs))
        down = union(*(np.abs(self.y - y) for y in ys))
        return length(across, down) - radius

    def line(self, points: Sequence[Point], width: float) -> Field:
        return union(*(self._segment(*ends) for ends in pairwise(points))) - width / 2

    def _segment(self, start: Point, end: Point) -> Field:
        x, y = self.x - start[0], self.y - start[1]
        run, rise = end[0] - start[0], end[1] - start[1]
        along = np.clip((x * run + y * rise) / (run * run + rise * rise), 0, 1)
        return length(x - along * run, y - along * rise)

    def angle(self, x: float, y: float) -> Field:
        """The bearing from a point, in turns."""
        return np.arctan2(self.y - y, self.x - x) / (2 * np.pi)

    def spokes(self, x: float, y: float, count: int, width: float, turn: float = 0) -> Field:
        offset = repeat(self.angle(x, y), 1 / count, turn / count) * 2 * np.pi
        return np.asarray(np.sin(offset) * self.disc(x, y, 0) - width / 2)


def voronoi(plane: Plane, across: int, seed: int) -> tuple[Field, Field]:
    """Breaks a square plane into `across` by `across` slabs, in a pattern that repeats with it.

    Returns the distance to the nearest crack, and a number in [0, 1) for each slab.
    """
    chance, size = np.random.RandomState(seed), plane.columns
    nearest, second = -plane.everywhere(), -plane.everywhere()
    tones = np.zeros(plane.size, np.float32)
    for row, column in product(range(across), repeat=2):
        x, y = (np.array([column + row % 2 / 2, row]) + chance.uniform(0, 0.7, 2)) * size / across
        distance = length(repeat(plane.x, size, x), repeat(plane.y, size, y))
        tones[distance < nearest] = chance.uniform()
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return (second - nearest) / 2, tones
