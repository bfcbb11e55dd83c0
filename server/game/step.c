#include "server/game/step.h"

#include "server/game/character.h"
#include "server/game/collision.h"
#include "server/game/effects.h"
#include "server/game/enemy.h"
#include "server/game/missiles.h"
#include "server/game/pickups.h"
#include "server/game/projectiles.h"
#include "server/game/round.h"

typedef void entity_routine(world *game, entity *self);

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
static void act(world *game) {
    int count = world_entity_count(game), first = rng_below(&game->random, count);
    for (int i = 0; i < count; i++) {
        entity *self = world_entity(game, first + i < count ? first + i : first + i - count);
        if (!self->removed)
            routines[self->kind].act(game, self);
        if (entity_is_alive(self))
            effects_run_down(self);
    }
}

static void touch(world *game) {
    for (int i = 0; i < world_entity_count(game); i++) {
        entity *self = world_entity(game, i);
        if (!self->removed && routines[self->kind].touch)
            routines[self->kind].touch(game, self);
    }
}

static void settle(world *game) {
    for (int i = world_entity_count(game) - 1; i >= 0; i--) {
        entity *self = world_entity(game, i);
        *world_trail(game, self, game->tick) = self->previous = self->pose.position;
        self->trail_ticks += self->trail_ticks < TRAIL_TICKS;
        if (self->removed)
            world_release(game, self);
    }
}

void world_step(world *game) {
    game->tick++;
    game->search_budget = SEARCH_BUDGET;
    game->spawned_count = 0;
    round_step(game);
    pickups_refill(game);
    act(game);
    collision_index(game);
    touch(game);
    projectiles_fly(game);
    settle(game);
}
