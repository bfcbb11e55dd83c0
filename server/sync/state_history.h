/* The recent states of every entity, kept once for all viewers. A viewer notes only the tick of the
 * state that it was sent.
 *
 * Each entity has a row, with a ring of STATE_HISTORY_TICKS entries, and a state is written at its
 * tick's place in the ring only if it differs from the one before. Nothing waits for
 * acknowledgements, so a state that a client still uses as its baseline may be overwritten. That is
 * safe because every entry carries its tick. A history serves one world, whose tick only rises, and
 * a row holds one entity at any tick, so an entry that has the tick asked for is the very state
 * that was sent. If it has another, the entity is sent again whole, which costs only bytes.
 *
 * The latest state is never lost, however long an entity stands still, because only a newer one can
 * overwrite it. Ids pass through every slot in turn, whereas a free row is used again at once, so
 * the memory that is touched follows the number of entities. */
#ifndef SERVER_SYNC_STATE_HISTORY_H
#define SERVER_SYNC_STATE_HISTORY_H

#include "common/net/snapshot_codec.h"
#include "server/sync/blip_cycle.h"

enum { STATE_HISTORY_TICKS = 64 };

/* An entity as it was from `tick` until it next changed. */
typedef struct past_state {
    int32_t tick;
    entity_state state;
} past_state;

/* All that a snapshot usually needs of an entity that its client knows, in half a cache line. */
typedef struct entity_digest {
    entity_id id;         /* It is 0 in a slot that holds none. */
    int32_t tick;         /* It took on its latest state then. */
    int32_t notable_tick; /* It last did more than move, turn or charge then. */
    uint32_t hash;
    vec2 position;
    int32_t row;
    int16_t team;
    bool is_ordinary; /* Outside its own squad, whoever has it in view knows of it, and nobody else.
                       */
} entity_digest;

typedef struct state_history {
    const id_pool *ids;
    int32_t tick;
    entity_digest *digests; /* These are indexed by slot. */
    past_state *states;     /* These are indexed by tick, in a ring, and then by row. */
    LIST(entity_id) rows;   /* The entity that has each row, or 0. */
    LIST(int32_t) free_rows;
    snapshot_head *heads; /* These are indexed by tick, in a ring. */
    uint32_t head_hash;   /* The hash of the newest head. */
    blip_cycle blips;
} state_history;

state_history state_history_create(const world *world);
void state_history_free(state_history *history);
void state_history_update(state_history *history, const world_index *index);

/* Returns NULL if the entity has gone. */
static inline const entity_digest *state_history_find(const state_history *history, entity_id id) {
    const entity_digest *digest = &history->digests[id_pool_slot(history->ids, id)];
    return digest->id == id ? digest : NULL;
}

static inline int state_history_place(const state_history *history, int row, int32_t tick) {
    return (tick & (STATE_HISTORY_TICKS - 1)) * history->ids->capacity + row;
}

/* The state that an entity took on at `tick`, which must not have been overwritten. */
static inline const entity_state *state_history_at(const state_history *history,
                                                   const entity_digest *entity, int32_t tick) {
    return &history->states[state_history_place(history, entity->row, tick)].state;
}

/* Whether the state that an entity took on at `tick` has not yet been overwritten. */
static inline bool state_history_has(const state_history *history, const entity_digest *entity,
                                     int32_t tick) {
    return entity->tick - tick < STATE_HISTORY_TICKS ||
           history->states[state_history_place(history, entity->row, tick)].tick == tick;
}

/* Heads need no check of their tick. Their ring is longer than SNAPSHOT_BASE_AGE_MAX, and
 * sent_snapshots_baseline offers no baseline that is older than that. */
static inline int state_history_head_place(int32_t tick) {
    return tick % (SNAPSHOT_BASE_AGE_MAX + 1);
}
/* A tick of 0 gives the blank head. */
static inline const snapshot_head *state_history_head(const state_history *history, int32_t tick) {
    return tick ? &history->heads[state_history_head_place(tick)] : &snapshot_blank.head;
}

#endif
