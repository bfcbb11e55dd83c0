/* The built-in players. A brain thinks once a snapshot, in the server or in orbyard-bot alike. */
#ifndef COMMON_AI_BRAIN_H
#define COMMON_AI_BRAIN_H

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
    rng random;
    input last;
    entity_id target;
    angle aim_error;
    int32_t strafe; /* The way that it circles its target: 1 or -1. */
    bool watchful;
    /* The ticks at which it next does each thing. */
    int32_t fire_at, release_at, rethink_at, route_at, give_up_at;
} brain;

typedef struct brain_type {
    const char *name;
    input (*think)(brain *self, const view *view);
} brain_type;

extern const brain_type brain_types[BRAIN_KIND_COUNT];
extern const skill skills[SKILL_COUNT];

brain brain_create(brain_kind kind, skill_level level, uint64_t seed);
input brain_think(brain *self, const view *view);

/* A name for the bot with this number. */
void brain_name(int number, char name[NAME_SIZE]);

#endif
