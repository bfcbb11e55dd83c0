/* The challenges, each of which unlocks a paint or a head. Whether one is met follows from the
 * records alone, so nothing else is stored. */
#ifndef CLIENT_PROFILE_CHALLENGES_H
#define CLIENT_PROFILE_CHALLENGES_H

#include "client/profile/profile.h"

typedef enum measure {
    MEASURE_TOTAL,
    MEASURE_MODES,   /* How many modes have the metric above 0. */
    MEASURE_CHASSIS, /* How many chassis do. */
} measure;

typedef struct challenge {
    const char *title, *task;
    livery reward; /* One of its members is set. */
    metric metric;
    int32_t goal;
    measure measure;
} challenge;

enum { CHALLENGE_COUNT = PAINT_COUNT - 1 - FREE_PAINTS + HEAD_COUNT - 1 - FREE_HEADS };
extern const challenge challenges[CHALLENGE_COUNT];

/* It runs from 0 to the goal. */
int32_t challenge_progress(const challenge *challenge, const profile *profile);
/* Returns a bit for each challenge that is met. */
uint32_t challenges_met(const profile *profile);
/* Returns a challenge that must still be met to wear this, or NULL. */
const challenge *challenge_locking(const profile *profile, livery wanted);

#endif
