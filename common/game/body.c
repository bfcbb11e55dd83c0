#include "common/game/body.h"

#include "common/game/walk.h"
#include "common/map/teleporters.h"

enum { SHOVE_FRICTION = FIXED_ONE / 32, SHOVE_SPEED_MAX = FIXED_ONE / 2 };
/* A dash that would end over a pit goes on, if the far side is no farther than this. */
enum { DASH_GRACE = FIXED_ONE * 3 / 5 };

#define ACTION_NAME(number, name, ...) #name,
const char *const ability_names[ABILITY_COUNT] = {"walk",   "dash",  "fire",
                                                  "charge", "swing", ACTIONS(ACTION_NAME)};

void body_shove(body *self, angle direction, fixed distance) {
    fixed left = distance * FIXED_ONE / chassis_defs[self->chassis]->health, speed = 0;
    for (; left > 0 && speed < SHOVE_SPEED_MAX; left -= speed)
        speed += SHOVE_FRICTION;
    self->shove = angle_vector(direction, speed);
    self->status |= STATUS_SHOVED;
}

static void slide(pose *pose, body *self, const tilemap *map) {
    if (!(self->status & STATUS_SHOVED))
        return;
    if (self->status & STATUS_DASHING)
        self->shove = (vec2){0};
    pose->position = walk_step_over_pits(map, pose->position, self->shove);
    self->shove = vec2_approach(self->shove, (vec2){0}, SHOVE_FRICTION);
    if (vec2_is_zero(self->shove))
        self->status &= ~STATUS_SHOVED;
}

void body_forbid(body *self, int32_t abilities) {
    self->forbidden = abilities;
    self->status &= ~STATUS_UNARMED;
    if (!body_may(self, ABILITY_FIRE) && !body_may(self, ABILITY_CHARGE))
        self->status |= STATUS_UNARMED;
}

void body_halt(body *self) {
    route_cancel(&self->route);
    self->status &= ~(STATUS_CHASING | STATUS_WINDING_UP);
}

static fixed pace(const body *self, const rules *rules) {
    fixed speed = fixed_mul(rules->walk_speed, chassis_defs[self->chassis]->pace);
    if (self->weapon.aiming || weapon_is_charged(&self->weapon, rules))
        speed = fixed_mul(speed, rules->charge_pace);
    if (self->status & STATUS_NPC)
        speed = fixed_mul(speed, rules->stroll_ratio);
    /* Following costs nothing, so a carrier could otherwise sprint after an ally. */
    if ((self->status & (STATUS_CHASING | STATUS_CARRYING)) == STATUS_CHASING)
        speed = fixed_mul(speed, rules->chase_ratio);
    if ((self->status & (STATUS_CARRYING | STATUS_ESCORTED)) == STATUS_CARRYING)
        speed = fixed_mul(speed, rules->carry_ratio);
    if (self->status & STATUS_SLOWED)
        speed = fixed_mul(speed, rules->slow_ratio);
    return int_max(speed, 2);
}

static void take_order(const pose *pose, body *self, const input *controls,
                       const body_context *context, body_report *report) {
    if (controls->order == ORDER_STOP || !vec2_is_zero(controls->move)) {
        body_halt(self);
    } else if (controls->order == ORDER_GOTO) {
        report->refused =
            !route_request(&self->route, context->terrain, pose->position, controls->goal);
        if (!report->refused)
            self->status &= ~(STATUS_CHASING | STATUS_WINDING_UP);
    }
}

static vec2 steered_velocity(const pose *pose, const body *self, vec2 move, const rules *rules) {
    fixed speed = pace(self, rules);
    vec2 wanted = vec2_resize(move, speed * int_min(vec2_length(move), MOVE_FULL) / MOVE_FULL);
    vec2 current = vec2_approach((vec2){0}, pose->velocity, speed); /* A dash does not linger. */
    return vec2_approach(current, wanted, int_max(rules->walk_speed / rules->walk_ramp, 2));
}

static vec2 conveyor_velocity(vec2 position, const body_context *context) {
    cell push = cell_kinds[tilemap_kind(&context->terrain->map, cell_at(position))].push;
    return vec2_times((vec2){push.x, push.y}, context->rules->conveyor_speed);
}

/* To keep to its route, a walker spends some of its speed against a conveyor's sideways pull. */
static vec2 lean_against(vec2 conveyor, vec2 step, fixed speed) {
    enum { SHARES = 8 };
    if (vec2_is_zero(conveyor) || vec2_is_zero(step))
        return step;
    int64_t along = vec2_dot(conveyor, step), whole = vec2_dot(step, step);
    vec2 sideways = {conveyor.x - (fixed)(step.x * along / whole),
                     conveyor.y - (fixed)(step.y * along / whole)};
    for (int share = SHARES; share > 0; share--) {
        vec2 leaning = vec2_sub(vec2_scale(step, FIXED_ONE * share / SHARES), sideways);
        if (vec2_length(leaning) <= speed + 1)
            return leaning;
    }
    return step;
}

