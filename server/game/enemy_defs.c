#include "server/game/enemy_defs.h"

#define A_SECOND(cells) FIXED((cells) / (double)TICK_HZ)

// clang-format off
static const enemy_def dart_def = {
    "Darts", "Step aside from their needles",
    .health = 7, .points = 10, .first_wave = 1, .group = 5, .shape = SHAPE_WEDGE,
    .half_size = FIXED(0.38), .speed = A_SECOND(5), .distance = FIXED(5.5), .swoop = FIXED(3),
    .attacks = {{{SHOT_NEEDLE, AIM_AT_TARGET, 1, 0, A_SECOND(9), .period = 130}}},
};

static const enemy_def spinner_def = {
    "Spinners", "Walk between their spirals",
    .health = 14, .points = 20, .first_wave = 2, .group = 4, .shape = SHAPE_RING,
    .half_size = FIXED(0.45), .speed = A_SECOND(2.2), .distance = FIXED(5), .spin = DEGREES(2),
    .attacks = {{{SHOT_STAR, AIM_WITH_SPIN, 4, 0, A_SECOND(4.5), .period = 14, .burst = 42, .rest = 126}}},
};

static const enemy_def gunship_def = {
    "Gunships", "Close in between their bursts",
    .health = 21, .points = 30, .first_wave = 3, .group = 3, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.5), .speed = A_SECOND(3), .distance = FIXED(8),
    .attacks = {{{SHOT_ROUND, AIM_AT_TARGET, 3, DEGREES(14), A_SECOND(7), .period = 12, .burst = 24, .rest = 132}}},
};

static const enemy_def mine_def = {
    "Mines", "They burst, so shoot them from afar",
    .health = 7, .points = 15, .first_wave = 4, .group = 5, .shape = SHAPE_COLUMN,
    .half_size = FIXED(0.38), .speed = A_SECOND(3.6), .spin = -DEGREES(4),
    .death_burst = {SHOT_STAR, AIM_WITH_SPIN, 8, 0, .speed = A_SECOND(4)},
};

static const enemy_def hulk_def = {
    "Hulks", "Stun one, then kill it",
    .health = 63, .points = 80, .first_wave = 6, .group = 2, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.62), .speed = A_SECOND(1.6), .distance = FIXED(4.5),
    .attacks = {{{SHOT_ROUND, AIM_AT_TARGET, 9, DEGREES(13), A_SECOND(5), .period = 110}}},
};

static const enemy_def ram_def = {
    "Rams", "Leave the line, and let them hit a wall",
    .health = 28, .points = 40, .first_wave = 7, .group = 3, .shape = SHAPE_LOOSE,
    .half_size = FIXED(0.5), .speed = A_SECOND(3.2), .distance = FIXED(5.5),
    .specials = {{SPECIAL_CHARGE, .period = 130, .warning = 54}},
};

static const enemy_def mortar_def = {
    "Mortars", "Cover is no help, so keep moving",
    .health = 35, .points = 50, .first_wave = 8, .group = 2, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.52), .speed = A_SECOND(1.6), .distance = FIXED(9.5),
    .attacks = {{{SHOT_SHELL, AIM_AT_TARGET, 2, .period = 170}}},
};

static const enemy_def warden_def = {
    "Wardens", "Get behind the shield, or pierce it",
    .health = 28, .points = 60, .first_wave = 9, .group = 2, .shape = SHAPE_LOOSE,
    .half_size = FIXED(0.55), .speed = A_SECOND(1.8), .distance = FIXED(4), .guard = DEGREES(60),
    .attacks = {{{SHOT_NEEDLE, AIM_AT_TARGET, 2, DEGREES(8), A_SECOND(8), .period = 10, .burst = 30, .rest = 130}}},
};

static const enemy_def hive_def = {
    "Hives", "Each breaks into a swarm",
    .health = 42, .points = 70, .first_wave = 11, .group = 2, .shape = SHAPE_ABREAST,
    .half_size = FIXED(0.6), .speed = A_SECOND(1.8), .distance = FIXED(5.5), .spin = DEGREES(1),
    .attacks = {{{SHOT_ROUND, AIM_WITH_SPIN, 6, 0, A_SECOND(4), .period = 80}}},
    .brood = 1 + ENEMY_MITE,
};

static const enemy_def mite_def = {
    "Mites", "",
    .health = 3, .points = 5, .group = 4, .shape = SHAPE_WEDGE,
    .half_size = FIXED(0.3), .speed = A_SECOND(5.4),
};

static const enemy_def marksman_def = {
    "Marksmen", "Move when the line stops following you",
    .health = 18, .points = 50, .first_wave = 12, .group = 3, .shape = SHAPE_LOOSE,
    .half_size = FIXED(0.45), .speed = A_SECOND(3), .distance = FIXED(9.5),
    .specials = {{SPECIAL_SNIPE, .period = 140, .warning = 66, {SHOT_LANCE, AIM_WITH_SPIN, 1, 0, .speed = A_SECOND(50)}}},
};

