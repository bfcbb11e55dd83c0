/* A hunter's aim, its triggers, and its orb. */
#ifndef COMMON_AI_HUNTER_GUNNERY_H
#define COMMON_AI_HUNTER_GUNNERY_H

#include "common/ai/hunter/situation.h"

void gunnery_think(brain *self, const situation *now, input *next);

#endif
