#include "server/game/wave_plan.h"

#include "common/base/rng.h"
#include "server/game/enemy_defs.h"

enum {
    /* A batch is never larger, which bounds the cost of a step and of a snapshot. A crew that is
     * owed more meets tougher enemies instead. */
    BATCH_FORMATIONS_MAX = 36 * FIXED_ONE,
    TOUGHNESS_MAX = 4000 * FIXED_ONE,
    BOSS_COUNT = ENEMY_TYPE_COUNT - ENEMY_BOSS,
};

static fixed capped_product(fixed a, fixed b) {
    int64_t product = (int64_t)a * b / FIXED_ONE;
    return product < TOUGHNESS_MAX ? (fixed)product : TOUGHNESS_MAX;
}

/* It grows ever faster, because modules multiply each other's worth. */
static fixed toughness_at(int32_t wave) {
    int32_t passed = int_clamp(wave - 1, 0, 200);
    return FIXED_ONE + FIXED(0.1) * passed + FIXED(0.027) * passed * passed;
}

/* It starts gently, so that a newcomer sees some of the run. */
fixed wave_plan_damage_ratio(int32_t wave) {
    int32_t passed = int_clamp(wave - 1, 0, 200);
    return FIXED_ONE + FIXED(0.02) * passed + FIXED(0.009) * passed * passed;
}

wave_plan wave_plan_for(int32_t wave, int32_t players) {
    /* Friends revive each other and draw fire, so each is owed more than one who is alone. */
    fixed crew = FIXED(0.62) + FIXED(1.15) * int_max(players - 1, 0);
    int32_t step = int_min(wave, 20);
    fixed wanted =
        capped_product(crew, FIXED_ONE + FIXED(0.12) * step + FIXED(0.011) * step * step);
    bool has_boss = wave % WAVES_PER_BOSS == 0;
    wanted /= has_boss ? 2 : 1;
    fixed formations = int_min(wanted, BATCH_FORMATIONS_MAX);
    fixed excess = (fixed)((int64_t)wanted * FIXED_ONE / formations);
    return (wave_plan){
        .batches = has_boss ? 6 : 6 + step / 4,
        .formations = formations,
        .toughness = capped_product(toughness_at(wave), excess),
        .boss_toughness = capped_product(toughness_at(wave), crew),
        .has_boss = has_boss,
        .boss = (enemy_type)(ENEMY_BOSS + (wave / WAVES_PER_BOSS + BOSS_COUNT - 1) % BOSS_COUNT)};
}

static int32_t weight_of(enemy_type type, int32_t wave) {
    int32_t first = enemy_defs[type]->first_wave;
    return first == 0 || first > wave ? 0 : first == wave ? 2 + wave / 2 : wave - first < 3 ? 2 : 1;
}

enemy_type wave_plan_enemy(uint64_t seed, int32_t wave, int32_t formation) {
    rng rng = {rng_mix(seed + rng_mix((uint64_t)wave << 32 | (uint32_t)formation))};
    enemy_type chosen = ENEMY_DART;
    int32_t total = 0;
    for (enemy_type type = 0; type < ENEMY_TYPE_COUNT; type++) {
        if (formation == 0 && enemy_defs[type]->first_wave == wave)
            return type;
        int32_t weight = weight_of(type, wave);
        total += weight;
        if (weight > 0 && rng_below(&rng, total) < weight)
            chosen = type;
    }
    return chosen;
}
