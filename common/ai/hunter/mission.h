/* What a hunter does about the objectives and the hazards. It goes by their kinds alone, so it
 * plays any mode that is made of them. */
#ifndef COMMON_AI_HUNTER_MISSION_H
#define COMMON_AI_HUNTER_MISSION_H

#include "common/ai/hunter/situation.h"

/* Fills in `now->mission`. */
void mission_choose(brain *self, situation *now);
/* Throws a carried item, if an ally could do better with it. */
void mission_pass(const brain *self, const situation *now, input *next);

#endif
