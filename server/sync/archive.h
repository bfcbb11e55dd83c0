/* The recent states of every entity, kept once for all viewers. A viewer notes only the tick of the
 * state that it was sent, and each difference is coded once, however many are sent it. */
#ifndef SERVER_SYNC_ARCHIVE_H
#define SERVER_SYNC_ARCHIVE_H

#include "common/net/snapshot_codec.h"
#include "server/sync/census.h"

enum { ARCHIVE_TICKS = 64 };

/* An entity as it was from `tick` until it next changed. */
typedef struct portrait {
    int32_t tick;
    uint32_t hash;
    entity_state state;
    int32_t change_tick; /* `change` leads from this state to the one of that tick. */
    coded_change change;
} portrait;

typedef struct archive {
    const id_pool *ids;
    int32_t tick;
    portrait *portraits;     /* By tick, in a ring, and then by slot. */
    const portrait **latest; /* By slot. */
    snapshot_head *heads;    /* By tick, in a ring. */
    uint32_t head_hash;      /* Of the latest. */
    census roll;
} archive;

archive archive_create(const world *game);
void archive_free(archive *past);
void archive_update(archive *past, const panorama *all);

static inline portrait *archive_place(const archive *past, entity_id id, int32_t tick) {
    return &past->portraits[(tick & (ARCHIVE_TICKS - 1)) * past->ids->capacity +
                            id_pool_slot(past->ids, id)];
}

/* NULL if it has been overwritten. */
static inline portrait *archive_find(const archive *past, entity_id id, int32_t tick) {
    portrait *found = archive_place(past, id, tick);
    return found->tick == tick ? found : NULL;
}

/* NULL if the entity has gone. */
static inline const portrait *archive_latest(const archive *past, entity_id id) {
    return id_pool_has(past->ids, id) ? past->latest[id_pool_slot(past->ids, id)] : NULL;
}

/* Of a tick no older than a baseline may be. */
static inline snapshot_head *archive_head(const archive *past, int32_t tick) {
    return &past->heads[tick % (SNAPSHOT_BASE_AGE_MAX + 1)];
}

const coded_change *archive_change(portrait *before, const portrait *now);

#endif
