/* Projectiles that keep their course. A volley never changes once fired, so both ends can fly it.
 */
#ifndef COMMON_GAME_FLIGHT_H
#define COMMON_GAME_FLIGHT_H

#include "common/game/input.h"
#include "common/game/team.h"

enum {
    VOLLEY_SHOTS_MAX = 24,
    SHOT_POWER_FULL = 15,
    SHOT_LIFE_MAX = 2047,
    SHOT_SPEED_MAX = 2 * FIXED_ONE
};

typedef struct volley {
    int32_t id;
    entity_id owner;
    int32_t team, kind, power;
    int32_t number; /* The owner's count of its shots, by which it knows one that it predicted. */
    int32_t birth;  /* The tick at whose end the shots are at `origin`. */
    vec2 origin;
    angle heading, spread; /* The first shot's direction, and the angle between shots. */
    fixed speed;
    int32_t count, life;
    int32_t stopped; /* A bit for each shot that has hit something. */
    /* Only the server uses the rest, so they are not sent. */
    int32_t damage;    /* Of each shot. */
    fixed shove;       /* How far each shot moves a robot of the usual weight. */
    entity_id pierced; /* It last went through this one, whom a shove may put in its way again. */
} volley;

typedef struct flight {
    vec2 velocity;
    vec2 end;     /* Where it meets a wall, or reaches the end of its range. */
    int32_t life; /* The age at which it gets there. */
    int16_t motion;
    int16_t hits_wall; /* A bool would leave padding, and worlds are hashed as bytes. */
} flight;

flight flight_plan(const volley *volley, int shot, const tilemap *map);

/* Whether a change to that cell could alter the flight. */
bool flight_may_meet(const flight *plan, vec2 origin, cell at);
/* Plans what is left of a flight at this age again. What now lies behind the shot is no matter. */
void flight_replan(flight *plan, const volley *volley, int shot, const tilemap *map, int32_t age);

static inline vec2 flight_position(const flight *plan, vec2 origin, int32_t age) {
    return age >= plan->life ? plan->end : vec2_add(origin, vec2_times(plan->velocity, age));
}

/* A shot's size against targets. Against walls it is a point, so any shot fits through a door. */
fixed flight_half_size(const volley *volley);

static inline shot_motion flight_motion(int32_t kind) {
    return shot_defs[kind].motion;
}

static inline bool are_opponents(entity_id a, int32_t a_team, entity_id b, int32_t b_team) {
    return a != b && (a_team == TEAM_NONE || a_team != b_team);
}

#endif
