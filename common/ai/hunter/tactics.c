#include "common/ai/hunter/tactics.h"

#include "common/ai/hunter/dangers.h"
#include "common/game/sweep.h"
#include "common/game/walk.h"

enum { LONGEST_CHASE = TICK_HZ, LUNGE_RANGE = 5 * FIXED_ONE / 2, REACH_MARGIN = FIXED_HALF };

static bool is_ready(const brain *self, const situation *now, action_id action) {
    return now->view->own.cooldowns[action] == 0 && !(self->handicaps >> action & 1) &&
           body_may_act(&now->view->own.body, (int32_t)action);
}

static bool is_in_reach(const situation *now, action_id action) {
    fixed reach = action_timing_of(action, now->view->rules).reach;
    if (reach > 0)
        return now->distance < reach - REACH_MARGIN;
    return now->distance < LUNGE_RANGE &&
           sweep_fits(now->map, now->here, now->target->pose.position, WALK_HALF_SIZE / 2);
}

/* Any hit from the target ends the wind-up, so it must be helpless or busy with someone else. */
static bool is_open_to_kill(const situation *now) {
    const entity_state *target = now->target;
    angle off =
        angle_between(target->pose.heading, angle_towards(target->pose.position, now->here));
    return target->status & STATUS_HELPLESS || int_abs(off) > ANGLE_QUARTER;
}

static bool is_worth_it(const situation *now, action_id action) {
    int32_t status = now->target->status;
    if (status & STATUS_CARRYING && action == ACTION_KILL && !(status & STATUS_HELPLESS))
        return false; /* It would run out of the wind-up, and a stun does more. */
    if (now->is_harmless && now->mission.urgency != URGENCY_NONE && action == ACTION_STUN &&
        !(status & STATUS_CARRYING))
        return false; /* It has better things to do. */
    switch (action) {
    case ACTION_KILL:
        return is_open_to_kill(now) &&
               (status & STATUS_HELPLESS || now->target->health <= now->view->rules->kill_damage);
    case ACTION_STUN: return !(status & (STATUS_IMMUNE | STATUS_HELPLESS | STATUS_PULLED));
    case ACTION_SLOW: return !(status & (STATUS_SLOWED | STATUS_HELPLESS));
    default: return true;
    }
}

static bool start_action(brain *self, const situation *now, input *next) {
    static const action_id best_first[] = {ACTION_KILL, ACTION_DRAIN, ACTION_SLOW, ACTION_STUN};
    if (now->target->status & STATUS_DASHING || now->target->kind != KIND_CHARACTER)
        return false;
    for (int i = 0; i < COUNT_OF(best_first); i++) {
        action_id action = best_first[i];
        if (!is_ready(self, now, action) || !is_worth_it(now, action) ||
            !is_in_reach(now, action) ||
            (now->mission.urgency == URGENCY_RUN && action != ACTION_SLOW &&
             action != ACTION_DRAIN))
            continue;
        next->order = ORDER_ACTION;
        next->action = (int32_t)action;
        next->target = now->target->id;
        self->give_up_at = now->view->tick + LONGEST_CHASE;
        return true;
    }
    return false;
}

/* It rams one who has a pit behind, and otherwise dashes only to close a gap. */
static bool ram(const situation *now, input *next) {
    const view *view = now->view;
    vec2 there = now->target->pose.position;
    angle towards = angle_towards(now->here, there);
    fixed length = view->rules->dash_speed * view->rules->dash_time;
    if (now->chassis->dash_shove == 0 || now->is_harmless || view->own.body.dash_cooldown > 0 ||
        !dangers_allow_dash(now, towards))
        return false;
    bool reaches = now->distance < length + FIXED_HALF;
    if (reaches
            ? !situation_leads_to_pit(now->map, there, towards, now->chassis->dash_shove * 3 / 4)
            : now->distance < length + FIXED(1.5) || now->distance > 3 * length)
        return false;
    next->move = angle_vector(towards, MOVE_FULL);
    next->buttons |= BUTTON_DASH;
    return true;
}

bool tactics_think(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    int32_t status = view->own.body.status;
    bool just_ordered = view->tick < self->give_up_at - LONGEST_CHASE + view->lag;
    if (just_ordered || status & STATUS_WINDING_UP ||
        (view->tick < self->give_up_at && status & STATUS_CHASING))
        return true;
    if (!now->in_sight || !(self->alert || (!now->is_armed && self->watchful)))
        return false;
    return start_action(self, now, next) ||
           (!self->retreating && now->mission.urgency != URGENCY_RUN && ram(now, next));
}
