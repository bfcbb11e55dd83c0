/* The ways that a fighting brain moves. They fill in the movement of `next`. */
#ifndef COMMON_AI_FOOTWORK_H
#define COMMON_AI_FOOTWORK_H

#include "common/ai/brain.h"

bool footwork_has_room(const view *view, angle direction);

/* Strafes round a target at a comfortable distance. */
void footwork_circle(brain *self, const view *view, const entity_state *prey, input *next);
void footwork_go_to(brain *self, const view *view, vec2 target, input *next);
/* Looks for someone to fight. */
void footwork_roam(brain *self, const view *view, input *next);

#endif
