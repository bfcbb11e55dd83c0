/* Which character the player means. */
#ifndef CLIENT_UI_INPUT_TARGETING_H
#define CLIENT_UI_INPUT_TARGETING_H

#include "client/scene/scene.h"

/* The living character at a point, or that has only just left it; never one's own. Or NULL. */
const scene_entity *targeting_at(const scene *scene, point at);

/* The living character nearest to one's own. Or NULL. */
const scene_entity *targeting_nearest(const scene *scene, bool hostile_only);

/* For a gamepad: the living character that best lines up with one's aim. Or NULL. */
const scene_entity *targeting_along(const scene *scene, point aim, bool hostile_only);

#endif
