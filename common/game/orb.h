/* Where a character's orb is. What it does is the server's affair. */
#ifndef COMMON_GAME_ORB_H
#define COMMON_GAME_ORB_H

#include "common/game/content.h"

enum { ORB_HALF_SIZE = FIXED_ONE * 3 / 10, ORB_ENERGY = 100 };

typedef struct orb {
    int32_t kind;
    angle bearing; /* Its direction from the character, which does not follow the aim. */
    int32_t spent; /* Once this reaches ORB_ENERGY, the orb is gone. */
} orb;

static inline void orb_swing(orb *orb, const rules *rules) {
    if (orb->kind != ORB_NONE)
        orb->bearing = angle_wrap(orb->bearing + ANGLE_TURN / rules->orb_lap);
}

static inline void orb_spend(orb *orb, int32_t energy) {
    if (orb->kind != ORB_NONE)
        orb->spent = int_min(orb->spent + energy, ORB_ENERGY);
}

static inline vec2 orb_offset(const orb *orb, const rules *rules) {
    return angle_vector(orb->bearing, rules->orb_distance);
}

#endif
