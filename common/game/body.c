#include "common/game/body.h"

#include "common/game/walk.h"

void body_halt(body *self) {
    route_cancel(&self->route);
    self->status &= ~(STATUS_CHASING | STATUS_WINDING_UP);
}

static fixed pace(const body *self, const rules *all) {
    fixed speed = all->walk_speed;
    if (self->status & STATUS_NPC)
        speed = fixed_mul(speed, all->stroll_ratio);
    if (self->status & STATUS_CHASING)
        speed = fixed_mul(speed, all->chase_ratio);
    if (self->status & STATUS_SLOWED)
        speed = fixed_mul(speed, all->slow_ratio);
    return int_max(speed, 2);
}

static void take_order(const pose *place, body *self, const input *controls,
                       const body_context *context, body_report *report) {
    if (controls->order == ORDER_STOP || !vec2_is_zero(controls->move)) {
        body_halt(self);
    } else if (controls->order == ORDER_GOTO) {
        report->refused =
            !route_request(&self->route, context->ground, place->position, controls->goal);
        if (!report->refused)
            self->status &= ~(STATUS_CHASING | STATUS_WINDING_UP);
    }
}

static vec2 steered_velocity(const pose *place, const body *self, vec2 move, const rules *all) {
    fixed speed = pace(self, all);
    vec2 wanted = vec2_resize(move, speed * int_min(vec2_length(move), MOVE_FULL) / MOVE_FULL);
    vec2 current = vec2_approach((vec2){0}, place->velocity, speed); /* A dash does not linger. */
    return vec2_approach(current, wanted, int_max(all->walk_speed / all->walk_ramp, 2));
}

static vec2 walking_velocity(const pose *place, body *self, route *way, const input *controls,
                             const body_context *context, body_report *report) {
    route_state *state = &self->route;
    if ((self->status & STATUS_CHASING) &&
        route_cells_touch(&context->ground->map, cell_at(place->position), state->goal))
        route_cancel(state);
    if (state->wanted && state->cooldown == 0 && context->may_search) {
        report->search_work = route_plan(state, way, context->ground, place->position);
        state->cooldown = context->rules->route_interval;
    }
    if (state->active)
        return route_advance(state, way, context->ground, place->position,
                             pace(self, context->rules));
    return steered_velocity(place, self, controls->move, context->rules);
}

/* A dash goes the way of the walk or, from a standstill, of the aim. */
static void start_dash(pose *place, body *self, const input *controls, const rules *all) {
    vec2 walk = self->route.active ? place->velocity : controls->move;
    fixed speed = self->status & STATUS_SLOWED ? fixed_mul(all->dash_speed, all->slow_ratio)
                                               : all->dash_speed;
    place->velocity = angle_vector(vec2_is_zero(walk) ? place->heading : angle_of(walk), speed);
    self->dash_ticks = all->dash_time;
    self->dash_cooldown = all->dash_cooldown;
    self->status |= STATUS_DASHING;
    self->route.wanted |= self->route.active;
    self->route.active = false;
}

static void move(pose *place, body *self, const tilemap *map) {
    vec2 from = place->position;
    place->position = walk_step(map, from, place->velocity);
    if (!vec2_equal(from, place->position) || vec2_is_zero(place->velocity))
        return;
    place->velocity = (vec2){0};
    self->route.wanted |=
        self->route.active; /* Pushed off the route and snagged: find a new one. */
}

body_report body_step(pose *place, body *self, route *way, const input *controls,
                      const body_context *context) {
    body_report report = {0};
    count_down(&self->dash_cooldown);
    count_down(&self->route.cooldown);
    if (count_down(&self->dash_ticks))
        self->status &= ~STATUS_DASHING;
    if (self->status & STATUS_HELPLESS) {
        place->velocity = (vec2){0};
        self->gun.queued = self->gun.released = self->gun.charge = self->gun.held = 0;
        return report;
    }

    place->heading = controls->aim;
    take_order(place, self, controls, context, &report);
    report.dashed = (controls->buttons & BUTTON_DASH) && self->dash_cooldown == 0;
    if (report.dashed)
        start_dash(place, self, controls, context->rules);
    bool routed = self->route.active;
    if (!(self->status & STATUS_DASHING))
        place->velocity = walking_velocity(place, self, way, controls, context, &report);
    move(place, self, &context->ground->map);
    if ((routed || report.search_work) && !self->route.active && !report.dashed)
        place->velocity = (vec2){0};

    if (controls->buttons & BUTTON_SWING)
        orb_swing(&self->orb, context->rules);
    report.fired =
        weapon_step(&self->gun, controls->buttons & BUTTON_FIRE, context->rules, &report.shot);
    if (report.fired) {
        report.shot.origin = place->position;
        report.shot.heading = place->heading;
    }
    return report;
}
