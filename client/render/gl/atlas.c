#include "client/render/gl/atlas.h"

/* With a width that is a power of two, a sprite's rows would all share one line of the cache. */
enum { ATLAS_WIDTH = 3840 + 16, ATLAS_HEIGHT = 4096, IMAGE_HEIGHT_MAX = 512, ROW_STEP = 8 };
/* Each image begins on a line of the cache, so that software rendering reads as few as it can. */
enum { LINE_PIXELS = 16 };

atlas atlas_create(void) {
    atlas atlas = {.scratch = bitmap_create(ATLAS_WIDTH, IMAGE_HEIGHT_MAX)};
    LIST_RESERVE(atlas.rows, ATLAS_HEIGHT / ROW_STEP);
    texture_resize(&atlas.texture, ATLAS_WIDTH, ATLAS_HEIGHT);
    texture_clamp(&atlas.texture);
    return atlas;
}

void atlas_free(atlas *atlas) {
    texture_free(&atlas->texture);
    free(atlas->rows.items);
    free(atlas->scratch.pixels);
}

/* A row that is a little too tall wastes less than a new one that stays nearly empty. */
static atlas_row *best_row(const atlas *atlas, int width, int height) {
    atlas_row *best = NULL;
    for (int i = atlas->kept_rows; i < atlas->rows.count; i++) {
        atlas_row *row = &atlas->rows.items[i];
        if (row->height >= height && row->height <= height + height / 4 &&
            row->used + width <= ATLAS_WIDTH && (!best || row->height < best->height))
            best = row;
    }
    return best;
}

static bool find_room(atlas *atlas, pixel_box *place) {
    if (place->width > ATLAS_WIDTH || place->height > IMAGE_HEIGHT_MAX)
        return false;
    int height = (place->height + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
    atlas_row *row = best_row(atlas, place->width, height);
    if (!row) {
        const atlas_row *end = atlas->rows.items + atlas->rows.count;
        int y = atlas->rows.count ? end[-1].y + end[-1].height : 0;
        if (y + height > ATLAS_HEIGHT)
            return false;
        row = &atlas->rows.items[atlas->rows.count++];
        *row = (atlas_row){.y = y, .height = height};
    }
    place->x = row->used;
    place->y = row->y;
    row->used += (place->width + LINE_PIXELS - 1) / LINE_PIXELS * LINE_PIXELS;
    return true;
}

bool atlas_add(atlas *atlas, bitmap pixels, point anchor, int shrink, image *added) {
    pixel_box seen = bitmap_visible(pixels);
    int width = (seen.width + shrink - 1) / shrink, height = (seen.height + shrink - 1) / shrink;
    /* A clear pixel all round keeps filtering from reaching the neighbours. */
    pixel_box place = {.width = width + 2, .height = height + 2};
    if (!find_room(atlas, &place))
        return false;
    bitmap padded = {atlas->scratch.pixels, place.width, place.height, place.width};
    bitmap_clear(padded);
    bitmap inside = bitmap_part(padded, (pixel_box){1, 1, width, height});
    (shrink == 1 ? bitmap_overlay : bitmap_resample)(inside, bitmap_part(pixels, seen));
    texture_write(&atlas->texture, place.x, place.y, padded);

    point corner = {(float)seen.x - anchor.x, (float)seen.y - anchor.y};
    *added = (image){
        .extent = {corner.x, corner.y, corner.x + (float)seen.width, corner.y + (float)seen.height},
        .source = {(float)(place.x + 1) / ATLAS_WIDTH, (float)(place.y + 1) / ATLAS_HEIGHT,
                   (float)(place.x + 1 + width) / ATLAS_WIDTH,
                   (float)(place.y + 1 + height) / ATLAS_HEIGHT},
    };
    return true;
}

void atlas_keep(atlas *atlas) {
    atlas->kept_rows = atlas->rows.count;
}

void atlas_forget(atlas *atlas) {
    atlas->rows.count = atlas->kept_rows;
}
