#include "server/game/step.h"

#include "server/game/character.h"
#include "server/game/collision.h"
#include "server/game/effects.h"
#include "server/game/enemy.h"
#include "server/game/missiles.h"
#include "server/game/pickups.h"
#include "server/game/projectiles.h"
#include "server/game/round.h"

typedef void entity_routine(world *world, entity *self);

static const struct {
    entity_routine *act;   /* Moves, and attacks. */
    entity_routine *touch; /* Answers what it ran into, once everything has moved. */
} routines[KIND_COUNT] = {
    [KIND_CHARACTER] = {character_act, NULL},
    [KIND_ENEMY] = {enemy_act, enemy_touch},
    [KIND_MISSILE] = {missile_act, missile_touch},
    [KIND_PICKUP] = {pickup_act, pickup_touch},
};

/* Who goes first varies, so that nobody always wins a tie or always finds the budget spent. */
static void act(world *world) {
    int count = world_entity_count(world), first = rng_below(&world->random, count);
    for (int i = 0; i < count; i++) {
        entity *self = world_entity(world, first + i < count ? first + i : first + i - count);
        if (!self->removed)
            routines[self->kind].act(world, self);
        if (entity_is_alive(self))
            effects_run_down(self);
    }
}

static void touch(world *world) {
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        if (!self->removed && routines[self->kind].touch)
            routines[self->kind].touch(world, self);
    }
}

static void settle(world *world) {
    for (int i = world_entity_count(world) - 1; i >= 0; i--) {
        entity *self = world_entity(world, i);
        *world_trail(world, self, world->tick) = self->previous = self->pose.position;
        self->trail_ticks += self->trail_ticks < TRAIL_TICKS;
        if (self->removed)
            world_release(world, self);
    }
}

void world_step(world *world) {
    world->tick++;
    world->search_budget = SEARCH_BUDGET;
    world->spawned_count = 0;
    round_step(world);
    pickups_refill(world);
    act(world);
    collision_index(world);
    touch(world);
    projectiles_fly(world);
    settle(world);
}