static vec2 walking_velocity(const pose *pose, body *self, route *route, const input *controls,
                             const body_context *context, body_report *report) {
    route_state *state = &self->route;
    if ((self->status & STATUS_CHASING) &&
        route_cells_touch(&context->terrain->map, cell_at(pose->position), state->goal))
        route_cancel(state);
    if (state->wanted && state->cooldown == 0 && context->may_search) {
        report->search_work =
            route_plan(state, route, context->finder, context->terrain, pose->position);
        state->cooldown = context->rules->route_interval;
        report->refused |= route->no_way && !(self->status & (STATUS_CHASING | STATUS_NPC));
    }
    if (!state->active)
        return steered_velocity(pose, self, controls->move, context->rules);
    fixed speed = pace(self, context->rules);
    vec2 step =
        route_advance(state, route, context->finder, context->terrain, pose->position, speed);
    return lean_against(conveyor_velocity(pose->position, context), step, speed);
}

static bool is_over_pit(const tilemap *map, vec2 position) {
    return tilemap_kind(map, cell_at(position)) == CELL_PIT;
}

static bool falls_just_short(const pose *pose, const tilemap *map) {
    vec2 at = pose->position;
    fixed speed = int_max(vec2_length(pose->velocity), DASH_GRACE / 16);
    for (fixed gone = 0; gone < DASH_GRACE && is_over_pit(map, at); gone += speed)
        at = walk_step_over_pits(map, at, pose->velocity);
    return !vec2_equal(at, pose->position) && !is_over_pit(map, at);
}

/* A dash that would not reach the far side of a pit ends at the near one. */
static int32_t safe_dash_ticks(pose ahead, int32_t ticks, const tilemap *map) {
    int32_t safe = 0;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        ahead.position = walk_step_over_pits(map, ahead.position, ahead.velocity);
        if (!is_over_pit(map, ahead.position))
            safe = tick;
    }
    return falls_just_short(&ahead, map) ? ticks : safe;
}

static fixed dash_speed(const body *self, const rules *rules) {
    fixed speed = rules->dash_speed;
    if (self->status & STATUS_CARRYING)
        speed = fixed_mul(speed, rules->carry_ratio);
    return self->status & STATUS_SLOWED ? fixed_mul(speed, rules->slow_ratio) : speed;
}

vec2 body_dash_end(const body *self, vec2 from, angle direction, const tilemap *map,
                   const rules *rules) {
    vec2 step = angle_vector(direction, dash_speed(self, rules));
    for (int tick = 0; tick < rules->dash_time; tick++)
        from = walk_step_over_pits(map, from, step);
    return from;
}

/* A dash goes the way of the walk or, from a standstill, of the aim. */
static void start_dash(pose *pose, body *self, const input *controls, const body_context *context) {
    const rules *rules = context->rules;
    vec2 walk = self->route.active ? pose->velocity : controls->move;
    pose->velocity =
        angle_vector(vec2_is_zero(walk) ? pose->heading : angle_of(walk), dash_speed(self, rules));
    self->dash_ticks = safe_dash_ticks(*pose, rules->dash_time, &context->terrain->map);
    if (self->dash_ticks == 0) {
        pose->velocity = (vec2){0};
        self->dash_ticks = 1;
    }
    self->dash_cooldown = rules->dash_cooldown;
    self->status |= STATUS_DASHING;
    self->route.wanted |= self->route.active;
    self->route.active = false;
}

static void count_down_dash(const pose *pose, body *self, const tilemap *map) {
    if (self->dash_ticks == 1 && falls_just_short(pose, map))
        return;
    if (count_down(&self->dash_ticks))
        self->status &= ~STATUS_DASHING;
}

/* Walking draws a box back from a pit's edge, which must not undo a shove or a magnet's pull. */
static vec2 take_step(const body *self, const tilemap *map, vec2 from, vec2 step) {
    bool forced = self->status & (STATUS_SHOVED | STATUS_PULLED);
    return (self->status & STATUS_DASHING) ||
                   (forced && !is_over_pit(map, from) && walk_overhangs(map, from))
               ? walk_step_over_pits(map, from, step)
               : walk_step(map, from, step);
}

static void move(pose *pose, body *self, const tilemap *map) {
    vec2 from = pose->position;
    pose->position = take_step(self, map, from, pose->velocity);
    if (!vec2_equal(from, pose->position) || vec2_is_zero(pose->velocity))
        return;
    pose->velocity = (vec2){0};
    /* It has been pushed off its route and has snagged on a wall, so it needs a new one. */
    self->route.wanted |= self->route.active;
}

