/* What a scene keeps from one update to the next. Times are in ticks. */
#ifndef CLIENT_LINK_LIVE_SCENE_H
#define CLIENT_LINK_LIVE_SCENE_H

#include "client/link/client_world.h"
#include "client/link/tracks.h"
#include "client/scene/animator.h"
#include "client/scene/scene.h"

/* A shot that seemed to hit, and is hidden until the server has had its say. */
typedef struct struck_shot {
    int64_t serial;
    int32_t until;
} struck_shot;

typedef struct scene_memory {
    int matches;          /* The client's count. */
    int32_t tracked;      /* The tick of the snapshot that `others` has seen. */
    double past, present; /* As last shown. */
    tracks others;
    point error;   /* How far from its predicted place one's own character was shown, */
    animator fade; /* and how much of that has been made good. */
    LIST(struck_shot) struck;
    LIST(event) events;
} scene_memory;

/* Fills `shots` once `entities` is filled, and adds an event for each that meets a wall. */
void scene_fly_shots(scene_memory *memory, scene *scene, const client_world *client_world);

void scene_add_distant(scene *scene, const client_world *client_world);

void live_scene_update(scene_memory *memory, scene *scene, const client_world *client_world);
void live_scene_destroy(scene_memory *memory);

#endif
