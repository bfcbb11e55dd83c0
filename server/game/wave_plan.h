/* What a wave is made of, and how hard it is. It follows from the seed, the wave's number and the
 * size of the crew, and not from how they play. */
#ifndef SERVER_GAME_WAVE_PLAN_H
#define SERVER_GAME_WAVE_PLAN_H

#include "common/game/content.h"

enum { WAVES_PER_BOSS = 5 };

/* A wave comes as several batches, each of some formations at once. */
typedef struct wave_plan {
    int32_t batches;
    fixed formations; /* In each batch, on average. */
    fixed toughness;  /* The enemies' health is multiplied by this. */
    fixed boss_toughness;
    bool has_boss;
    enemy_type boss;
} wave_plan;

wave_plan wave_plan_for(int32_t wave, int32_t players);
/* The enemies' damage is multiplied by this. */
fixed wave_plan_damage_ratio(int32_t wave);
/* The kind of a wave's formation with this number, from 0. A kind that is new leads its wave. */
enemy_type wave_plan_enemy(uint64_t seed, int32_t wave, int32_t formation);

#endif
