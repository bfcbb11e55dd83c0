#include "server/sync/known_cells.h"

bool known_cells_refresh(known_cells *known, const cell_log *log) {
    while (known->slots.count < log->slots.count)
        LIST_PUSH(known->slots, (known_cell){0});
    if (known->round_serial != log->serial)
        known->known_in_a_row = 0;
    known->round_serial = log->serial;
    return known->known_in_a_row < log->slots.count;
}

int known_cells_next(known_cells *known, const cell_log *log) {
    int slot = known->next;
    known->next = slot + 1 < log->slots.count ? slot + 1 : 0;
    known->known_in_a_row = known_cells_has(known, log, slot) ? known->known_in_a_row + 1 : 0;
    return slot;
}
