#include "client/scene/scene_callouts.h"

#include <string.h>

static void drop(scene_callouts *self, int index) {
    memmove(&self->items[index], &self->items[index + 1],
            (size_t)(--self->count - index) * sizeof *self->items);
}

void scene_callouts_age(scene_callouts *self, double now) {
    for (int i = self->count - 1; i >= 0; i--) {
        scene_callout *shown = &self->items[i];
        shown->is_new = false;
        if (now >= shown->heard_at + callout_seconds(&shown->callout))
            drop(self, i);
    }
}

void scene_callouts_add(scene_callouts *self, const callout *heard, double now) {
    for (int i = self->count - 1; i >= 0; i--) {
        const callout *earlier = &self->items[i].callout;
        if (earlier->from == heard->from && callout_is_ping(earlier) == callout_is_ping(heard))
            drop(self, i);
    }
    if (self->count == SCENE_CALLOUTS_MAX)
        drop(self, 0);
    self->items[self->count++] = (scene_callout){*heard, now, true};
}
