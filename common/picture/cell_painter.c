#include "common/picture/cell_painter.h"

#include "common/map/blob.h"

/* What lies in a pit keeps this much of 255 of its brightness, so that it reads as far below. */
enum { DEPTH_SHADE = 140 };

cell_painter cell_painter_load(void) {
    cell_painter painter = {0};
    sprite_sheet_load("tiles/cells", &painter.data, &painter.sheet);
    return painter;
}

void cell_painter_free(cell_painter *painter) {
    sprite_sheet_free(&painter->data);
    free(painter->sheet.pixels);
    free(painter->resized.pixels);
    free(painter->ready);
    *painter = (cell_painter){0};
}

void cell_painter_resize(cell_painter *painter, int size) {
    free(painter->resized.pixels);
    free(painter->ready);
    int count = int_max(painter->data.frames.count, 1);
    painter->resized = bitmap_create(size, size * count);
    painter->ready = NEW_ARRAY(bool, count);
}

static bool lay(cell_painter *painter, const char *name, int variant, bitmap into) {
    const sprite_sheet_state *state = sprite_sheet_find(&painter->data, name);
    if (!state)
        return false;
    int slot = state->first + variant % state->count, size = into.width;
    bitmap square = bitmap_part(painter->resized, (pixel_box){0, slot * size, size, size});
    if (!painter->ready[slot]) {
        bitmap frame =
            sprite_sheet_cut(&painter->data, painter->sheet, painter->data.frames.items[slot]);
        if (!frame.pixels)
            return false;
        bitmap_resample(square, frame);
        painter->ready[slot] = true;
    }
    bitmap_overlay(into, square);
    return true;
}

void cell_painter_lay_ground(cell_painter *painter, bool wall, bitmap into) {
    lay(painter, wall ? "wall" : "floor", 0, into);
}

/* A pit has no edge where it runs off the map. */
static bool is_void(const void *context, cell at) {
    const tilemap *map = context;
    return !tilemap_contains(map, at) || tilemap_kind(map, at) == CELL_PIT;
}

/* Steam fills its cell right up to a wall. */
static bool holds_steam(const void *map, cell at) {
    cell_kind kind = tilemap_kind(map, at);
    return kind == CELL_STEAM || kind == CELL_WALL;
}

static void shade(bitmap pixels) {
    for (int y = 0; y < pixels.height; y++)
        for (uint32_t *pixel = bitmap_row(pixels, y), *end = pixel + pixels.width; pixel < end;
             pixel++)
            *pixel = (*pixel & 0xff000000) | (pixel_fade(*pixel, DEPTH_SHADE) & 0xffffff);
}

int cell_painter_variant(const tilemap *map, cell at) {
    cell_kind kind = tilemap_kind(map, at);
    if (cell_kind_is_conveyor(kind))
        return (int)(kind - CELL_CONVEYOR_UP);
    for (int i = 0; kind == CELL_TELEPORTER && i < map->teleporters.count; i++) {
        const cell *ends = map->teleporters.items[i].ends;
        if (cell_equal(ends[0], at) || cell_equal(ends[1], at))
            return i;
    }
    return 0;
}

bool cell_painter_lay(cell_painter *painter, const tilemap *map, cell at, bitmap into) {
    cell_kind kind = tilemap_kind(map, at);
    if (kind == CELL_FLOOR || kind == CELL_WALL)
        return false;
    if (kind == CELL_PIT) {
        shade(into);
        unsigned mask = blob_mask(at, is_void, map);
        return mask != BLOB_SURROUNDED && lay(painter, "pit", blob_slot(mask), into);
    }
    if (kind == CELL_STEAM)
        return lay(painter, "steam", blob_slot(blob_mask(at, holds_steam, map)), into);
    int variant = cell_painter_variant(map, at);
    if (!cell_kind_is_conveyor(kind))
        return lay(painter, cell_kinds[kind].name, variant, into);
    if (!lay(painter, "belt", variant, into))
        return false;
    return painter->animated || lay(painter, "belt_arrow", variant, into);
}
