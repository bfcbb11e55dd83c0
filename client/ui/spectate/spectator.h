/* A spectator's cameras, and the keys that work them. They read nothing but the scene, so they
 * serve a live match and a replay alike. */
#ifndef CLIENT_UI_SPECTATE_SPECTATOR_H
#define CLIENT_UI_SPECTATE_SPECTATOR_H

#include "client/ui/input/key_listeners.h"
#include "client/ui/spectate/camera_spring.h"
#include "client/ui/spectate/director.h"

typedef enum camera_kind {
    CAMERA_DIRECTOR,
    CAMERA_FOLLOW,
    CAMERA_FREE,
    CAMERA_MAP,
    CAMERA_COUNT
} camera_kind;

/* All zero but for `scene` is new. */
typedef struct spectator {
    const scene *scene;
    entity_id preferred; /* Whom to follow at first, or 0. */
    camera_kind kind, before_map;
    bool hides_overlay, shows_intents;

    entity_id followed; /* By the viewer or by the director; or 0. */
    camera_spring spring;
    point focus;         /* Where the spring is heading. */
    float zoom_steps;    /* Out from a player's scale. */
    float steps_out_max; /* At which the whole map fits. */
    director director;

    point push;    /* From the keys held this frame, */
    float zooming; /* as is this. */
    float unseen;  /* Seconds since `followed` was heard of. */
    float idle;    /* Seconds since the viewer last chose something. */
    int match;
} spectator;

/* A key_listener. */
void spectator_on_key(void *context, const key_event *event);
/* Follows the character at a point, if there is one. */
void spectator_pick(spectator *self, point at);
/* Call after each update of the scene. `shape` is the window's width over its height, and `elapsed`
 * is by the wall clock. */
void spectator_update(spectator *self, point stick, float shape, float elapsed);

#endif
