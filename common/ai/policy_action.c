#include "common/ai/policy_action.h"

static const vec2 moves[] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                             {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

_Static_assert(ORBYARD_ORDER_DRAIN == 1 + ACTION_DRAIN, "orders are fixed: a new action goes last");

static bool check_part(const char *name, int32_t value, int choices, problem *why) {
    return (value >= 0 && value < choices) ||
           FAIL(why, "%s is %d, and must be from 0 to %d", name, value, choices - 1);
}

bool action_check(const orbyard_action *chosen, problem *why) {
    return check_part("move", chosen->move, COUNT_OF(moves), why) &&
           check_part("aim", chosen->aim, ORBYARD_AIMS, why) &&
           check_part("fire", chosen->fire, 2, why) && check_part("dash", chosen->dash, 2, why) &&
           check_part("swing", chosen->swing, 2, why) &&
           check_part("order", chosen->order, ORBYARD_ORDERS, why);
}

/* An action has only a direction, so a shell goes as far as the opponent nearest to that. */
static int32_t range_for(angle aim, const policy_targets *targets) {
    int32_t range = 0;
    angle least = ANGLE_TURN;
    for (const vec2 *gap = targets->gaps; gap < targets->gaps + targets->count; gap++) {
        angle clockwise = angle_wrap(angle_of(*gap) - aim);
        angle off = int_min(clockwise, ANGLE_TURN - clockwise);
        if (off < least) {
            least = off;
            range = input_range(vec2_distance((vec2){0}, *gap));
        }
    }
    return range;
}

input action_decode(const orbyard_action *chosen, const policy_targets *targets) {
    input controls = {.move = vec2_times(moves[chosen->move], MOVE_FULL),
                      .aim = chosen->aim * (ANGLE_TURN / ORBYARD_AIMS),
                      .buttons = chosen->fire * BUTTON_FIRE | chosen->dash * BUTTON_DASH |
                                 chosen->swing * BUTTON_SWING};
    controls.range = range_for(controls.aim, targets);
    if (chosen->move == 0 && chosen->order != ORBYARD_ORDER_NONE && targets->nearest) {
        controls.order = ORDER_ACTION;
        controls.action = chosen->order - ORBYARD_ORDER_FOLLOW;
        controls.target = targets->nearest;
    }
    return controls;
}
