/* Getting out of the way of shots, and of a kill that is being wound up. */
#ifndef COMMON_AI_DODGE_H
#define COMMON_AI_DODGE_H

#include "common/ai/brain.h"

/* Replaces the movement of `next`, if it would lead to harm and another would lead to less. */
void dodge(brain *self, const view *view, input *next);

#endif
