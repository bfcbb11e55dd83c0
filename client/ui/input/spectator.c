#include "client/ui/input/spectator.h"

#include "client/ui/input/picking.h"

static const float flying_speed = 22; /* Cells a second. */
static const float patience = 1.5F;   /* Seconds, before giving up on one who has left. */

static const float dull = 2.5F; /* Seconds without a blow, after which another fight is better. */

static void follow(spectator *self, entity_id character) {
    self->followed = character;
    self->free = false;
    self->unseen = self->calm = 0;
}

/* How many ids on from the followed one `id` is, going round in a circle. */
static uint32_t steps_to(const spectator *self, entity_id id, int direction) {
    return id == 0 ? UINT32_MAX : (uint32_t)((id - self->followed) * direction - 1) & ID_MAX;
}

/* Goes through those on the scoreboard and those in view, in the order of their ids. */
static void follow_next(spectator *self, int direction) {
    const scene *now = self->world;
    entity_id best = 0;
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (steps_to(self, now->head.standings[i].id, direction) < steps_to(self, best, direction))
            best = now->head.standings[i].id;
    for (int i = 0; i < now->entities.count; i++) {
        const entity_state *each = &now->entities.items[i].state;
        if (each->kind == KIND_CHARACTER &&
            steps_to(self, each->id, direction) < steps_to(self, best, direction))
            best = each->id;
    }
    follow(self, best);
}

void spectator_hear(void *context, const key_event *heard) {
    static const point directions[] = {[COMMAND_UP] = {0, -1},
                                       [COMMAND_LEFT] = {-1, 0},
                                       [COMMAND_DOWN] = {0, 1},
                                       [COMMAND_RIGHT] = {1, 0}};
    spectator *self = context;
    if (heard->edge == EDGE_HELD && heard->command <= COMMAND_RIGHT)
        self->push = point_add(self->push, directions[heard->command]);
    if (heard->edge != EDGE_DOWN)
        return;
    if (heard->command == COMMAND_NEXT || heard->command == COMMAND_PREVIOUS) {
        follow_next(self, heard->command == COMMAND_NEXT ? 1 : -1);
        self->chosen = true;
    } else if (heard->command == COMMAND_STOP || heard->command <= COMMAND_RIGHT) {
        self->free = true;
    }
}

void spectator_pick(spectator *self, point at) {
    const scene_entity *picked = picking_at(self->world, at);
    if (picked) {
        follow(self, picked->state.id);
        self->chosen = true;
    }
}

/* Goes over to the killer of the one followed, and from a lull to whoever is landing blows. */
static void seek_action(spectator *self) {
    const scene *now = self->world;
    self->calm += now->elapsed;
    for (int i = 0; i < now->event_count; i++) {
        const event *blow = &now->events[i];
        if (blow->type != EVENT_HIT && blow->type != EVENT_KILL)
            continue;
        const scene_entity *striker = scene_find(now, blow->actor);
        bool ends_it = blow->type == EVENT_KILL && blow->subject == self->followed;
        if (!ends_it && (blow->actor == self->followed || blow->subject == self->followed))
            self->calm = 0;
        else if ((ends_it || self->calm > dull) && striker && striker->state.kind == KIND_CHARACTER)
            follow(self, blow->actor);
    }
    if (now->mode->fights && self->calm > 3 * dull)
        follow_next(self, 1);
}

void spectator_update(spectator *self, point stick, float elapsed) {
    const tilemap *map = &self->world->ground->map;
    point size = {(float)map->width, (float)map->height};
    if (self->match != self->world->match)
        *self = (spectator){.world = self->world,
                            .match = self->world->match,
                            .focus = spectator_focus(self),
                            .followed = self->preferred,
                            .chosen = self->preferred != 0};

    point push = point_add(self->push, stick);
    self->push = (point){0};
    self->free |= point_length(push) > 0;
    if (self->free) {
        point moved = point_add(spectator_focus(self), point_scale(push, flying_speed * elapsed));
        self->focus = (point){SDL_clamp(moved.x, 0, size.x), SDL_clamp(moved.y, 0, size.y)};
        self->followed = 0;
        return;
    }
    if (!self->chosen)
        seek_action(self);
    const scene_entity *seen = scene_find(self->world, self->followed);
    self->unseen = seen ? 0 : self->unseen + self->world->elapsed;
    if (seen)
        self->focus = seen->position;
    else if (self->followed == 0 || self->unseen > patience || self->world->cut)
        follow_next(self, 1);
}

point spectator_focus(const spectator *self) {
    const scene *now = self->world;
    if (self->match != now->match)
        return (point){(float)now->ground->map.width / 2, (float)now->ground->map.height / 2};
    const scene_entity *seen = scene_find(now, self->followed);
    return seen ? seen->position : self->focus;
}
