#include "client/local/first_steps.h"

#include <stddef.h>

const char *const local_tutorial[] = {"mode=tutorial", "bots=0", NULL};
const char *const local_first_match[] = {"mode=deathmatch", "map=drydock", "bots=3", "skill=easy", "score_limit=8", "time_limit=240", NULL};
