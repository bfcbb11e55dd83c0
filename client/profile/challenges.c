#include "client/profile/challenges.h"

// clang-format off
const challenge challenges[CHALLENGE_COUNT] = {
    {"First sparks",   "Wreck 10 robots",            {.paint = PAINT_ACID},     METRIC_KILLS,        10,  MEASURE_TOTAL},
    {"On the board",   "Win a round",                {.head = HEAD_HORNS},      METRIC_WINS,         1,   MEASURE_TOTAL},
    {"Untouched",      "Wreck 5 robots in one life", {.paint = PAINT_ARCTIC},   METRIC_BEST_STREAK,  5,   MEASURE_TOTAL},
    {"Tourist",        "Finish a round in 5 modes",  {.head = HEAD_ROTOR},      METRIC_ROUNDS,       5,   MEASURE_MODES},
    {"Regular",        "Finish 10 rounds",           {.paint = PAINT_INDIGO},   METRIC_ROUNDS,       10,  MEASURE_TOTAL},
    {"Live wire",      "Land 25 stuns",              {.head = HEAD_SPIKES},     METRIC_STUNS,        25,  MEASURE_TOTAL},
    {"Wingmate",       "Earn 25 assists",            {.paint = PAINT_MOSS},     METRIC_ASSISTS,      25,  MEASURE_TOTAL},
    {"Courier",        "Bring 5 items to a goal",    {.head = HEAD_WINGS},      METRIC_DELIVERIES,   5,   MEASURE_TOTAL},
    {"Demolition",     "Wreck 5 robots by barrels",  {.paint = PAINT_COPPER},   METRIC_BARREL_KILLS, 5,   MEASURE_TOTAL},
    {"Mind the gap",   "Drop 5 robots into pits",    {.head = HEAD_CONE},       METRIC_PIT_KILLS,    5,   MEASURE_TOTAL},
    {"Finisher",       "Wreck 10 robots with Kill",  {.paint = PAINT_WINE},     METRIC_FINISHERS,    10,  MEASURE_TOTAL},
    {"Field medic",    "Revive 5 allies",            {.head = HEAD_HALO},       METRIC_REVIVALS,     5,   MEASURE_TOTAL},
    {"Scrap heap",     "Shoot down 500 enemies",     {.paint = PAINT_GRAPHITE}, METRIC_ENEMIES,      500, MEASURE_TOTAL},
    {"Four of a kind", "Win in every chassis",       {.head = HEAD_TOPPER},     METRIC_WINS, CHASSIS_COUNT, MEASURE_CHASSIS},
    {"Champion",       "Win 25 rounds",              {.paint = PAINT_GOLD},     METRIC_WINS,         25,  MEASURE_TOTAL},
    {"Last stand",     "Reach wave 15",              {.head = HEAD_CROWN},      METRIC_BEST_WAVE,    15,  MEASURE_TOTAL},
};
// clang-format on

int32_t challenge_progress(const challenge *challenge, const profile *profile) {
    int32_t count = 0;
    switch (challenge->measure) {
    case MEASURE_TOTAL: count = profile_total(profile).metrics[challenge->metric]; break;
    case MEASURE_MODES:
        for (int i = 0; i < profile->mode_count; i++)
            count += profile->modes[i].record.metrics[challenge->metric] > 0;
        break;
    case MEASURE_CHASSIS:
        for (int i = 0; i < CHASSIS_COUNT; i++)
            count += profile->chassis[i].metrics[challenge->metric] > 0;
        break;
    }
    return int_min(count, challenge->goal);
}

uint32_t challenges_met(const profile *profile) {
    _Static_assert(CHALLENGE_COUNT <= 32, "each challenge has a bit");
    uint32_t met = 0;
    for (int i = 0; i < CHALLENGE_COUNT; i++)
        met |= (uint32_t)(challenge_progress(&challenges[i], profile) == challenges[i].goal) << i;
    return met;
}

const challenge *challenge_locking(const profile *profile, livery wanted) {
    for (const challenge *each = challenges; each < challenges + CHALLENGE_COUNT; each++) {
        bool gives_it = each->reward.paint ? each->reward.paint == wanted.paint
                                           : each->reward.head == wanted.head;
        if (gives_it && challenge_progress(each, profile) < each->goal)
            return each;
    }
    return NULL;
}
