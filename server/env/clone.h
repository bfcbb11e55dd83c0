/* A world's clone, which can be restored any number of times. */
#ifndef SERVER_ENV_CLONE_H
#define SERVER_ENV_CLONE_H

#include "server/env/env.h"
#include "server/game/world_storage.h"

/* A bot with its skill by number, since a pointer means nothing to another process. */
typedef struct saved_bot {
    env_bot bot;
    skill_level level;
} saved_bot;

struct orbyard_env_state {
    uint64_t signature; /* It is equal for two worlds that can change places. */
    episode_progress progress;
    world_image image;
    bytes agents, bots, advisers, past_ticks, past_states;
    bytes kinds; /* This is empty if no cell has been set. */
};

#endif
