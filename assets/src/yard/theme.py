"""Rows 0 to 12 of the sheet, whose layout the game relies on to dress a bare map."""

from . import blob
from .art import deck, edges, walls
from .atlas import COLUMNS, Atlas

SMALL_PLATE_ROW = 0
LARGE_PLATE_ROW = 1
WALL_ROW = 3
SHADOW_ROW = 6
GAP_ROW = 9
FITTING_ROW = 12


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
    return atlas
