#include "server/sync/blip_cycle.h"

#include "common/game/visibility.h"
#include "server/game/describe.h"

enum { SMALL_PLAYERS = 32, SMALL_ENTITIES = 200 };
enum { PAGES_LEAST = 3 }; /* Nobody's blip need be sent more than ten times a second. */

bool blip_cycle_is_small(const world_index *index) {
    return index->head.match.players <= SMALL_PLAYERS && index->entities.count <= SMALL_ENTITIES;
}

static int32_t health_of(const entity_state *state, const rules *rules) {
    if (state->status & STATUS_DEAD)
        return 0;
    int32_t full = entity_full_health(state, rules);
    int32_t share = (state->health * BLIP_HEALTH_FULL + full / 2) / full;
    return state->kind == KIND_ENEMY ? BLIP_HEALTH_FULL : int_clamp(share, 1, BLIP_HEALTH_FULL);
}

static blip blip_of(const world_index *index, int slot) {
    const entity_state *state = &index->states[slot];
    entity_intent intent = describe_intent(&index->world->entities[slot]);
    return (blip){.id = state->id,
                  .is_enemy = state->kind == KIND_ENEMY,
                  .type = state->kind == KIND_ENEMY ? state->type : state->chassis,
                  .team = state->team,
                  .orb = state->orb.kind,
                  .modules = state->modules,
                  .x = state->pose.position.x / BLIP_STEP,
                  .y = state->pose.position.y / BLIP_STEP,
                  .health = health_of(state, &index->world->rules),
                  .intent = blip_cycle_is_small(index)
                                ? intent
                                : (entity_intent){.half_size = intent.half_size}};
}

static bool is_counted(const world_index *index, int slot) {
    const entity_state *state = &index->states[slot];
    return state->id && world_index_find(index, state->id) &&
           !is_hidden_from(state, 0, TEAM_NONE) &&
           (state->kind == KIND_CHARACTER || state->kind == KIND_ENEMY);
}

void blip_cycle_next_page(blip_cycle *cycle, const world_index *index) {
    int slots = index->world->entity_ids.capacity;
    int size = int_clamp((index->blip_count + PAGES_LEAST - 1) / PAGES_LEAST, 1, PAGE_BLIPS_MAX);
    blip_page page = {.pages = (index->blip_count + size - 1) / size};
    for (int tried = 0; tried < slots && page.count < int_min(size, index->blip_count); tried++) {
        if (is_counted(index, cycle->next_slot))
            page.items[page.count++] = blip_of(index, cycle->next_slot);
        cycle->next_slot = (cycle->next_slot + 1) & (slots - 1);
    }
    blips_code(&page, &cycle->page);
}
