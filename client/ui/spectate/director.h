/* The director: picks the character whose fight is about to be the best, and stays with it long
 * enough for a viewer to follow. It keeps the scene's time. */
#ifndef CLIENT_UI_SPECTATE_DIRECTOR_H
#define CLIENT_UI_SPECTATE_DIRECTOR_H

#include "client/scene/scene.h"

enum { DIRECTOR_HOLD_SECONDS = 5, DIRECTOR_LULL_SECONDS = 3 };

/* All zero is a new director. */
typedef struct director {
    entity_id lead;
    point aim;    /* This is the middle of the lead's fight. */
    float spread; /* The fighters are about this many cells from `aim`. */

    float held, dead_for; /* These are the seconds since `lead` was chosen, and since it died. */
    float until_review;
    int next_candidate;
    point last_seen;
    float unseen; /* The lead vanished into steam this many seconds ago. */
} director;

void director_update(director *self, const scene *scene);

/* Returns whether someone who vanished from this place may well be hiding. */
bool director_is_near_steam(const scene *scene, point at);

#endif
