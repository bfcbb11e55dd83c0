/* One tick of a character under its own input. The server runs this, and the client predicts with
 * it. */
#ifndef COMMON_GAME_BODY_H
#define COMMON_GAME_BODY_H

#include "common/game/orb.h"
#include "common/game/route.h"
#include "common/game/weapon.h"

typedef struct pose {
    vec2 position, velocity;
    angle heading;
} pose;

typedef enum status {
    STATUS_DEAD = 1 << 0, /* A standing has only these first two. */
    STATUS_BOT = 1 << 1,
    STATUS_STUNNED = 1 << 2,
    STATUS_CHASING = 1 << 3,
    STATUS_WINDING_UP = 1 << 4,
    STATUS_DASHING = 1 << 5,
    STATUS_SHIELDED = 1 << 6,
    STATUS_NPC = 1 << 7,
    STATUS_SLOWED = 1 << 8,
    STATUS_FROZEN = 1 << 9,
    STATUS_RELEASING = 1 << 10, /* Its orb is acting. */
    STATUS_PULLED = 1 << 11,    /* A magnetic orb holds it. */
    STATUS_IMMUNE = 1 << 12,    /* It has lately had its control back, and cannot lose it yet. */
    STATUS_AIMING = 1 << 13,    /* A line warns of its next shot. */
    STATUS_SHOVED = 1 << 14,
    STATUS_RECOVERING = 1 << 15, /* Its health is returning. */
    STATUS_HIDDEN = 1 << 16,     /* Steam hides it from opponents who are not close. */
    STATUS_CARRYING = 1 << 17,   /* It has an item, which slows it. */
    STATUS_ESCORTED = 1 << 18,   /* An ally who follows it closely shares that load. */
    STATUS_DOWNED = 1 << 19,     /* It is dead, but an ally can still revive it. */
    STATUS_OUT = 1 << 20,        /* It is dead for the rest of the round, and off the map. */
    STATUS_UNARMED = 1 << 21,    /* Its mode forbids it its gun. */
    STATUS_ALL = (1 << 22) - 1,
    STATUS_FALLEN = STATUS_DOWNED | STATUS_OUT,
    STATUS_HELPLESS = STATUS_STUNNED | STATUS_FROZEN | STATUS_DEAD,
} status;

/* What a mode can forbid a character. The actions follow the last, in their own order. */
typedef enum ability {
    ABILITY_WALK,
    ABILITY_DASH,
    ABILITY_FIRE,
    ABILITY_CHARGE,
    ABILITY_SWING,
    ABILITY_FIRST_ACTION,
    ABILITY_COUNT = ABILITY_FIRST_ACTION + ACTION_COUNT
} ability;
extern const char *const ability_names[ABILITY_COUNT];

typedef struct body {
    int32_t status, chassis;
    int32_t forbidden; /* It has a bit for each ability. */
    vec2 shove;        /* This is added to its own velocity, and dies away. */
    int32_t dash_ticks, dash_cooldown;
    route_state route;
    weapon weapon;
    orb orb;
} body;

typedef struct body_context {
    const terrain *terrain;
    const rules *rules;
    path_finder *finder;
    bool may_search;
} body_context;

typedef struct body_report {
    bool dashed, fired;
    bool refused; /* Its goal cannot be reached. */
    volley shot;  /* It is set if `fired`. The caller adds the owner and the tick. */
    bool falls;   /* Its centre is over a pit, and no dash carries it. */
    bool teleported;
    vec2 left; /* Where it was teleported from. */
    int search_work;
} body_report;

static inline bool body_may(const body *self, ability which) {
    return !(self->forbidden >> which & 1);
}
static inline bool body_is_armed(const body *self) {
    return !(self->status & STATUS_UNARMED);
}
/* Every action is a chase, and so needs legs. */
static inline bool body_may_act(const body *self, int32_t action) {
    return body_may(self, ABILITY_WALK) && body_may(self, (ability)(ABILITY_FIRST_ACTION + action));
}

/* Replaces the set of abilities that it is forbidden. */
void body_forbid(body *self, int32_t abilities);

body_report body_step(pose *pose, body *self, route *route, const input *controls,
                      const body_context *context);

/* Sends it sliding, less far the tougher it is. It keeps its control, and a dash ends the slide. */
void body_shove(body *self, angle direction, fixed distance);

/* Where a whole dash would take it, if no pit cut that short. */
vec2 body_dash_end(const body *self, vec2 from, angle direction, const tilemap *map,
                   const rules *rules);
/* Ends any walk to a cell, and any chase. */
void body_halt(body *self);

#endif
