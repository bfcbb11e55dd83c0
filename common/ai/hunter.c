#include "common/ai/hunter.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"

enum {
    FIGHTING_RANGE = 11 * FIXED_ONE,
    ACTION_RANGE = 3 * FIXED_ONE,
    LONGEST_CHASE = 3 * TICK_HZ / 2
};

typedef struct target_choice {
    const entity_state *entity; /* NULL if there is none. */
    fixed distance;
    bool in_sight;
} target_choice;

enum { ROAM_RADIUS = 28 };

static bool can_step(const view *view, angle direction) {
    vec2 here = view->own.pose.position;
    return sweep_fits(&view->terrain->map, here,
                      vec2_add(here, angle_vector(direction, FIXED(0.9))), WALK_HALF_SIZE);
}

static void walk_to(brain *self, const view *view, vec2 target, input *next) {
    if (route_is_walking(&view->own.body.route) && view->tick < self->route_at)
        return;
    self->route_at = view->tick + TICK_HZ * 2 / 3;
    next->order = ORDER_GOTO;
    next->goal = cell_at(target);
}

/* Strafes round a target at a comfortable distance. */
static void circle_strafe(brain *self, const view *view, const entity_state *target, input *next) {
    vec2 here = view->own.pose.position, there = target->pose.position;
    bool bold = view->own.health > view->rules->health / 2 && target->kind == KIND_CHARACTER;
    fixed comfortable = bold ? FIXED(4) : FIXED(7);
    fixed excess = int_clamp(vec2_distance(here, there) - comfortable, -FIXED(3), FIXED(3));
    angle towards = angle_towards(here, there),
          swerve = ANGLE_QUARTER - DEGREES(55) * excess / FIXED(3);
    if (!can_step(view, towards + self->strafe * swerve))
        self->strafe = -self->strafe;
    if (can_step(view, towards + self->strafe * swerve))
        next->move = angle_vector(towards + self->strafe * swerve, MOVE_FULL);
    else
        walk_to(self, view, there, next);
}

/* Looks for someone to fight. */
static void roam(brain *self, const view *view, input *next) {
    if (route_is_walking(&view->own.body.route))
        return;
    next->order = ORDER_GOTO;
    next->goal = regions_random_near(&view->terrain->regions, cell_at(view->own.pose.position),
                                     ROAM_RADIUS, &self->rng);
}

/* How far the bot would walk for a pickup of this type. */
static fixed pickup_worth(const view *view, int32_t type) {
    const own_state *own = &view->own;
    if (type == PICKUP_HEALTH)
        return FIXED(30) / view->rules->health * (view->rules->health - own->health);
    if (type == PICKUP_BOOSTER)
        return own->boosters < BOOSTERS_MAX ? FIXED(12) : 0;
    return own->body.orb.kind == ORB_NONE ? FIXED(16) : 0;
}

/* The pickup that is most worth a detour, or NULL. In a fight, fewer are worth one. */
static const entity_state *choose_pickup(const view *view, bool fighting) {
    vec2 here = view->own.pose.position;
    const entity_state *best = NULL;
    fixed most = 0;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *item = &view->entities.items[i];
        if (item->kind != KIND_PICKUP)
            continue;
        fixed gain = pickup_worth(view, item->type) / (fighting ? 3 : 1) -
                     vec2_distance(here, item->pose.position);
        if (gain > most && regions_connected(&view->terrain->regions, cell_at(here),
                                             cell_at(item->pose.position))) {
            most = gain;
            best = item;
        }
    }
    return best;
}

enum { FORESIGHT_TICKS = 26, THREATS_MAX = 24, DIRECTIONS = 8, IMMINENT = SWEEP_WHOLE * 3 / 4 };

typedef struct threats {
    const shot_state *shots[THREATS_MAX];
    int count;
} threats;

static bool flee_wind_up(const view *view, input *next) {
    const own_state *own = &view->own;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!(other->status & STATUS_WINDING_UP) ||
            !view_is_opponent(view, other->id, other->team) ||
            !vec2_within(own->pose.position, other->pose.position, FIXED(2)))
            continue;
        *next = (input){.move = angle_vector(
                            angle_towards(other->pose.position, own->pose.position), MOVE_FULL),
                        .aim = next->aim,
                        .buttons = next->buttons | BUTTON_DASH};
        return true;
    }
    return false;
}

/* The hostile shots that it could meet soon, whichever way it walks. */
static threats find_threats(const view *view) {
    vec2 here = view->own.pose.position;
    box within_reach = box_square(here, view->rules->walk_speed * FORESIGHT_TICKS / 2 + FIXED_ONE);
    threats found = {0};
    for (int i = 0; i < view->shots.count && found.count < THREATS_MAX; i++) {
        const shot_state *shot = &view->shots.items[i];
        if (view_is_opponent(view, shot->owner, shot->team) &&
            sweep_box(within_reach, shot->position, vec2_times(shot->velocity, FORESIGHT_TICKS)) !=
                SWEEP_CLEAR &&
            sweep_in_sight(&view->terrain->map, shot->position, here))
            found.shots[found.count++] = shot;
    }
    return found;
}

