/* What one kind of orb does when it is released. Each has a file in this folder. */
#ifndef SERVER_GAME_ORBS_POWER_H
#define SERVER_GAME_ORBS_POWER_H

#include "common/game/sweep.h"
#include "server/game/world.h"

enum { ORB_PULSE_TICKS = TICK_HZ / 10 };

typedef struct orb_power {
    fixed (*reach)(const rules *rules, fixed charge);
    void (*burst)(world *world, entity *owner, fixed reach); /* This is called once, if not NULL. */
    /* This, if not NULL, is called on each tick of the release, which more charge lengthens. */
    void (*sustain)(world *world, entity *owner);
} orb_power;

#define DECLARE(number, name) extern const orb_power name##_orb;
ORBS(DECLARE)
#undef DECLARE

/* An orb that is in or behind a wall acts from its owner. */
static inline vec2 orb_source(const world *world, const entity *owner) {
    vec2 at = vec2_add(owner->pose.position, orb_offset(&owner->body.orb, &world->rules));
    return sweep_in_sight(world_map(world), owner->pose.position, at) ? at : owner->pose.position;
}

/* Returns true once in every `interval` ticks of a release. */
static inline bool orb_is_due(const entity *owner, int32_t interval) {
    return owner->character.release_ticks % interval == 0;
}

#endif
