/* What a hunter makes of its view before it decides anything: whom to fight, and against what odds.
 */
#ifndef COMMON_AI_HUNTER_SITUATION_H
#define COMMON_AI_HUNTER_SITUATION_H

#include "common/ai/brain_state.h"

typedef struct situation {
    const view *view;
    const tilemap *map;
    const chassis_def *chassis;
    vec2 here;
    int health_percent;

    const entity_state *target; /* It is NULL if there is nobody to fight. */
    fixed distance;
    bool in_sight;
    int foes;        /* So many opponents are near, and can see the bot. */
    int crowd;       /* So many others are close to the target. */
    bool fears_pits; /* One of the foes can shove or pull. */
} situation;

situation situation_read(const brain *self, const view *view);

/* Whether a robot that is moved so far this way meets a pit before anything stops it. */
bool situation_leads_to_pit(const tilemap *map, vec2 from, angle direction, fixed distance);

#endif
