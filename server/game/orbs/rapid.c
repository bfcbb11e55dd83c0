/* A stream of fast shots. */
#include "server/game/orbs/power.h"
#include "server/game/projectiles.h"

enum { RAPID_TICKS = TICK_HZ / 20 };

/* The stream converges on the line of the aim, wherever the orb is. */
static void stream(world *world, entity *owner) {
    if (!orb_is_due(owner, RAPID_TICKS))
        return;
    const rules *rules = &world->rules;
    vec2 from = orb_source(world, owner);
    vec2 focus = vec2_add(owner->pose.position, angle_vector(owner->pose.heading, FIXED(8)));
    angle scatter = rng_range(&world->rng, -DEGREES(2.5), DEGREES(2.5));
    projectiles_fire(world, owner,
                     (volley){.kind = SHOT_RAPID,
                              .origin = from,
                              .heading = angle_towards(from, focus) + scatter,
                              .speed = rules->charged_speed,
                              .count = 1,
                              .damage = rules->rapid_damage,
                              .life = rules->blaster_range / rules->charged_speed});
}

static fixed rapid_reach(const rules *rules, fixed charge) {
    (void)charge;
    return rules->blaster_range;
}
const orb_power rapid_orb = {rapid_reach, .sustain = stream};
