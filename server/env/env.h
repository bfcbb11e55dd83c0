/* The inside of an orbyard_env, for the files that carry out its calls. */
#ifndef SERVER_ENV_ENV_H
#define SERVER_ENV_ENV_H

#include <stdatomic.h>

#include "server/env/episode.h"

/* What one thread steps with, and the run of worlds that it begins on. A terrain holds its
 * searches' scratch space, so each lane has its own. */
typedef struct lane {
    terrain *terrain;
    lookout eyes;
    int first, end;
    atomic_int next; /* The first that no thread has yet taken. */
    char apart[64];  /* Two threads never write to one cache line. */
} lane;

struct orbyard_env {
    env_settings settings;
    tilemap map;
    uint64_t signature; /* Equal for two envs whose worlds can change places. */
    lane *lanes;
    episode *episodes;
    struct easel *easel; /* NULL until the first picture. */
};

/* What orbyard_env_error returns. */
problem *env_problem(void);

/* NULL, and the problem is set, if there is no such world. */
episode *env_episode(const orbyard_env *env, int world_number);
/* The same, for a caller that is about to change the world. */
episode *env_episode_to_change(orbyard_env *env, int world_number);

/* Takes over what `map` holds. */
orbyard_env *env_create(const env_settings *settings, const tilemap *map);

/* A terrain with these walls and the map's places, but none of its tiles. */
terrain *env_ground(const tilemap *map, const uint8_t *walls);

#endif
