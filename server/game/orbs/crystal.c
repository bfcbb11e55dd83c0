/* Freezes what is near, and farther with more charge. */
#include "server/game/effects.h"
#include "server/game/orbs/power.h"
#include "server/game/targets.h"

static void freeze(world *game, entity *owner, fixed reach) {
    target_search search = targets_near(game, owner, owner->pose.position, reach);
    for (entity *caught; (caught = targets_next_exposed(&search));) {
        if (!effects_can_seize(caught))
            continue;
        int32_t factor = caught->kind == KIND_ENEMY && !entity_is_boss(caught) ? 3 : 1;
        effects_seize(caught, game->rules.freeze_time * factor, &game->rules);
        caught->last_attacker = owner->id;
        caught->body.status |= STATUS_FROZEN;
        caught->frozen_ticks = int_max(caught->frozen_ticks, game->rules.freeze_time * factor);
    }
}

static fixed crystal_reach(const rules *all, fixed charge) {
    return fixed_lerp(all->crystal_range / 4, all->crystal_range, charge);
}

const orb_power crystal_orb = {crystal_reach, .burst = freeze};
