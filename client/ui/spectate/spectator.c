#include "client/ui/spectate/spectator.h"

#include "client/render/world/camera.h"

static const float flying_speed = 1.3F; /* It is in heights of the window a second. */
/* After these seconds the camera gives up on one who has left. */
static const float patience = 1.5F;
static const float zoom_step = 1.2F, steps_in_max = 4, steps_a_second = 4;
static const float stiffness[CAMERA_COUNT] = {
    [CAMERA_DIRECTOR] = 2.6F, [CAMERA_FOLLOW] = 6, [CAMERA_FREE] = 9, [CAMERA_MAP] = 5};

static point map_size(const spectator *self) {
    const tilemap *map = &self->scene->terrain->map;
    return (point){(float)map->width, (float)map->height};
}

static void choose(spectator *self, camera_kind kind) {
    if (kind == self->kind)
        return;
    if (kind == CAMERA_MAP)
        self->before_map = self->kind;
    if (kind == CAMERA_FREE)
        self->focus = self->spring.shown.centre;
    if (kind == CAMERA_FREE || (kind == CAMERA_MAP && self->kind == CAMERA_DIRECTOR))
        self->followed = 0;
    if (kind == CAMERA_DIRECTOR) {
        self->director = (director){.lead = self->followed, .aim = self->focus};
        self->zoom_steps = 0;
    }
    if (self->kind == CAMERA_FREE && kind != CAMERA_MAP)
        self->zoom_steps = fminf(self->zoom_steps, 0);
    self->kind = kind;
    self->waiting = false;
    self->idle = 0;
}

static void follow(spectator *self, entity_id character) {
    choose(self, CAMERA_FOLLOW);
    self->followed = character;
    self->unseen = 0;
    self->waiting = false;
}

/* Returns how many ids on from the followed one `id` is, going round in a circle. */
static uint32_t steps_to(const spectator *self, entity_id id, int direction) {
    return id == 0 ? UINT32_MAX : (uint32_t)((id - self->followed) * direction - 1) & ID_MAX;
}

static void follow_next(spectator *self, int direction) {
    entity_id best = 0;
    for (int i = 0; i < scene_total(self->scene); i++) {
        const entity_state *state = &scene_nth(self->scene, i)->state;
        if (state->kind == KIND_CHARACTER &&
            steps_to(self, state->id, direction) < steps_to(self, best, direction))
            best = state->id;
    }
    follow(self, best);
}

/* A gamepad has no buttons to spare, so a spectator's are the ones that a player fights with. */
static command meaning_of(const key_event *event) {
    switch (event->key) {
    case KEY_PAD_RIGHT: return COMMAND_NEXT;
    case KEY_PAD_LEFT: return COMMAND_PREVIOUS;
    case KEY_PAD_A: return COMMAND_CAMERA;
    case KEY_PAD_X: return COMMAND_WHOLE_MAP;
    case KEY_PAD_Y: return COMMAND_BROADCAST;
    case KEY_PAD_RIGHT_TRIGGER: return COMMAND_ZOOM_IN;
    case KEY_PAD_LEFT_TRIGGER: return COMMAND_ZOOM_OUT;
    default: return event->command;
    }
}

static void zoom(spectator *self, float steps) {
    if (self->kind == CAMERA_MAP && steps < 0) {
        choose(self, CAMERA_FREE);
        self->zoom_steps = self->steps_out_max;
    }
    self->zoom_steps += self->kind == CAMERA_MAP ? 0 : steps;
}

static void obey(spectator *self, command command) {
    switch (command) {
    case COMMAND_NEXT: follow_next(self, 1); break;
    case COMMAND_PREVIOUS: follow_next(self, -1); break;
    case COMMAND_STOP: choose(self, CAMERA_FREE); break;
    case COMMAND_CAMERA: choose(self, (camera_kind)((self->kind + 1) % CAMERA_COUNT)); break;
    case COMMAND_WHOLE_MAP:
        choose(self, self->kind == CAMERA_MAP ? self->before_map : CAMERA_MAP);
        break;
    case COMMAND_ZOOM_IN: zoom(self, -1); break;
    case COMMAND_ZOOM_OUT: zoom(self, 1); break;
    case COMMAND_BROADCAST: self->hides_overlay = !self->hides_overlay; break;
    case COMMAND_INTENTS: self->shows_intents = !self->shows_intents; break;
    default: break;
    }
}

void spectator_on_key(void *context, const key_event *event) {
    static const point directions[] = {[COMMAND_UP] = {0, -1},
                                       [COMMAND_LEFT] = {-1, 0},
                                       [COMMAND_DOWN] = {0, 1},
                                       [COMMAND_RIGHT] = {1, 0}};
    spectator *self = context;
    if (event->edge == EDGE_DOWN)
        obey(self, meaning_of(event));
    else if (event->edge == EDGE_HELD && event->command <= COMMAND_RIGHT)
        self->push = point_add(self->push, directions[event->command]);
    else if (event->edge == EDGE_HELD)
        self->zooming +=
            (float)((event->command == COMMAND_ZOOM_OUT) - (event->command == COMMAND_ZOOM_IN));
}

void spectator_pick(spectator *self, point at) {
    spectator_pick_within(self, at, fmaxf(self->spring.shown.span / 30, 1.3F));
}

