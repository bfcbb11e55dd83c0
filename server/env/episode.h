/* One world of an env, with its agents and bots, played episode after episode. */
#ifndef SERVER_ENV_EPISODE_H
#define SERVER_ENV_EPISODE_H

#include <orbyard/env.h>

#include "server/env/lookout.h"
#include "server/env/settings.h"
#include "server/game/world_change.h"
#include "server/record/recorder.h"

typedef struct learner {
    entity_id target;                     /* The nearest opponent, while `knows_targets`. */
    int32_t score;                        /* As last tallied. */
    int32_t tally[TALLY_PART_COUNT];      /* Towards the next step's, */
    int32_t last_tally[TALLY_PART_COUNT]; /* and that of the last step. */
} learner;

typedef struct opponent {
    entity_id character;
    brain brain;
} opponent;

typedef enum ending { ENDING_NONE, ENDING_TERMINATED, ENDING_TRUNCATED } ending;

/* What a clone takes by assignment. */
typedef struct episode_course {
    rng seeds;
    entity_id first_agent; /* The agents' ids run on from it. */
    int32_t steps;
    ending ended;
} episode_course;

typedef struct episode {
    const env_settings *settings;
    lookout *eyes;                /* These two belong to the thread */
    const terrain *common_ground; /* that steps it. */
    terrain *own_ground;          /* NULL until a wall is changed. */
    world *world;
    episode_course course;
    learner *agents;
    bool knows_targets; /* Nothing has changed since the agents were observed. */
    LIST(opponent) bots;
    int64_t events_tallied;
    recorder film;
} episode;

episode episode_create(const env_settings *settings, const terrain *terrain, lookout *eyes);
void episode_free(episode *episode);
/* False if any of it was lost. */
bool episode_stop_recording(episode *episode, problem *why);

/* With NULL, takes the next seed of its stream. */
void episode_reset(episode *episode, const uint64_t *seed);

/* The bot is alive at `place` at once or, if that is zero, spawns as any player does. Returns NULL
 * if the world is full. */
entity *episode_add_bot(episode *episode, brain_kind kind, vec2 place);
void episode_remove_bot(episode *episode, entity_id id);

/* Writes each agent's observation. Either array may be NULL. */
void episode_observe(episode *episode, orbyard_grid *grids, orbyard_features *features);

/* Takes one action for each agent. */
void episode_step(episode *episode, const orbyard_action *actions);
/* Adds the events since it was last called to the agents' tallies. */
void episode_tally(episode *episode);

static inline const terrain *episode_ground(const episode *episode) {
    return episode->own_ground ? episode->own_ground : episode->common_ground;
}
static inline entity *episode_agent(const episode *episode, int number) {
    return world_find(episode->world, episode->course.first_agent + number);
}
/* -1 for anything else. */
static inline int episode_agent_number(const episode *episode, entity_id id) {
    int number = id - episode->course.first_agent;
    return number >= 0 && number < episode->settings->agents ? number : -1;
}

#endif
