#include "client/render/paint/atlas.h"

/* With a width that is a power of two, a sprite's rows would all share one line of the cache. */
enum { ATLAS_WIDTH = 2048 + 16, ATLAS_HEIGHT = 4096, IMAGE_HEIGHT_MAX = 512, ROW_STEP = 8 };

atlas atlas_create(void) {
    atlas store = {.scratch = bitmap_create(ATLAS_WIDTH, IMAGE_HEIGHT_MAX)};
    LIST_RESERVE(store.rows, ATLAS_HEIGHT / ROW_STEP);
    texture_resize(&store.surface, ATLAS_WIDTH, ATLAS_HEIGHT);
    texture_clamp(&store.surface);
    return store;
}

void atlas_free(atlas *store) {
    texture_free(&store->surface);
    free(store->rows.items);
    free(store->scratch.pixels);
}

static bool find_room(atlas *store, pixel_box *place) {
    if (place->width > ATLAS_WIDTH || place->height > IMAGE_HEIGHT_MAX)
        return false;
    int height = (place->height + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
    atlas_row *row = store->rows.items + store->kept_rows,
              *end = store->rows.items + store->rows.count;
    while (row < end && (row->height != height || row->used + place->width > ATLAS_WIDTH))
        row++;
    if (row == end) {
        int y = store->rows.count ? end[-1].y + end[-1].height : 0;
        if (y + height > ATLAS_HEIGHT)
            return false;
        store->rows.items[store->rows.count++] = (atlas_row){.y = y, .height = height};
    }
    place->x = row->used;
    place->y = row->y;
    row->used += place->width;
    return true;
}

bool atlas_add(atlas *store, bitmap pixels, point anchor, int shrink, image *added) {
    pixel_box seen = bitmap_visible(pixels);
    int width = (seen.width + shrink - 1) / shrink, height = (seen.height + shrink - 1) / shrink;
    /* A clear pixel all round keeps filtering from reaching the neighbours. */
    pixel_box place = {.width = width + 2, .height = height + 2};
    if (!find_room(store, &place))
        return false;
    bitmap padded = {store->scratch.pixels, place.width, place.height, place.width};
    bitmap_clear(padded);
    bitmap inside = bitmap_part(padded, (pixel_box){1, 1, width, height});
    (shrink == 1 ? bitmap_overlay : bitmap_resample)(inside, bitmap_part(pixels, seen));
    texture_write(&store->surface, place.x, place.y, padded);

    point corner = {(float)seen.x - anchor.x, (float)seen.y - anchor.y};
    *added = (image){
        .extent = {corner.x, corner.y, corner.x + (float)seen.width, corner.y + (float)seen.height},
        .source = {(float)(place.x + 1) / ATLAS_WIDTH, (float)(place.y + 1) / ATLAS_HEIGHT,
                   (float)(place.x + 1 + width) / ATLAS_WIDTH,
                   (float)(place.y + 1 + height) / ATLAS_HEIGHT},
    };
    return true;
}

void atlas_keep(atlas *store) {
    store->kept_rows = store->rows.count;
}

void atlas_forget(atlas *store) {
    store->rows.count = store->kept_rows;
}
