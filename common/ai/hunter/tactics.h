/* A hunter's attacks other than its gun: the four actions, and a dash that shoves. */
#ifndef COMMON_AI_HUNTER_TACTICS_H
#define COMMON_AI_HUNTER_TACTICS_H

#include "common/ai/hunter/situation.h"

/* Returns whether it has taken over the movement for this thought. */
bool tactics_think(brain *self, const situation *now, input *next);

#endif
