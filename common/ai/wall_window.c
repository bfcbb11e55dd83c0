#include "common/ai/wall_window.h"

#include <string.h>

enum { SIDE = ORBYARD_GRID_SIDE };

typedef int8_t strip __attribute__((vector_size(16)));
_Static_assert(SIDE <= sizeof(strip), "a strip holds a row");

static strip columns_off_map(const tilemap *map, int first) {
    static const strip columns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    int8_t left = (int8_t)int_clamp(-first, 0, SIDE);
    int8_t right = (int8_t)int_clamp(map->width - first, 0, SIDE);
    return ((columns < left) | (columns >= right)) & 1;
}

/* Rows are read whole, even where they run on into the map's next, and a mask covers that part. */
void wall_window_copy(uint8_t window[SIDE][SIDE], const tilemap *map, cell corner) {
    const uint8_t *walls = map->wall;
    int width = map->width, last_start = tilemap_area(map) - (int)sizeof(strip);
    int first = int_clamp(-corner.y, 0, SIDE), end = int_clamp(map->height - corner.y, 0, SIDE);
    strip outside = columns_off_map(map, corner.x);
    memset(window, 1, SIDE * SIDE);
    for (int row = first, start = (corner.y + first) * width + corner.x; row < end;
         row++, start += width) {
        if (start < 0 || start > last_start) {
            for (int x = 0; x < SIDE; x++)
                window[row][x] = tilemap_is_wall(map, (cell){corner.x + x, corner.y + row});
            continue;
        }
        strip cells;
        memcpy(&cells, walls + start, sizeof cells);
        cells |= outside;
        memcpy(window[row], &cells, SIDE);
    }
}
