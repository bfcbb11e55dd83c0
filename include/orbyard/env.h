/* Orbyard's own game step, in-process, with no sockets or window: many worlds, stepped in one call
 * into the caller's buffers. docs/training.md is the manual.
 *
 * A call that fails returns false, NULL, 0 for an id or -1 for another number. It changes nothing,
 * and orbyard_env_error says why. One thread at a time may use an env. Positions are in cells, and
 * numbers in text have a decimal point in every locale. */
#ifndef ORBYARD_ENV_H
#define ORBYARD_ENV_H

#include <orbyard/event.h>
#include <orbyard/piece.h>
#include <orbyard/policy.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct orbyard_env orbyard_env;
typedef struct orbyard_env_state orbyard_env_state;
typedef struct orbyard_map orbyard_map;

/* Why this thread's last failed call failed. */
const char *orbyard_env_error(void);

/* `settings` is a list of "name=value" that ends with NULL, such as {"mode=teams", "worlds=64",
 * "walk_speed=8", NULL}. The worlds start as if reset with the seed 0. */
orbyard_env *orbyard_env_create(const char *const *settings);
void orbyard_env_destroy(orbyard_env *env);

int orbyard_env_worlds(const orbyard_env *env);
int orbyard_env_agents(const orbyard_env *env);    /* In each world. */
int orbyard_env_map_width(const orbyard_env *env); /* Of the first world's. */
int orbyard_env_map_height(const orbyard_env *env);
bool orbyard_env_map_size(const orbyard_env *env, int world_number, int *width, int *height);

/* Making worlds differ */

/* A map for this env's mode: a shipped one or a file; an arena that is made from a seed; or cells,
 * row by row, numbered from 0: floor, wall, pit, crate, barrel, conveyor up, right, down and left,
 * and steam. */
orbyard_map *orbyard_map_load(const orbyard_env *env, const char *name);
orbyard_map *orbyard_map_generate(const orbyard_env *env, int width, int height, uint64_t seed);
orbyard_map *orbyard_map_of_cells(const orbyard_env *env, int width, int height,
                                  const uint8_t *cells);
/* The worlds that have it play on. */
void orbyard_map_destroy(orbyard_map *map);

/* Gives one world another map, unless that is NULL, and new values of any of the settings "bots",
 * "brain", "skill", "bot_chassis", "agent_teams" and "bot_teams". It starts a new episode. */
bool orbyard_env_configure(orbyard_env *env, int world_number, orbyard_map *map,
                           const char *const *settings);
/* How many teams those settings can choose from; 0 if the mode has no rivals, or picks for itself.
 */
int orbyard_env_teams(const orbyard_env *env, int world_number);

/* Playing */

/* What one agent did, and had done to it, during a step. */
typedef struct orbyard_tally {
    int32_t score, kills, deaths, damage_dealt, damage_taken, pickups;
} orbyard_tally;

/* Where results go. Any may be NULL, and then costs nothing. */
typedef struct orbyard_env_buffers {
    /* One for each agent, world by world. */
    orbyard_grid *grids;
    orbyard_features *features;
    float *rewards;
    orbyard_tally *tallies;
    /* One for each world. */
    bool *terminated; /* The round is over: won, lost, or at its `time_limit`. */
    bool *truncated;  /* It was cut short at `max_steps`. */
} orbyard_env_buffers;

enum { ORBYARD_EVERY_WORLD = -1 };

/* Starts a new episode. With a seed, one world takes it, or each takes it plus its own number. With
 * NULL, each goes on with its own stream of seeds. */
bool orbyard_env_reset(orbyard_env *env, int world_number, const uint64_t *seed);

/* Writes how every world stands now, with the rewards, tallies and flags of the step that brought
 * it there: zero after a reset. It changes nothing in the worlds. */
bool orbyard_env_observe(orbyard_env *env, const orbyard_env_buffers *out);

/* Writes each of these for every agent, world by world, as things now stand. */
bool orbyard_env_observe_extras(orbyard_env *env, const orbyard_extra *extras, int count);

