/* The enemies, as data: how each kind flies, keeps formation and shoots. */
#ifndef SERVER_GAME_ENEMY_DEFS_H
#define SERVER_GAME_ENEMY_DEFS_H

#include "server/game/entity.h"

typedef enum aiming { AIM_AT_TARGET, AIM_WITH_SPIN, AIM_AGAINST_SPIN } aiming;

/* A fan of bullets, fired every `period` ticks for `burst` ticks, and then not for `rest`. Shells
 * need no line of sight. The first lands on the target, and the others round it. */
typedef struct pattern {
    shot_kind kind;
    aiming aim;
    int32_t count;
    angle spread; /* The angle between bullets, or 0 for a full ring. */
    fixed speed;
    int32_t period, burst, rest;
    bool is_charged; /* A shell leaves a flame. */
} pattern;
enum { PATTERNS_MAX = 3 };

typedef enum formation_shape {
    SHAPE_WEDGE,
    SHAPE_RING,
    SHAPE_ABREAST,
    SHAPE_COLUMN,
    SHAPE_LOOSE /* Each goes its own way. */
} formation_shape;

typedef enum special_kind {
    SPECIAL_NONE,
    SPECIAL_CHARGE, /* It rushes along a line, and is stunned if it meets a wall. */
    SPECIAL_SNIPE,  /* It fires along a line. */
    SPECIAL_BLINK,  /* It vanishes, and appears near its target. */
    SPECIAL_MEND,   /* It repairs the enemies round it. */
} special_kind;

/* A move that it makes after every `period` ticks of fighting, once it has stood still for
 * `warning` ticks. */
typedef struct special {
    special_kind kind;
    int32_t period, warning;
    pattern finish; /* It fires this as the move ends. */
    bool burns;     /* A charge leaves a trail of flames. */
} special;

typedef struct enemy_def {
    const char *title;
    const char *tip; /* The players are told this when it first comes. */
    int32_t health, points;
    int32_t first_wave; /* With 0 it is never drawn at random. */
    int32_t group;      /* How many come at once. */
    formation_shape shape;
    fixed half_size, speed;
    fixed distance, swoop; /* It circles its target at `distance`, give or take `swoop`. */
    angle spin;            /* With 0 it faces its target. */
    angle guard; /* Bullets from within this of its heading bounce off. It turns slowly. */
    pattern attacks[BOSS_PHASES][PATTERNS_MAX]; /* Only a boss has more than one phase. */
    special specials[BOSS_PHASES];
    /* Unless it is 0, this is one more than a type that comes out of it as it dies. A boss sends
     * them out with each phase instead, and cannot be hurt while they live. */
    int32_t brood;
    pattern death_burst; /* It fires this as it dies. An enemy that has one dies when it rams. */
} enemy_def;

extern const enemy_def *const enemy_defs[ENEMY_TYPE_COUNT];

#endif
