/* The image files of a Tiled map's tilesets. */
#ifndef COMMON_FORMATS_TILED_IMAGES_H
#define COMMON_FORMATS_TILED_IMAGES_H

#include "common/formats/tiled/document.h"
#include "common/picture/bitmap.h"

typedef struct tiled_images {
    const tiled_document *document;
    struct tiled_image {
        bool checked;
        bitmap pixels;
    } * files; /* One for each tileset, then one for each tile that is described. */
    int64_t pixel_count;
    int missing;
} tiled_images;

tiled_images tiled_images_open(const tiled_document *document);
void tiled_images_close(tiled_images *images);

/* The path of a tile's image, which is empty if it has none. */
file_path tiled_image_path(const tiled_document *document, uint32_t gid);

/* Counts every image that the map names among its files, whether or not it is drawn. */
void tiled_images_list(const tiled_document *document);

/* Counts the tile's image in `missing` if it is not there or not a PNG, and warns of the first. */
void tiled_images_check(tiled_images *images, uint32_t gid);

/* A tile's pixels, unflipped, which last as long as `images`. */
bool tiled_images_get(tiled_images *images, uint32_t gid, bitmap *pixels, problem *why);

/* Where a tile is in a tileset whose image has that size, in columns and rows. */
bool tiled_tileset_place(const tiled_tileset *tileset, uint32_t gid, int width, int height,
                         cell *place, problem *why);

#endif
