/* What the renderer remembers about each entity from one frame to the next. */
#ifndef CLIENT_RENDER_WORLD_ENTITY_ANIM_H
#define CLIENT_RENDER_WORLD_ENTITY_ANIM_H
#include "client/scene/scene_pieces.h"

typedef struct entity_anim {
    entity_id id;
    int32_t spawn_count;
    /* `seen` and the eight after it are the scene's times at which each last happened. */
    double seen;
    double spawned, hurt, blocked, fired, died, wound_up, tethered, idled;
    entity_id tether_actor; /* It did `tether_action` to this one at the time `tethered`. */
    int32_t tether_action;
    bool fell;        /* It died in a pit. */
    float hurt_flash; /* The last hit flashes this brightly, up to 1. */
    float stride;     /* The cells that it has walked drive the walk cycle. */
    float facing;     /* Only the boss uses it, to turn its jaws. */
    float progress;   /* It follows a zone's progress or a revival's, which come in steps. */
    int longest_wait; /* A piece's countdown began at this many seconds. */
    point trail;      /* It last left smoke or an after-image here. */
} entity_anim;

typedef struct entity_anims {
    entity_anim by_slot[ENTITY_SLOTS_MAX];
} entity_anims;

/* Call for each entity and piece each frame. One that has been away, or has respawned, starts
 * afresh. */
void entity_anims_update(entity_anims *anims, const scene *scene, const scene_entity *entity);

static inline entity_anim *entity_anims_get(entity_anims *anims, entity_id id) {
    return &anims->by_slot[(uint32_t)id % ENTITY_SLOTS_MAX];
}

/* Moves the trail `spacing` towards `to`, or returns false if `to` is nearer than that. Trails
 * therefore look the same at any frame rate. */
bool entity_anim_extend_trail(entity_anim *self, point to, float spacing);

static inline bool has_status(const scene_entity *entity, int32_t any_of) {
    return entity->state.status & any_of;
}

#endif
