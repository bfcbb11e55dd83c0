#include "client/render/world/mosaic.h"

#include "client/render/pictures.h"

enum { SQUARE_MAX = 128 };

static int wrap(int value, int size) {
    return (value % size + size) % size;
}

static mosaic_slot *slot_of(const mosaic *cells, cell at) {
    return &cells->slots[wrap(at.y, cells->rows) * cells->columns + wrap(at.x, cells->columns)];
}

cover mosaic_cover(const mosaic *cells, cell at) {
    const mosaic_slot *slot = slot_of(cells, at);
    return slot->cover != COVER_UNPAINTED && cell_equal(slot->holds, at) ? slot->cover : COVER_NONE;
}

void mosaic_free(mosaic *cells) {
    texture_free(&cells->surface);
    free(cells->slots);
    free(cells->square.pixels);
    *cells = (mosaic){.overhead = cells->overhead};
}

static void fit(mosaic *cells, const tile_painter *tiles, const camera *camera) {
    /* Past the tiles' own resolution there is nothing to gain, and the GPU enlarges for free. */
    int size = int_clamp((int)camera->cell_most, 1,
                         int_clamp(tiles->tile_size, THEME_TILE_SIZE, SQUARE_MAX));
    int columns = (int)(camera->frame.x / camera->cell_least) + 4,
        rows = (int)(camera->frame.y / camera->cell_least) + 4;
    if (cells->shown_size == camera->cell_most && cells->columns == columns && cells->rows == rows)
        return;
    mosaic_free(cells);
    cells->columns = columns;
    cells->rows = rows;
    cells->slots = NEW_ARRAY(mosaic_slot, columns * rows);
    cells->square = bitmap_create(size, size);
    cells->shown_size = camera->cell_most;
    texture_resize(&cells->surface, columns * size, rows * size);
    if (size == (int)camera->cell && camera->cell_least == camera->cell_most) {
        texture_sharpen(&cells->surface);
        texture_clamp(&cells->surface);
    }
}

static void paint(mosaic *cells, tile_painter *tiles, const tilemap *map, cell at) {
    mosaic_slot *slot = slot_of(cells, at);
    if (slot->cover != COVER_UNPAINTED && cell_equal(slot->holds, at))
        return;
    bool any = tile_painter_paint(tiles, map, at, cells->overhead, cells->square);
    int size = cells->square.width;
    if (any || slot->cover != COVER_NONE)
        texture_write(&cells->surface, wrap(at.x, cells->columns) * size,
                      wrap(at.y, cells->rows) * size, cells->square);
    *slot = (mosaic_slot){at, !any                              ? COVER_NONE
                              : bitmap_is_opaque(cells->square) ? COVER_FULL
                                                                : COVER_PART};
}

void mosaic_update(mosaic *cells, tile_painter *tiles, const tilemap *map, const camera *camera) {
    fit(cells, tiles, camera);
    cell_span seen = camera_cells(camera);
    /* One more all round, for the filtering at the frame's edge. */
    for (int y = seen.first.y - 1; y <= seen.end.y; y++)
        for (int x = seen.first.x - 1; x <= seen.end.x; x++)
            paint(cells, tiles, map, (cell){x, y});
}

/* Where a strip of cells that are not empty ends. It stops at the texture's edge too. */
static int strip_end(const mosaic *cells, cell from, int limit) {
    int end = from.x + 1;
    while (end < limit && wrap(end, cells->columns) != 0 &&
           mosaic_cover(cells, (cell){end, from.y}) != COVER_NONE)
        end++;
    return end;
}

static rect strip_area(const camera *camera, cell first, int length) {
    point corner = camera_to_screen(camera, (point){(float)first.x, (float)first.y});
    return (rect){corner.x, corner.y, (float)length * camera->cell, camera->cell};
}

void mosaic_draw(const mosaic *cells, canvas *canvas, const camera *camera, float opacity,
                 bool lit) {
    layer on = cells->overhead ? LAYER_FRONTGROUND : LAYER_BACKGROUND;
    cell_span seen = camera_cells(camera);
    float size = (float)cells->square.width;
    for (cell at = seen.first; at.y < seen.end.y; at.y++)
        for (at.x = seen.first.x; at.x < seen.end.x; at.x++) {
            if (mosaic_cover(cells, at) == COVER_NONE)
                continue;
            int length = strip_end(cells, at, seen.end.x) - at.x;

            rect source = {(float)wrap(at.x, cells->columns) * size,
                           (float)wrap(at.y, cells->rows) * size, (float)length * size, size};
            patch strip = {&cells->surface, source, strip_area(camera, at, length)};
            if (lit)
                canvas_lit_picture(canvas, on, strip);
            else
                canvas_picture(canvas, on, strip, opacity);
            at.x += length - 1;
        }
}

void mosaic_find_gaps(const mosaic *cells, const camera *camera, rect_list *gaps) {
    cell_span seen = camera_cells(camera);
    LIST_RESERVE(*gaps, cells->columns * cells->rows / 2);
    gaps->count = 0;
    for (cell at = seen.first; at.y < seen.end.y; at.y++)
        for (at.x = seen.first.x; at.x < seen.end.x; at.x++) {
            cell start = at;
            while (at.x < seen.end.x && mosaic_cover(cells, at) != COVER_FULL)
                at.x++;
            if (at.x > start.x)
                LIST_PUSH(*gaps, strip_area(camera, start, at.x - start.x));
        }
}
