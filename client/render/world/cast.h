/* What the stage remembers about each entity from one frame to the next. */
#ifndef CLIENT_RENDER_WORLD_CAST_H
#define CLIENT_RENDER_WORLD_CAST_H
#include "client/scene/scene.h"

typedef struct actor {
    entity_id id;
    int32_t lives;
    double seen; /* The times at which things last happened to it. */
    double spawned, hurt, blocked, fired, died, wound_up;
    float sting;  /* How brightly the last hurt flashes, up to 1. */
    float stride; /* Cells walked, which drives the walk cycle. */
    float facing; /* For those that turn to look. */
    point trail;  /* Where it last left smoke or an after-image. */
} actor;

typedef struct cast {
    actor by_slot[ENTITY_SLOTS_MAX];
} cast;

/* Call for each entity each frame. One that has been away, or has respawned, starts afresh. */
void cast_notice(cast *actors, const scene *scene, const scene_entity *who);

static inline actor *cast_actor(cast *actors, entity_id id) {
    return &actors->by_slot[(uint32_t)id % ENTITY_SLOTS_MAX];
}

/* Moves the trail `spacing` towards `to`, if that is as far; so trails do not depend on frames. */
bool cast_extend_trail(actor *self, point to, float spacing);

static inline bool has_status(const scene_entity *who, int32_t any_of) {
    return who->state.status & any_of;
}

#endif
