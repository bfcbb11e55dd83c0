/* What an env keeps about each player that a policy steers. */
#ifndef SERVER_ENV_AGENT_H
#define SERVER_ENV_AGENT_H

#include "common/ai/policy_action.h"
#include "common/ai/tally.h"

typedef struct agent {
    entity_id id;
    int32_t reward;         /* All that its mode had given it by the end of the last step. */
    int32_t chassis;        /* It respawns, and begins each episode, in this one. */
    int32_t lag;            /* In ticks, for this episode. */
    policy_targets targets; /* They hold while `knows_targets`. */
    int32_t score;          /* Its score at the end of the last step. */
    int32_t outlasted;      /* How many it had outlasted by then. */
    tally tally;            /* What it has done since the last step. */
    tally last_tally;       /* What it did during the last step. */
} agent;

/* Returns the number of the agent with this id, or -1. The ids rise, and by ones unless a script
 * adds things as the agents join. */
static inline int agents_find(const agent *agents, int count, entity_id id) {
    int number = int_min(id - agents[0].id, count - 1);
    while (number >= 0 && agents[number].id > id)
        number--;
    return number >= 0 && agents[number].id == id ? number : -1;
}

#endif
