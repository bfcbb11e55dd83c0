/* The pings and emotes that a scene is showing. */
#ifndef CLIENT_SCENE_SCENE_CALLOUTS_H
#define CLIENT_SCENE_SCENE_CALLOUTS_H

#include "common/game/callout.h"

enum { SCENE_CALLOUTS_MAX = 24 };

typedef struct scene_callout {
    callout callout;
    double heard_at; /* It is in the scene's time. */
    bool is_new;     /* It came in the last update. */
} scene_callout;

/* All zero is empty. The oldest comes first. */
typedef struct scene_callouts {
    scene_callout items[SCENE_CALLOUTS_MAX];
    int count;
} scene_callouts;

static inline double callout_seconds(const callout *callout) {
    return callout_is_ping(callout) ? 6 : 3;
}

/* Call once for each update, before any are added. It drops those that have had their time. */
void scene_callouts_age(scene_callouts *self, double now);
/* A player shows one ping and one emote, so this takes the place of its last. */
void scene_callouts_add(scene_callouts *self, const callout *heard, double now);

#endif
