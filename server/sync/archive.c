#include "server/sync/archive.h"

archive archive_create(const world *game) {
    int slots = game->entity_ids.capacity;
    return (archive){.ids = &game->entity_ids,
                     .portraits = NEW_ARRAY(portrait, slots * ARCHIVE_TICKS),
                     .latest = NEW_ARRAY(const portrait *, slots),
                     .heads = NEW_ARRAY(snapshot_head, SNAPSHOT_BASE_AGE_MAX + 1)};
}

void archive_free(archive *past) {
    free(past->portraits);
    free(past->latest);
    free(past->heads);
}

void archive_update(archive *past, const panorama *all) {
    past->tick = all->game->tick;
    *archive_head(past, past->tick) = all->head;
    past->head_hash = snapshot_hash_public(&all->head);
    census_turn_page(&past->roll, all);
    for (int i = 0; i < past->ids->count; i++) {
        int slot = id_pool_slot(past->ids, past->ids->live[i]);
        const entity_state *state = &all->states[slot];
        if (past->latest[slot] && memcmp(&past->latest[slot]->state, state, sizeof *state) == 0)
            continue;
        portrait *fresh = archive_place(past, state->id, past->tick);
        *fresh = (portrait){past->tick, snapshot_hash(state, sizeof *state), .state = *state};
        past->latest[slot] = fresh;
    }
}

const coded_change *archive_change(portrait *before, const portrait *now) {
    if (before->change_tick != now->tick)
        before->change = snapshot_code_change(&now->state, &before->state);
    before->change_tick = now->tick;
    return &before->change;
}