/* Scores the hits that the bot would take at this velocity. A sooner hit counts for more. */
static int32_t harm_of(const view *view, const threats *incoming, vec2 velocity) {
    int32_t harm = 0;
    for (int i = 0; i < incoming->count; i++) {
        const shot_state *shot = incoming->shots[i];
        box target =
            box_square(view->own.pose.position, CHARACTER_HALF_SIZE + shot->half_size + FIXED(0.1));
        harm += SWEEP_CLEAR -
                sweep_box(target, shot->position,
                          vec2_times(vec2_sub(shot->velocity, velocity), FORESIGHT_TICKS));
    }
    return harm;
}

/* Replaces the movement of `next`, if it would lead to harm and another would lead to less. */
static void dodge(brain *self, const view *view, input *next) {
    if (flee_wind_up(view, next))
        return;
    fixed speed = view->rules->walk_speed;
    vec2 intended =
        vec2_is_zero(next->move) ? view->own.pose.velocity : vec2_resize(next->move, speed);
    threats incoming = find_threats(view);
    int32_t least = harm_of(view, &incoming, intended);
    /* The directions nearest to the one intended come first, and so win a tie. */
    for (int i = 1; i <= DIRECTIONS && least > 0; i++) {
        angle direction =
            angle_of(intended) + (i % 2 ? -1 : 1) * (i / 2) * (ANGLE_TURN / DIRECTIONS);
        int32_t harm = harm_of(view, &incoming, angle_vector(direction, speed));
        if (harm < least && can_step(view, direction)) {
            least = harm;
            *next = (input){.move = angle_vector(direction, MOVE_FULL),
                            .aim = next->aim,
                            .buttons = next->buttons};
        }
    }
    if (least > IMMINENT && rng_percent(&self->rng, self->skill->dodging / 3))
        next->buttons |= BUTTON_DASH;
}

static bool is_attackable(const view *view, const entity_state *other) {
    return other->health > 0 && !(other->status & STATUS_SHIELDED) &&
           view_is_opponent(view, other->id, other->team);
}

/* Chooses the nearest opponent, but prefers one that can be shot now, and the current target. */
static target_choice choose_target(const brain *self, const view *view) {
    vec2 here = view->own.pose.position;
    target_choice best = {0};
    fixed best_cost = INT32_MAX;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!is_attackable(view, other))
            continue;
        fixed distance = vec2_distance(here, other->pose.position);
        fixed cost = distance - (other->id == self->target ? FIXED(3) : 0);
        if (cost >= best_cost)
            continue;
        bool in_sight = sweep_in_sight(&view->terrain->map, here, other->pose.position);
        if (!in_sight && !regions_connected(&view->terrain->regions, cell_at(here),
                                            cell_at(other->pose.position)))
            continue;
        cost += in_sight ? 0 : FIXED(8);
        if (cost < best_cost) {
            best = (target_choice){other, distance, in_sight};
            best_cost = cost;
        }
    }
    return best;
}

/* Habits change a few times a second, as a person's would, and not on every thought. */
static void rethink(brain *self, const view *view) {
    if (view->tick < self->rethink_at)
        return;
    self->rethink_at = view->tick + rng_range(&self->rng, TICK_HZ / 4, TICK_HZ * 3 / 4);
    self->aim_error = rng_range(&self->rng, -self->skill->wobble, self->skill->wobble);
    self->watchful = rng_percent(&self->rng, self->skill->dodging);
    if (rng_percent(&self->rng, 35))
        self->strafe = -self->strafe;
}

static angle lead_angle(const view *view, const target_choice *target) {
    int32_t ticks = view->lag + target->distance / view->rules->blaster_speed * 3 / 4;
    vec2 ahead =
        vec2_add(target->entity->pose.position, vec2_times(target->entity->pose.velocity, ticks));
    return angle_towards(view->own.pose.position, ahead);
}

/* An orb acts only on a charged shot, and for longer with more charge. */
static int32_t charge_wanted(const view *view) {
    return view->own.body.orb.kind == ORB_NONE ? view->rules->charge_least
                                               : view->rules->charge_full * 2 / 3;
}

static bool wants_to_charge(brain *self, const view *view, const target_choice *target) {
    if (!target->entity)
        return false;
    if (view->own.body.orb.kind != ORB_NONE)
        return !(view->own.body.status & STATUS_RELEASING) &&
               rng_percent(&self->rng, target->in_sight ? 2 : 10);
    return !target->in_sight && target->distance < FIGHTING_RANGE && rng_percent(&self->rng, 2);
}

