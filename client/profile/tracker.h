/* Watches a player's scene, and counts what the player does. */
#ifndef CLIENT_PROFILE_TRACKER_H
#define CLIENT_PROFILE_TRACKER_H

#include "client/profile/profile.h"
#include "client/scene/scene.h"

/* One who has played for less when a round ends has neither finished nor won it. */
enum { ROUND_SECONDS_MIN = 10 };

/* All zero is new. */
typedef struct tracker {
    standing standing; /* It is kept for one who is sidelined, and so told nothing of itself. */
    float played;      /* These are the seconds of this round. */
    float uncounted;   /* This is less than a second. */
    int32_t streak;
    bool has_finished; /* This round has been counted. */
} tracker;

/* Call it once for each update of a scene that a person steers in. Returns whether anything has
 * been earned, and if so sets `earned`. */
bool tracker_update(tracker *self, const scene *scene, profile *earned);

#endif
