/* What a player may know of the world. Every member is an int32_t, which is what lets one table a
 * record drive the network code. */
#ifndef COMMON_GAME_STATE_H
#define COMMON_GAME_STATE_H

#include "common/game/body.h"

enum { NAME_SIZE = 32, STANDINGS_MAX = 16, ENTITY_SLOTS_MAX = 1 << 14, SCORE_MAX = 9999999 };
enum { TICK_MAX = INT32_MAX - (1 << 24) };           /* Over a year, with room for sums past it. */
enum { CHARACTER_HALF_SIZE = FIXED_ONE * 42 / 100 }; /* As a target. */
#define MISSILE_HALF_SIZE FIXED(0.15)

enum { BOOSTERS_MAX = 2, BOSS_PHASES = 3, WAVES_PER_BOSS = 5, WAVE_MAX = 9999 };

typedef enum entity_kind {
    KIND_CHARACTER,
    KIND_ENEMY,
    KIND_MISSILE,
    KIND_PICKUP,
    KIND_COUNT
} entity_kind;

typedef struct entity_state {
    entity_id id;
    int32_t kind;
    int32_t type; /* An enemy_type or a pickup_type. */
    pose pose;
    int32_t team, health, status;
    int32_t power; /* Of the shot being charged. */
    int32_t lives; /* Changes with each respawn, which must not look like a walk. */
    orb orb;
    int32_t boosters;
    entity_id owner; /* Of a missile. */
} entity_state;
enum { LIVES_MASK = 7 };

/* What an entity is about, and its box: for people who debug bots, and never for players. */
typedef struct entity_intent {
    entity_id target; /* What it chases, attacks or homes on; or 0. */
    int32_t action;   /* Of a character's chase. */
    int32_t walking;  /* To `goal`. */
    cell goal;
    fixed half_size;
} entity_intent;

static inline entity_intent entity_intent_of(const body *self, entity_id target, int32_t action,
                                             fixed half_size) {
    bool walking = route_is_walking(&self->route);
    return (entity_intent){target, action, walking, walking ? self->route.goal : (cell){0},
                           half_size};
}

typedef struct shot_state {
    entity_id owner;
    int32_t team, kind;
    vec2 position, velocity;
    fixed half_size;
} shot_state;

typedef struct standing {
    entity_id id;
    int32_t team, status, score, deaths;
} standing;

/* What only the player knows of its own character. A spectator's is all zero. */
typedef struct own_state {
    standing standing;
    int32_t rank; /* From 1. */
    int32_t health, lives, boosters;
    int32_t respawn_ticks; /* 0 for one who is dead with no reserves left. */
    pose pose;
    body body;
    int32_t action;   /* Of the chase, */
    entity_id target; /* and its target, or 0. */
    int32_t cooldowns[ACTION_COUNT];
} own_state;

typedef enum phase { PHASE_WARMUP, PHASE_PLAYING, PHASE_RESULTS, PHASE_COUNT } phase;

typedef enum outcome_kind {
    OUTCOME_UNDECIDED,
    OUTCOME_WON,
    OUTCOME_DRAW,
    OUTCOME_LOST,  /* Everyone has lost together. */
    OUTCOME_ENDED, /* There was nothing to win. */
    OUTCOME_KIND_COUNT
} outcome_kind;

/* The server decides it once, as the results begin, and it never changes afterwards. */
typedef struct outcome {
    int32_t kind;
    int32_t team;     /* The winner is this team */
    entity_id player; /* or this player. */
} outcome;

static inline bool outcome_is_win_for(const outcome *result, const standing *who) {
    return result->kind == OUTCOME_WON && who->id &&
           (result->player ? result->player == who->id : result->team == who->team);
}

typedef struct match_state {
    int32_t phase;
    int32_t seconds_left; /* Of the phase; 0 if it has no limit. */
    int32_t players;
    int32_t scores[TEAMS_MAX]; /* From TEAM_A on. */
    int32_t wave, enemies, reserves, high_score;
    int32_t boss_phase; /* From 1, or 0 with no boss. */
    fixed boss_health;  /* As a ratio. */
    outcome outcome;
} match_state;

/* All that a player knows of a match but the things in it. */
typedef struct snapshot_head {
    match_state match;
    own_state own;
    standing standings[STANDINGS_MAX];
} snapshot_head;

typedef enum event_type {
    EVENT_HIT,     /* `actor` hurt `subject` by `amount`; `detail` is the blow's direction. */
    EVENT_KILL,    /* `actor` killed `subject`; `detail` is the cause. */
    EVENT_ACTION,  /* `actor` did the action in `detail` to `subject`. */
    EVENT_REFUSED, /* An order of `actor` cannot be carried out; `detail` is the refusal. */
    EVENT_DASH,    /* By `actor`. */
    EVENT_SPAWN,   /* Of `subject`, as are the next two. */
    EVENT_JOIN,
    EVENT_LEAVE,
    EVENT_BLOCK,   /* The orb of `subject` stopped a shot. */
    EVENT_RELEASE, /* `actor` let go the orb in `detail`, which reaches `amount`. */
    EVENT_ZAP, /* Lightning to here, `subject` or 0, from `actor`: from its orb if `detail` is 0. */
    EVENT_PICKUP,    /* `subject` took the pickup in `detail`. */
    EVENT_EXPLOSION, /* Of `subject`, an enemy or a missile, with a radius of `amount`. */
    EVENT_WAVE,      /* Wave number `amount` begins. */
    /* The client works these two out for itself. `amount` is the direction, `detail` the kind. */
    EVENT_FIRED,    /* By `actor`. */
    EVENT_WALL_HIT, /* Of a shot of `actor`. */
    EVENT_TYPE_COUNT
} event_type;

typedef enum cause {
    CAUSE_BLASTER,
    CAUSE_CHARGED,
    CAUSE_KILL,
    CAUSE_DRAIN,
    CAUSE_LIGHTNING,
    CAUSE_RAPID,
    CAUSE_MAGNETIC,
    CAUSE_MISSILE,
    CAUSE_ENEMY,
    CAUSE_COUNT
} cause;
typedef enum refusal {
    REFUSAL_NO_ROUTE,
    REFUSAL_NO_TARGET,
    REFUSAL_COOLDOWN,
    REFUSAL_COUNTERED, /* `subject` dashed clear, or hurt `actor` during its wind-up. */
    REFUSAL_COUNT
} refusal;

typedef struct event {
    int32_t type, tick;
    vec2 position;
    entity_id actor, subject;
    int32_t amount, detail;
    int32_t volley, shot; /* The projectile that ended here, if `volley` is not 0. */
} event;

/* Whether `detail` is one of the things that its type allows. */
bool event_is_valid(const event *event);

extern const char *const kind_names[KIND_COUNT];
extern const char *const event_names[EVENT_TYPE_COUNT];
extern const char *const cause_names[CAUSE_COUNT];
extern const char *const refusal_names[REFUSAL_COUNT];
extern const char *const phase_names[PHASE_COUNT];
extern const char *const outcome_names[OUTCOME_KIND_COUNT];

#endif
