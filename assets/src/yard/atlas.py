"""The tile sheet, which stores each distinct tile once however it is flipped."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from .paint.fields import TILE, Image

COLUMNS = 16
ROWS = 48
FIRST_FREE_ROW = 35
FAINTEST = 3  # a tile with no alpha above this is not worth drawing


@dataclass(frozen=True)
class TileRef:
    column: int
    row: int
    flips: str = ""


def flipped(image: Image, flips: str) -> Image:
    """Applies the letters of a map cell: the diagonal first, as in Tiled."""
    if "d" in flips:
        image = image.swapaxes(0, 1)
    if "h" in flips:
        image = image[:, ::-1]
    return image[::-1] if "v" in flips else image


def size_in_cells(image: Image) -> tuple[int, int]:
    return image.shape[1] // TILE, image.shape[0] // TILE


def cut(image: Image, column: int, row: int) -> Image:
    return image[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]


def tiles(image: Image) -> Iterator[tuple[int, int, Image]]:
    columns, rows = size_in_cells(image)
    for row, column in product(range(rows), range(columns)):
        yield column, row, cut(image, column, row)


def is_blank(tile: Image) -> bool:
    return bool(tile[..., 3].max() <= FAINTEST)


class Atlas:
    def __init__(self) -> None:
        self.image: Image = np.zeros((ROWS * TILE, COLUMNS * TILE, 4), np.uint8)
        self._known: dict[bytes, TileRef] = {}
        self._next_slot = FIRST_FREE_ROW * COLUMNS

    def put(self, image: Image, column: int, row: int) -> None:
        """Stores a picture at a fixed place."""
        for dx, dy, tile in tiles(image):
            place = cut(self.image, column + dx, row + dy)
            if place.any():
                raise ValueError(f"two tiles are stored at {column + dx}, {row + dy}")
            place[...] = tile
            self._known[tile.tobytes()] = TileRef(column + dx, row + dy)
            for flips in ("h", "v", "hv", "d", "hd", "vd", "hvd"):
                mirror = TileRef(column + dx, row + dy, flips)
                self._known.setdefault(flipped(tile, flips).tobytes(), mirror)

    def find(self, tile: Image) -> TileRef:
        """Where a tile is, after storing it in the next free slot if it is new."""
        key = tile.tobytes()
        if key not in self._known:
            row, column = divmod(self._next_slot, COLUMNS)
            if row == ROWS:
                raise ValueError(f"the maps use more tiles than fit in {ROWS} rows")
            self.put(tile, column, row)
            self._next_slot += 1
        return self._known[key]
