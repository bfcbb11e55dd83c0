#include "common/game/state.h"

const char *const event_names[EVENT_TYPE_COUNT] = {
    "hit",     "kill",     "action", "refused",   "dash",   "spawn",  "join",  "leave",   "block",
    "release", "zap",      "pickup", "explosion", "wave",   "assist", "mend",  "shove",   "blast",
    "break",   "teleport", "spent",  "objective", "revive", "module", "fired", "wall_hit"};
const char *const kind_names[KIND_COUNT] = {"character", "enemy", "missile", "pickup", "piece"};
const char *const refusal_names[REFUSAL_COUNT] = {"no_route", "no_target", "cooldown", "countered"};
const char *const phase_names[PHASE_COUNT] = {"warmup", "playing", "results"};
const char *const outcome_names[OUTCOME_KIND_COUNT] = {"undecided", "won", "draw", "lost", "ended"};

bool event_is_valid(const event *event) {
    switch (event->type) {
    case EVENT_KILL:
    case EVENT_BLAST: return event->detail < CAUSE_COUNT;
    case EVENT_ACTION: return event->detail < ACTION_COUNT;
    case EVENT_REFUSED: return event->detail < REFUSAL_COUNT;
    case EVENT_RELEASE:
    case EVENT_SPENT: return event->detail < ORB_KIND_COUNT;
    case EVENT_PICKUP: return event->detail < PICKUP_TYPE_COUNT;
    case EVENT_MODULE: return event->detail < MODULE_COUNT;
    case EVENT_OBJECTIVE: return event->detail < PIECE_CHANGE_COUNT && event->amount <= TEAM_LAST;
    case EVENT_FIRED:
    case EVENT_WALL_HIT: return event->detail < SHOT_KIND_COUNT;
    default: return true;
    }
}
