/* One world of an env, with its agents and bots, played episode after episode. */
#ifndef SERVER_ENV_EPISODE_H
#define SERVER_ENV_EPISODE_H

#include "common/ai/adviser.h"
#include "common/ai/scan.h"
#include "server/env/agent.h"
#include "server/env/lag.h"
#include "server/env/maps.h"
#include "server/env/settings.h"
#include "server/game/world_change.h"
#include "server/record/recorder.h"
#include "server/sync/world_index.h"

/* The working memory of one thread, which serves every episode that the thread steps. All zero is
 * a new one. */
typedef struct episode_scratch {
    path_finder finder;
    world_index index;
    view view, lagged, in_sight;
    scan_table table;
} episode_scratch;

void episode_scratch_free(episode_scratch *scratch);

typedef struct env_bot {
    entity_id character;
    brain brain;
} env_bot;

/* An adviser thinks on a copy of itself, which it becomes at the next step, so that asking twice
 * gives the same answer. */
typedef struct agent_adviser {
    adviser settled, latest;
} agent_adviser;

typedef enum ending { ENDING_NONE, ENDING_TERMINATED, ENDING_TRUNCATED } ending;

/* The part of an episode that a clone copies by assignment. */
typedef struct episode_progress {
    rng seeds;
    int32_t steps;
    ending ended;
    int32_t scores[TEAMS_MAX]; /* The teams', at the end of the last step. */
} episode_progress;

typedef struct episode {
    const env_settings *settings;
    episode_scratch *scratch; /* It belongs to the thread that last stepped the episode. */
    orbyard_map *map;
    terrain *own_terrain; /* It is NULL until a cell is set. */
    const lineup *lineup; /* It is the settings', or `own_lineup`. */
    lineup *own_lineup;
    world *world;
    episode_progress progress;
    agent *agents;
    bool knows_targets; /* Nothing has changed since the agents were observed. */
    LIST(env_bot) bots;
    LIST(agent_adviser) advisers; /* There are none until advice is asked for in this episode. */
    lag_history history;          /* It is empty unless the settings have a lag. */
    int64_t events_tallied;
    int64_t first_event; /* The last step's. */
    recorder recorder;
} episode;

/* It has no world until it is reset. */
episode episode_create(const env_settings *settings, int number, orbyard_map *map,
                       episode_scratch *scratch);
/* Call it on the thread that is about to step the episode. */
void episode_use_scratch(episode *episode, episode_scratch *scratch);
void episode_free(episode *episode);
/* Returns false if any of the recording was lost. */
bool episode_stop_recording(episode *episode, problem *why);

/* With a NULL seed, the episode takes the next from its own stream. */
void episode_reset(episode *episode, const uint64_t *seed);
/* Resets it with these. Another map undoes the cells that have been set. */
void episode_configure(episode *episode, orbyard_map *map, const lineup *lineup);

/* How many teams a lineup can choose from. */
int episode_team_choices(const episode *episode);
bool episode_check_teams(const episode *episode, const lineup *lineup, problem *why);

/* The bot is alive at `place` at once or, if that is zero, spawns as any player does. Returns NULL
 * if the world is full. */
entity *episode_add_bot(episode *episode, brain_kind kind, int32_t chassis, vec2 place);
void episode_remove_bot(episode *episode, entity_id id);

/* False if its script has failed in this episode. */
bool episode_check_script(const episode *episode, problem *why);

/* Takes one action for each agent. They must know their targets. */
void episode_step(episode *episode, const orbyard_action *actions);

/* Adds the events since it was last called to the agents' tallies. */
void episode_tally(episode *episode);

static inline const terrain *episode_terrain(const episode *episode) {
    return episode->own_terrain ? episode->own_terrain : episode->map->terrain;
}
static inline entity *episode_agent(const episode *episode, int number) {
    return world_find(episode->world, episode->agents[number].id);
}
/* Returns -1 if the id is not an agent's. */
static inline int episode_agent_number(const episode *episode, entity_id id) {
    return agents_find(episode->agents, episode->settings->agents, id);
}

#endif
