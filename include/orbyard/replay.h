/* What the players of a replay saw and did, as a policy's transitions. It is part of
 * liborbyard-env, and docs/imitation.md is the manual.
 *
 * A call that fails returns false, NULL or -1, and orbyard_env_error says why. One thread at a time
 * may use a replay. */
#ifndef ORBYARD_REPLAY_H
#define ORBYARD_REPLAY_H

#include <orbyard/env.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct orbyard_replay orbyard_replay;

/* Any replay opens, whether or not it holds inputs. */
orbyard_replay *orbyard_replay_open(const char *file);
void orbyard_replay_close(orbyard_replay *replay);

/* Reads the whole file, and returns how many players it has, up to 16,384. It ends any following.
 */
int orbyard_replay_players(orbyard_replay *replay);
/* Then this gives their names, sorted by their bytes, and NULL after the last. */
const char *orbyard_replay_player(const orbyard_replay *replay, int index);

/* All of a transition but its observation. */
typedef struct orbyard_transition {
    double reward; /* For what happened between this observation and the next. */
    orbyard_action action;
    int32_t player;  /* Its place among the names that are followed. */
    int32_t tick;    /* The world's, at the observation. */
    bool terminated; /* The round was decided in this step. */
    bool last;       /* The player's next transition, if any, does not go on from this one. */
} orbyard_transition;

/* Each array has room for `capacity` transitions, which is at least the number of names. `grids`
 * and `features` may be NULL. */
typedef struct orbyard_replay_buffers {
    orbyard_transition *transitions;
    orbyard_grid *grids;
    orbyard_features *features;
    const orbyard_extra *extras;
    int32_t extra_count, capacity;
} orbyard_replay_buffers;

/* Goes back to the start, to follow these players, all in one pass. `names` ends with NULL. So does
 * `settings`, which is NULL or holds any of a policy's: "actions", "in_sight" and the rewards. The
 * arrays must last for as long as orbyard_replay_read is called. */
bool orbyard_replay_follow(orbyard_replay *replay, const char *const *names,
                           const char *const *settings, int frame_skip,
                           const orbyard_replay_buffers *out);

/* Fills the arrays with the next transitions, each player's in order, and returns how many; or 0 at
 * the end. It fails if the replay holds no inputs, on reaching damage, and at the end if one of the
 * names was never met. */
int orbyard_replay_read(orbyard_replay *replay);

#ifdef __cplusplus
}
#endif

#endif
