/* The recent states of every entity, kept once for all viewers. A viewer notes only the tick of the
 * state that it was sent, and each difference is coded once, however many are sent it. */
#ifndef SERVER_SYNC_STATE_HISTORY_H
#define SERVER_SYNC_STATE_HISTORY_H

#include "common/net/snapshot_codec.h"
#include "server/sync/blip_cycle.h"

enum { STATE_HISTORY_TICKS = 64 };

/* An entity as it was from `tick` until it next changed. */
typedef struct past_state {
    int32_t tick;
    uint32_t hash;
    entity_state state;
    int32_t change_tick; /* `change` leads from this state to the one of that tick. */
    coded_change change;
} past_state;

typedef struct state_history {
    const id_pool *ids;
    int32_t tick;
    past_state *states;        /* By tick, in a ring, and then by slot. */
    const past_state **latest; /* By slot. */
    snapshot_head *heads;      /* By tick, in a ring. */
    uint32_t head_hash;        /* Of the latest. */
    blip_cycle roll;
} state_history;

state_history state_history_create(const world *world);
void state_history_free(state_history *history);
void state_history_update(state_history *history, const world_index *index);

static inline past_state *state_history_place(const state_history *history, entity_id id,
                                              int32_t tick) {
    return &history->states[(tick & (STATE_HISTORY_TICKS - 1)) * history->ids->capacity +
                            id_pool_slot(history->ids, id)];
}

/* NULL if it has been overwritten. */
static inline past_state *state_history_find(const state_history *history, entity_id id,
                                             int32_t tick) {
    past_state *found = state_history_place(history, id, tick);
    return found->tick == tick ? found : NULL;
}

/* NULL if the entity has gone. */
static inline const past_state *state_history_latest(const state_history *history, entity_id id) {
    return id_pool_has(history->ids, id) ? history->latest[id_pool_slot(history->ids, id)] : NULL;
}

/* Of a tick no older than a baseline may be. */
static inline snapshot_head *state_history_head(const state_history *history, int32_t tick) {
    return &history->heads[tick % (SNAPSHOT_BASE_AGE_MAX + 1)];
}

const coded_change *state_history_change(past_state *before, const past_state *now);

#endif