static const enemy_def mender_def = {
    "Menders", "They repair the rest, so shoot them first",
    .health = 24, .points = 50, .first_wave = 13, .group = 3, .shape = SHAPE_RING,
    .half_size = FIXED(0.45), .speed = A_SECOND(2.6), .distance = FIXED(7.5), .spin = DEGREES(1.5),
    .attacks = {{{SHOT_STAR, AIM_AT_TARGET, 3, DEGREES(20), A_SECOND(5), .period = 150}}},
    .specials = {{SPECIAL_MEND, .period = 80, .warning = 16}},
};

static const enemy_def phantom_def = {
    "Phantoms", "They shimmer, and then appear beside you",
    .health = 21, .points = 60, .first_wave = 14, .group = 3, .shape = SHAPE_LOOSE,
    .half_size = FIXED(0.45), .speed = A_SECOND(3.4), .distance = FIXED(6.5),
    .specials = {{SPECIAL_BLINK, .period = 150, .warning = 36, {SHOT_STAR, AIM_WITH_SPIN, 10, 0, .speed = A_SECOND(4.5)}}},
};

static const enemy_def sentinel_def = {
    "Sentinels", "",
    .health = 28, .points = 50, .group = 3, .shape = SHAPE_LOOSE,
    .half_size = FIXED(0.5), .speed = A_SECOND(3), .distance = FIXED(7),
    .specials = {{SPECIAL_SNIPE, .period = 170, .warning = 66, {SHOT_LANCE, AIM_WITH_SPIN, 1, 0, .speed = A_SECOND(50)}}},
};

/* It keeps its distance, and fills the hall with bullets. */
static const enemy_def boss_def = {
    "The Shipbreaker", "Step through the gaps",
    .health = 1100, .points = 1000, .group = 1,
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

/* It has few bullets. It runs the players down, and takes away their floor. */
static const enemy_def smelter_def = {
    "The Smelter", "Lure it into a wall",
    .health = 1050, .points = 2000, .group = 1,
    .half_size = FIXED(1.35), .speed = A_SECOND(2), .distance = FIXED(5),
    .attacks = {
        {{SHOT_SHELL, AIM_AT_TARGET, 3, .period = 130}},
        {{SHOT_SHELL, AIM_AT_TARGET, 3, .period = 150, .is_charged = true},
         {SHOT_ROUND, AIM_AT_TARGET, 7, DEGREES(12), A_SECOND(6), .period = 100}},
        {{SHOT_SHELL, AIM_AT_TARGET, 5, .period = 130, .is_charged = true},
         {SHOT_ROUND, AIM_AT_TARGET, 7, DEGREES(12), A_SECOND(6), .period = 70}},
    },
    .specials = {
        {SPECIAL_CHARGE, 220, 66, {SHOT_ROUND, AIM_WITH_SPIN, 14, 0, .speed = A_SECOND(5)}, .burns = true},
        {SPECIAL_CHARGE, 170, 58, {SHOT_ROUND, AIM_WITH_SPIN, 18, 0, .speed = A_SECOND(5)}, .burns = true},
        {SPECIAL_CHARGE, 100, 50, {SHOT_ROUND, AIM_WITH_SPIN, 24, 0, .speed = A_SECOND(5)}, .burns = true},
    },
};

/* It hides behind its sentinels, never stays in one place, and sweeps the hall with fences. */
static const enemy_def overseer_def = {
    "The Overseer", "Its sentinels shield it",
    .health = 1250, .points = 3000, .group = 1, .brood = 1 + ENEMY_SENTINEL,
    .half_size = FIXED(1.35), .speed = A_SECOND(0.8), .distance = FIXED(7), .spin = DEGREES(0.45),
    .attacks = {
        {{SHOT_NEEDLE, AIM_WITH_SPIN, 3, 0, A_SECOND(7), .period = 6, .burst = 150, .rest = 60}},
        {{SHOT_NEEDLE, AIM_AGAINST_SPIN, 4, 0, A_SECOND(7), .period = 6, .burst = 150, .rest = 60},
         {SHOT_ROUND, AIM_AT_TARGET, 3, DEGREES(18), A_SECOND(5), .period = 105}},
        {{SHOT_NEEDLE, AIM_WITH_SPIN, 6, 0, A_SECOND(7), .period = 6, .burst = 120, .rest = 60},
         {SHOT_ROUND, AIM_AT_TARGET, 5, DEGREES(18), A_SECOND(5), .period = 90}},
    },
    .specials = {
        {SPECIAL_BLINK, 420, 50, .finish = {SHOT_STAR, AIM_WITH_SPIN, 16, 0, .speed = A_SECOND(4)}},
        {SPECIAL_BLINK, 340, 50, .finish = {SHOT_STAR, AIM_WITH_SPIN, 20, 0, .speed = A_SECOND(4)}},
        {SPECIAL_BLINK, 240, 50, .finish = {SHOT_STAR, AIM_WITH_SPIN, 24, 0, .speed = A_SECOND(4)}},
    },
};
// clang-format on

#define ROW(number, name) &name##_def,
const enemy_def *const enemy_defs[ENEMY_TYPE_COUNT] = {ENEMIES(ROW)};
