/* The recent states of every entity, kept once for all viewers. A viewer notes only the tick of the
 * state that it was sent, and each delta is coded once, however many viewers are sent it.
 *
 * Each entity slot has a ring of STATE_HISTORY_TICKS entries, and a state is written at its tick's
 * place in the ring only if it differs from the one before. Nothing waits for acknowledgements, so
 * a state that a client still uses as its baseline may be overwritten. That is safe because every
 * entry carries its tick. A history serves one world, whose tick only rises, and a slot holds one
 * entity at any tick, so an entry that has the tick asked for is the very state that was sent. If
 * it has another, the lookup fails and the entity is sent again whole, which costs only bytes.
 *
 * `latest` never points to a stale entry, however long an entity stands still. Only a newer state
 * of the same slot can overwrite that entry, and the newer state then becomes the latest. A state
 * includes its id, so the next entity in a slot always counts as a change. */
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
    /* A cache of the delta from this state to the one of `change_tick`, or nothing if that is 0. */
    int32_t change_tick;
    coded_change change;
} past_state;

typedef struct state_history {
    const id_pool *ids;
    int32_t tick;
    past_state *states;        /* These are indexed by tick, in a ring, and then by slot. */
    const past_state **latest; /* The newest state of each slot. */
    snapshot_head *heads;      /* These are indexed by tick, in a ring. */
    uint32_t head_hash;        /* The hash of the newest head. */
    blip_cycle blips;
} state_history;

state_history state_history_create(const world *world);
void state_history_free(state_history *history);
void state_history_update(state_history *history, const world_index *index);

static inline int state_history_place(const state_history *history, entity_id id, int32_t tick) {
    return (tick & (STATE_HISTORY_TICKS - 1)) * history->ids->capacity +
           id_pool_slot(history->ids, id);
}

/* Whether the state that an entity took on at `tick` has not yet been overwritten. */
static inline bool state_history_has(const state_history *history, entity_id id, int32_t tick) {
    return history->states[state_history_place(history, id, tick)].tick == tick;
}

/* Returns NULL if the entity has gone. */
static inline const past_state *state_history_latest(const state_history *history, entity_id id) {
    return id_pool_has(history->ids, id) ? history->latest[id_pool_slot(history->ids, id)] : NULL;
}

/* Heads need no check of their tick. Their ring is longer than SNAPSHOT_BASE_AGE_MAX, and
 * sent_snapshots_baseline offers no baseline that is older than that. */
static inline int state_history_head_place(int32_t tick) {
    return tick % (SNAPSHOT_BASE_AGE_MAX + 1);
}
static inline const snapshot_head *state_history_head(const state_history *history, int32_t tick) {
    return &history->heads[state_history_head_place(tick)];
}

/* The delta to `latest` from the same entity's state of `tick`, which the history must still have.
 * The first viewer to ask has it coded and cached for the others. */
static inline const coded_change *state_history_code_change(state_history *history, int32_t tick,
                                                            const past_state *latest) {
    past_state *before = &history->states[state_history_place(history, latest->state.id, tick)];
    if (before->change_tick != latest->tick) {
        before->change = snapshot_code_change(&latest->state, &before->state);
        before->change_tick = latest->tick;
    }
    return &before->change;
}

#endif
