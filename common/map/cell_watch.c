#include "common/map/cell_watch.h"

#include <string.h>

static void list_differences(cell_watch *watch, const cell_change *now, int count) {
    const cell_change *seen = watch->seen.items;
    for (int i = 0, j = 0; i < watch->seen.count || j < count;) {
        int order = i == watch->seen.count ? 1
                    : j == count           ? -1
                                 : cell_compare(cell_change_at(&seen[i]), cell_change_at(&now[j]));
        if (order != 0 || memcmp(&seen[i], &now[j], sizeof *now) != 0)
            LIST_PUSH(watch->changed, cell_change_at(order < 0 ? &seen[i] : &now[j]));
        i += order <= 0;
        j += order >= 0;
    }
}

void cell_watch_update(cell_watch *watch, const tilemap *map) {
    int count = tilemap_change_count(map);
    const cell_change *now = count ? map->changes->items : NULL;
    size_t size = (size_t)count * sizeof *now;
    watch->changed.count = 0;
    if (count == watch->seen.count && (count == 0 || memcmp(watch->seen.items, now, size) == 0))
        return;
    list_differences(watch, now, count);
    LIST_RESERVE(watch->seen, count);
    watch->seen.count = count;
    if (count > 0)
        memcpy(watch->seen.items, now, size);
}

void cell_watch_reset(cell_watch *watch) {
    watch->seen.count = watch->changed.count = 0;
}

void cell_watch_free(cell_watch *watch) {
    free(watch->seen.items);
    free(watch->changed.items);
    *watch = (cell_watch){0};
}
