#include "server/game/enemy_defs.h"

#define A_SECOND(cells) FIXED((cells) / (double)TICK_HZ)

// clang-format off
static const enemy_def dart_def = {
    .health = 7, .points = 10, .first_wave = 1, .group = 5, .shape = SHAPE_WEDGE,
    .half_size = FIXED(0.38), .speed = A_SECOND(5), .distance = FIXED(5.5), .swoop = FIXED(3),
    .attacks = {{{SHOT_NEEDLE, AIM_AT_TARGET, 1, 0, A_SECOND(9), .period = 130}}},
};

static const enemy_def spinner_def = {
    .health = 14, .points = 20, .first_wave = 2, .group = 4, .shape = SHAPE_RING,
    .half_size = FIXED(0.45), .speed = A_SECOND(2.2), .distance = FIXED(5), .spin = DEGREES(2),
    .attacks = {{{SHOT_STAR, AIM_WITH_SPIN, 4, 0, A_SECOND(4.5), .period = 14, .burst = 42, .rest = 126}}},
};

static const enemy_def gunship_def = {
    .health = 21, .points = 30, .first_wave = 3, .group = 3, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.5), .speed = A_SECOND(3), .distance = FIXED(8),
    .attacks = {{{SHOT_ROUND, AIM_AT_TARGET, 3, DEGREES(14), A_SECOND(7), .period = 12, .burst = 24, .rest = 132}}},
};

static const enemy_def mine_def = {
    .health = 7, .points = 15, .first_wave = 4, .group = 5, .shape = SHAPE_COLUMN,
    .half_size = FIXED(0.38), .speed = A_SECOND(3.6), .spin = -DEGREES(4),
    .death_burst = {SHOT_STAR, AIM_WITH_SPIN, 8, 0, .speed = A_SECOND(4)},
};

static const enemy_def hulk_def = {
    .health = 77, .points = 80, .first_wave = 6, .group = 2, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.62), .speed = A_SECOND(1.6), .distance = FIXED(4.5),
    .attacks = {{{SHOT_ROUND, AIM_AT_TARGET, 9, DEGREES(13), A_SECOND(5), .period = 110}}},
};

static const enemy_def boss_def = {
    .health = 630, .points = 1000, .group = 1,
    .half_size = FIXED(1.35), .speed = A_SECOND(1.3), .distance = FIXED(6.5), .spin = DEGREES(0.8),
    .attacks = {
        {/* Slow rings to step through, and darts to keep one moving. */
         {SHOT_ROUND, AIM_WITH_SPIN, 20, 0, A_SECOND(4), .period = 50},
         {SHOT_NEEDLE, AIM_AT_TARGET, 1, 0, A_SECOND(9), .period = 8, .burst = 24, .rest = 136}},
        {/* A spiral to walk round with. */
         {SHOT_STAR, AIM_WITH_SPIN, 5, 0, A_SECOND(4.5), .period = 9, .burst = 270, .rest = 54},
         {SHOT_ROUND, AIM_AT_TARGET, 5, DEGREES(16), A_SECOND(6.5), .period = 108}},
        {/* Two spirals that weave a lattice. */
         {SHOT_STAR, AIM_WITH_SPIN, 6, 0, A_SECOND(4), .period = 14, .burst = 280, .rest = 70},
         {SHOT_ROUND, AIM_AGAINST_SPIN, 6, 0, A_SECOND(4), .period = 14, .burst = 280, .rest = 70},
         {SHOT_NEEDLE, AIM_AT_TARGET, 3, DEGREES(10), A_SECOND(9), .period = 140}},
    },
};
// clang-format on

#define ROW(number, name) &name##_def,
const enemy_def *const enemy_defs[ENEMY_TYPE_COUNT] = {ENEMIES(ROW)};
