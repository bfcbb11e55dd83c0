/* The inputs of one step's ticks, gathered into one action. A policy's inputs give back its own
 * action. A person's or a bot's give the nearest, in which no press is lost. */
#ifndef SERVER_ENV_REPLAY_STEP_INPUT_H
#define SERVER_ENV_REPLAY_STEP_INPUT_H

#include "common/ai/policy_action.h"
#include "server/env/replay/frame_view.h"

/* All zero is a new one. */
typedef struct step_input {
    /* These are as of the observation. */
    policy_targets targets;
    pose pose;
    body body;
    rules rules;

    input gathered;
    bool is_empty;
    bool walks; /* Its last order was one that no action can give. This outlasts the step. */
} step_input;

void step_input_begin(step_input *self, const view *seen, const policy_targets *targets);
/* `rows` has an input. */
void step_input_add(step_input *self, const player_in_frame *rows);
orbyard_action step_input_action(const step_input *self, action_set set);

#endif