void spectator_pick_within(spectator *self, point at, float reach) {
    float nearest = reach;
    for (int i = 0; i < scene_total(self->scene); i++) {
        const scene_entity *entity = scene_nth(self->scene, i);
        if (entity->state.kind == KIND_CHARACTER &&
            point_distance(entity->position, at) < nearest) {
            nearest = point_distance(entity->position, at);
            follow(self, entity->state.id);
        }
    }
}

static point on_the_map(const spectator *self, point at) {
    point size = map_size(self);
    return (point){SDL_clamp(at.x, 0, size.x), SDL_clamp(at.y, 0, size.y)};
}

void spectator_drag(spectator *self, point by) {
    if (self->kind == CAMERA_MAP)
        self->zoom_steps = self->steps_out_max;
    choose(self, CAMERA_FREE);
    self->focus = self->spring.shown.centre =
        on_the_map(self, point_add(self->spring.shown.centre, by));
    self->spring.velocity = (point){0};
}

void spectator_pinch(spectator *self, float factor) {
    zoom(self, -logf(factor) / logf(zoom_step));
    if (self->kind != CAMERA_MAP && self->zoom_steps > -steps_in_max &&
        self->zoom_steps < self->steps_out_max)
        self->spring.shown.span /= factor;
}

/* The viewer's choices outlast a match. Its characters and places do not. */
static void begin_match(spectator *self) {
    self->match = self->scene->match;
    self->focus = point_scale(map_size(self), 0.5F);
    self->spring = (camera_spring){0};
    self->director = (director){0};
    self->followed = 0;
    if (self->preferred)
        follow(self, self->preferred);
    else if (self->kind != CAMERA_MAP)
        self->kind = CAMERA_DIRECTOR;
}

static bool has_left(const scene *scene, entity_id id) {
    for (int i = 0; i < scene->event_count; i++)
        if (scene->events[i].type == EVENT_LEAVE && scene->events[i].subject == id)
            return true;
    return false;
}

static void track(spectator *self) {
    const scene *scene = self->scene;
    const scene_entity *seen = scene_locate(scene, self->followed);
    if (!seen && self->unseen == 0)
        self->waiting = self->followed && director_is_near_steam(scene, self->last_seen);
    self->waiting &= !seen && !has_left(scene, self->followed);
    self->unseen = seen ? 0 : self->unseen + scene->elapsed;
    if (seen) {
        self->last_seen = seen->position;
        self->focus = point_add(seen->position, point_scale(seen->velocity, 0.25F));
    } else if (self->followed == 0 || (self->unseen > patience && !self->waiting) || scene->cut) {
        follow_next(self, 1);
    }
}

static void fly(spectator *self, point push, float elapsed) {
    point moved = point_scale(push, flying_speed * self->spring.shown.span * elapsed);
    self->focus = on_the_map(self, point_add(self->focus, moved));
}

static void direct(spectator *self) {
    director_update(&self->director, self->scene);
    self->followed = self->director.lead;
    self->waiting = self->director.unseen > 0;
    self->last_seen = self->director.last_seen;
    if (self->followed)
        self->focus = self->director.aim;
}

/* Keeps the window from being wasted on open space. */
static float over_the_map(float at, float size, float shown) {
    float play = fmaxf((size - shown) / 2 + shown / 8, 0);
    return SDL_clamp(at, size / 2 - play, size / 2 + play);
}

static framing wanted_framing(spectator *self, float shape) {
    static const float room_for_banner = 0.035F;
    point size = map_size(self);
    float usual = camera_usual_span(self->scene, self->keeps_close ? fmaxf(shape, 0.9F) : shape);
    float whole = fmaxf(size.y * 1.16F, size.x * 1.04F / shape);
    self->steps_out_max = fmaxf(logf(whole / usual) / logf(zoom_step), 0);
    self->zoom_steps = SDL_clamp(self->zoom_steps, -steps_in_max, self->steps_out_max);
    if (self->kind == CAMERA_MAP)
        return (framing){{size.x / 2, size.y / 2 - whole * room_for_banner}, whole};

    float span = usual * powf(zoom_step, self->zoom_steps);
    if (self->kind == CAMERA_DIRECTOR) {
        /* It draws back to hold a scattered fight, and to travel to the next. */
        float needed =
            self->director.spread + point_distance(self->focus, self->spring.shown.centre) / 2;
        span *= SDL_clamp(0.6F + 1.5F * needed / usual, 0.95F, 1.25F);
    }
    if (self->kind == CAMERA_FREE)
        return (framing){self->focus, span};
    return (framing){{over_the_map(self->focus.x, size.x, span * shape),
                      over_the_map(self->focus.y, size.y, span)},
                     span};
}

void spectator_update(spectator *self, point stick, float shape, float elapsed) {
    if (self->match != self->scene->match)
        begin_match(self);
    point push = point_add(self->push, stick);
    if (point_length(push) > 0)
        choose(self, CAMERA_FREE);
    zoom(self, self->zooming * steps_a_second * elapsed);
    self->push = (point){0};
    self->zooming = 0;
    self->idle += elapsed;

    if (self->kind == CAMERA_DIRECTOR)
        direct(self);
    else if (self->kind == CAMERA_FOLLOW)
        track(self);
    else if (self->kind == CAMERA_FREE)
        fly(self, push, elapsed);
    camera_spring_move(&self->spring, wanted_framing(self, shape), stiffness[self->kind], elapsed);
}
