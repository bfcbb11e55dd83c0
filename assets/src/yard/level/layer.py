"""One grid of tiles."""

from collections.abc import Callable

from ..atlas import is_blank, tiles
from ..paint.fields import Image
from .sketch import Cell

Layer = dict[Cell, Image]

# Back to front, with the key that each has in a map's .ini file.
EXTRA_LAYERS = {
    "under": "under",
    "paint": "details",
    "shadows": "details",
    "lights": "details",
    "fixtures": "details",
    "over": "over",
}


def laid_out(
    image: Image, x: int, y: int, where: Callable[[int, int], bool] | None = None
) -> Layer:
    """The visible tiles of a picture with its top left at x, y, in cells that `where` allows."""
    return {
        (x + dx, y + dy): tile
        for dx, dy, tile in tiles(image)
        if not is_blank(tile) and (where is None or where(x + dx, y + dy))
    }