/* Writes the action that a built-in brain would now take in each agent's place, world by world.
 * The brain remembers what it advised at earlier steps. Asking changes nothing in the worlds. */
bool orbyard_env_advise(orbyard_env *env, const char *brain, const char *skill,
                        orbyard_action *actions);

/* 1 if the episode is terminated or truncated, and otherwise 0. */
int orbyard_env_has_ended(const orbyard_env *env, int world_number);

/* Runs every world for `frame_skip` ticks, under one action for each agent, world by world. A world
 * whose episode had ended starts its next one instead. */
bool orbyard_env_step(orbyard_env *env, const orbyard_action *actions,
                      const orbyard_env_buffers *out);

/* Writes one tally of the last step for each agent, world by world: any member of orbyard_tally,
 * "assists", "team_score", "rival_score", "outlasted", "wins", "losses", or "script", which is the
 * thousandths of reward that a mode in Lua has given. */
bool orbyard_env_tally(const orbyard_env *env, const char *name, int32_t *counts);

/* What has happened since the last step began, whoever saw it, counting from 0; NULL after the
 * last. The result lasts until the next call on this env. */
const orbyard_event *orbyard_env_event(orbyard_env *env, int world_number, int index);

/* The whole of a world as numbers from -1 to 1, for a critic that may know more than any player. */
typedef struct orbyard_overview_head {
    float time_left, wave, reserves, boss_health; /* As in orbyard_match_features. */
    float team_scores[ORBYARD_TEAM_FLAGS];        /* In the same unit as its `score`. */
} orbyard_overview_head;

typedef struct orbyard_overview_row {
    float agent, bot, objective, enemy, pickup; /* A flag for each sort. An unused row has none. */
    float x, y;                                 /* As shares of the map's width and height. */
    float vx, vy, aim_x, aim_y;
    float hit_points, score, charge, reload, dash, respawn, helpless, shielded, carrying;
    float active, progress; /* Of an objective. */
    float chassis[ORBYARD_CHASSIS_FLAGS], team[ORBYARD_TEAM_FLAGS];
} orbyard_overview_row;

/* Writes a head and then `rows` rows, for each world. The agents come first, in their order, then
 * the bots, and then the rest, sort by sort, for as long as there is room. */
bool orbyard_env_overview(const orbyard_env *env, int rows, float *numbers);

/* Searching */

/* All of one world: its characters, brains, cells, rules and random numbers. */
orbyard_env_state *orbyard_env_clone(orbyard_env *env, int world_number);
/* Into any world of any env that has the same map, mode and number of each sort of character. */
bool orbyard_env_restore(orbyard_env *env, int world_number, const orbyard_env_state *state);
void orbyard_env_state_destroy(orbyard_env_state *state);

/* Saving, for any process of the same release. The bytes of another release, or damaged ones, are
 * refused. That guards against accidents and not against forgery, so load only what you trust. */

/* All of an env but its recordings: the settings, the map itself, and every world as it stands. */
void *orbyard_env_save(orbyard_env *env, size_t *size);
orbyard_env *orbyard_env_load(const void *saved, size_t size);

void *orbyard_env_state_save(const orbyard_env_state *state, size_t *size);
orbyard_env_state *orbyard_env_state_load(const void *saved, size_t size);

/* Frees what either save returned. */
void orbyard_env_free(void *saved);

/* Reaching in */

typedef struct orbyard_env_entity {
    const char *kind; /* "character", "enemy", "missile" or "pickup". */
    const char *type; /* Which enemy or pickup; or "agent", "bot" or "npc"; or "". */
    const char *team; /* "none", "enemy", a letter from "a" to "h", or "squad1" onwards. */
    double x, y;
    int32_t id;
    int32_t agent; /* Its number, or -1. */
    int32_t health, score, deaths;
} orbyard_env_entity;

/* Writes up to `capacity` of them, whoever can see them, and returns how many there are. */
int orbyard_env_entities(const orbyard_env *env, int world_number, orbyard_env_entity *entities,
                         int capacity);
int32_t orbyard_env_agent_id(const orbyard_env *env, int world_number, int agent);

