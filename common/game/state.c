#include "common/game/state.h"

const char *const event_names[EVENT_TYPE_COUNT] = {
    "hit",   "kill",    "action", "refused", "dash",      "spawn", "join",  "leave",
    "block", "release", "zap",    "pickup",  "explosion", "wave",  "fired", "wall_hit"};
const char *const kind_names[KIND_COUNT] = {"character", "enemy", "missile", "pickup"};
const char *const cause_names[CAUSE_COUNT] = {
    "blaster", "charged", "kill", "drain", "lightning", "rapid", "magnetic", "missile", "enemy"};
const char *const refusal_names[REFUSAL_COUNT] = {"no_route", "no_target", "cooldown", "countered"};
const char *const phase_names[PHASE_COUNT] = {"warmup", "playing", "results"};

bool event_is_valid(const event *happened) {
    switch (happened->type) {
    case EVENT_KILL: return happened->detail < CAUSE_COUNT;
    case EVENT_ACTION: return happened->detail < ACTION_COUNT;
    case EVENT_REFUSED: return happened->detail < REFUSAL_COUNT;
    case EVENT_RELEASE: return happened->detail < ORB_KIND_COUNT;
    case EVENT_PICKUP: return happened->detail < PICKUP_TYPE_COUNT;
    case EVENT_FIRED:
    case EVENT_WALL_HIT: return happened->detail < SHOT_KIND_COUNT;
    default: return true;
    }
}
