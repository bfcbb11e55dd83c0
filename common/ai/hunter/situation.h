/* What a hunter makes of its view before it decides anything: whom to fight, and against what odds.
 */
#ifndef COMMON_AI_HUNTER_SITUATION_H
#define COMMON_AI_HUNTER_SITUATION_H

#include "common/ai/brain_state.h"
#include "common/game/hazard.h"

typedef enum urgency {
    URGENCY_NONE,
    URGENCY_HOLD,    /* It goes there, and fights from there. */
    URGENCY_ADVANCE, /* It goes there, and stops only for a fight at close quarters. */
    URGENCY_CHASE,   /* It goes there until it can shoot whoever is there. */
    URGENCY_RUN,     /* It stops for nothing. */
} urgency;

/* Where the bot's goal calls it. */
typedef struct mission {
    urgency urgency;
    box area;
    entity_id escorted; /* It follows this ally, to escort or revive it. */
} mission;

typedef struct situation {
    const view *view;
    const tilemap *map;
    const chassis_def *chassis;
    vec2 here;
    int health_percent;
    bool is_armed;    /* Its mode lets it use its gun. */
    bool is_harmless; /* It may not even kill or drain. */
    const hazards *hazards;
    mission mission;

    const entity_state *target; /* It is NULL if there is nobody to fight. */
    fixed distance;
    fixed
        screen_range; /* From any farther, it would fire on a player from off that one's screen. */
    bool in_sight;
    int foes;        /* So many opponents are near, and can see the bot. */
    int crowd;       /* So many others are close to the target. */
    bool slips_away; /* It has seen someone whom it would rather not fight yet. */
    bool fears_pits; /* One of the foes can shove or pull. */
} situation;

/* `hazards` is filled in, and must outlive the result. */
situation situation_read(const brain *self, const view *view, hazards *hazards);

/* Whether a robot that is moved so far this way meets a pit before anything stops it. */
bool situation_leads_to_pit(const tilemap *map, vec2 from, angle direction, fixed distance);

#endif
