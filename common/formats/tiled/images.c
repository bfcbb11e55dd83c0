#include "common/formats/tiled/images.h"

#include <string.h>
#include <strings.h>

#include "common/picture/png_file.h"
#include "common/program/log.h"

enum { PIXELS_MAX = 2 * PICTURE_SIZE_MAX * PICTURE_SIZE_MAX };

static int file_count(const tiled_document *document) {
    return document->tiles.tilesets.count + document->tiles.tiles.count;
}

tiled_images tiled_images_open(const tiled_document *document) {
    return (tiled_images){document, .files = NEW_ARRAY(struct tiled_image, file_count(document))};
}

void tiled_images_close(tiled_images *images) {
    for (int i = 0; i < file_count(images->document); i++)
        free(images->files[i].pixels.pixels);
    free(images->files);
}

/* Returns the tile if it is in a collection, where each has an image of its own; or else NULL. */
static const tiled_tile *own_image(const tiled_tilesets *tilesets, uint32_t gid) {
    return tiled_tileset_of(tilesets, gid)->collection ? tiled_tile_of(tilesets, gid) : NULL;
}

static struct tiled_image *file_of(const tiled_images *images, uint32_t gid) {
    const tiled_tilesets *tilesets = &images->document->tiles;
    const tiled_tile *own = own_image(tilesets, gid);
    return &images->files[own ? tilesets->tilesets.count + (own - tilesets->tiles.items)
                              : tiled_tileset_of(tilesets, gid) - tilesets->tilesets.items];
}

file_path tiled_image_path(const tiled_document *document, uint32_t gid) {
    if (document->source->tileset)
        return file_path_of("%s", document->source->tileset);
    const tiled_tileset *tileset = tiled_tileset_of(&document->tiles, gid);
    const tiled_tile *own = own_image(&document->tiles, gid);
    const char *name = tiled_text(own ? own->node : tileset->node, "image");
    return name[0] ? map_source_find(tileset->home.text, name) : (file_path){""};
}

static void list_image(const tiled_document *document, const char *home, const cJSON *node) {
    const char *name = tiled_text(node, "image");
    if (!name[0] || !document->source->files)
        return;
    file_path path = map_source_find(home, name);
    if (file_exists(path.text))
        map_source_add_file(document->source, path.text);
}

void tiled_images_list(const tiled_document *document) {
    const tiled_tilesets *tilesets = &document->tiles;
    for (int i = 0; i < tilesets->tilesets.count; i++)
        list_image(document, tilesets->tilesets.items[i].home.text,
                   tilesets->tilesets.items[i].node);
    for (int i = 0; i < tilesets->tiles.count; i++)
        list_image(document, tiled_tileset_of(tilesets, tilesets->tiles.items[i].gid)->home.text,
                   tilesets->tiles.items[i].node);
    for (int i = 0; i < document->layers.count; i++)
        list_image(document, document->path, document->layers.items[i].node);
}

static bool is_foreign(const char *path) {
    static const char *const extensions[] = {".jpg", ".jpeg", ".bmp", ".gif", ".webp",
                                             ".svg", ".tga",  ".tif", ".tiff"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (strcasecmp(file_extension(path), extensions[i]) == 0)
            return true;
    return false;
}

void tiled_images_check(tiled_images *images, uint32_t gid) {
    struct tiled_image *file = file_of(images, gid);
    if (file->checked)
        return;
    file->checked = true;
    file_path path = tiled_image_path(images->document, gid);
    bool foreign = is_foreign(path.text);
    if ((file_exists(path.text) && !foreign) || images->missing++ > 0)
        return;
    if (path.text[0])
        log_warning("the tileset image %s is %s, so the built-in theme is used", path.text,
                    file_exists(path.text) ? "not a PNG" : "missing");
    else
        log_warning("%s: the image of tile %u is missing, so the built-in theme is used",
                    images->document->path, gid & GID_NUMBER);
}

static void clear_colour(bitmap pixels, const char *colour) {
    uint32_t key = 0xff000000 | (uint32_t)strtoul(colour + (colour[0] == '#'), NULL, 16);
    for (int i = 0; colour[0] && i < pixels.width * pixels.height; i++)
        if (pixels.pixels[i] == key)
            pixels.pixels[i] = 0;
}

static bool load(tiled_images *images, uint32_t gid, bitmap *pixels, problem *why) {
    file_path path = tiled_image_path(images->document, gid);
    bytes png;
    if (!map_source_read(images->document->source, path.text, TILESET_BYTES_MAX, &png, why))
        return false;
    int width, height;
    bool loaded = png_file_measure(png, &width, &height, why) &&
                  ((images->pixel_count += width * height) <= PIXELS_MAX ||
                   FAIL(why, "a map's images may hold at most %d pixels in all", PIXELS_MAX)) &&
                  bitmap_decode(png, pixels, why);
    free(png.data);
    if (loaded)
        clear_colour(*pixels, tiled_text(tiled_tileset_of(&images->document->tiles, gid)->node,
                                         "transparentcolor"));
    return loaded || FAIL_AT(why, "%s", path.text);
}

bool tiled_tileset_place(const tiled_tileset *tileset, uint32_t gid, int width, int height,
                         cell *place, problem *why) {
    int spare = tileset->spacing - tileset->margin;
    int columns = int_max(width + spare, 0) / (tileset->tile_width + tileset->spacing);
    int rows = int_max(height + spare, 0) / (tileset->tile_height + tileset->spacing);
    int id = (int)((gid & GID_NUMBER) - tileset->first_gid);
    if (id >= columns * rows)
        return FAIL(why,
                    "tile %d is outside the tileset '%.60s', whose image has %d columns and %d "
                    "rows of tiles",
                    id, tiled_text(tileset->node, "name"), columns, rows);
    *place = (cell){id % columns, id / columns};
    return true;
}

static bool cut_from_tileset(const tiled_tileset *tileset, uint32_t gid, bitmap *pixels,
                             problem *why) {
    int margin = tileset->margin, spacing = tileset->spacing;
    cell place;
    if (!tiled_tileset_place(tileset, gid, pixels->width, pixels->height, &place, why))
        return false;
    *pixels = bitmap_part(*pixels, (pixel_box){margin + place.x * (tileset->tile_width + spacing),
                                               margin + place.y * (tileset->tile_height + spacing),
                                               tileset->tile_width, tileset->tile_height});
    return true;
}

static bool cut_own(const cJSON *node, bitmap *pixels, problem *why) {
    pixel_box part = {tiled_int(node, "x", 0), tiled_int(node, "y", 0),
                      tiled_int(node, "width", pixels->width),
                      tiled_int(node, "height", pixels->height)};
    if (int_min(part.x, part.y) < 0 || int_min(part.width, part.height) < 1 ||
        part.x + part.width > pixels->width || part.y + part.height > pixels->height)
        return FAIL(why, "a tile lies outside its image, %.200s", tiled_text(node, "image"));
    *pixels = bitmap_part(*pixels, part);
    return true;
}

bool tiled_images_get(tiled_images *images, uint32_t gid, bitmap *pixels, problem *why) {
    const tiled_tilesets *tilesets = &images->document->tiles;
    struct tiled_image *file = file_of(images, gid);
    if (!file->pixels.pixels && !load(images, gid, &file->pixels, why))
        return false;
    *pixels = file->pixels;
    const tiled_tile *own = own_image(tilesets, gid);
    return own ? cut_own(own->node, pixels, why)
               : cut_from_tileset(tiled_tileset_of(tilesets, gid), gid, pixels, why);
}
