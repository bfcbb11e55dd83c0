#include "client/render/world/tile_cache.h"

#include "client/render/gl/canvas.h"

enum { SQUARE_MAX = 128 };

static int wrap(int value, int size) {
    return (value % size + size) % size;
}

static tile_cache_slot *slot_of(const tile_cache *cache, cell at) {
    return &cache->slots[wrap(at.y, cache->rows) * cache->columns + wrap(at.x, cache->columns)];
}

cover tile_cache_cover(const tile_cache *cache, cell at) {
    const tile_cache_slot *slot = slot_of(cache, at);
    return slot->cover != COVER_UNPAINTED && cell_equal(slot->holds, at) ? slot->cover : COVER_NONE;
}

void tile_cache_free(tile_cache *cache) {
    texture_free(&cache->texture);
    free(cache->slots);
    free(cache->square.pixels);
    *cache = (tile_cache){.overhead = cache->overhead};
}

static void fit(tile_cache *cache, const tile_painter *tiles, const camera *camera) {
    /* Past the tiles' own resolution there is nothing to gain, and the GPU enlarges for free. */
    int size = int_clamp((int)camera->cell_most, 1,
                         int_clamp(tiles->tile_size, THEME_TILE_SIZE, SQUARE_MAX));
    int columns = (int)(camera->frame.x / camera->cell_least) + 4,
        rows = (int)(camera->frame.y / camera->cell_least) + 4;
    if (cache->shown_size == camera->cell_most && cache->columns == columns && cache->rows == rows)
        return;
    tile_cache_free(cache);
    cache->columns = columns;
    cache->rows = rows;
    cache->slots = NEW_ARRAY(tile_cache_slot, columns * rows);
    cache->square = bitmap_create(size, size);
    cache->shown_size = camera->cell_most;
    texture_resize(&cache->texture, columns * size, rows * size);
    if (size == (int)camera->cell && camera->cell_least == camera->cell_most) {
        texture_sharpen(&cache->texture);
        texture_clamp(&cache->texture);
    }
}

static void paint(tile_cache *cache, tile_painter *tiles, const tilemap *map, cell at) {
    tile_cache_slot *slot = slot_of(cache, at);
    uint64_t stamp = cache->overhead ? 0 : tile_painter_stamp(map, at);
    if (slot->cover != COVER_UNPAINTED && cell_equal(slot->holds, at) && slot->stamp == stamp)
        return;
    bool any = tile_painter_paint(tiles, map, at, cache->overhead, cache->square);
    int size = cache->square.width;
    if (any || slot->cover != COVER_NONE)
        texture_write(&cache->texture, wrap(at.x, cache->columns) * size,
                      wrap(at.y, cache->rows) * size, cache->square);
    *slot = (tile_cache_slot){at,
                              !any                              ? COVER_NONE
                              : bitmap_is_opaque(cache->square) ? COVER_FULL
                                                                : COVER_PART,
                              stamp};
}

void tile_cache_update(tile_cache *cache, tile_painter *tiles, const tilemap *map,
                       const camera *camera) {
    fit(cache, tiles, camera);
    cell_span seen = camera_cells(camera);
    /* One more cell is painted all round, for the filtering at the frame's edge. */
    for (int y = seen.first.y - 1; y <= seen.end.y; y++)
        for (int x = seen.first.x - 1; x <= seen.end.x; x++)
            paint(cache, tiles, map, (cell){x, y});
}

/* Returns where a strip of cells that are not empty ends. It stops at the texture's edge too. */
static int strip_end(const tile_cache *cache, cell from, int limit) {
    int end = from.x + 1;
    while (end < limit && wrap(end, cache->columns) != 0 &&
           tile_cache_cover(cache, (cell){end, from.y}) != COVER_NONE)
        end++;
    return end;
}

static rect strip_area(const camera *camera, cell first, int length) {
    point corner = camera_to_screen(camera, (point){(float)first.x, (float)first.y});
    return (rect){corner.x, corner.y, (float)length * camera->cell, camera->cell};
}

void tile_cache_draw(const tile_cache *cache, canvas *canvas, const camera *camera, float opacity,
                     bool lit) {
    layer layer = cache->overhead ? LAYER_FRONTGROUND : LAYER_BACKGROUND;
    cell_span seen = camera_cells(camera);
    float size = (float)cache->square.width;
    for (cell at = seen.first; at.y < seen.end.y; at.y++)
        for (at.x = seen.first.x; at.x < seen.end.x; at.x++) {
            if (tile_cache_cover(cache, at) == COVER_NONE)
                continue;
            int length = strip_end(cache, at, seen.end.x) - at.x;

            rect source = {(float)wrap(at.x, cache->columns) * size,
                           (float)wrap(at.y, cache->rows) * size, (float)length * size, size};
            textured_rect strip = {&cache->texture, source, strip_area(camera, at, length)};
            if (lit)
                canvas_lit_picture(canvas, layer, strip);
            else
                canvas_picture(canvas, layer, strip, opacity);
            at.x += length - 1;
        }
}

void tile_cache_find_gaps(const tile_cache *cache, const camera *camera, rect_list *gaps) {
    cell_span seen = camera_cells(camera);
    LIST_RESERVE(*gaps, cache->columns * cache->rows / 2);
    gaps->count = 0;
    for (cell at = seen.first; at.y < seen.end.y; at.y++)
        for (at.x = seen.first.x; at.x < seen.end.x; at.x++) {
            cell start = at;
            while (at.x < seen.end.x && tile_cache_cover(cache, at) != COVER_FULL)
                at.x++;
            if (at.x > start.x)
                LIST_PUSH(*gaps, strip_area(camera, start, at.x - start.x));
        }
}
