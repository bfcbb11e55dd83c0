#include "common/game/team.h"

/* The C library hands out these names for good, so every one is spelt out here. */
// clang-format off
#define ONE_TO_NINE(X, stem) \
    X(stem "1"), X(stem "2"), X(stem "3"), X(stem "4"), X(stem "5"), X(stem "6"), X(stem "7"), X(stem "8"), X(stem "9")
#define ONE(name) name
#define TEN(stem) \
    stem "0", stem "1", stem "2", stem "3", stem "4", stem "5", stem "6", stem "7", stem "8", stem "9"
#define HUNDRED(stem) \
    TEN(stem "0"), TEN(stem "1"), TEN(stem "2"), TEN(stem "3"), TEN(stem "4"), \
    TEN(stem "5"), TEN(stem "6"), TEN(stem "7"), TEN(stem "8"), TEN(stem "9")

const char *const team_names[TEAM_LAST + 1] = {
    "none", "a", "b", "c", "d", "e", "f", "g", "h", "enemy",
    ONE_TO_NINE(ONE, "squad"), ONE_TO_NINE(TEN, "squad"), ONE_TO_NINE(HUNDRED, "squad"),
    HUNDRED("squad10"), ONE_TO_NINE(HUNDRED, "squad1")};
// clang-format on
