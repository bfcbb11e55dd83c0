#include "server/sync/state_history.h"

state_history state_history_create(const world *world) {
    int slots = world->entity_ids.capacity;
    return (state_history){.ids = &world->entity_ids,
                           .states = NEW_ARRAY(past_state, slots * STATE_HISTORY_TICKS),
                           .latest = NEW_ARRAY(const past_state *, slots),
                           .heads = NEW_ARRAY(snapshot_head, SNAPSHOT_BASE_AGE_MAX + 1)};
}

void state_history_free(state_history *history) {
    free(history->states);
    free(history->latest);
    free(history->heads);
}

void state_history_update(state_history *history, const world_index *index) {
    history->tick = index->world->tick;
    history->heads[state_history_head_place(history->tick)] = index->head;
    history->head_hash = snapshot_hash_public(&index->head);
    blip_cycle_next_page(&history->blips, index);
    for (int i = 0; i < history->ids->count; i++) {
        int slot = id_pool_slot(history->ids, history->ids->live[i]);
        const entity_state *state = &index->states[slot];
        if (history->latest[slot] && entity_states_are_equal(&history->latest[slot]->state, state))
            continue;
        past_state *fresh =
            &history->states[state_history_place(history, state->id, history->tick)];
        *fresh = (past_state){history->tick, snapshot_hash(state, sizeof *state), .state = *state};
        history->latest[slot] = fresh;
    }
}
