/* A stream of fast shots. */
#include "server/game/orbs/power.h"
#include "server/game/projectiles.h"

enum { RAPID_TICKS = TICK_HZ / 20 };

/* The stream converges on the line of the aim, wherever the orb is. */
static void stream(world *game, entity *owner) {
    if (!orb_is_due(owner, RAPID_TICKS))
        return;
    const rules *all = &game->rules;
    vec2 from = orb_source(game, owner);
    vec2 focus = vec2_add(owner->pose.position, angle_vector(owner->pose.heading, FIXED(8)));
    angle scatter = rng_range(&game->random, -DEGREES(2.5), DEGREES(2.5));
    projectiles_fire(game, owner,
                     (volley){.kind = SHOT_RAPID,
                              .origin = from,
                              .heading = angle_towards(from, focus) + scatter,
                              .speed = all->charged_speed,
                              .count = 1,
                              .life = all->blaster_range / all->charged_speed});
}

static fixed rapid_reach(const rules *all, fixed charge) {
    (void)charge;
    return all->blaster_range;
}
const orb_power rapid_orb = {rapid_reach, .sustain = stream};
