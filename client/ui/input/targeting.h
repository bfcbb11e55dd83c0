/* Finds the character at which the player is pointing or aiming. */
#ifndef CLIENT_UI_INPUT_TARGETING_H
#define CLIENT_UI_INPUT_TARGETING_H

#include "client/scene/scene.h"

/* Returns the living character, or the downed ally, that is at a point or has only just left it; or
 * NULL. It is never the player's own. */
const scene_entity *targeting_at(const scene *scene, point at);

/* Returns the living character nearest to the player's own, or NULL. */
const scene_entity *targeting_nearest(const scene *scene, bool hostile_only);

/* Returns the nearest ally who is downed or, failing that, who carries an item; or NULL if none is
 * close by. */
const scene_entity *targeting_ally_in_need(const scene *scene);

/* These return whom an action would be cast at, or NULL: the one nearest to a point and within a
 * few cells of it, and the one that best lines up with a gamepad's aim. */
const scene_entity *targeting_around(const scene *scene, point at, action_id action);
const scene_entity *targeting_along(const scene *scene, point aim, action_id action);

/* Returns whether an action would land from where the player stands, with no chase. */
bool targeting_lands_at_once(const scene *scene, const scene_entity *target, action_id action);

#endif
