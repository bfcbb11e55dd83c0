/* Going round a hazard. Routes know nothing of hazards, so a bot that is about to walk into one
 * steers to its corner, and asks for its route again from there. */
#ifndef COMMON_AI_HUNTER_DETOUR_H
#define COMMON_AI_HUNTER_DETOUR_H

#include "common/ai/hunter/situation.h"

/* Replaces the walk that `next` begins or leaves going, if that leads through a hazard. */
void detour_think(brain *self, const situation *now, input *next);

#endif