/* The mode's pieces, whoever knows of them, counting from 0; NULL after the last. They are no
 * entities, and cannot be edited. The result lasts until the next call on this env, and is hostile
 * or not to agent 0. */
const orbyard_piece *orbyard_env_piece(orbyard_env *env, int world_number, int index);

/* A character's chassis: "ranger", "bulwark", "lancer" or "sapper". */
const char *orbyard_env_chassis(const orbyard_env *env, int world_number, int32_t id);
/* The agent takes it at its next respawn, as on a live server, and keeps it in later episodes. */
bool orbyard_env_choose_chassis(orbyard_env *env, int world_number, int agent, const char *chassis);

/* Every module that there is, from 0, and NULL after the last. */
const char *orbyard_env_module_name(int index);
/* The agent takes it at once. It must be on offer. An agent that does not choose is given one when
 * the rule `choice_time` has passed. */
bool orbyard_env_choose_module(orbyard_env *env, int world_number, int agent, const char *module);

/* These return the new id. What they add lasts until the end of the episode. `behaviour` is a
 * brain: "hunter", "wanderer" or "idle"; `type` is "health", "booster", "lightning", "rapid",
 * "magnetic" or "crystal". The first adds a ranger. */
int32_t orbyard_env_add_character(orbyard_env *env, int world_number, const char *behaviour,
                                  double x, double y);
int32_t orbyard_env_add_character_in(orbyard_env *env, int world_number, const char *behaviour,
                                     const char *chassis, double x, double y);
int32_t orbyard_env_add_pickup(orbyard_env *env, int world_number, const char *type, double x,
                               double y);
/* Anything but an agent. */
bool orbyard_env_remove(orbyard_env *env, int world_number, int32_t id);
bool orbyard_env_teleport(orbyard_env *env, int world_number, int32_t id, double x, double y);
/* 0 kills, and more raises a dead character where it lies. */
bool orbyard_env_set_health(orbyard_env *env, int world_number, int32_t id, int32_t health);

/* Cells and rules stay as they are set, from one episode to the next. `kind` is "floor", "wall",
 * "pit", "crate", "barrel", "steam", or "conveyor_up", "_right", "_down" or "_left". */
bool orbyard_env_set_cell(orbyard_env *env, int world_number, int column, int row,
                          const char *kind);
/* What a cell is now, which may also be "teleporter", "crate_cracked", "crate_broken",
 * "barrel_lit", "barrel_broken" or "door". Off the map is "wall". */
const char *orbyard_env_cell(const orbyard_env *env, int world_number, int column, int row);
/* Writes the map's width times its height, row by row; 1 is of that kind now. */
bool orbyard_env_cells(const orbyard_env *env, int world_number, const char *kind, uint8_t *marks);
/* With false, a wall, a pit or cover becomes floor, and any other cell stays as it is. */
bool orbyard_env_set_wall(orbyard_env *env, int world_number, int column, int row, bool wall);
/* Writes the map's width times its height, row by row; 1 cannot be walked on. */
bool orbyard_env_walls(const orbyard_env *env, int world_number, uint8_t *walls);
/* The names and units are those of `orbyard-server --list-rules`. */
bool orbyard_env_set_rule(orbyard_env *env, int world_number, const char *name, double value);
bool orbyard_env_rule(const orbyard_env *env, int world_number, const char *name, double *value);

/* Looking */

enum { ORBYARD_WHOLE_MAP = -1, ORBYARD_PICTURE_SIDE_MAX = 4096 };

/* Draws an agent's view, or the whole map, as large as fits. `rgb` takes `width` times `height`
 * times three bytes, top row first. */
bool orbyard_env_render(orbyard_env *env, int world_number, int agent, uint8_t *rgb, int width,
                        int height);

/* Writes every tick from now on to a replay, in which each episode is a chapter. An older replay of
 * that name is moved aside when the first is written, and any other file is refused. */
bool orbyard_env_record(orbyard_env *env, int world_number, const char *file);
/* Completes the file, as destroying the env does. False if it could not all be written. */
bool orbyard_env_stop_recording(orbyard_env *env, int world_number);

#ifdef __cplusplus
}
#endif

#endif
