/* A built-in bot's skill, and what it remembers from one thought to the next. */
#ifndef COMMON_AI_BRAIN_STATE_H
#define COMMON_AI_BRAIN_STATE_H

#include "common/ai/view.h"

typedef enum brain_kind { BRAIN_HUNTER, BRAIN_WANDERER, BRAIN_IDLE, BRAIN_KIND_COUNT } brain_kind;
typedef enum skill_level { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } skill_level;

typedef struct skill {
    const char *name;
    int32_t reaction;   /* Ticks from seeing a target to firing at it. */
    int32_t tap_gap;    /* Ticks between presses. */
    angle wobble, turn; /* The aim's worst error, and the most it turns in one thought. */
    int32_t dodging;    /* The percentage of the time that it watches for shots. */
} skill;

typedef struct brain {
    brain_kind kind;
    const skill *skill;
    rng rng;
    input last;
    entity_id target;
    angle aim_error;
    int32_t strafe; /* The way that it circles its target: 1 or -1. */
    bool watchful;
    /* The ticks at which it next does each thing. */
    int32_t fire_at, release_at, rethink_at, route_at, give_up_at;
} brain;

#endif
