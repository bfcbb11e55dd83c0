/* The inside of an orbyard_env, for the files that carry out its calls. */
#ifndef SERVER_ENV_ENV_H
#define SERVER_ENV_ENV_H

#include <stdatomic.h>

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
    tilemap map;
    uint64_t signature; /* Equal for two envs whose worlds can change places. */
    terrain *terrain;   /* Every world whose cells have not been set shares it. */
    env_worker *workers;
    episode *episodes;
    struct env_renderer *renderer; /* It is NULL until the first picture. */
    orbyard_piece piece;           /* What orbyard_env_piece last returned. */
};

/* What orbyard_env_error returns. */
problem *env_problem(void);

/* If there is no such world, this sets the problem and returns NULL. */
episode *env_episode(const orbyard_env *env, int world_number);
/* Use this in place of env_episode when the world is about to be changed. */
episode *env_episode_to_change(orbyard_env *env, int world_number);

/* False if a script has failed in any world. */
bool env_check_scripts(const orbyard_env *env);

/* Takes over what `map` holds, and the hold on the mode. */
orbyard_env *env_create(const env_settings *settings, const tilemap *map);

/* A terrain with these kinds of cell and the map's places, but none of its tiles. */
terrain *env_create_terrain(const tilemap *map, const uint8_t *kinds);

#endif
