/* A snapshot holds the player's own character in more detail than the others. This gives it the
 * same form as theirs, for code that treats all characters alike. */
#ifndef CLIENT_LINK_OWN_ENTITY_H
#define CLIENT_LINK_OWN_ENTITY_H

#include "common/game/state.h"

static inline entity_state own_entity_state(const own_state *own, const rules *shared) {
    const rules *rules = OWN_RULES(&own->rules, shared);
    return (entity_state){
        .id = own->standing.id,
        .kind = KIND_CHARACTER,
        .chassis = own->body.chassis,
        .pose = own->pose,
        .team = own->standing.team,
        .health = own->health,
        .status = own->body.status,
        .power = own->body.status & STATUS_DOWNED ? own->revival
                                                  : weapon_power(&own->body.weapon, rules),
        .spawn_count = own->spawn_count,
        .sprite = own->sprite,
        .own_health =
            rules->health != shared->health ? chassis_health(own->body.chassis, rules) : 0,
        .orb = own->body.orb,
        .modules = own->modules,
        .boosters = own->boosters};
}

#endif
