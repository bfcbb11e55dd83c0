/* Which pickups are worth a detour. */
#ifndef COMMON_AI_ERRANDS_H
#define COMMON_AI_ERRANDS_H

#include "common/ai/view.h"

/* The most tempting, or NULL. In a fight, fewer are. */
const entity_state *errands_choose(const view *view, bool fighting);

#endif
