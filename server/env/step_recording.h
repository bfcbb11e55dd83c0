/* What training adds to a recording, so that its agents' steps can be given back exactly. Call
 * these only while there is a writer. The ticks of a reset are in no step. */
#ifndef SERVER_ENV_STEP_RECORDING_H
#define SERVER_ENV_STEP_RECORDING_H

#include "server/env/agent.h"
#include "server/record/recorder.h"

typedef struct step_recording {
    recorder *recorder;
    const world *world;
    const agent *agents;
    int agent_count;
} step_recording;

void step_recording_begin(const step_recording *self);
/* These two go before and after each tick. */
void step_recording_add_inputs(const step_recording *self, bool is_in_step);
void step_recording_add_tick(const step_recording *self, bool is_in_step);
/* Call it once the tallies are closed. */
void step_recording_end(const step_recording *self, bool is_over);

#endif
