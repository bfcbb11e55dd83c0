"""Seeded value noise."""

from functools import cache

import numpy as np

from .raster import Field

LATTICE_SIZE = 64


def seeded(seed: int) -> np.random.RandomState:
    # RandomState, unlike Generator, promises the same stream in every NumPy release.
    return np.random.RandomState(seed)


@cache
def _lattice(seed: int) -> Field:
    return seeded(seed).uniform(-1, 1, (LATTICE_SIZE, LATTICE_SIZE)).astype(np.float32)


def _split(coordinate: Field) -> tuple[Field, Field, Field]:
    """The lattice lines on either side, and the eased weight of the second."""
    whole = np.floor(coordinate)
    part = coordinate - whole
    index = whole.astype(np.int32)
    return index % LATTICE_SIZE, (index + 1) % LATTICE_SIZE, part * part * (3 - 2 * part)


def noise(x: Field, y: Field, seed: int) -> Field:
    """Smooth values in [-1, 1], with features about one unit across."""
    values = _lattice(seed)
    left, right, across = _split(x)
    top, bottom, down = _split(y)
    upper = values[top, left] * (1 - across) + values[top, right] * across
    lower = values[bottom, left] * (1 - across) + values[bottom, right] * across
    blended: Field = upper * (1 - down) + lower * down
    return blended


def turbulence(x: Field, y: Field, seed: int, octaves: int = 3) -> Field:
    total = np.zeros_like(x)
    for octave in range(octaves):
        total += noise(x, y, seed + octave) * 0.6 * 0.55**octave
        # Turning each octave hides the square lattice.
        x, y = 1.6 * x + 1.2 * y, 1.6 * y - 1.2 * x
    return total