static void ride_conveyor(pose *pose, const body *self, const body_context *context) {
    vec2 step = conveyor_velocity(pose->position, context);
    if (!vec2_is_zero(step) && !(self->status & (STATUS_DASHING | STATUS_SHOVED | STATUS_PULLED)))
        pose->position = walk_step(&context->terrain->map, pose->position, step);
}

/* A teleporter acts on one who has just entered its cell, so the far end sends nobody back, unless
 * they would be trapped there. */
static void teleport(pose *pose, body *self, cell before, const tilemap *map, body_report *report) {
    cell entrance = cell_at(pose->position);
    bool has_entered = !cell_equal(entrance, before);
    if (!has_entered && !teleporters_is_dead_end(map, entrance))
        return;
    teleporters list;
    teleporters_list(map, &list);
    cell exit = teleporters_exit(&list, entrance);
    if (cell_equal(entrance, exit) || (!has_entered && teleporters_is_dead_end(map, exit)))
        return;
    report->teleported = true;
    report->left = pose->position;
    pose->position = cell_centre(exit);
    route_teleport(&self->route, entrance, exit);
}

static void meet_ground(pose *pose, body *self, cell before, const body_context *context,
                        body_report *report) {
    const tilemap *map = &context->terrain->map;
    if ((self->status & STATUS_DEAD) || tilemap_kind(map, cell_at(pose->position)) == CELL_FLOOR)
        return;
    ride_conveyor(pose, self, context);
    if (tilemap_kind(map, cell_at(pose->position)) == CELL_TELEPORTER)
        teleport(pose, self, before, map, report);
    bool carried = (self->status & STATUS_DASHING) && !(self->status & STATUS_HELPLESS);
    report->falls = !carried && is_over_pit(map, pose->position);
}

/* The trigger that both fires and charges goes on doing whichever is allowed. */
static input obey(body *self, input controls) {
    bool fires = body_may(self, ABILITY_FIRE), charges = body_may(self, ABILITY_CHARGE);
    if (!body_may(self, ABILITY_WALK)) {
        controls.move = (vec2){0};
        controls.order = ORDER_STOP;
    }
    if ((controls.buttons & BUTTON_FIRE) && !(fires && charges))
        controls.buttons = (controls.buttons & ~BUTTON_FIRE) | BUTTON_AUTOFIRE | BUTTON_CHARGE;
    controls.buttons &= ~((fires ? 0 : BUTTON_AUTOFIRE) | (charges ? 0 : BUTTON_CHARGE) |
                          (body_may(self, ABILITY_DASH) ? 0 : BUTTON_DASH) |
                          (body_may(self, ABILITY_SWING) ? 0 : BUTTON_SWING));
    if (!fires)
        self->weapon.queued = self->weapon.aiming = 0;
    if (!charges)
        self->weapon.released = self->weapon.charge = 0;
    return controls;
}

body_report body_step(pose *pose, body *self, route *route, const input *controls,
                      const body_context *context) {
    body_report report = {0};
    cell before = cell_at(pose->position);
    count_down(&self->dash_cooldown);
    count_down(&self->route.cooldown);
    count_down_dash(pose, self, &context->terrain->map);
    slide(pose, self, &context->terrain->map);
    self->status &= ~STATUS_AIMING;
    if (self->status & STATUS_HELPLESS) {
        pose->velocity = (vec2){0};
        weapon_interrupt(&self->weapon);
        meet_ground(pose, self, before, context, &report);
        return report;
    }

    input allowed;
    if (self->forbidden) {
        allowed = obey(self, *controls);
        controls = &allowed;
    }
    pose->heading = controls->aim;
    take_order(pose, self, controls, context, &report);
    report.dashed = (controls->buttons & BUTTON_DASH) && self->dash_cooldown == 0 &&
                    !is_over_pit(&context->terrain->map, pose->position);
    if (report.dashed)
        start_dash(pose, self, controls, context);
    bool routed = self->route.active;
    if (!(self->status & STATUS_DASHING))
        pose->velocity = walking_velocity(pose, self, route, controls, context, &report);
    move(pose, self, &context->terrain->map);
    if ((routed || report.search_work) && !self->route.active && !report.dashed)
        pose->velocity = (vec2){0};
    meet_ground(pose, self, before, context, &report);

    if ((controls->buttons & BUTTON_SWING) && !(self->status & STATUS_CARRYING))
        orb_swing(&self->orb, context->rules);
    report.fired =
        weapon_step(&self->weapon, self->chassis, controls, context->rules, &report.shot);
    report.shot.origin = pose->position;
    if (chassis_defs[self->chassis]->aim_ticks && (self->weapon.aiming || self->weapon.charge))
        self->status |= STATUS_AIMING;
    return report;
}
