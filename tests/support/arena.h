/* Small worlds for the tests of the rules. Positions are in cells. */
#ifndef TESTS_SUPPORT_ARENA_H
#define TESTS_SUPPORT_ARENA_H

#include "server/game/actions.h"
#include "server/game/roster.h"
#include "server/game/step.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

/* Plays on `terrain`, which it takes over, or on an open 40x24 floor. There is no warm-up, shield
 * or pickup, no healing or energy, and actions need a touch, unless `changes` says otherwise:
 * "rule=value rule=value". */
world *arena_open(mode_id mode, terrain *terrain, const char *changes);
/* The same, but by the game's own rules, less the warm-up. */
world *arena_open_usual(mode_id mode, terrain *terrain, const char *changes);
void arena_close(world *world);
/* An open floor of 60x24. Team A's base is round 2, 12 and its core at 12, 12; team B's are
 * opposite. There are zones of 3x3 round 30, 3 and 30, 12 and 30, 20. */
terrain *arena_marked_floor(void);
terrain *arena_shipped_map(const char *name);

/* It spawns in the next step. */
entity *arena_join(world *world, const char *name, bool bot);
/* Joins, spawns and is put in place, which takes two ticks. */
entity *arena_player(world *world, double x, double y);
entity *arena_robot(world *world, chassis_id chassis, double x, double y);
void arena_run(world *world, int ticks);
/* Runs until another event of this type, or fails. Returns the ticks that it took. */
int arena_await(world *world, event_type type, int tick_limit);

/* Holds the trigger for so many ticks, aiming to the right, and lets go. */
void arena_fire(world *world, entity *shooter, int ticks);
void arena_order(entity *actor, action_id which, const entity *target);
void arena_kill(world *world, const entity *killer, entity *victim);
/* Now and then gives the player a new, random input. */
void arena_random_input(world *world, entity *player, rng *rng);

int arena_events(const world *world, event_type type);
const event *arena_last(const world *world, event_type type);
int arena_entities(const world *world, entity_kind kind);
/* Returns the first entity of this kind, or NULL. */
entity *arena_first(world *world, entity_kind kind);

/* The piece of this kind and look that comes after `skip` others; or NULL. */
entity *arena_piece(world *world, piece_kind kind, piece_look look, int skip);

static inline vec2 arena_at(double x, double y) {
    return (vec2){FIXED(x), FIXED(y)};
}
static inline double arena_distance(const entity *a, const entity *b) {
    return (double)vec2_distance(a->pose.position, b->pose.position) / FIXED_ONE;
}

#endif
