/* Who runs into whom: swept boxes, found through the grid, for the layer pairs of one table. */
#ifndef SERVER_GAME_COLLISION_H
#define SERVER_GAME_COLLISION_H

#include "common/game/sweep.h"
#include "server/game/world.h"

typedef enum hit_layer {
    HIT_CHARACTER,
    HIT_ENEMY,
    HIT_ORB,
    HIT_SHOT,
    HIT_MISSILE,
    HIT_PICKUP,
    HIT_DASH,
    HIT_LAYER_COUNT
} hit_layer;

/* A box, and its move during this tick. */
typedef struct collider {
    vec2 from, move;
    fixed half_size;
    hit_layer layer;
    entity_id id; /* The entity's id or, for an orb, shot or missile, its owner's. */
    int32_t team;
} collider;

typedef struct contact {
    entity *other; /* It was alive when the contact was found. */
    hit_layer layer;
    int32_t time;
    bool already; /* The two overlapped before the move. */
} contact;

enum { CONTACTS_MAX = 16 };

/* Puts what can be hit in the grid. Call once everything has moved. */
void collision_index(world *world);

collider collider_of(const entity *self, hit_layer layer);

/* The opponents that `mover` touches this tick, earliest first. Returns how many. */
int collision_sweep(world *world, const collider *mover, contact contacts[CONTACTS_MAX]);

/* Whether a box that has stayed within `reach` of `position` could touch anything. Most shots
 * cannot, and this tells them so cheaply. */
static inline bool collision_is_possible(const world *world, vec2 position, fixed reach) {
    grid_search search =
        grid_within(&world->collider_grid, box_square(position, reach + world->collider_reach));
    return grid_next(&search) != NULL;
}

#endif
