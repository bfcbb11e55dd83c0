#include "common/motion/input.h"

const char *const action_names[ACTION_COUNT] = {"follow", "stun", "slow", "kill", "drain"};
