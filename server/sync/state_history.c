#include "server/sync/state_history.h"

state_history state_history_create(const world *world) {
    int slots = world->entity_ids.capacity;
    return (state_history){.ids = &world->entity_ids,
                           .digests = NEW_ARRAY(entity_digest, slots),
                           .states = NEW_ARRAY(past_state, slots * STATE_HISTORY_TICKS),
                           .heads = NEW_ARRAY(snapshot_head, SNAPSHOT_BASE_AGE_MAX + 1)};
}

void state_history_free(state_history *history) {
    free(history->digests);
    free(history->states);
    free(history->rows.items);
    free(history->free_rows.items);
    free(history->heads);
}

static void forget_the_gone(state_history *history) {
    for (int row = 0; row < history->rows.count; row++) {
        entity_id id = history->rows.items[row];
        if (id == 0 || id_pool_has(history->ids, id))
            continue;
        history->digests[id_pool_slot(history->ids, id)].id = history->rows.items[row] = 0;
        LIST_PUSH(history->free_rows, row);
    }
}

static int take_row(state_history *history, entity_id id) {
    if (history->free_rows.count == 0) {
        LIST_PUSH(history->rows, id);
        return history->rows.count - 1;
    }
    int row = history->free_rows.items[--history->free_rows.count];
    history->rows.items[row] = id;
    return row;
}

static bool has_only_moved(const entity_state *before, const entity_state *now) {
    entity_state moved = *before;
    moved.pose = now->pose;
    if (now->kind == KIND_CHARACTER) {
        moved.orb.bearing = now->orb.bearing;
        moved.power = now->power;
    }
    return entity_states_are_equal(&moved, now);
}

static void record(state_history *history, entity_digest *digest, const entity_state *state) {
    int32_t tick = history->tick;
    if (digest->id == 0) {
        *digest =
            (entity_digest){state->id, .notable_tick = tick, .row = take_row(history, state->id)};
    } else {
        const entity_state *before = state_history_at(history, digest, digest->tick);
        if (entity_states_are_equal(before, state))
            return;
        if (!has_only_moved(before, state))
            digest->notable_tick = tick;
    }
    history->states[state_history_place(history, digest->row, tick)] = (past_state){tick, *state};
    digest->tick = tick;
    digest->hash = snapshot_hash(state, sizeof *state);
    digest->position = state->pose.position;
    digest->team = (int16_t)state->team;
    digest->is_ordinary =
        state->kind != KIND_PIECE && !(state->status & (STATUS_HIDDEN | STATUS_FALLEN));
}

void state_history_update(state_history *history, const world_index *index) {
    history->tick = index->world->tick;
    history->heads[state_history_head_place(history->tick)] = index->head;
    history->head_hash = snapshot_hash_public(&index->head);
    blip_cycle_next_page(&history->blips, index);
    forget_the_gone(history);
    for (int i = 0; i < history->ids->count; i++) {
        int slot = id_pool_slot(history->ids, history->ids->live[i]);
        record(history, &history->digests[slot], &index->states[slot]);
    }
}
