#include "common/ai/hunter.h"

#include "common/ai/dodge.h"
#include "common/ai/errands.h"
#include "common/ai/footwork.h"
#include "common/game/sweep.h"

enum {
    FIGHTING_RANGE = 11 * FIXED_ONE,
    ACTION_RANGE = 3 * FIXED_ONE,
    LONGEST_CHASE = 3 * TICK_HZ / 2
};

typedef struct quarry {
    const entity_state *entity; /* NULL if there is none. */
    fixed distance;
    bool in_sight;
} quarry;

static bool is_fair_game(const view *view, const entity_state *other) {
    return other->health > 0 && !(other->status & STATUS_SHIELDED) &&
           view_is_opponent(view, other->id, other->team);
}

/* The nearest, with a liking for one that can be shot now, and for the one it already has. */
static quarry choose_quarry(const brain *self, const view *view) {
    vec2 here = view->own.pose.position;
    quarry best = {0};
    fixed best_cost = INT32_MAX;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!is_fair_game(view, other))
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
            best = (quarry){other, distance, in_sight};
            best_cost = cost;
        }
    }
    return best;
}

/* Habits change a few times a second, as a person's would, and not on every thought. */
static void rethink(brain *self, const view *view) {
    if (view->tick < self->rethink_at)
        return;
    self->rethink_at = view->tick + rng_range(&self->random, TICK_HZ / 4, TICK_HZ * 3 / 4);
    self->aim_error = rng_range(&self->random, -self->skill->wobble, self->skill->wobble);
    self->watchful = rng_percent(&self->random, self->skill->dodging);
    if (rng_percent(&self->random, 35))
        self->strafe = -self->strafe;
}

static angle lead_angle(const view *view, const quarry *prey) {
    int32_t ticks = view->lag + prey->distance / view->rules->blaster_speed * 3 / 4;
    vec2 ahead =
        vec2_add(prey->entity->pose.position, vec2_times(prey->entity->pose.velocity, ticks));
    return angle_towards(view->own.pose.position, ahead);
}

/* An orb acts only on a charged shot, and for longer with more charge. */
static int32_t charge_wanted(const view *view) {
    return view->own.body.orb.kind == ORB_NONE ? view->rules->charge_least
                                               : view->rules->charge_full * 2 / 3;
}

static bool wants_to_charge(brain *self, const view *view, const quarry *prey) {
    if (!prey->entity)
        return false;
    if (view->own.body.orb.kind != ORB_NONE)
        return !(view->own.body.status & STATUS_RELEASING) &&
               rng_percent(&self->random, prey->in_sight ? 2 : 10);
    return !prey->in_sight && prey->distance < FIGHTING_RANGE && rng_percent(&self->random, 2);
}

/* Taps at what it sees, and charges on the way to what it does not. */
static bool pulls_trigger(brain *self, const view *view, const quarry *prey, bool on_target) {
    bool held = self->last.buttons & BUTTON_FIRE;
    bool clear_shot = on_target && view->tick >= self->fire_at;
    if (held)
        return view->tick < self->release_at &&
               !(clear_shot && view->own.body.gun.charge > charge_wanted(view));
    if (wants_to_charge(self, view, prey)) {
        self->release_at = view->tick + 2 * view->rules->charge_full;
        return true;
    }
    if (clear_shot) {
        self->fire_at = view->tick + self->skill->tap_gap + rng_below(&self->random, 6);
        self->release_at = 0;
    }
    return clear_shot;
}

static action_id choose_action(const view *view, const entity_state *prey) {
    const int32_t *cooldowns = view->own.cooldowns;
    if ((prey->status & (STATUS_STUNNED | STATUS_SLOWED)) && !cooldowns[ACTION_KILL])
        return ACTION_KILL;
    if (view->own.health < view->rules->health * 2 / 3 && !cooldowns[ACTION_DRAIN])
        return ACTION_DRAIN;
    if (!cooldowns[ACTION_STUN])
        return ACTION_STUN;
    return cooldowns[ACTION_SLOW] ? ACTION_FOLLOW : ACTION_SLOW;
}

static bool start_action(brain *self, const view *view, const quarry *prey, input *next) {
    if (prey->distance > ACTION_RANGE || prey->entity->kind != KIND_CHARACTER ||
        !rng_percent(&self->random, 1 + self->skill->dodging / 10))
        return false;
    action_id action = choose_action(view, prey->entity);
    if (action == ACTION_FOLLOW)
        return false;
    next->order = ORDER_ACTION;
    next->action = (int32_t)action;
    next->target = prey->entity->id;
    self->give_up_at = view->tick + LONGEST_CHASE;
    return true;
}

/* Keeps the orb between itself and its quarry. */
static bool swings_orb(const brain *self, const view *view, const quarry *prey) {
    if (view->own.body.orb.kind == ORB_NONE || !prey->in_sight || !self->watchful)
        return false;
    angle to_go = angle_wrap(angle_towards(view->own.pose.position, prey->entity->pose.position) -
                             view->own.body.orb.bearing);
    return to_go > DEGREES(12) && to_go < DEGREES(320);
}

static void move(brain *self, const view *view, const quarry *prey, input *next) {
    bool just_ordered =
        view->tick <= self->give_up_at - LONGEST_CHASE + view->lag + TICKS_PER_SNAPSHOT;
    if (view->tick < self->give_up_at && (just_ordered || (view->own.body.status & STATUS_CHASING)))
        return;
    const entity_state *errand = errands_choose(view, prey->in_sight);
    if (errand)
        footwork_go_to(self, view, errand->pose.position, next);
    else if (!prey->entity)
        footwork_roam(self, view, next);
    else if (!prey->in_sight || prey->distance > FIGHTING_RANGE)
        footwork_go_to(self, view, prey->entity->pose.position, next);
    else if (!start_action(self, view, prey, next))
        footwork_circle(self, view, prey->entity, next);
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

    quarry prey = choose_quarry(self, view);
    entity_id target = prey.entity ? prey.entity->id : 0;
    if (target != self->target || !prey.in_sight)
        self->fire_at = view->tick + self->skill->reaction;
    self->target = target;

    bool engaged = prey.entity && prey.distance < FIGHTING_RANGE + FIXED(2);
    angle wanted = engaged                        ? lead_angle(view, &prey) + self->aim_error
                   : vec2_is_zero(pose->velocity) ? next.aim
                                                  : angle_of(pose->velocity);
    next.aim = angle_approach(next.aim, wanted, self->skill->turn);
    bool on_target =
        engaged && prey.in_sight && int_abs(angle_between(next.aim, wanted)) < DEGREES(6);
    if (pulls_trigger(self, view, &prey, on_target))
        next.buttons |= BUTTON_FIRE;
    if (swings_orb(self, view, &prey))
        next.buttons |= BUTTON_SWING;
    move(self, view, &prey, &next);
    return next;
}
