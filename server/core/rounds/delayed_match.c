#include "server/core/rounds/delayed_match.h"

typedef struct noted_change {
    world_change change;
    uint64_t checksum; /* That of the real world, just before it. */
} noted_change;

/* What led up to one step. */
typedef struct delayed_tick {
    match *first;        /* The delay began, and this is the real match as it was. */
    hosted_map *new_map; /* If a match began, this is held for it. */
    world_def def;       /* That match is made from this. */
    LIST(noted_change) changes;
    LIST(input) controls; /* They are in the order of the ranking. */
    uint64_t checksum;
} delayed_tick;

/* While two worlds agree in this, the changes and inputs of one fit the other. */
static uint64_t checksum_of(const world *world) {
    const int32_t facts[] = {world->entity_ids.last_id, world_entity_count(world),
                             world->match.players, world->match.phase, *world->fault};
    uint64_t checksum = 0;
    for (int i = 0; i < COUNT_OF(facts); i++)
        checksum = rng_mix(checksum + (uint64_t)facts[i] + 1);
    return checksum;
}

delayed_match *delayed_match_create(int delay_ticks, const match *real) {
    delayed_match *delayed = NEW(delayed_match);
    world_def empty = real->def;
    empty.tick = real->world->tick + TICKS_PER_SNAPSHOT; /* Clients take it for a new chapter. */
    delayed->match = match_create(real->map, empty);
    delayed->match->began = 0;
    delayed->tick_count = delay_ticks + 1;
    delayed->ticks = NEW_ARRAY(delayed_tick, delayed->tick_count);
    delayed->ticks[0].first = match_copy(real);
    return delayed;
}

static void clear(delayed_tick *tick) {
    match_destroy(tick->first);
    tick->first = NULL;
    hosted_map_release(tick->new_map);
    mode_release(tick->new_map ? tick->def.mode : NULL);
    tick->new_map = NULL;
    free(tick->changes.items);
    memset(&tick->changes, 0, sizeof tick->changes);
    tick->controls.count = 0;
    tick->checksum = 0;
}

void delayed_match_destroy(delayed_match *delayed) {
    if (!delayed)
        return;
    for (int i = 0; i < delayed->tick_count; i++) {
        clear(&delayed->ticks[i]);
        free(delayed->ticks[i].controls.items);
    }
    match_destroy(delayed->match);
    free(delayed->ticks);
    free(delayed);
}

void delayed_match_note_match(delayed_match *delayed, const match *begun) {
    delayed_tick *tick = &delayed->ticks[delayed->current];
    clear(tick);
    tick->new_map = hosted_map_hold(begun->map);
    tick->def = begun->def;
    mode_hold(tick->def.mode);
}

void delayed_match_note_change(delayed_match *delayed, const world *world,
                               const world_change *change) {
    LIST_PUSH(delayed->ticks[delayed->current].changes,
              (noted_change){*change, checksum_of(world)});
}

/* The empty match that comes first has no checksum to keep to. */
static bool is_in_sync(delayed_match *delayed, uint64_t checksum) {
    world *world = delayed->match->world;
    delayed->has_diverged |=
        checksum && world->mode->hooks.settle && checksum != checksum_of(world);
    if (delayed->has_diverged)
        world->verdict = (outcome){.kind = OUTCOME_ENDED};
    return !delayed->has_diverged;
}

static void run(delayed_match *delayed, delayed_tick *tick) {
    if (tick->first || tick->new_map) {
        match_destroy(delayed->match);
        delayed->match = tick->first ? tick->first : match_create(tick->new_map, tick->def);
        tick->first = NULL;
        delayed->has_diverged = false;
    }
    for (int i = 0; i < tick->changes.count && is_in_sync(delayed, tick->changes.items[i].checksum);
         i++)
        match_change_world(delayed->match, &tick->changes.items[i].change);
    for (int i = 0, count = is_in_sync(delayed, tick->checksum) ? tick->controls.count : 0;
         i < count; i++)
        world_player(delayed->match->world, i)->character.controls = tick->controls.items[i];
    match_step(delayed->match);
    delayed->match->world->messages.count = 0;
}

void delayed_match_step(delayed_match *delayed, const world *world) {
    for (int i = 0; i < world->match.players; i++)
        LIST_PUSH(delayed->ticks[delayed->current].controls,
                  world_player(world, i)->character.controls);
    delayed->ticks[delayed->current].checksum = checksum_of(world);
    delayed->current = (delayed->current + 1) % delayed->tick_count;
    run(delayed, &delayed->ticks[delayed->current]);
    clear(&delayed->ticks[delayed->current]);
}
