#include "server/game/combat.h"

#include "server/game/character.h"
#include "server/game/chase.h"
#include "server/game/effects.h"
#include "server/game/enemy.h"
#include "server/game/roster.h"

damage_info combat_damage(const entity *attacker, const entity *victim, cause source,
                          int32_t damage) {
    return (damage_info){.attacker = attacker->id,
                         .cause = source,
                         .damage = damage,
                         .position = victim->pose.position,
                         .direction =
                             angle_towards(attacker->pose.position, victim->pose.position)};
}

void combat_kill(world *world, entity *victim, const damage_info *fatal) {
    world->kills++;
    roster_count_kill(world, fatal->attacker);
    effects_clear(victim);
    if (victim->kind == KIND_ENEMY)
        enemy_die(world, victim, fatal->attacker);
    else
        character_die(world, victim, fatal);
}

static int32_t damage_of(world *world, const entity *victim, const damage_info *hit) {
    return world->mode->hooks.damage ? world->mode->hooks.damage(world, victim, hit) : hit->damage;
}

int32_t combat_hurt(world *world, entity *victim, const damage_info *hit) {
    if (!entity_is_alive(victim))
        return 0;
    bool blocked =
        hit->blocked || entity_is(victim, STATUS_SHIELDED) || world->match.phase == PHASE_RESULTS;
    int32_t lost = blocked ? 0 : int_clamp(damage_of(world, victim, hit), 0, victim->health);
    world_emit(world, (event){.type = blocked ? EVENT_BLOCK : EVENT_HIT,
                              .position = hit->position,
                              .actor = hit->attacker,
                              .subject = victim->id,
                              .amount = lost,
                              .detail = angle_wrap(hit->direction),
                              .volley = hit->volley,
                              .shot = hit->shot});
    if (lost == 0)
        return 0;

    victim->health -= lost;
    victim->last_attacker = hit->attacker;
    victim->last_cause = (int32_t)hit->cause;
    if (victim->health > 0) {
        if (entity_is(victim, STATUS_WINDING_UP) && victim->target == hit->attacker)
            chase_refuse(world, victim, REFUSAL_COUNTERED);
        return lost;
    }
    combat_kill(world, victim, hit);
    return lost;
}
