#include "server/env/report.h"

#include <string.h>

_Static_assert(sizeof(orbyard_tally) == TALLY_PART_COUNT * sizeof(int32_t), "one member a part");

void report_standing(episode *play, int number, const orbyard_env_buffers *out) {
    int count = play->settings->agents;
    lookout_update(play->eyes, play->game);
    for (int i = 0, place = number * count; i < count; i++, place++)
        play->agents[i].target = lookout_observe(play->eyes, episode_agent(play, i),
                                                 out->grids ? &out->grids[place] : NULL,
                                                 out->features ? &out->features[place] : NULL);
    if (out->terminated)
        out->terminated[number] = play->course.ended == ENDING_DECIDED;
    if (out->truncated)
        out->truncated[number] = play->course.ended == ENDING_CUT_SHORT;
}

static float reward_for(const learner *self, const env_settings *settings) {
    double reward = 0;
#pragma GCC unroll 8
    for (int part = 0; part < TALLY_PART_COUNT; part++)
        reward += settings->rewards[part] * self->tally[part];
    return (float)reward;
}

void report_rewards(episode *play, int number, const orbyard_env_buffers *out) {
    int count = play->settings->agents;
    for (int i = 0, place = number * count; i < count; i++, place++) {
        learner *self = &play->agents[i];
        self->tally[TALLY_SCORE] = episode_agent(play, i)->character.score - self->score;
        self->score += self->tally[TALLY_SCORE];
        if (out->rewards)
            out->rewards[place] = reward_for(self, play->settings);
        if (out->tallies)
            memcpy(&out->tallies[place], self->tally, sizeof self->tally);
        memset(self->tally, 0, sizeof self->tally);
    }
}

void report_no_rewards(const episode *play, int number, const orbyard_env_buffers *out) {
    int count = play->settings->agents;
    if (out->rewards)
        memset(&out->rewards[number * count], 0, (size_t)count * sizeof *out->rewards);
    if (out->tallies)
        memset(&out->tallies[number * count], 0, (size_t)count * sizeof *out->tallies);
}
