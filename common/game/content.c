#include "common/game/content.h"

#define NAME(number, name, ...) #name,
const char *const action_names[ACTION_COUNT] = {ACTIONS(NAME)};
const char *const enemy_names[ENEMY_TYPE_COUNT] = {ENEMIES(CONTENT_NAME)};
const char *const pickup_names[PICKUP_TYPE_COUNT] = {"health", ORBS(CONTENT_NAME) "booster"};

action_timing action_timing_of(action_id which, const rules *rules) {
#define RULE(name) rules->name
#define TIMING(number, name, ...) {__VA_ARGS__},
    const action_timing timings[ACTION_COUNT] = {ACTIONS(TIMING)};
    return timings[which];
}
