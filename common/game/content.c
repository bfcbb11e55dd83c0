#include "common/game/content.h"

#define NAME(number, name, ...) #name,
#define SHOT(number, name, motion, cause, least, most) {motion, cause, FIXED(least), FIXED(most)},
const shot_def shot_defs[SHOT_KIND_COUNT] = {SHOTS(SHOT)};
const char *const chassis_names[CHASSIS_COUNT] = {CHASSIS(CONTENT_NAME)};
const char *const cause_names[CAUSE_COUNT] = {CAUSES(CONTENT_NAME)};
const char *const shot_names[SHOT_KIND_COUNT] = {SHOTS(NAME)};
const char *const action_names[ACTION_COUNT] = {ACTIONS(NAME)};
const char *const enemy_names[ENEMY_TYPE_COUNT] = {ENEMIES(CONTENT_NAME)};
const char *const pickup_names[PICKUP_TYPE_COUNT] = {"health", ORBS(CONTENT_NAME) "booster"};

action_timing action_timing_of(action_id which, const rules *rules) {
#define RULE(name) rules->name
#define TIMING(number, name, ...) {__VA_ARGS__},
    const action_timing timings[ACTION_COUNT] = {ACTIONS(TIMING)};
    return timings[which];
}
