/* Where a player's camera looks: at its own character or, a moment after that dies, at the killer.
 * With one life there is no looking at the killer, and the fallen look at the ally they watch. */
#ifndef CLIENT_UI_SPECTATE_DEATH_CAMERA_H
#define CLIENT_UI_SPECTATE_DEATH_CAMERA_H

#include "client/scene/scene.h"
#include "client/ui/spectate/camera_spring.h"

/* All zero is a new camera. */
typedef struct death_camera {
    entity_id killer;
    float dead_for; /* It is in seconds. */
    camera_spring spring;
} death_camera;

/* Call after each update of a player's scene. */
void death_camera_update(death_camera *self, const scene *scene);
point death_camera_focus(const death_camera *self, const scene *scene);

#endif
