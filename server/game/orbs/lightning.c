/* A beam that jumps from one target to the next. */
#include "server/game/combat.h"
#include "server/game/orbs/power.h"
#include "server/game/targets.h"

enum { CHAIN_MAX = 8 };

typedef struct chain {
    entity_id links[CHAIN_MAX];
    int count;
} chain;

static bool is_linked(const chain *beam, entity_id id) {
    for (int i = 0; i < beam->count; i++)
        if (beam->links[i] == id)
            return true;
    return false;
}

/* The beam must be aimed at its first target, and finds the rest for itself. All are taken where
 * the owner saw them. Moves `end` to the one that it returns. */
static entity *next_link(world *world, const entity *owner, const chain *beam, vec2 *end) {
    target_search search =
        targets_as_seen(world, owner, *end, world->rules.lightning_range / (beam->count ? 2 : 1),
                        owner->character.controls.rewind);
    entity *nearest = NULL;
    for (entity *other; (other = targets_next_exposed(&search));) {
        angle off_aim = angle_between(owner->pose.heading,
                                      angle_towards(owner->pose.position, search.found_at));
        if (entity_is(other, STATUS_HIDDEN) ||
            (beam->count ? is_linked(beam, other->id) : int_abs(off_aim) > DEGREES(25)))
            continue;
        nearest = other;
        *end = search.found_at;
        search.range = vec2_distance(search.from, *end);
    }
    return nearest;
}

static void zap(world *world, entity *owner) {
    if (!orb_is_due(owner, ORB_PULSE_TICKS))
        return;
    chain beam = {0};
    event link = {.type = EVENT_ZAP, .position = orb_source(world, owner), .actor = owner->id};
    for (entity *struck; beam.count <= world->rules.lightning_jumps &&
                         (struck = next_link(world, owner, &beam, &link.position));) {
        link.subject = struck->id;
        link.detail = beam.count;
        world_emit(world, link);
        link.actor = beam.links[beam.count++] = struck->id;
        damage_info hit =
            combat_damage(owner, struck, CAUSE_LIGHTNING, world->rules.lightning_damage);
        combat_hurt(world, struck, &hit);
    }
    if (beam.count == 0) {
        vec2 reach = angle_vector(owner->pose.heading, world->rules.lightning_range);
        link.position =
            sweep_point(link.position, reach, sweep_walls(world_map(world), link.position, reach));
        world_emit(world, link);
    }
}

static fixed lightning_reach(const rules *rules, fixed charge) {
    (void)charge;
    return rules->lightning_range;
}
const orb_power lightning_orb = {lightning_reach, .sustain = zap};
