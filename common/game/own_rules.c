#include "common/game/own_rules.h"

// clang-format off
#define PERSONAL_RULES(X) \
    X(health) X(recovery_delay) X(recovery_time) X(respawn_time) X(spawn_shield) \
    X(walk_speed) X(walk_ramp) X(chase_ratio) X(carry_ratio) X(throw_range) \
    X(dash_speed) X(dash_time) X(dash_cooldown) \
    X(blaster_reload) X(blaster_damage) X(blaster_speed) X(blaster_range) \
    X(charge_least) X(charge_full) X(charge_pace) X(charged_damage) X(charged_speed) \
    X(stun_time) X(stun_cooldown) X(slow_time) X(slow_cooldown) X(slow_reach) \
    X(kill_windup) X(kill_damage) X(kill_salvage) X(kill_cooldown) \
    X(drain_amount) X(drain_cooldown) X(drain_reach)
// clang-format on

bool own_rules_allow(int number) {
#define ALLOW(name) [RULE_NUMBER(name)] = true,
    static const bool allowed[RULE_COUNT] = {PERSONAL_RULES(ALLOW)};
    return number >= 0 && number < RULE_COUNT && allowed[number];
}

bool own_rules_set(own_rules *own, const rules *from, int number) {
    for (int i = 0; i < OWN_RULES_MAX; i++) {
        if (own->items[i].number == number || own->items[i].number == 0) {
            own->items[i].number = number;
            own->items[i].value = rules_raw(from, number);
            return true;
        }
    }
    return false;
}

void own_rules_unset(own_rules *own, int number) {
    own_rules kept = {0};
    for (int i = 0, count = 0; i < OWN_RULES_MAX; i++)
        if (own->items[i].number != number)
            kept.items[count++] = own->items[i];
    *own = kept;
}

const rules *own_rules_apply(const own_rules *own, const rules *shared, rules *scratch) {
    *scratch = *shared;
    for (int i = 0; i < OWN_RULES_MAX && own_rules_allow(own->items[i].number); i++)
        rules_set_raw(scratch, own->items[i].number, own->items[i].value);
    return scratch;
}
