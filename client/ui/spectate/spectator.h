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

/* A new spectator has `scene` set, and the rest zero. */
typedef struct spectator {
    const scene *scene;
    entity_id preferred; /* This character is followed at first, unless it is 0. */
    camera_kind kind, before_map;
    bool hides_overlay, shows_intents;
    bool keeps_close; /* An upright phone would make the robots too small, so it shows less. */

    entity_id followed; /* The viewer or the director chose this character. It may be 0. */
    camera_spring spring;
    point focus;         /* The spring is heading here. */
    float zoom_steps;    /* The view is zoomed out from a player's by this many steps. */
    float steps_out_max; /* The whole map fits at this many steps. */
    director director;

    point push;    /* The movement keys that are held this frame add up to this. */
    float zooming; /* The zoom keys that are held this frame add up to this. */
    float unseen;  /* `followed` was last in the scene this many seconds ago. */
    bool waiting;  /* It has vanished into steam, and the camera waits for it there. */
    point last_seen;
    float idle;   /* The viewer last chose something this many seconds ago. */
    bool pinched; /* The fingers on the map are zooming, until all have left it. */
    int match;
} spectator;

/* It is a key_listener, whose context is the spectator. */
void spectator_on_key(void *context, const key_event *event);
/* Follows the character at a point, if there is one. */
void spectator_pick(spectator *self, point at);
/* Follows the nearest character within `reach` cells of a point, if there is one. */
void spectator_pick_within(spectator *self, point at, float reach);
/* These move the camera by some cells and magnify its view at once, so that the map stays under the
 * fingers. */
void spectator_drag(spectator *self, point by);
void spectator_pinch(spectator *self, float factor);
/* Call after each update of the scene. `shape` is the window's width over its height, and `elapsed`
 * is by the wall clock. */
void spectator_update(spectator *self, point stick, float shape, float elapsed);

#endif
