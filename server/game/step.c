#include "server/game/step.h"

#include "server/game/character_step.h"
#include "server/game/collision.h"
#include "server/game/cover.h"
#include "server/game/enemy_ai.h"
#include "server/game/missiles.h"
#include "server/game/module_effects.h"
#include "server/game/pickups.h"
#include "server/game/piece_step.h"
#include "server/game/projectile_step.h"
#include "server/game/round.h"
#include "server/game/timed_effects.h"

typedef void entity_function(world *world, entity *self);

static const struct {
    entity_function *act;   /* This moves the entity, and makes its attacks. */
    entity_function *touch; /* This handles its collisions, once everything has moved. */
} behaviours[KIND_COUNT] = {
    [KIND_CHARACTER] = {character_act, character_touch},
    [KIND_ENEMY] = {enemy_act, enemy_touch},
    [KIND_MISSILE] = {missile_act, missile_touch},
    [KIND_PICKUP] = {pickup_act, pickup_touch},
    [KIND_PIECE] = {piece_act, piece_touch},
};

/* Who goes first varies, so that nobody always wins a tie or always finds the budget spent. */
static void act(world *world) {
    int count = world_entity_count(world), first = rng_below(&world->rng, count);
    for (int i = 0; i < count; i++) {
        entity *self = world_entity(world, first + i < count ? first + i : first + i - count);
        if (!self->removed)
            behaviours[self->kind].act(world, self);
        if (entity_is_alive(self))
            effects_step(self);
    }
}

static void touch(world *world) {
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        if (!self->removed && behaviours[self->kind].touch)
            behaviours[self->kind].touch(world, self);
    }
}

static void finish_tick(world *world) {
    for (int i = world_entity_count(world) - 1; i >= 0; i--) {
        entity *self = world_entity(world, i);
        *world_trail(world, self, world->tick) = self->previous = self->pose.position;
        self->trail_ticks += self->trail_ticks < TRAIL_TICKS;
        if (self->removed)
            world_release(world, self);
    }
}

void world_step(world *world) {
    int64_t first_event = world->event_count;
    world->tick++;
    world->search_budget = SEARCH_BUDGET;
    world->spawned_count = 0;
    round_step(world);
    pickups_refill(world);
    act(world);
    collision_index(world);
    touch(world);
    projectiles_step(world);
    cover_step(world);
    if (world->uses_modules)
        module_effects_answer(world, first_event);
    if (world->mode->hooks.settle)
        world->mode->hooks.settle(world);
    finish_tick(world);
}
