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

input action_decode(const orbyard_action *chosen, entity_id target) {
    input controls = {.move = vec2_times(moves[chosen->move], MOVE_FULL),
                      .aim = chosen->aim * (ANGLE_TURN / ORBYARD_AIMS),
                      .buttons = chosen->fire * BUTTON_FIRE | chosen->dash * BUTTON_DASH |
                                 chosen->swing * BUTTON_SWING};
    if (chosen->move == 0 && chosen->order != ORBYARD_ORDER_NONE && target) {
        controls.order = ORDER_ACTION;
        controls.action = chosen->order - ORBYARD_ORDER_FOLLOW;
        controls.target = target;
    }
    return controls;
}
