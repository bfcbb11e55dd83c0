"""Finds the surface that each sample sees, by marching rays against one part at a time.

A part is marched only inside its own bounding box, so a frame costs about as much as its overdraw,
however many parts there are. View space has x right, y up and z towards the viewer.
"""

import itertools
from dataclasses import dataclass

import numpy as np

from ..kit.raster import Field
from .model import Model, Part
from .shapes import Shape

FAR = -1000.0
MAX_STEPS = 40
CLOSE_ENOUGH = 0.04
NORMAL_STEP = 0.2


@dataclass(frozen=True)
class Surfaces:
    depth: Field
    part_index: Field  # -1 where nothing is seen
    local: Field  # the point seen, in its part's own space
    normal: Field


def trace(model: Model, columns: Field, rows: Field) -> Surfaces:
    """Traces a model in view space at the given x of each column and y of each row."""
    size = len(rows), len(columns)
    seen = Surfaces(
        depth=np.full(size, FAR, np.float32),
        part_index=np.full(size, -1),
        local=np.zeros((*size, 3), np.float32),
        normal=np.zeros((*size, 3), np.float32),
    )
    # Nearest first, so that the rays of hidden parts stop early.
    for index in sorted(range(len(model)), key=lambda i: -float(model[i].transform[2, 3])):
        _trace_part(model[index], index, columns, rows, seen)
    return seen


def _trace_part(part: Part, index: int, columns: Field, rows: Field, seen: Surfaces) -> None:
    axes = part.transform[:3, :3].astype(np.float32)
    centre = part.transform[:3, 3].astype(np.float32)
    corners = np.array(list(itertools.product(*zip(part.shape.low, part.shape.high, strict=True))))
    corners = corners @ axes.T + centre
    low, high = corners.min(axis=0), corners.max(axis=0)
    in_rows, in_columns = (
        (rows >= low[1]) & (rows <= high[1]),
        (columns >= low[0]) & (columns <= high[0]),
    )
    row, column = np.nonzero(np.outer(in_rows, in_columns) & (seen.depth < high[2]))

    # Each ray, in the part's space, is origin + depth * direction.
    origin = (
        np.outer(axes[0], columns[column] - centre[0])
        + np.outer(axes[1], rows[row] - centre[1])
        - (axes[2] * centre[2])[:, None]
    )
    direction = axes[2][:, None]
    start, stop = _clip_to_bounds(part.shape, origin, direction)
    hit, depth = _march(
        part.shape, origin, direction, start, np.maximum(stop, seen.depth[row, column])
    )

    where = row[hit], column[hit]
    point = origin[:, hit] + direction * depth
    seen.depth[where] = depth
    seen.part_index[where] = index
    seen.local[where] = point.T
    seen.normal[where] = (axes @ _normal(part.shape, point)).T


def _clip_to_bounds(shape: Shape, origin: Field, direction: Field) -> tuple[Field, Field]:
    never_zero = np.where(np.abs(direction) < 1e-6, np.float32(1e-6), direction)
    first = (np.array(shape.low, np.float32)[:, None] - origin) / never_zero
    second = (np.array(shape.high, np.float32)[:, None] - origin) / never_zero
    return np.maximum(first, second).min(axis=0), np.minimum(first, second).max(axis=0)


def _march(
    shape: Shape, origin: Field, direction: Field, depth: Field, stop: Field
) -> tuple[Field, Field]:
    """Which rays hit, and the depth of each that did."""
    hit = np.zeros(len(depth), bool)
    live = np.flatnonzero(depth > stop)
    for _ in range(MAX_STEPS):
        if len(live) == 0:
            break
        distance = shape.distance(*(origin[:, live] + direction * depth[live]))
        arrived = distance < CLOSE_ENOUGH
        hit[live[arrived]] = True
        depth[live] -= np.maximum(distance, 0)
        live = live[~arrived & (depth[live] > stop[live])]
    return hit, depth[hit]


def _normal(shape: Shape, point: Field) -> Field:
    tetrahedron = np.array([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)], np.float32)
    gradient = np.zeros_like(point)
    for corner in tetrahedron[..., None]:
        gradient += corner * shape.distance(*(point + corner * NORMAL_STEP))
    normal: Field = gradient / np.maximum(np.linalg.norm(gradient, axis=0), 1e-6)
    return normal
