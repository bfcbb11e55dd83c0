#include "client/local/local_settings.h"

#include <stddef.h>

const char *const local_tutorial[] = {"mode=tutorial", "bots=0", "idle_time=0", NULL};
const char *const local_first_match[] = {
    "mode=deathmatch",          "map=drydock", "bots=5", "skill=novice",
    "deathmatch.score_limit=8", "variety=yes", NULL};

const char *const local_title_match[] = {
    "mode=teams",    "map=reactor",  "bots=14",       "warmup_time=0",
    "score_limit=0", "time_limit=0", "pickup_time=6", NULL};
