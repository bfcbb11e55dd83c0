#include "common/picture/map_picture.h"

#include <string.h>

#include "common/os/file.h"
#include "common/os/io.h"
#include "common/picture/tile_painter.h"

enum { MARK_SCALE_MIN = 6 };

/* This PNG chunk, with its length and its CRC, follows the header of each picture that is saved. */
static const char SIGNATURE[] = "\0\0\0\x10tEXtSoftware\0Orbyard\xaa\xa1\xc4\x5d";
enum { SIGNATURE_AT = 33, SIGNATURE_SIZE = sizeof SIGNATURE - 1 };

int map_picture_scale(const tilemap *map, int longest_side) {
    return int_clamp(longest_side / int_max(map->width, map->height), 1, THEME_TILE_SIZE);
}

bitmap map_picture(const tilemap *map, int scale) {
    bitmap picture = bitmap_create(map->width * scale, map->height * scale),
           square = bitmap_create(scale, scale);
    bitmap_fill(picture, THEME_SPACE);
    tile_painter painter;
    tile_painter_load(&painter, map);
    for (cell at = {0}; at.y < map->height; at.y++)
        for (at.x = 0; at.x < map->width; at.x++) {
            bitmap place =
                bitmap_part(picture, (pixel_box){at.x * scale, at.y * scale, scale, scale});
            for (int overhead = 0; overhead < 2; overhead++)
                if (tile_painter_paint(&painter, map, at, overhead, square))
                    bitmap_overlay(place, square);
        }
    tile_painter_free(&painter);
    free(square.pixels);
    return picture;
}

static float centre(int32_t coordinate, int scale) {
    return ((float)coordinate + 0.5F) * (float)scale;
}

void map_picture_mark(bitmap picture, int scale, cell from, cell to, float radius,
                      uint32_t colour) {
    bitmap_stroke(picture, (capsule){centre(from.x, scale), centre(from.y, scale),
                                     centre(to.x, scale), centre(to.y, scale),
                                     radius * (float)int_max(scale, MARK_SCALE_MIN), colour});
}

static bool holds_something_else(const char *path) {
    if (file_status_of(path).type != FILE_ORDINARY)
        return false;
    char start[SIGNATURE_AT + SIGNATURE_SIZE] = "";
    int old = io_open(path, IO_OPEN_READ);
    ptrdiff_t size = old < 0 ? -1 : io_read(old, start, sizeof start);
    io_close(old);
    return size != 0 && memcmp(start + SIGNATURE_AT, SIGNATURE, SIGNATURE_SIZE) != 0;
}

bool map_picture_save(bitmap picture, const char *path, bool replace, problem *why) {
    if (!replace && holds_something_else(path))
        return FAIL(why,
                    "%s already exists, and is not a picture that Orbyard drew; choose another "
                    "name, or replace it with --force",
                    path);
    bytes png = bitmap_encode(picture);
    uint8_t *whole = NEW_ARRAY(uint8_t, png.size + SIGNATURE_SIZE);
    memcpy(whole, png.data, SIGNATURE_AT);
    memcpy(whole + SIGNATURE_AT, SIGNATURE, SIGNATURE_SIZE);
    memcpy(whole + SIGNATURE_AT + SIGNATURE_SIZE, png.data + SIGNATURE_AT, png.size - SIGNATURE_AT);
    bool saved = file_write(path, whole, png.size + SIGNATURE_SIZE, why);
    free(whole);
    free(png.data);
    return saved;
}
