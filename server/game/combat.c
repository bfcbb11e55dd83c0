#include "server/game/combat.h"

#include "server/game/character.h"
#include "server/game/enemy.h"
#include "server/game/module_damage.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/steam.h"
#include "server/game/timed_effects.h"
#include "server/game/wounds.h"

damage_info combat_damage(const entity *attacker, const entity *victim, cause source,
                          int32_t damage) {
    return (damage_info){.attacker = attacker->id,
                         .cause = source,
                         .damage = damage,
                         .position = victim->pose.position,
                         .direction =
                             angle_towards(attacker->pose.position, victim->pose.position)};
}

static void kill_character(world *world, entity *self, const damage_info *fatal) {
    const entity *killer = world_find(world, fatal->attacker);
    world_emit(world, (event){.type = EVENT_KILL,
                              .tick = fatal->tick,
                              .position = self->pose.position,
                              .actor = fatal->attacker,
                              .subject = self->id,
                              .amount = killer ? killer->health : 0,
                              .detail = (int32_t)fatal->cause,
                              .actor_team = killer ? killer->team : TEAM_NONE,
                              .subject_team = self->team});
    if (fatal->tick == 0) /* Events are in order of their ticks, and an assist has this one. */
        wounds_award_assists(world, self, fatal->attacker);
    if (self->body.orb.kind != ORB_NONE &&
        tilemap_is_open(world_map(world), cell_at(self->pose.position)))
        pickups_drop(world, self->body.orb.kind, self->pose.position);
    roster_count_death(world, self);
    character_set_dead(self, CHARACTER_RULES(world, self)->respawn_time);
    if (world->mode->hooks.death)
        world->mode->hooks.death(world, self, fatal);
}

void combat_kill(world *world, entity *victim, const damage_info *fatal) {
    world->kills++;
    roster_count_kill(world, fatal->attacker);
    effects_clear(victim);
    if (victim->kind == KIND_ENEMY)
        enemy_die(world, victim, fatal->attacker);
    else
        kill_character(world, victim, fatal);
}

static int32_t damage_of(world *world, entity *victim, const damage_info *hit) {
    int32_t damage =
        world->mode->hooks.damage ? world->mode->hooks.damage(world, victim, hit) : hit->damage;
    if (!world->uses_modules || damage <= 0)
        return damage;
    return module_damage_adjust(world, world_find(world, hit->attacker), victim, damage);
}

static bool is_blocked(const world *world, entity *victim, const damage_info *hit) {
    return hit->blocked || entity_is(victim, STATUS_SHIELDED) ||
           world->match.phase == PHASE_RESULTS ||
           (hit->volley && victim->kind == KIND_ENEMY && enemy_deflects(victim, hit->direction)) ||
           (world->uses_modules && module_damage_block(victim));
}

static void shove(world *world, entity *victim, const damage_info *hit) {
    if (hit->shove == 0 || victim->kind != KIND_CHARACTER)
        return;
    body_shove(&victim->body, hit->direction, hit->shove);
    world_emit(world, (event){.type = EVENT_SHOVE,
                              .position = victim->pose.position,
                              .actor = hit->attacker,
                              .subject = victim->id,
                              .detail = angle_wrap(hit->direction)});
}

int32_t combat_hurt(world *world, entity *victim, const damage_info *hit) {
    if (!entity_is_alive(victim))
        return 0;
    bool blocked = is_blocked(world, victim, hit);
    int32_t lost = blocked ? 0 : int_clamp(damage_of(world, victim, hit), 0, victim->health);
    world_emit(world, (event){.type = blocked ? EVENT_BLOCK : EVENT_HIT,
                              .position = hit->position,
                              .actor = hit->attacker,
                              .subject = victim->id,
                              .amount = lost,
                              .detail = angle_wrap(hit->direction),
                              .volley = hit->volley,
                              .shot = hit->shot});
    if (hit->volley && victim->kind == KIND_CHARACTER)
        steam_reveal(world, victim); /* Everyone sees the shot stop, even if it does no harm. */
    if (hit->blocked)
        orb_spend(&victim->body.orb, world->rules.orb_block_cost);
    if (lost == 0)
        return 0;

    victim->health -= lost;
    wounds_add(world, victim, hit->attacker, lost);
    victim->last_cause = (int32_t)hit->cause;
    if (victim->health > 0) {
        shove(world, victim, hit);
        if (entity_is(victim, STATUS_WINDING_UP) && victim->target == hit->attacker)
            character_abort_chase(world, victim, REFUSAL_COUNTERED);
        return lost;
    }
    combat_kill(world, victim, hit);
    return lost;
}

void combat_mend(world *world, entity *patient, entity_id healer, int32_t amount) {
    int32_t gained = int_min(amount, entity_whole_health(patient, &world->rules) - patient->health);
    if (gained <= 0 || patient->kind != KIND_CHARACTER || world->match.phase == PHASE_RESULTS)
        return;
    patient->health += gained;
    world_emit(world, (event){.type = EVENT_MEND,
                              .position = patient->pose.position,
                              .actor = healer,
                              .subject = patient->id,
                              .amount = gained});
}

/* A new life would cure these, as it would any wound. */
enum { AFFLICTIONS = STATUS_STUNNED | STATUS_SLOWED | STATUS_FROZEN | STATUS_PULLED };

/* Returns whoever is winding up to kill the victim, or NULL. */
static const entity *find_pending_killer(const world *world, const entity *victim) {
    for (int i = 0; i < world->match.players; i++) {
        const entity *each = world_player(world, i);
        if (entity_is(each, STATUS_WINDING_UP) && each->target == victim->id)
            return each;
    }
    return NULL;
}

void combat_forfeit(world *world, entity *player) {
    if (!roster_is_scored(world, player) || !entity_is_alive(player))
        return;
    const entity *killer = find_pending_killer(world, player);
    if (killer || player->health < entity_whole_health(player, &world->rules) ||
        entity_is(player, AFFLICTIONS))
        combat_kill(world, player,
                    &(damage_info){.attacker = killer ? killer->id : player->last_attacker,
                                   .cause = killer ? CAUSE_KILL : (cause)player->last_cause,
                                   .tick = world->tick + 1});
}
