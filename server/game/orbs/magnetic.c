/* Pulls opponents in, and hurts those that it holds. */
#include "common/game/walk.h"
#include "server/game/combat.h"
#include "server/game/orbs/power.h"
#include "server/game/targets.h"
#include "server/game/timed_effects.h"
#include "server/game/wounds.h"

enum { MAGNET_GRIP = FIXED_ONE * 3 / 2 };

/* A magnet holds for the rest of its release, which no other magnet can lengthen. A dash breaks
 * free of it. */
static bool takes_hold(world *world, const entity *owner, entity *held) {
    if (entity_is_boss(held) || entity_is(held, STATUS_DASHING))
        return false;
    if (!effects_can_immobilize(held))
        return entity_is(held, STATUS_PULLED) && held->immune_ticks > world->rules.immunity_time;
    effects_immobilize(held, owner->character.release_ticks + 1, &world->rules);
    wounds_add_hindrance(world, held, owner->id);
    return true;
}

static void pull(world *world, entity *owner) {
    const rules *rules = &world->rules;
    vec2 centre = orb_source(world, owner);
    target_search search = targets_near(world, owner, centre, rules->magnet_range);
    for (entity *held; (held = targets_next_exposed(&search));) {
        vec2 at = held->pose.position;
        if (takes_hold(world, owner, held)) {
            vec2 step = vec2_sub(vec2_approach(at, centre, rules->magnet_speed), at);
            held->pose.position = (held->kind == KIND_CHARACTER ? walk_step_over_pits : walk_step)(
                world_map(world), at, step);
            held->body.status |= STATUS_PULLED;
            held->pulled_ticks = ORB_PULSE_TICKS;
        }
        if (orb_is_due(owner, ORB_PULSE_TICKS) &&
            vec2_within(at, centre, MAGNET_GRIP + held->half_size)) {
            damage_info hit = combat_damage(owner, held, CAUSE_MAGNETIC, rules->magnet_damage);
            combat_hurt(world, held, &hit);
        }
    }
}

static fixed magnet_reach(const rules *rules, fixed charge) {
    (void)charge;
    return rules->magnet_range;
}
const orb_power magnetic_orb = {magnet_reach, .sustain = pull};
