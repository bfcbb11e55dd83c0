#include "common/ai/policy_action.h"

const char *const action_set_names[ACTION_SET_COUNT] = {"absolute", "relative"};

static const vec2 moves[] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                             {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
enum { MOVES = COUNT_OF(moves), MOVE_STEP = ANGLE_TURN / (MOVES - 1) };
enum { RELATIVE_AIMS = 7, LEAD_STEP = TICK_HZ / 10 };
enum { FIRE_NONE, FIRE_AUTOMATIC, FIRE_CHARGE, RELATIVE_FIRES };

/* How many values each part has. */
static const orbyard_action choices[ACTION_SET_COUNT] = {
    [ACTIONS_ABSOLUTE] = {MOVES, ORBYARD_AIMS, 2, 2, 2, ORBYARD_ORDERS},
    [ACTIONS_RELATIVE] = {MOVES, RELATIVE_AIMS, RELATIVE_FIRES, 2, 2, ORBYARD_ORDERS}};

_Static_assert(ORBYARD_ORDER_DRAIN == 1 + ACTION_DRAIN, "orders are fixed: a new action goes last");

static bool check_part(const char *name, int32_t value, int32_t count, problem *why) {
    return (value >= 0 && value < count) ||
           FAIL(why, "%s is %d, and must be from 0 to %d", name, value, count - 1);
}

bool action_check(const orbyard_action *chosen, action_set set, problem *why) {
    const orbyard_action *counts = &choices[set];
    return check_part("move", chosen->move, counts->move, why) &&
           check_part("aim", chosen->aim, counts->aim, why) &&
           check_part("fire", chosen->fire, counts->fire, why) &&
           check_part("dash", chosen->dash, counts->dash, why) &&
           check_part("swing", chosen->swing, counts->swing, why) &&
           check_part("order", chosen->order, counts->order, why);
}

static angle turn_between(angle from, angle to) {
    return int_abs(angle_between(from, to));
}

/* An absolute aim is only a direction, so a shell goes as far as the opponent nearest to that. */
static int32_t range_for(angle aim, const policy_targets *targets) {
    int32_t range = 0;
    angle least = ANGLE_TURN;
    for (const vec2 *gap = targets->gaps; gap < targets->gaps + targets->count; gap++) {
        angle off = turn_between(aim, angle_of(*gap));
        if (off < least) {
            least = off;
            range = input_range(vec2_length(*gap));
        }
    }
    return range;
}

static input decode_absolute(const orbyard_action *chosen, const policy_targets *targets) {
    angle aim = chosen->aim * (ANGLE_TURN / ORBYARD_AIMS);
    return (input){.move = vec2_times(moves[chosen->move], MOVE_FULL),
                   .aim = aim,
                   .buttons = chosen->fire * BUTTON_FIRE,
                   .range = range_for(aim, targets)};
}

/* From the player to where the nearest opponent will be in so many ticks, if it keeps going. */
static vec2 gap_after(const policy_targets *targets, int32_t ticks) {
    return vec2_add(targets->gaps[0], vec2_times(targets->velocity, targets->age + ticks));
}

/* The ticks that a plain shot takes to fly as far as the nearest opponent is now. */
static int32_t flight_ticks(const action_context *context) {
    fixed distance = vec2_length(gap_after(context->targets, 0));
    volley shot = weapon_volley(context->body->chassis, 0, &(input){.range = input_range(distance)},
                                context->rules);
    return int_min(distance / shot.speed, shot.life);
}

static input decode_relative(const orbyard_action *chosen, const action_context *context) {
    static const int32_t triggers[RELATIVE_FIRES] = {0, BUTTON_AUTOFIRE, BUTTON_CHARGE};
    const policy_targets *targets = context->targets;
    input controls = {.aim = context->pose->heading, .buttons = triggers[chosen->fire]};
    if (chosen->move > 0) {
        angle ahead = targets->nearest ? angle_of(targets->gaps[0]) : 0;
        controls.aim = angle_wrap(ahead + (chosen->move - 1) * MOVE_STEP);
        controls.move = angle_vector(controls.aim, MOVE_FULL);
    }
    if (targets->nearest) {
        int32_t lead = chosen->aim > 0 ? (chosen->aim - 1) * LEAD_STEP : flight_ticks(context);
        vec2 then = gap_after(targets, lead);
        controls.aim = angle_of(then);
        controls.range = targets->count > 0 ? input_range(vec2_length(then)) : 0;
    }
    return controls;
}

input action_decode(const orbyard_action *chosen, const action_context *context) {
    const policy_targets *targets = context->targets;
    input controls = context->set == ACTIONS_RELATIVE ? decode_relative(chosen, context)
                                                      : decode_absolute(chosen, targets);
    controls.buttons |= chosen->dash * BUTTON_DASH | chosen->swing * BUTTON_SWING;
    if (chosen->move == 0 && chosen->order != ORBYARD_ORDER_NONE && targets->nearest) {
        controls.order = ORDER_ACTION;
        controls.action = chosen->order - ORBYARD_ORDER_FOLLOW;
        controls.target = targets->nearest;
    }
    return controls;
}

static int32_t nearest_move(vec2 move, const action_context *context) {
    if (vec2_is_zero(move))
        return 0;
    bool turns = context->set == ACTIONS_RELATIVE && context->targets->nearest;
    angle ahead = turns ? angle_of(context->targets->gaps[0]) : 0;
    return 1 + angle_wrap(angle_of(move) - ahead + MOVE_STEP / 2) / MOVE_STEP;
}

static int32_t nearest_aim(const input *controls, const action_context *context) {
    int32_t best = 0, least = INT32_MAX;
    for (int32_t aim = 0; aim < choices[context->set].aim; aim++) {
        input tried = action_decode(&(orbyard_action){.aim = aim}, context);
        /* The range settles only a tie, as between two leads on one who runs straight away. */
        int32_t off = turn_between(tried.aim, controls->aim) * (RANGE_MAX + 1) +
                      int_abs(tried.range - controls->range);
        if (off < least) {
            least = off;
            best = aim;
        }
    }
    return best;
}

/* Each set has a trigger that the other lacks, and mimics it over two steps. */
static int32_t nearest_fire(int32_t buttons, const action_context *context) {
    bool was_held = context->body->weapon.held;
    if (context->set == ACTIONS_ABSOLUTE)
        return buttons & (BUTTON_FIRE | BUTTON_CHARGE) || (buttons & BUTTON_AUTOFIRE && !was_held);
    if (buttons & BUTTON_CHARGE || (buttons & BUTTON_FIRE && was_held))
        return FIRE_CHARGE;
    return buttons & BUTTONS_TRIGGER ? FIRE_AUTOMATIC : FIRE_NONE;
}

orbyard_action action_encode(const input *controls, const action_context *context) {
    bool is_ordered = controls->order == ORDER_ACTION && vec2_is_zero(controls->move);
    return (orbyard_action){.move = nearest_move(controls->move, context),
                            .aim = nearest_aim(controls, context),
                            .fire = nearest_fire(controls->buttons, context),
                            .dash = (controls->buttons & BUTTON_DASH) != 0,
                            .swing = (controls->buttons & BUTTON_SWING) != 0,
                            .order = is_ordered ? ORBYARD_ORDER_FOLLOW + controls->action : 0};
}

/* A wait with one tick left ends before the action is taken. */
static float may_order(const own_state *own, action_id which, bool has_opponent) {
    return (float)(has_opponent && own->cooldowns[which] <= 1 &&
                   body_may_act(&own->body, (int32_t)which));
}

orbyard_allowed action_allowed(const own_state *own, bool has_opponent) {
    const body *self = &own->body;
    if (self->status & STATUS_HELPLESS)
        return (orbyard_allowed){0};
    bool can_swing = self->orb.kind != ORB_NONE && body_may(self, ABILITY_SWING);
    return (orbyard_allowed){.move = body_may(self, ABILITY_WALK),
                             .fire = body_may(self, ABILITY_FIRE),
                             .charge = body_may(self, ABILITY_CHARGE),
                             .dash =
                                 (float)(body_may(self, ABILITY_DASH) && self->dash_cooldown <= 1),
                             .swing = (float)(can_swing || self->status & STATUS_CARRYING),
                             .follow = may_order(own, ACTION_FOLLOW, has_opponent),
                             .stun = may_order(own, ACTION_STUN, has_opponent),
                             .slow = may_order(own, ACTION_SLOW, has_opponent),
                             .kill = may_order(own, ACTION_KILL, has_opponent),
                             .drain = may_order(own, ACTION_DRAIN, has_opponent)};
}
