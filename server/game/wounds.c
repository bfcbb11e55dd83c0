#include "server/game/wounds.h"

#include <string.h>

#include "server/game/roster.h"
#include "server/game/steam.h"

static int32_t assist_damage(const world *world, const entity *victim) {
    return int_max(entity_whole_health(victim, &world->rules) / 4, 1);
}

static void enter_combat(const world *world, entity *self) {
    if (!self || self->kind != KIND_CHARACTER)
        return;
    self->character.calm_ticks = 0;
    steam_reveal(world, self);
}

/* A new attacker takes the place of the one who has done least. */
static wound *wound_by(character *victim, entity_id attacker) {
    wound *least = victim->wounds;
    for (wound *each = victim->wounds; each < victim->wounds + WOUNDS_MAX; each++) {
        if (each->attacker == attacker)
            return each;
        least = each->damage < least->damage ? each : least;
    }
    *least = (wound){.attacker = attacker};
    return least;
}

void wounds_add(world *world, entity *victim, entity_id attacker, int32_t damage) {
    enter_combat(world, victim);
    enter_combat(world, world_find(world, attacker));
    if (attacker == 0 || attacker == victim->id)
        return;
    victim->last_attacker = attacker;
    if (victim->kind != KIND_CHARACTER)
        return;
    wound *wound = wound_by(&victim->character, attacker);
    wound->damage = int_min(wound->damage + damage, SCORE_MAX);
}

void wounds_add_hindrance(world *world, entity *victim, entity_id attacker) {
    wounds_add(world, victim, attacker, assist_damage(world, victim));
}

void wounds_heal(world *world, entity *self) {
    const rules *rules = CHARACTER_RULES(world, self);
    character *player = &self->character;
    int32_t whole = chassis_health(self->body.chassis, rules);
    self->body.status &= ~STATUS_RECOVERING;
    player->calm_ticks += player->calm_ticks < TICK_MAX;
    int64_t healing = player->calm_ticks - rules->recovery_delay;
    if (healing == 1)
        memset(player->wounds, 0, sizeof player->wounds);
    if (healing < 1 || rules->recovery_time == 0 || self->health == 0 || self->health >= whole)
        return;
    int64_t gained =
        whole * healing / rules->recovery_time - whole * (healing - 1) / rules->recovery_time;
    self->health = int_min(self->health + (int32_t)gained, whole);
    self->body.status |= STATUS_RECOVERING;
}

entity_id wounds_last_attacker(const entity *victim) {
    for (int i = 0; i < WOUNDS_MAX; i++)
        if (victim->character.wounds[i].attacker)
            return victim->last_attacker;
    return 0;
}

void wounds_award_assists(world *world, const entity *victim, entity_id killer) {
    for (int i = 0; i < WOUNDS_MAX; i++) {
        wound wound = victim->character.wounds[i];
        entity *helper = world_find(world, wound.attacker);
        if (wound.attacker == killer || wound.damage < assist_damage(world, victim) ||
            !roster_is_scored(world, helper))
            continue;
        helper->character.assists += helper->character.assists < ASSISTS_MAX;
        world_emit(world, (event){.type = EVENT_ASSIST,
                                  .position = victim->pose.position,
                                  .actor = helper->id,
                                  .subject = victim->id});
    }
}
