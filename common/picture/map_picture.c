#include "common/picture/map_picture.h"

#include "common/picture/png_file.h"
#include "common/picture/tile_painter.h"

enum { MARK_SCALE_MIN = 6 };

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

bool map_picture_save(bitmap picture, const char *path, bool replace, problem *why) {
    if (!replace && !png_file_may_replace(path))
        return FAIL(why,
                    "%s already exists, and is not a picture that Orbyard drew; choose another "
                    "name, or replace it with --force",
                    path);
    bytes png = bitmap_encode(picture);
    bool saved = png_file_save(path, png, why);
    free(png.data);
    return saved;
}
