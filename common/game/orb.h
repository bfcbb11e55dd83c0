/* Where a character's orb is. What it does is the server's affair. */
#ifndef COMMON_GAME_ORB_H
#define COMMON_GAME_ORB_H

#include "common/game/content.h"

enum { ORB_HALF_SIZE = FIXED_ONE * 3 / 10 };

typedef struct orb {
    int32_t kind;
    angle bearing; /* From the character. It stays put as the aim turns. */
} orb;

static inline void orb_swing(orb *companion, const rules *all) {
    if (companion->kind != ORB_NONE)
        companion->bearing = angle_wrap(companion->bearing + ANGLE_TURN / all->orb_lap);
}

static inline vec2 orb_offset(const orb *companion, const rules *all) {
    return angle_vector(companion->bearing, all->orb_distance);
}

#endif
