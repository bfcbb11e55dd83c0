#include "server/env/report.h"

#include <string.h>

_Static_assert(sizeof(orbyard_tally) == TALLY_PART_COUNT * sizeof(int32_t), "one member a part");

static float reward_for(const learner *self, const env_settings *settings) {
    double reward = 0;
#pragma GCC unroll 8
    for (int part = 0; part < TALLY_PART_COUNT; part++)
        reward += settings->rewards[part] * self->last_tally[part];
    return (float)reward;
}

void report_write(episode *episode, int number, const orbyard_env_buffers *out) {
    int count = episode->settings->agents, first = number * count;
    if (out->grids || out->features)
        episode_observe(episode, out->grids ? &out->grids[first] : NULL,
                        out->features ? &out->features[first] : NULL);
    for (int i = 0; i < count; i++) {
        const learner *self = &episode->agents[i];
        if (out->rewards)
            out->rewards[first + i] = reward_for(self, episode->settings);
        if (out->tallies)
            memcpy(&out->tallies[first + i], self->last_tally, sizeof self->last_tally);
    }
    if (out->terminated)
        out->terminated[number] = episode->course.ended == ENDING_TERMINATED;
    if (out->truncated)
        out->truncated[number] = episode->course.ended == ENDING_TRUNCATED;
}
