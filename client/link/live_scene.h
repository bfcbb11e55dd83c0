/* Fills a scene from a live match: the player's character is predicted, the other entities are
 * interpolated, and shots are flown from where they were fired. */
#ifndef CLIENT_LINK_LIVE_SCENE_H
#define CLIENT_LINK_LIVE_SCENE_H

#include "client/link/client_world.h"
#include "client/scene/scene.h"

/* It holds what must carry over from one update to the next for motion to be smooth. */
typedef struct live_scene live_scene;

live_scene *live_scene_create(void);
/* Does nothing with NULL. */
void live_scene_destroy(live_scene *self);
/* Fills all of the scene but its names. The world must have had a snapshot. */
void live_scene_update(live_scene *self, scene *scene, const client_world *world);

#endif
