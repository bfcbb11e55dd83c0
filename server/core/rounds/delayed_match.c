#include "server/core/rounds/delayed_match.h"

/* What led up to one step. */
typedef struct delayed_tick {
    hosted_map *new_map; /* If a match began, this is held for it. */
    world_def def;       /* That match is made from this. */
    LIST(world_change) changes;
    LIST(input) controls; /* They are in the order of the ranking. */
} delayed_tick;

delayed_match *delayed_match_create(int delay_ticks, hosted_map *map, world_def def) {
    delayed_match *delayed = NEW(delayed_match);
    delayed->match = match_create(map, def);
    delayed->tick_count = delay_ticks + 1;
    delayed->ticks = NEW_ARRAY(delayed_tick, delayed->tick_count);
    return delayed;
}

static void clear(delayed_tick *tick) {
    hosted_map_release(tick->new_map);
    tick->new_map = NULL;
    free(tick->changes.items);
    memset(&tick->changes, 0, sizeof tick->changes);
    tick->controls.count = 0;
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

void delayed_match_note_match(delayed_match *delayed, hosted_map *map, const world_def *def) {
    delayed_tick *tick = &delayed->ticks[delayed->current];
    clear(tick);
    tick->new_map = hosted_map_hold(map);
    tick->def = *def;
}

void delayed_match_note_change(delayed_match *delayed, const world_change *change) {
    LIST_PUSH(delayed->ticks[delayed->current].changes, *change);
}

static void run(delayed_match *delayed, const delayed_tick *tick) {
    if (tick->new_map) {
        match_destroy(delayed->match);
        delayed->match = match_create(tick->new_map, tick->def);
    }
    for (int i = 0; i < tick->changes.count; i++)
        match_change_world(delayed->match, &tick->changes.items[i]);
    for (int i = 0; i < tick->controls.count; i++)
        world_player(delayed->match->world, i)->character.controls = tick->controls.items[i];
    match_step(delayed->match);
}

void delayed_match_step(delayed_match *delayed, const world *world) {
    for (int i = 0; i < world->match.players; i++)
        LIST_PUSH(delayed->ticks[delayed->current].controls,
                  world_player(world, i)->character.controls);
    delayed->current = (delayed->current + 1) % delayed->tick_count;
    run(delayed, &delayed->ticks[delayed->current]);
    clear(&delayed->ticks[delayed->current]);
}
