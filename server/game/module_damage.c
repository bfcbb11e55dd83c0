#include "server/game/module_damage.h"

enum {
    BARRIER_TICKS = 7 * TICK_HZ,
    FAILSAFE_TICKS = 60 * TICK_HZ,
    FAILSAFE_GUARD_TICKS = 2 * TICK_HZ,
    SIEGE_TICKS = TICK_HZ / 3,
};

bool module_damage_block(entity *victim) {
    if (victim->kind != KIND_CHARACTER)
        return false;
    module_state *modules = &victim->character.modules;
    if (modules->guard_ticks > 0)
        return true;
    if (!entity_has_module(victim, MODULE_BARRIER) || modules->barrier_reload > 0)
        return false;
    modules->barrier_reload = BARRIER_TICKS;
    return true;
}

static bool is_dug_in(const entity *self) {
    return entity_has_module(self, MODULE_SIEGE) &&
           self->character.modules.still_ticks >= SIEGE_TICKS;
}

/* The bonuses add up, and do not multiply, so that no set of them runs away. */
static int32_t percent_dealt(const world *world, const entity *attacker, const entity *victim) {
    fixed gap = vec2_distance(attacker->pose.position, victim->pose.position);
    bool is_hindered = entity_is(victim, STATUS_SLOWED | STATUS_HELPLESS);
    bool is_low = 2 * attacker->health < entity_whole_health(attacker, &world->rules);
    return 100 + 60 * is_dug_in(attacker) +
           60 * (entity_has_module(attacker, MODULE_SHATTER) && is_hindered) +
           60 * (entity_has_module(attacker, MODULE_POINT_BLANK) && gap <= FIXED(5)) +
           50 * (entity_has_module(attacker, MODULE_LONGSHOT) && gap > FIXED(7)) +
           100 * (entity_has_module(attacker, MODULE_REDLINE) && is_low);
}

static int32_t dealt(const world *world, const entity *attacker, const entity *victim,
                     int32_t damage) {
    damage = (damage * percent_dealt(world, attacker, victim) + 50) / 100;
    bool finishes = entity_has_module(attacker, MODULE_GUILLOTINE) && victim->kind == KIND_ENEMY &&
                    !entity_is_boss(victim) &&
                    3 * (victim->health - damage) <= victim->enemy.full_health;
    return finishes ? victim->health : damage;
}

static int32_t taken(entity *victim, int32_t damage) {
    module_state *modules = &victim->character.modules;
    damage = is_dug_in(victim) ? (damage + 1) / 2 : damage;
    if (damage < victim->health || !entity_has_module(victim, MODULE_FAILSAFE) ||
        modules->failsafe_reload > 0)
        return damage;
    modules->failsafe_reload = FAILSAFE_TICKS;
    modules->guard_ticks = FAILSAFE_GUARD_TICKS;
    return victim->health - 1;
}

int32_t module_damage_adjust(const world *world, const entity *attacker, entity *victim,
                             int32_t damage) {
    if (attacker && attacker->kind == KIND_CHARACTER && attacker->character.modules.owned)
        damage = dealt(world, attacker, victim, damage);
    return victim->kind == KIND_CHARACTER ? taken(victim, damage) : damage;
}
