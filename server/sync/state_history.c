#include "server/sync/state_history.h"

state_history state_history_create(const world *game) {
    int slots = game->entity_ids.capacity;
    return (state_history){.ids = &game->entity_ids,
                           .states = NEW_ARRAY(past_state, slots * STATE_HISTORY_TICKS),
                           .latest = NEW_ARRAY(const past_state *, slots),
                           .heads = NEW_ARRAY(snapshot_head, SNAPSHOT_BASE_AGE_MAX + 1)};
}

void state_history_free(state_history *past) {
    free(past->states);
    free(past->latest);
    free(past->heads);
}

void state_history_update(state_history *past, const world_index *all) {
    past->tick = all->game->tick;
    *state_history_head(past, past->tick) = all->head;
    past->head_hash = snapshot_hash_public(&all->head);
    blip_cycle_turn_page(&past->roll, all);
    for (int i = 0; i < past->ids->count; i++) {
        int slot = id_pool_slot(past->ids, past->ids->live[i]);
        const entity_state *state = &all->states[slot];
        if (past->latest[slot] && memcmp(&past->latest[slot]->state, state, sizeof *state) == 0)
            continue;
        past_state *fresh = state_history_place(past, state->id, past->tick);
        *fresh = (past_state){past->tick, snapshot_hash(state, sizeof *state), .state = *state};
        past->latest[slot] = fresh;
    }
}

const coded_change *state_history_change(past_state *before, const past_state *now) {
    if (before->change_tick != now->tick)
        before->change = snapshot_code_change(&now->state, &before->state);
    before->change_tick = now->tick;
    return &before->change;
}
