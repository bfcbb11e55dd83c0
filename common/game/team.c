#include "common/game/team.h"

const char *const team_names[TEAM_COUNT] = {"none", "a", "b", "c", "d",
                                            "e",    "f", "g", "h", "enemy"};
