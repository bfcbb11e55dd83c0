/* A deck that vents to space, district by district, towards one that is chosen at random. The last
 * district then goes in ninths, until nothing is left. */
#ifndef SERVER_GAME_VENTING_H
#define SERVER_GAME_VENTING_H

#include "server/game/world.h"

/* A mode keeps this in its memory. */
typedef struct venting {
    int32_t began, ticks; /* The tick at which it began, and how long it takes. */
    vec2 last_place;      /* The part that holds this goes last. It is never sent. */
    entity_id last_district, clock;
    int32_t announced_at;
} venting;

/* Adds an idle hazard for each district. */
void venting_prepare(world *world, venting *self);
void venting_start(world *world, venting *self);
/* Call it on each tick after that. */
void venting_step(world *world, venting *self);

#endif
