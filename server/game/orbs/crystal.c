/* Freezes what is near, and farther with more charge. */
#include "server/game/orbs/power.h"
#include "server/game/targets.h"
#include "server/game/timed_effects.h"
#include "server/game/wounds.h"

static void freeze(world *world, entity *owner, fixed reach) {
    target_search search = targets_near(world, owner, owner->pose.position, reach);
    for (entity *caught; (caught = targets_next_exposed(&search));) {
        if (!effects_can_immobilize(caught))
            continue;
        int32_t factor = caught->kind == KIND_ENEMY && !entity_is_boss(caught) ? 3 : 1;
        effects_immobilize(caught, world->rules.freeze_time * factor, &world->rules);
        wounds_add_hindrance(world, caught, owner->id);
        caught->body.status |= STATUS_FROZEN;
        caught->frozen_ticks = int_max(caught->frozen_ticks, world->rules.freeze_time * factor);
    }
}

static fixed crystal_reach(const rules *rules, fixed charge) {
    return fixed_lerp(rules->crystal_range / 4, rules->crystal_range, charge);
}

const orb_power crystal_orb = {crystal_reach, .burst = freeze};