/* Taps at what it sees, and charges on the way to what it does not. */
static bool pulls_trigger(brain *self, const view *view, const target_choice *target,
                          bool on_target) {
    bool held = self->last.buttons & BUTTON_FIRE;
    bool clear_shot = on_target && view->tick >= self->fire_at;
    if (held)
        return view->tick < self->release_at &&
               !(clear_shot && view->own.body.weapon.charge > charge_wanted(view));
    if (wants_to_charge(self, view, target)) {
        self->release_at = view->tick + 2 * view->rules->charge_full;
        return true;
    }
    if (clear_shot) {
        self->fire_at = view->tick + self->skill->tap_gap + rng_below(&self->rng, 6);
        self->release_at = 0;
    }
    return clear_shot;
}

static action_id choose_action(const view *view, const entity_state *target) {
    const int32_t *cooldowns = view->own.cooldowns;
    if ((target->status & (STATUS_STUNNED | STATUS_SLOWED)) && !cooldowns[ACTION_KILL])
        return ACTION_KILL;
    if (view->own.health < view->rules->health * 2 / 3 && !cooldowns[ACTION_DRAIN])
        return ACTION_DRAIN;
    if (!cooldowns[ACTION_STUN])
        return ACTION_STUN;
    return cooldowns[ACTION_SLOW] ? ACTION_FOLLOW : ACTION_SLOW;
}

static bool start_action(brain *self, const view *view, const target_choice *target, input *next) {
    if (target->distance > ACTION_RANGE || target->entity->kind != KIND_CHARACTER ||
        !rng_percent(&self->rng, 1 + self->skill->dodging / 10))
        return false;
    action_id action = choose_action(view, target->entity);
    if (action == ACTION_FOLLOW)
        return false;
    next->order = ORDER_ACTION;
    next->action = (int32_t)action;
    next->target = target->entity->id;
    self->give_up_at = view->tick + LONGEST_CHASE;
    return true;
}

/* Keeps the orb between itself and its target. */
static bool swings_orb(const brain *self, const view *view, const target_choice *target) {
    if (view->own.body.orb.kind == ORB_NONE || !target->in_sight || !self->watchful)
        return false;
    angle to_go = angle_wrap(angle_towards(view->own.pose.position, target->entity->pose.position) -
                             view->own.body.orb.bearing);
    return to_go > DEGREES(12) && to_go < DEGREES(320);
}

static void move(brain *self, const view *view, const target_choice *target, input *next) {
    bool just_ordered =
        view->tick <= self->give_up_at - LONGEST_CHASE + view->lag + TICKS_PER_SNAPSHOT;
    if (view->tick < self->give_up_at && (just_ordered || (view->own.body.status & STATUS_CHASING)))
        return;
    const entity_state *pickup = choose_pickup(view, target->in_sight);
    if (pickup)
        walk_to(self, view, pickup->pose.position, next);
    else if (!target->entity)
        roam(self, view, next);
    else if (!target->in_sight || target->distance > FIGHTING_RANGE)
        walk_to(self, view, target->entity->pose.position, next);
    else if (!start_action(self, view, target, next))
        circle_strafe(self, view, target->entity, next);
    /* The enemies' bullets are slow enough for anyone to see coming. */
    if (next->order != ORDER_ACTION && (self->watchful || mode_is_cooperative(view->mode)))
        dodge(self, view, next);
}

input hunter_think(brain *self, const view *view) {
    const pose *pose = &view->own.pose;
    input next = {.aim = self->last.aim};
    if (view->own.body.status & STATUS_HELPLESS)
        return next;
    rethink(self, view);

    target_choice target = choose_target(self, view);
    entity_id target_id = target.entity ? target.entity->id : 0;
    if (target_id != self->target || !target.in_sight)
        self->fire_at = view->tick + self->skill->reaction;
    self->target = target_id;

    bool engaged = target.entity && target.distance < FIGHTING_RANGE + FIXED(2);
    angle wanted = engaged                        ? lead_angle(view, &target) + self->aim_error
                   : vec2_is_zero(pose->velocity) ? next.aim
                                                  : angle_of(pose->velocity);
    next.aim = angle_approach(next.aim, wanted, self->skill->turn);
    bool on_target =
        engaged && target.in_sight && int_abs(angle_between(next.aim, wanted)) < DEGREES(6);
    if (pulls_trigger(self, view, &target, on_target))
        next.buttons |= BUTTON_FIRE;
    if (swings_orb(self, view, &target))
        next.buttons |= BUTTON_SWING;
    move(self, view, &target, &next);
    return next;
}
