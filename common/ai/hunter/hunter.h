/* The brain that fights. */
#ifndef COMMON_AI_HUNTER_HUNTER_H
#define COMMON_AI_HUNTER_HUNTER_H

#include "common/ai/brain_state.h"

input hunter_think(brain *self, const view *view);

#endif
