/* Which of a pool's ids one client has acknowledged: a bit for each slot.
 *
 * A bit does not say which id it was set for, so it must be cleared before its slot's next id is
 * asked about. A pool gives out ids in rising order, so the slots that may have changed hands are
 * exactly those that `last_id` has passed over, and known_ids_refresh clears them before each
 * snapshot. That also clears a slot that the pool skipped because it was in use, which only makes
 * the server send that thing again. known_ids_add ignores an id whose slot has changed hands, so a
 * late acknowledgement cannot vouch for the newcomer. */
#ifndef SERVER_SYNC_KNOWN_IDS_H
#define SERVER_SYNC_KNOWN_IDS_H

#include "server/game/id_pool.h"

typedef struct known_ids {
    const id_pool *pool;
    uint64_t *bits;
    int32_t last_id; /* The pool's last id when the bits were last brought up to date. */
} known_ids;

known_ids known_ids_create(const id_pool *pool);
void known_ids_free(known_ids *known);

/* Forgets the slots that the pool has passed over since the last call. */
void known_ids_refresh(known_ids *known);
void known_ids_add(known_ids *known, int32_t id);

static inline bool known_ids_has(const known_ids *known, int32_t id) {
    int slot = id_pool_slot(known->pool, id);
    return known->bits[slot / 64] >> slot % 64 & 1;
}

#endif
