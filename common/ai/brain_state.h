/* A built-in bot's skill, and what it remembers from one thought to the next. */
#ifndef COMMON_AI_BRAIN_STATE_H
#define COMMON_AI_BRAIN_STATE_H

#include "common/ai/view.h"

typedef enum brain_kind { BRAIN_HUNTER, BRAIN_WANDERER, BRAIN_IDLE, BRAIN_KIND_COUNT } brain_kind;
typedef enum skill_level {
    SKILL_EASY,
    SKILL_NORMAL,
    SKILL_HARD,
    SKILL_NOVICE,
    SKILL_COUNT
} skill_level;

/* No skill reacts faster than a quick person. The better ones mostly decide better. */
typedef struct skill {
    const char *name;
    int32_t reaction;   /* Ticks from when something can be seen until the bot acts on it. */
    int32_t pause;      /* It waits this percentage of a reload longer between shots. */
    angle wobble, turn; /* The aim's worst error, and the most it turns in one thought. */
    int32_t dodging;    /* The percentage of the time that it watches for shots. */
    int32_t cunning;    /* The percentage of its chances that it notices. */
    fixed greed;        /* It would go this much farther for a dying target than a whole one. */
    int32_t caution;    /* It breaks off a fight below this percentage of its health. */
} skill;

/* What a brain can be made to do without, so that the worth of each can be measured. An action's
 * bit is its number. */
enum {
    HANDICAP_ORBS = 1 << ACTION_COUNT,
    HANDICAP_CHARGES = 2 << ACTION_COUNT,
    HANDICAP_GOALS = 4 << ACTION_COUNT, /* It only hunts, and keeps out of hazards. */
};

typedef struct brain {
    brain_kind kind;
    const skill *skill;
    int32_t handicaps;
    rng rng;
    uint64_t temperament; /* Its choices of what to go for are drawn from this. */
    input last;
    entity_id target;
    vec2 target_velocity; /* How the target seems to move, which trails behind how it does. */
    angle aim_error;
    int32_t strafe;       /* The way that it circles its target: 1 or -1. */
    bool watchful, alert; /* It dodges, and it takes its chances, until it next rethinks. */
    bool retreating;
    cell refuge;
    entity_id objective;
    cell post; /* It walks to here, in the area of its mission. */
    bool has_way_out;
    cell way_out; /* It leaves a hazard for here, unless it strays farther than the distance. */
    fixed way_out_distance;
    vec2 corner; /* It goes round a hazard by here, until `corner_at`. */
    int32_t corners_taken, corner_at;
    int32_t warned_ticks; /* For how long a line or a wind-up has threatened it. */
    /* The ticks at which it next does each thing. */
    int32_t fire_at, release_at, rethink_at, route_at, refuge_at, give_up_at, way_out_at, roam_at;
} brain;

#endif
