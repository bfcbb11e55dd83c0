"""The rows of the sheet whose layout the game, or a stored map, relies on."""

from . import blob
from .art import deck, edges, grounds, walls
from .atlas import COLUMNS, Atlas, tiles
from .released import put_released

SMALL_PLATE_ROW = 0
LARGE_PLATE_ROW = 1
WALL_ROW = 3
SHADOW_ROW = 6
GAP_ROW = 9
FITTING_ROW = 12
# The game tells a map's look by which of these rows its ground is from: see common/map/theme.h.
GROUND_ROWS = {32: grounds.firebrick, 33: grounds.regolith, 34: grounds.flagstones}


def themed_atlas() -> Atlas:
    atlas = Atlas()
    for index in range(deck.SMALL_PLATES):
        atlas.put(deck.small_plate(index), index, SMALL_PLATE_ROW)
    for index in range(deck.LARGE_PLATES):
        atlas.put(deck.large_plate(index), 2 * index, LARGE_PLATE_ROW)
    for index, mask in enumerate(blob.MASKS):
        row, column = divmod(index, COLUMNS)
        atlas.put(walls.wall(walls.STEEL_WALL, mask), column, WALL_ROW + row)
        atlas.put(edges.shadow(mask), column, SHADOW_ROW + row)
        atlas.put(edges.gap(mask), column, GAP_ROW + row)
    atlas.put(deck.grating(), COLUMNS - 1, WALL_ROW + 2)
    fittings = len(walls.FITTINGS)
    for index in range(fittings):
        for first_column, mask in ((0, blob.THIN_RUN), (fittings, blob.THICK_EDGE)):
            atlas.put(walls.wall(walls.STEEL_WALL, mask, index), first_column + index, FITTING_ROW)
    put_released(atlas)
    for row, ground in GROUND_ROWS.items():
        for column, (_, _, tile) in enumerate(tiles(ground(0))):
            atlas.put(tile, column, row)
    return atlas
