#include "client/ui/watch/wake.h"

static const float lingering = 0.7F; /* Seconds on one's own wreck. */
static const float briskness = 6;

void wake_update(wake *self, const scene *now) {
    if (!(now->own->state.status & STATUS_DEAD)) {
        self->dead_for = 0;
        self->glass = (lens){0};
    } else {
        self->dead_for += now->elapsed;
        const scene_entity *killer = scene_find(now, self->killer);
        point focus = killer && self->dead_for > lingering ? killer->position : now->own->position;
        lens_move(&self->glass, (framing){focus, 1}, briskness, now->elapsed);
    }
    for (int i = 0; i < now->event_count; i++)
        if (now->events[i].type == EVENT_KILL && now->events[i].subject == now->own->state.id)
            self->killer = now->events[i].actor;
}

point wake_focus(const wake *self, const scene *now) {
    return self->dead_for > 0 ? self->glass.shown.centre : now->own->position;
}
