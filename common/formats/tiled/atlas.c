#include "common/formats/tiled/atlas.h"

#include <math.h>

#include "common/picture/png_file.h"

enum { PAINTED_PIXELS_MAX = 1 << 28 };

typedef LIST(tile_stack_id) id_list;

/* As in Tiled, the diagonal flip is the first to apply, and so the last to undo. */
static uint32_t sample(bitmap image, uint32_t gid, tiled_point at) {
    if (!(at.x >= 0 && at.x < 1 && at.y >= 0 && at.y < 1))
        return 0;
    at = (tiled_point){gid & GID_FLIP_H ? 1 - at.x : at.x, gid & GID_FLIP_V ? 1 - at.y : at.y};
    if (gid & GID_FLIP_D)
        at = (tiled_point){at.y, at.x};
    int x = int_min((int)(at.x * image.width), image.width - 1);
    int y = int_min((int)(at.y * image.height), image.height - 1);
    return bitmap_row(image, y)[x];
}

/* Paints behind what is there. */
static void paint_under(bitmap square, const tile_stack *shown, bitmap image) {
    tiled_box box = shown->boxed ? shown->box : (tiled_box){.size = {1, 1}, .rotation = {1, 0}};
    for (int y = 0; y < square.height; y++)
        for (int x = 0; x < square.width; x++) {
            tiled_point own = tiled_box_from_map(
                &box, (tiled_point){(x + 0.5) / square.width, (y + 0.5) / square.height});
            tiled_point at = {(own.x - box.corner.x) / box.size.x,
                              (own.y - box.corner.y) / box.size.y};
            uint32_t *pixel = &bitmap_row(square, y)[x];
            *pixel += pixel_fade(pixel_fade(sample(image, shown->gid, at), shown->opacity),
                                 OPAQUE - (*pixel >> 24));
        }
}

static bool paint_atlas(tiled_images *images, const tile_stack_set *stacks, const id_list *order,
                        bitmap atlas, problem *why) {
    int size = images->document->tile_size, columns = atlas.width / size,
        budget = PAINTED_PIXELS_MAX;
    for (int i = 0; i < order->count; i++) {
        bitmap square = bitmap_part(
                   atlas, (pixel_box){i % columns * size, i / columns * size, size, size}),
               image;
        for (tile_stack_id id = order->items[i]; id; id = tile_stack_set_get(stacks, id)->beneath) {
            if ((budget -= size * size) < 0)
                return FAIL(why, "there are too many overlapping tiles to draw");
            if (!tiled_images_get(images, tile_stack_set_get(stacks, id)->gid, &image, why))
                return false;
            paint_under(square, tile_stack_set_get(stacks, id), image);
        }
    }
    return true;
}

/* Lists the stacks to paint, and turns each needed entry of `tiles` into its place in that list,
 * from 1. The flips of one plain tile share a place. */
static id_list choose_order(tile_stack_set *stacks, tile *tiles) {
    tile_stack_id count = (tile_stack_id)stacks->stacks.count;
    tile *places = NEW_ARRAY(tile, 2 * count + 1);
    id_list order = {0};
    for (tile_stack_id id = 1; id <= count; id++) {
        if (!tiles[id])
            continue;
        tile_stack painted = *tile_stack_set_get(stacks, id);
        if (tile_stack_is_plain(&painted))
            painted.gid &= GID_NUMBER;
        tile_stack_id shared = tile_stack_set_add(stacks, &painted);
        if (!places[shared]) {
            LIST_PUSH(order, shared);
            places[shared] = (tile)order.count;
        }
        tiles[id] = places[shared];
    }
    free(places);
    return order;
}

static bool make_png(tiled_images *images, const tile_stack_set *stacks, const id_list *order,
                     int columns, bytes *png, problem *why) {
    int size = images->document->tile_size;
    if (columns > PICTURE_SIZE_MAX / size)
        return FAIL(why,
                    "the map shows %d different tiles of %d pixels, more than fit one image of %d "
                    "pixels a side",
                    order->count, size, PICTURE_SIZE_MAX);
    bitmap atlas = bitmap_create(columns * size, (order->count + columns - 1) / columns * size);
    bool painted = paint_atlas(images, stacks, order, atlas, why);
    if (painted)
        *png = bitmap_encode(atlas);
    free(atlas.pixels);
    return painted && (png->size <= TILESET_BYTES_MAX ||
                       FAIL(why, "packed into one image, the map's tiles pass the limit of %d MB",
                            TILESET_BYTES_MAX / MEGABYTE));
}

bool tiled_atlas_build(tiled_images *images, tile_stack_set *stacks, tile *tiles, bytes *png,
                       problem *why) {
    tile_stack_id count = (tile_stack_id)stacks->stacks.count;
    id_list order = choose_order(stacks, tiles);
    int columns = int_max((int)ceil(sqrt(order.count)), 1);
    for (tile_stack_id id = 1; id <= count; id++) {
        const tile_stack *shown = tile_stack_set_get(stacks, id);
        int place = (int)tiles[id] - 1;
        if (place >= 0)
            tiles[id] = tile_at(place % columns, place / columns) |
                        (tile_stack_is_plain(shown) ? gid_to_flips(shown->gid) : 0);
    }
    bool made = make_png(images, stacks, &order, columns, png, why);
    free(order.items);
    return made;
}
