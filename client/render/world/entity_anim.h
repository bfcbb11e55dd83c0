/* What the renderer remembers about each entity from one frame to the next. */
#ifndef CLIENT_RENDER_WORLD_ENTITY_ANIM_H
#define CLIENT_RENDER_WORLD_ENTITY_ANIM_H
#include "client/scene/scene.h"

typedef struct entity_anim {
    entity_id id;
    int32_t lives;
    double seen; /* The times at which things last happened to it. */
    double spawned, hurt, blocked, fired, died, wound_up;
    float hurt_flash; /* How brightly the last hurt flashes, up to 1. */
    float stride;     /* Cells walked, which drives the walk cycle. */
    float facing;     /* For those that turn to look. */
    point trail;      /* Where it last left smoke or an after-image. */
} entity_anim;

typedef struct entity_anims {
    entity_anim by_slot[ENTITY_SLOTS_MAX];
} entity_anims;

/* Call for each entity each frame. One that has been away, or has respawned, starts afresh. */
void entity_anims_update(entity_anims *anims, const scene *scene, const scene_entity *entity);

static inline entity_anim *entity_anims_get(entity_anims *anims, entity_id id) {
    return &anims->by_slot[(uint32_t)id % ENTITY_SLOTS_MAX];
}

/* Moves the trail `spacing` towards `to`, if that is as far; so trails do not depend on frames. */
bool entity_anim_extend_trail(entity_anim *self, point to, float spacing);

static inline bool has_status(const scene_entity *entity, int32_t any_of) {
    return entity->state.status & any_of;
}

#endif
