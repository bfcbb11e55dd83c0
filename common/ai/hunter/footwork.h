/* Where a hunter wants to be: at its range from a target, at a pickup, in cover, on its mission, or
 * looking for a fight. */
#ifndef COMMON_AI_HUNTER_FOOTWORK_H
#define COMMON_AI_HUNTER_FOOTWORK_H

#include "common/ai/hunter/situation.h"

/* Breaks off a fight that is going badly, and returns to it once healed. */
void footwork_judge_odds(brain *self, const situation *now);
void footwork_think(brain *self, const situation *now, input *next);

#endif
