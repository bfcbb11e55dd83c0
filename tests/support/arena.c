#include "tests/support/arena.h"

#include <stdio.h>
#include <string.h>

#include "common/formats/map_file.h"
#include "server/game/combat.h"

world *arena_open(mode_id played, terrain *ground, const char *changes) {
    world_def def = {.ground = ground ? ground : sketch_random(&(rng){0}, 40, 24, 0),
                     .mode = &modes[played],
                     .rules = mode_rules(&modes[played]),
                     .seed = 1,
                     .max_players = 64,
                     .tick = 1};
    char text[512];
    snprintf(text, sizeof text, "warmup_time=0 spawn_shield=0 pickup_time=0 %s", changes);
    problem why;
    for (char *rest, *change = strtok_r(text, " ", &rest); change;
         change = strtok_r(NULL, " ", &rest))
        if (!rules_assign(&def.rules, change, &why))
            fail_msg("%s", why.text);
    return world_create(&def);
}

void arena_close(world *game) {
    terrain *ground = (terrain *)game->ground;
    world_destroy(game);
    terrain_destroy(ground);
}

terrain *arena_shipped_map(const char *name) {
    tilemap map;
    problem why;
    if (!map_load(&(map_source){.name = name}, &map, &why))
        fail_msg("%s", why.text);
    return terrain_create(&map);
}

entity *arena_player(world *game, double x, double y) {
    entity *player = roster_join(game, "tester", false);
    world_step(game);
    entity_place(player, arena_at(x, y));
    world_step(game);
    return player;
}

void arena_run(world *game, int ticks) {
    for (int i = 0; i < ticks; i++)
        world_step(game);
}

int arena_await(world *game, event_type type, int tick_limit) {
    for (int ticks = 1; ticks <= tick_limit; ticks++) {
        int64_t number = game->event_count;
        world_step(game);
        for (; number < game->event_count; number++)
            if (world_event(game, number)->type == (int32_t)type)
                return ticks;
    }
    fail_msg("no '%s' event in %d ticks", event_names[type], tick_limit);
    return 0;
}

void arena_fire(world *game, entity *shooter, int ticks) {
    shooter->character.controls.buttons |= BUTTON_FIRE;
    arena_run(game, ticks);
    shooter->character.controls.buttons &= ~BUTTON_FIRE;
    world_step(game);
}

void arena_order(entity *actor, action_id which, const entity *actee) {
    actor->character.controls =
        (input){.order = ORDER_ACTION, .action = (int32_t)which, .target = actee->id};
}

void arena_kill(world *game, const entity *killer, entity *victim) {
    damage_info hit = combat_damage(killer, victim, CAUSE_BLASTER, victim->health);
    combat_hurt(game, victim, &hit);
}

void arena_mash(world *game, entity *player, rng *random) {
    if (!rng_percent(random, 4))
        return;
    input *controls = &player->character.controls;
    *controls = (input){0};
    controls->aim = rng_below(random, ANGLE_TURN);
    controls->buttons = rng_below(random, BUTTONS_ALL + 1);
    controls->order = rng_below(random, ORDER_COUNT);
    controls->goal = sketch_any_cell(game->ground, random);
    controls->action = rng_below(random, ACTION_COUNT);
    controls->target = world_entity(game, rng_below(random, world_entity_count(game)))->id;
    if (rng_percent(random, 30))
        controls->move = angle_vector(rng_below(random, ANGLE_TURN), MOVE_FULL);
}

int arena_events(const world *game, event_type type) {
    assert_true(game->event_count <= game->event_capacity);
    int count = 0;
    for (int64_t i = 0; i < game->event_count; i++)
        count += world_event(game, i)->type == (int32_t)type;
    return count;
}

const event *arena_last(const world *game, event_type type) {
    for (int64_t i = game->event_count - 1; i >= 0 && i >= game->event_count - game->event_capacity;
         i--)
        if (world_event(game, i)->type == (int32_t)type)
            return world_event(game, i);
    fail_msg("no '%s' event", event_names[type]);
    return game->events;
}

int arena_entities(const world *game, entity_kind kind) {
    int count = 0;
    for (int i = 0; i < world_entity_count(game); i++)
        count += world_entity(game, i)->kind == (int32_t)kind;
    return count;
}

entity *arena_first(const world *game, entity_kind kind) {
    for (int i = 0; i < world_entity_count(game); i++)
        if (world_entity(game, i)->kind == (int32_t)kind)
            return world_entity(game, i);
    return NULL;
}
