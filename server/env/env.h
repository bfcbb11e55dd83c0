/* The inside of an orbyard_env, for the files that carry out its calls. */
#ifndef SERVER_ENV_ENV_H
#define SERVER_ENV_ENV_H

#include <stdatomic.h>

#include "common/os/thread_pool.h"
#include "server/env/episode.h"

/* One thread's scratch memory, and the range of worlds that it steps before it helps the others. */
typedef struct env_worker {
    episode_scratch scratch;
    int first, end;
    atomic_int next;  /* The first world of the range that no thread has yet taken. */
    char padding[64]; /* This keeps two threads from writing to one cache line. */
} env_worker;

struct orbyard_env {
    env_settings settings;
    thread_pool *pool;
    env_worker *workers;
    episode *episodes;
    /* What orbyard_env_piece and orbyard_env_event last returned. */
    orbyard_piece piece;
    orbyard_event event;
};

/* What orbyard_env_error returns. */
problem *env_problem(void);

/* If there is no such world, this sets the problem and returns NULL. */
episode *env_episode(const orbyard_env *env, int world_number);
/* Use this in place of env_episode when the world is about to be changed. */
episode *env_episode_to_change(orbyard_env *env, int world_number);

/* False if a script has failed in any world. */
bool env_check_scripts(const orbyard_env *env);

/* Takes over the hold on the mode. Every world starts with this map. */
orbyard_env *env_create(const env_settings *settings, orbyard_map *map);

#endif
