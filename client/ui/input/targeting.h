/* Finds the character at which the player is pointing or aiming. */
#ifndef CLIENT_UI_INPUT_TARGETING_H
#define CLIENT_UI_INPUT_TARGETING_H

#include "client/scene/scene.h"

/* Returns the living character that is at a point or has only just left it, or NULL. It is never
 * the player's own. */
const scene_entity *targeting_at(const scene *scene, point at);

/* Returns the living character nearest to the player's own, or NULL. */
const scene_entity *targeting_nearest(const scene *scene, bool hostile_only);

/* Returns the living character that best lines up with a gamepad's aim, or NULL. */
const scene_entity *targeting_along(const scene *scene, point aim, bool hostile_only);

#endif
