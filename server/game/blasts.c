#include "server/game/blasts.h"

#include "server/game/collision.h"
#include "server/game/combat.h"

enum { HALF_SIZE_MAX = 2 * FIXED_ONE }; /* The boss is smaller than this. */

static void hurt(world *world, const blast *blast, entity *victim) {
    vec2 at = victim->pose.position;
    fixed away = int_max(vec2_distance(blast->centre, at) - victim->half_size, 0);
    int32_t spared = (int32_t)((int64_t)blast->damage * away / blast->radius / 2);
    combat_hurt(world, victim,
                &(damage_info){.attacker = victim->id == blast->owner ? 0 : blast->owner,
                               .cause = blast->cause,
                               .damage = blast->damage - spared,
                               .position = at,
                               .direction = angle_towards(blast->centre, at),
                               .shove = blast->shove});
}

void blast_hurt(world *world, const blast *blast) {
    grid_search search = grid_within(&world->collider_grid,
                                     box_square(blast->centre, blast->radius + HALF_SIZE_MAX));
    for (const grid_item *near; (near = grid_next(&search));) {
        const collider *shape = &world->colliders[near->index];
        entity *caught = shape->layer == HIT_ORB ? NULL : world_find(world, shape->id);
        if (!entity_is_alive(caught) ||
            !vec2_within(blast->centre, caught->pose.position,
                         blast->radius + caught->half_size / 2) ||
            !sweep_in_sight(world_map(world), blast->centre, caught->pose.position))
            continue;
        if (caught->id == blast->owner
                ? blast->hurts_owner
                : are_opponents(blast->owner, blast->team, caught->id, caught->team))
            hurt(world, blast, caught);
        else if (caught->id != blast->owner)
            combat_mend(world, caught, blast->owner, blast->mending);
    }
}

void blast_explode(world *world, const blast *blast) {
    world_emit(world, (event){.type = EVENT_BLAST,
                              .position = blast->centre,
                              .actor = blast->owner,
                              .amount = blast->radius,
                              .detail = (int32_t)blast->cause});
    blast_hurt(world, blast);
}
