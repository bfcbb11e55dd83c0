"""A world's map, from a name, a seed or an array."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from orbyard import layout
from orbyard._native import EnvHandle, Handle, checked, env, integer, text

Map = str | os.PathLike[str] | int | NDArray[Any] | Sequence[Sequence[int]]
"""A shipped map's name, a file, the seed of a generated arena, or rows of cells."""

GENERATED_SIZE = (48, 32)


def is_one_map(source: object) -> bool:
    """Tells one map from a list that has a map for each world."""
    if isinstance(source, np.ndarray):
        return source.ndim in (0, 2)
    if isinstance(source, str) or not isinstance(source, Sequence):
        return True
    return len(source) > 0 and np.ndim(source[0]) == 1


def _cells_of(source: Any) -> NDArray[np.uint8]:
    cells = np.asarray(source)
    if cells.ndim != 2 or cells.dtype.kind not in "iub":
        raise TypeError("a map is a name, a file, a seed, or rows of integers")
    if not ((cells >= 0) & (cells < len(layout.CELLS))).all():
        raise ValueError(f"a map's cells must be from 0 to {len(layout.CELLS) - 1}; see CELLS")
    if not (cells == 0).any():
        raise ValueError("the map has no floor, which in an array is 0")
    return np.ascontiguousarray(cells, np.uint8)


def open_map(owner: EnvHandle, source: Map, size: tuple[int, int]) -> Handle:
    """`size` is the width and height of a map that is made from a seed."""
    with owner as pointer:
        if isinstance(source, str | os.PathLike):
            made = env.orbyard_map_load(pointer, text(os.fspath(source)))
        elif isinstance(source, int | np.integer) and not isinstance(source, bool):
            if not 0 <= source < 2**64:
                raise ValueError(f"the map's seed is {source}, and must be from 0 to 2**64 - 1")
            made = env.orbyard_map_generate(pointer, *map(integer, size), int(source))
        else:
            cells = _cells_of(source)
            made = env.orbyard_map_of_cells(pointer, *cells.shape[::-1], cells.ctypes.data)
        return Handle(checked(made), env.orbyard_map_destroy)
