#include "server/sync/cell_log.h"

#include <string.h>

enum { BAND_ROWS = 8 };

static int32_t key_of(cell at) {
    return (at.y / BAND_ROWS * MAP_SIZE_MAX + at.x) * BAND_ROWS + at.y % BAND_ROWS;
}

/* The index in `by_place` of the first key that is not below this one. */
static int seek(const cell_log *log, int32_t key) {
    int low = 0;
    for (int high = log->by_place.count; low < high;) {
        int middle = (low + high) / 2;
        if (log->by_place.items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int find_or_add(cell_log *log, cell at) {
    int index = seek(log, key_of(at)), later = log->by_place.count - index;
    if (later > 0 && log->by_place.items[index].key == key_of(at))
        return log->by_place.items[index].slot;
    LIST_PUSH(log->by_place, (placed_slot){0});
    placed_slot *place = &log->by_place.items[index];
    memmove(place + 1, place, (size_t)later * sizeof *place);
    *place = (placed_slot){key_of(at), log->slots.count};
    LIST_PUSH(log->slots, (logged_cell){0});
    return place->slot;
}

void cell_log_update(cell_log *log, const tilemap *map, int32_t tick) {
    cell_watch_update(&log->watch, map);
    const cell_list *changed = &log->watch.changed;
    log->serial += changed->count > 0;
    for (int i = 0; i < changed->count; i++) {
        int slot = find_or_add(log, changed->items[i]);
        log->slots.items[slot] =
            (logged_cell){tilemap_state(map, changed->items[i]), log->serial, tick};
    }
}

void cell_log_free(cell_log *log) {
    cell_watch_free(&log->watch);
    free(log->slots.items);
    free(log->by_place.items);
}

static void enter_band(cell_log_search *search, int band) {
    search->band = band;
    search->next = seek(search->log, key_of((cell){search->area.min.x, band * BAND_ROWS}));
}

cell_log_search cell_log_within(const cell_log *log, cell_box area) {
    area.min = (cell){int_max(area.min.x, 0), int_max(area.min.y, 0)};
    area.max.x = int_min(area.max.x, MAP_SIZE_MAX - 1);
    cell_log_search search = {log, .area = area};
    enter_band(&search, area.min.y / BAND_ROWS);
    return search;
}

int cell_log_next(cell_log_search *search) {
    const cell_log *log = search->log;
    while (search->next < log->by_place.count && search->band * BAND_ROWS <= search->area.max.y) {
        cell last = {search->area.max.x, (search->band + 1) * BAND_ROWS - 1};
        if (log->by_place.items[search->next].key <= key_of(last))
            return log->by_place.items[search->next++].slot;
        enter_band(search, search->band + 1);
    }
    return -1;
}
