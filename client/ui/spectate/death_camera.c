#include "client/ui/spectate/death_camera.h"

static const float lingering = 0.7F; /* The camera stays on the player's wreck for these seconds. */
static const float stiffness = 6;

void death_camera_update(death_camera *self, const scene *scene) {
    if (!(scene->own->state.status & STATUS_DEAD)) {
        self->dead_for = 0;
        self->spring = (camera_spring){0};
    } else {
        self->dead_for += scene->elapsed;
        const scene_entity *killer = scene->mode->one_life ? NULL : scene_find(scene, self->killer);
        point focus =
            killer && self->dead_for > lingering ? killer->position : scene->own->position;
        camera_spring_move(&self->spring, (framing){focus, 1}, stiffness, scene->elapsed);
    }
    for (int i = 0; i < scene->event_count; i++)
        if (scene->events[i].type == EVENT_KILL && scene->events[i].subject == scene->own->state.id)
            self->killer = scene->events[i].actor;
}

point death_camera_focus(const death_camera *self, const scene *scene) {
    const own_state *own = &scene->head.own;
    const scene_entity *ally = scene_watched(scene);
    if (own->body.status & STATUS_FALLEN && own->watched && self->dead_for > lingering)
        return ally ? ally->position : point_of(own->eye);
    return self->dead_for > 0 ? self->spring.shown.centre : scene->own->position;
}
