/* What a player has done, counted, and the reward for it. Training, live play and replays all count
 * in this way. */
#ifndef COMMON_AI_TALLY_H
#define COMMON_AI_TALLY_H

#include <string.h>

#include "common/game/mode_info.h"

/* The parts of an orbyard_tally, which cannot grow, and then those that are asked for by name. */
typedef enum tally_part {
    TALLY_SCORE,
    TALLY_KILLS,
    TALLY_DEATHS,
    TALLY_DAMAGE_DEALT,
    TALLY_DAMAGE_TAKEN,
    TALLY_PICKUPS,
    TALLY_ASSISTS,
    TALLY_TEAM_SCORE,
    TALLY_RIVAL_SCORE,
    TALLY_OUTLASTED,
    TALLY_WINS,
    TALLY_LOSSES,
    TALLY_SCRIPT, /* What a script has given with `reward`, in REWARD_UNITs. */
    TALLY_PART_COUNT
} tally_part;
extern const char *const tally_names[TALLY_PART_COUNT];

typedef struct tally {
    int32_t parts[TALLY_PART_COUNT];
} tally;

/* Each adds to `own` what concerns that player. */
void tally_event(tally *own, entity_id id, const event *event);
void tally_outcome(tally *own, const standing *who, const outcome *result);

/* For one who has only a player's knowledge, how things stood when it last counted. All zero has
 * not counted yet. */
typedef struct tally_marks {
    standing standing;
    int32_t scores[TEAMS_MAX], reward;
    bool has_ended;
} tally_marks;

/* Adds what has changed in the scores, the reward and the outcome since the last call. A player is
 * not told who is out, so `outlasted` comes once, as the round ends, from its rank. */
void tally_match(tally *own, tally_marks *marks, const mode_info *mode, const match_state *match,
                 const own_state *player);

typedef struct reward_weights {
    double parts[TALLY_PART_COUNT];
    uint32_t given; /* It has a bit for each part that is not left to the mode. */
} reward_weights;

/* Fills in those that were not given, with a reward for whatever wins the mode. */
reward_weights reward_weights_for(reward_weights chosen, const mode_info *mode);
float tally_reward(const tally *own, const reward_weights *weights);

static inline bool tally_is_empty(const tally *own) {
    return memcmp(own, &(tally){0}, sizeof *own) == 0;
}

#endif
