/* The enemies, as data: how each kind flies, keeps formation and shoots. */
#ifndef SERVER_GAME_ENEMY_DEFS_H
#define SERVER_GAME_ENEMY_DEFS_H

#include "server/game/entity.h"

typedef enum aiming { AIM_AT_TARGET, AIM_WITH_SPIN, AIM_AGAINST_SPIN } aiming;

/* A fan of bullets, fired every `period` ticks for `burst` ticks, and then not for `rest`. */
typedef struct pattern {
    shot_kind kind;
    aiming aim;
    int32_t count;
    angle spread; /* The angle between bullets, or 0 for a full ring. */
    fixed speed;
    int32_t period, burst, rest;
} pattern;
enum { PATTERNS_MAX = 3 };

typedef enum formation_shape {
    SHAPE_WEDGE,
    SHAPE_RING,
    SHAPE_ABREAST,
    SHAPE_COLUMN
} formation_shape;

typedef struct enemy_def {
    int32_t health, points;
    int32_t first_wave; /* With 0 it is never drawn at random. */
    int32_t group;      /* How many come at once. */
    formation_shape shape;
    fixed half_size, speed;
    fixed distance, swoop; /* It circles its target at `distance`, give or take `swoop`. */
    angle spin;            /* With 0 it faces its target. */
    pattern attacks[BOSS_PHASES][PATTERNS_MAX]; /* Only the boss has more than one phase. */
    pattern death_burst; /* It fires this as it dies. An enemy that has one dies when it rams. */
} enemy_def;

extern const enemy_def *const enemy_defs[ENEMY_TYPE_COUNT];

#endif
