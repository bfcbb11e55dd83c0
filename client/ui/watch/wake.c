#include "client/ui/watch/wake.h"

static const float lingering = 0.7F; /* Seconds on one's own wreck. */
static const float briskness = 6;

void wake_update(wake *self, const scene *scene) {
    if (!(scene->own->state.status & STATUS_DEAD)) {
        self->dead_for = 0;
        self->glass = (lens){0};
    } else {
        self->dead_for += scene->elapsed;
        const scene_entity *killer = scene_find(scene, self->killer);
        point focus =
            killer && self->dead_for > lingering ? killer->position : scene->own->position;
        lens_move(&self->glass, (framing){focus, 1}, briskness, scene->elapsed);
    }
    for (int i = 0; i < scene->event_count; i++)
        if (scene->events[i].type == EVENT_KILL && scene->events[i].subject == scene->own->state.id)
            self->killer = scene->events[i].actor;
}

point wake_focus(const wake *self, const scene *scene) {
    return self->dead_for > 0 ? self->glass.shown.centre : scene->own->position;
}
