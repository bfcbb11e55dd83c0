/* What one client knows of the changed cells, by their slots in the cell_log. */
#ifndef SERVER_SYNC_KNOWN_CELLS_H
#define SERVER_SYNC_KNOWN_CELLS_H

#include "server/sync/cell_log.h"

typedef struct known_cell {
    int32_t serial;    /* The log's serial, in the last acknowledged snapshot that had the cell. */
    int32_t sent_tick; /* The last snapshot that had it. */
} known_cell;

/* All zero knows none. */
typedef struct known_cells {
    LIST(known_cell) slots;
    /* A round of all the slots, a few in each snapshot, finds those that are out of view. */
    int next;
    int32_t round_serial;
    int known_in_a_row; /* How many the round has passed since the log last changed, all known. */
} known_cells;

/* Call it before each snapshot. Returns false if the client is known to lack nothing. */
bool known_cells_refresh(known_cells *known, const cell_log *log);
/* The next slot of the round. */
int known_cells_next(known_cells *known, const cell_log *log);

static inline bool known_cells_has(const known_cells *known, const cell_log *log, int slot) {
    return known->slots.items[slot].serial >= log->slots.items[slot].serial;
}

/* Whether the cell, as it now is, was in a snapshot that may yet be acknowledged. */
static inline bool known_cells_awaits(const known_cells *known, const cell_log *log, int slot,
                                      int32_t acked_tick) {
    int32_t sent_tick = known->slots.items[slot].sent_tick;
    return sent_tick > acked_tick && sent_tick >= log->slots.items[slot].tick;
}

#endif
