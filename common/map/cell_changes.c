#include "common/map/cell_changes.h"

#include <string.h>

int cell_changes_seek(const cell_changes *changes, cell at) {
    int low = 0, high = changes->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (cell_compare(cell_change_at(&changes->items[middle]), at) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const cell_changes *changes, int index, cell at) {
    return index < changes->count && cell_equal(cell_change_at(&changes->items[index]), at);
}

const cell_change *cell_changes_find(const cell_changes *changes, cell at) {
    int index = cell_changes_seek(changes, at);
    return is_at(changes, index, at) ? &changes->items[index] : NULL;
}

static void mark(cell_changes *changes, const cell_change *change) {
    changes->filter[change->y % CELL_FILTER_SIDE] |= UINT64_C(1) << change->x % CELL_FILTER_SIDE;
}

void cell_changes_put(cell_changes *changes, cell_change change) {
    int index = cell_changes_seek(changes, cell_change_at(&change));
    cell_change *place = &changes->items[index];
    if (!is_at(changes, index, cell_change_at(&change)))
        memmove(place + 1, place, (size_t)(changes->count++ - index) * sizeof *place);
    *place = change;
    mark(changes, &change);
}

/* The cell's bit stays in the filter, since another may share it. */
void cell_changes_remove(cell_changes *changes, cell at) {
    int index = cell_changes_seek(changes, at);
    if (!is_at(changes, index, at))
        return;
    cell_change *place = &changes->items[index];
    memmove(place, place + 1, (size_t)(--changes->count - index) * sizeof *place);
    if (changes->count == 0)
        cell_changes_refilter(changes);
}

void cell_changes_refilter(cell_changes *changes) {
    memset(changes->filter, 0, sizeof changes->filter);
    for (int i = 0; i < changes->count; i++)
        mark(changes, &changes->items[i]);
}
