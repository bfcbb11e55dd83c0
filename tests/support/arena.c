#include "tests/support/arena.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/formats/map_file.h"
#include "server/game/combat.h"

/* Tests count with these, so that tuning the game's balance breaks none of them. */
static const char round_figures[] =
    "blaster_damage=20 blaster_range=17 charged_damage=90 charge_full=2 rapid_damage=7 "
    "lightning_damage=7 magnet_damage=6 missile_damage=14 crate_health=60 barrel_damage=50 "
    "recovery_time=0 orb_release_cost=0 orb_block_cost=0 best_action_ratio=1";
static const char round_actions[] =
    "respawn_time=2 stun_cooldown=8 slow_time=3 slow_ratio=0.45 slow_cooldown=5 slow_reach=0 "
    "kill_damage=1000 kill_salvage=0 drain_amount=35 drain_cooldown=6 drain_reach=0";

static world *open_with(mode_id mode, terrain *terrain, char *text) {
    world_def def = {.terrain = terrain ? terrain : terrain_random(&(rng){0}, 40, 24, 0),
                     .mode = modes[mode],
                     .rules = mode_rules(modes[mode]),
                     .seed = 1,
                     .max_players = 64,
                     .tick = 1};
    problem why;
    for (char *rest, *change = strtok_r(text, " ", &rest); change;
         change = strtok_r(NULL, " ", &rest))
        if (!rules_assign(&def.rules, change, &why))
            fail_msg("%s", why.text);
    return world_create(&def);
}

world *arena_open(mode_id mode, terrain *terrain, const char *changes) {
    char text[1024];
    snprintf(text, sizeof text, "warmup_time=0 spawn_shield=0 pickup_time=0 %s %s %s",
             round_figures, mode == MODE_SANDBOX ? "" : round_actions, changes);
    return open_with(mode, terrain, text);
}

world *arena_open_usual(mode_id mode, terrain *terrain, const char *changes) {
    char text[512];
    snprintf(text, sizeof text, "warmup_time=0 %s", changes);
    return open_with(mode, terrain, text);
}

void arena_close(world *world) {
    terrain *terrain = (struct terrain *)world->cells.loaded;
    world_destroy(world);
    terrain_destroy(terrain);
}

terrain *arena_marked_floor(void) {
    static const map_marker markers[] = {{MARKER_BASE, TEAM_A, .cells = {{0, 10}, {4, 14}}},
                                         {MARKER_BASE, TEAM_B, .cells = {{55, 10}, {59, 14}}},
                                         {MARKER_CORE, TEAM_A, .cells = {{12, 12}, {12, 12}}},
                                         {MARKER_CORE, TEAM_B, .cells = {{47, 12}, {47, 12}}},
                                         {MARKER_ZONE, .cells = {{29, 2}, {31, 4}}, "North"},
                                         {MARKER_ZONE, .cells = {{29, 11}, {31, 13}}, "Middle"},
                                         {MARKER_ZONE, .cells = {{29, 19}, {31, 21}}, "South"}};
    tilemap map = tilemap_create(60, 24);
    for (int i = 0; i < COUNT_OF(markers); i++)
        LIST_PUSH(map.markers, markers[i]);
    return terrain_create(&map);
}

terrain *arena_shipped_map(const char *name) {
    tilemap map;
    problem why;
    if (!map_load(&(map_source){.name = name}, &map, &why))
        fail_msg("%s", why.text);
    return terrain_create(&map);
}

entity *arena_player(world *world, double x, double y) {
    return arena_robot(world, CHASSIS_RANGER, x, y);
}

entity *arena_robot(world *world, chassis_id chassis, double x, double y) {
    entity *player = roster_add(world, &(player_def){"tester", .chassis = (int32_t)chassis});
    world_step(world);
    entity_place(player, arena_at(x, y));
    world_step(world);
    return player;
}

void arena_run(world *world, int ticks) {
    for (int i = 0; i < ticks; i++)
        world_step(world);
}

int arena_await(world *world, event_type type, int tick_limit) {
    for (int ticks = 1; ticks <= tick_limit; ticks++) {
        int64_t number = world->event_count;
        world_step(world);
        for (; number < world->event_count; number++)
            if (world_event(world, number)->type == (int32_t)type)
                return ticks;
    }
    fail_msg("no '%s' event in %d ticks", event_names[type], tick_limit);
    return 0;
}

void arena_fire(world *world, entity *shooter, int ticks) {
    shooter->character.controls.buttons |= BUTTON_FIRE;
    arena_run(world, ticks);
    shooter->character.controls.buttons &= ~BUTTON_FIRE;
    world_step(world);
}

void arena_order(entity *actor, action_id which, const entity *target) {
    actor->character.controls =
        (input){.order = ORDER_ACTION, .action = (int32_t)which, .target = target->id};
}

void arena_kill(world *world, const entity *killer, entity *victim) {
    damage_info hit = combat_damage(killer, victim, CAUSE_BLASTER, victim->health);
    combat_hurt(world, victim, &hit);
}

void arena_random_input(world *world, entity *player, rng *rng) {
    if (!rng_percent(rng, 4))
        return;
    input *controls = &player->character.controls;
    *controls = (input){0};
    controls->aim = rng_below(rng, ANGLE_TURN);
    controls->buttons = rng_below(rng, BUTTONS_ALL + 1);
    controls->range = rng_below(rng, RANGE_MAX + 1);
    controls->chassis = rng_below(rng, CHASSIS_COUNT + 1);
    controls->order = rng_below(rng, ORDER_COUNT);
    controls->goal = terrain_any_cell(world->terrain, rng);
    controls->action = rng_below(rng, ACTION_COUNT);
    controls->target = world_entity(world, rng_below(rng, world_entity_count(world)))->id;
    if (rng_percent(rng, 30))
        controls->move = angle_vector(rng_below(rng, ANGLE_TURN), MOVE_FULL);
}

int arena_events(const world *world, event_type type) {
    assert_true(world->event_count <= world->event_capacity);
    int count = 0;
    for (int64_t i = 0; i < world->event_count; i++)
        count += world_event(world, i)->type == (int32_t)type;
    return count;
}

const event *arena_last(const world *world, event_type type) {
    for (int64_t i = world->event_count - 1;
         i >= 0 && i >= world->event_count - world->event_capacity; i--)
        if (world_event(world, i)->type == (int32_t)type)
            return world_event(world, i);
    fail_msg("no '%s' event", event_names[type]);
    return world->events;
}

int arena_entities(const world *world, entity_kind kind) {
    int count = 0;
    for (int i = 0; i < world_entity_count(world); i++)
        count += world_entity(world, i)->kind == (int32_t)kind;
    return count;
}

entity *arena_first(world *world, entity_kind kind) {
    for (int i = 0; i < world_entity_count(world); i++)
        if (world_entity(world, i)->kind == (int32_t)kind)
            return world_entity(world, i);
    return NULL;
}

entity *arena_piece(world *world, piece_kind kind, piece_look look, int skip) {
    for (int i = 0; i < world->piece_count; i++) {
        entity *piece = world_piece(world, i);
        if (piece->type == (int32_t)kind && piece->piece.state.look == (int32_t)look && skip-- == 0)
            return piece;
    }
    return NULL;
}

entity *arena_join(world *world, const char *name, bool bot) {
    player_def def = {.bot = bot};
    text_format(def.name, sizeof def.name, "%s", name);
    return roster_add(world, &def);
}
