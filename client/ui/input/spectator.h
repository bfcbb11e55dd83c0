/* A spectator's camera, which follows a character or flies free. */
#ifndef CLIENT_UI_INPUT_SPECTATOR_H
#define CLIENT_UI_INPUT_SPECTATOR_H

#include "client/link/scene.h"
#include "client/ui/input/listeners.h"

typedef struct spectator {
    const scene *world;
    point focus;        /* In cells. */
    entity_id followed; /* Or 0. */
    bool free;          /* By choice. Otherwise it looks for someone to follow. */
    bool chosen;  /* The viewer picked `followed`. Otherwise the camera goes to the fighting. */
    float calm;   /* Seconds since `followed` was in a fight. */
    point push;   /* From the keys held this frame. */
    float unseen; /* Seconds since `followed` was in view. */
    int match;
    entity_id preferred; /* Whom to follow at first, or 0. */
} spectator;

/* A key_listener. */
void spectator_hear(void *context, const key_event *heard);
/* Follows the character at a point, if there is one. */
void spectator_pick(spectator *self, point at);
void spectator_update(spectator *self, point stick, float elapsed);
/* Where to look in the scene as it is now. */
point spectator_focus(const spectator *self);

#endif
