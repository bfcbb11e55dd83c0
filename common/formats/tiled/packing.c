#include "common/formats/tiled/packing.h"

#include <math.h>

#include "common/picture/picture.h"

enum { PAINTED_PIXELS_MAX = 1 << 28 };

typedef LIST(piece_id) id_list;

/* As in Tiled, the diagonal flip is the first to apply, and so the last to undo. */
static uint32_t sample(bitmap image, uint32_t gid, spot at) {
    if (!(at.x >= 0 && at.x < 1 && at.y >= 0 && at.y < 1))
        return 0;
    at = (spot){gid & GID_FLIP_H ? 1 - at.x : at.x, gid & GID_FLIP_V ? 1 - at.y : at.y};
    if (gid & GID_FLIP_D)
        at = (spot){at.y, at.x};
    return bitmap_row(
        image, int_min((int)(at.y * image.height),
                       image.height - 1))[int_min((int)(at.x * image.width), image.width - 1)];
}

/* Paints behind what is there. */
static void paint_under(bitmap square, const piece *shown, bitmap image) {
    tiled_frame frame =
        shown->framed ? shown->frame : (tiled_frame){.size = {1, 1}, .turn = {1, 0}};
    for (int y = 0; y < square.height; y++)
        for (int x = 0; x < square.width; x++) {
            spot own = tiled_frame_from_map(
                &frame, (spot){(x + 0.5) / square.width, (y + 0.5) / square.height});
            spot at = {(own.x - frame.corner.x) / frame.size.x,
                       (own.y - frame.corner.y) / frame.size.y};
            uint32_t *pixel = &bitmap_row(square, y)[x];
            *pixel += pixel_fade(pixel_fade(sample(image, shown->gid, at), shown->opacity),
                                 OPAQUE - (*pixel >> 24));
        }
}

static bool paint_sheet(tiled_images *images, const collage *pieces, const id_list *order,
                        bitmap sheet, problem *why) {
    int size = images->document->tile_size, columns = sheet.width / size,
        budget = PAINTED_PIXELS_MAX;
    for (int i = 0; i < order->count; i++) {
        bitmap square = bitmap_part(
                   sheet, (pixel_box){i % columns * size, i / columns * size, size, size}),
               image;
        for (piece_id id = order->items[i]; id; id = collage_get(pieces, id)->beneath) {
            if ((budget -= size * size) < 0)
                return FAIL(why, "there are too many overlapping tiles to draw");
            if (!tiled_images_get(images, collage_get(pieces, id)->gid, &image, why))
                return false;
            paint_under(square, collage_get(pieces, id), image);
        }
    }
    return true;
}

/* Lists the pieces to paint, and turns each needed entry of `tiles` into its place in that list,
 * from 1. The flips of one plain tile share a place. */
static id_list choose_order(collage *pieces, tile *tiles) {
    piece_id count = (piece_id)pieces->pieces.count;
    tile *places = NEW_ARRAY(tile, 2 * count + 1);
    id_list order = {0};
    for (piece_id id = 1; id <= count; id++) {
        if (!tiles[id])
            continue;
        piece painted = *collage_get(pieces, id);
        if (piece_is_plain(&painted))
            painted.gid &= GID_NUMBER;
        piece_id shared = collage_add(pieces, &painted);
        if (!places[shared]) {
            LIST_PUSH(order, shared);
            places[shared] = (tile)order.count;
        }
        tiles[id] = places[shared];
    }
    free(places);
    return order;
}

static bool make_png(tiled_images *images, const collage *pieces, const id_list *order, int columns,
                     bytes *png, problem *why) {
    int size = images->document->tile_size;
    if (columns > PICTURE_SIZE_MAX / size)
        return FAIL(why,
                    "the map shows %d different tiles of %d pixels, more than fit one image of %d "
                    "pixels a side",
                    order->count, size, PICTURE_SIZE_MAX);
    bitmap sheet = bitmap_create(columns * size, (order->count + columns - 1) / columns * size);
    bool painted = paint_sheet(images, pieces, order, sheet, why);
    if (painted)
        *png = bitmap_encode(sheet);
    free(sheet.pixels);
    return painted && (png->size <= TILESET_BYTES_MAX ||
                       FAIL(why, "packed into one image, the map's tiles pass the limit of %d MB",
                            TILESET_BYTES_MAX / MEGABYTE));
}

bool tiled_pack(tiled_images *images, collage *pieces, tile *tiles, bytes *png, problem *why) {
    piece_id count = (piece_id)pieces->pieces.count;
    id_list order = choose_order(pieces, tiles);
    int columns = int_max((int)ceil(sqrt(order.count)), 1);
    for (piece_id id = 1; id <= count; id++) {
        const piece *shown = collage_get(pieces, id);
        int place = (int)tiles[id] - 1;
        if (place >= 0)
            tiles[id] = tile_at(place % columns, place / columns) |
                        (piece_is_plain(shown) ? gid_to_flips(shown->gid) : 0);
    }
    bool made = make_png(images, pieces, &order, columns, png, why);
    free(order.items);
    return made;
}
