/* The ways that a fighting brain moves. Each fills in the movement of `next`. */
#ifndef COMMON_AI_FOOTWORK_H
#define COMMON_AI_FOOTWORK_H

#include "common/ai/brain.h"

/* Steps out of the way of the most pressing danger. False if there is none. */
bool footwork_dodge(brain *self, const view *seen, input *next);
/* Strafes round a target at a comfortable distance. */
void footwork_circle(brain *self, const view *seen, vec2 target, input *next);
void footwork_go_to(brain *self, const view *seen, vec2 target, input *next);
/* Looks for someone to fight. */
void footwork_roam(brain *self, const view *seen, input *next);

#endif
