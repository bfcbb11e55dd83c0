/* What a player may know of the world. Every member is an int32_t, so that a table of
 * fields for each record can drive the network code. */
#ifndef COMMON_GAME_STATE_H
#define COMMON_GAME_STATE_H

#include <string.h>

#include "common/game/body.h"
#include "common/game/livery.h"
#include "common/game/module.h"
#include "common/game/own_rules.h"
#include "common/game/piece.h"

enum { NAME_SIZE = 32, STANDINGS_MAX = 16, ENTITY_SLOTS_MAX = 1 << 14, SCORE_MAX = 9999999 };
enum { TICK_MAX = INT32_MAX - (1 << 24) };           /* Over a year, with room for sums past it. */
enum { CHARACTER_HALF_SIZE = FIXED_ONE * 42 / 100 }; /* This is its box as a target. */
#define MISSILE_HALF_SIZE FIXED(0.15)

enum { POSITION_MAX = MAP_SIZE_MAX * FIXED_ONE - 1 };
enum { SPRITES_MAX = 255 };
enum { REWARD_UNIT = 1000 };          /* A mode gives learners their rewards in these parts of 1. */
enum { REWARD_MASK = (1 << 28) - 1 }; /* A player is told their sum, which wraps round at this. */
enum { BOOSTERS_MAX = 2, BOSS_PHASES = 3, WAVE_MAX = 9999, PEOPLE_TOLD_MAX = 63 };

typedef enum entity_kind {
    KIND_CHARACTER,
    KIND_ENEMY,
    KIND_MISSILE,
    KIND_PICKUP,
    KIND_PIECE,
    KIND_COUNT
} entity_kind;

typedef struct entity_state {
    entity_id id;
    int32_t kind;
    int32_t type; /* An enemy_type, a pickup_type or a piece_kind. */
    pose pose;
    int32_t team, health, status;
    int32_t spawn_count; /* A respawn or a teleport raises it, so that neither looks like a walk. */
    entity_id owner; /* Who launched a missile, carries an item, or alone sees a hidden piece. */
    int32_t sprite;  /* One of the mode's own, from 1, which is drawn in place of the usual look. */
    union {
        struct {
            int32_t chassis;
            /* The power of the shot being charged. For the downed, how far a revival has come. */
            int32_t power;
            orb orb;
            module_set modules;
            int32_t boosters;
            int32_t own_health; /* Its whole health if it has a rule of its own for that, or 0. */
        };
        piece_state piece;
    };
} entity_state;

/* A piece leaves the rest of the union as zeros, so the bytes are as good as the members. */
static inline bool entity_states_are_equal(const entity_state *a, const entity_state *b) {
    return memcmp((const void *)a, (const void *)b, sizeof *a) == 0;
}

static inline bool entity_state_is_boss(const entity_state *state) {
    return state->kind == KIND_ENEMY && enemy_type_is_boss(state->type);
}

static inline box piece_area(const entity_state *piece) {
    return box_around(piece->pose.position, piece->piece.half_size);
}

enum { SPAWN_COUNT_MASK = 7 };

/* What an entity is trying to do, and its box. It is for debugging bots, and never for players. */
typedef struct entity_intent {
    entity_id target; /* What it chases, attacks or homes on; or 0. */
    int32_t action;   /* The action that a character's chase will end in. */
    int32_t walking;  /* Whether it is walking to `goal`. */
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
    vec2 end; /* Its flight ends here, unless it hits someone first. */
    int32_t age, ticks_left;
} shot_state;

/* Sixteen standings must fit in the smallest snapshot, so they hold no more than they need to. */
enum { STANDING_STATUS = STATUS_DEAD | STATUS_BOT, ASSISTS_MAX = 999, DEATHS_MAX = 4095 };

typedef struct standing {
    entity_id id;
    int32_t team, status, score, deaths, assists, chassis;
} standing;

/* What only the player knows of its own character. A spectator's is all zero. */
typedef struct own_state {
    standing standing;
    int32_t rank; /* The best player's is 1. */
    int32_t health, spawn_count, boosters;
    module_set modules;
    module_offer offer;
    int32_t next_chassis;  /* It respawns in this one. */
    int32_t respawn_ticks; /* 0 for one who is dead with no reserves left. */
    pose pose;
    body body;
    int32_t action;   /* The action that its chase will end in. */
    entity_id target; /* Whom it chases, or 0. */
    int32_t cooldowns[ACTION_COUNT];
    own_rules rules;
    int32_t sprite;
    int32_t reward; /* All that its mode has given it, within REWARD_MASK. */
    /* The rest are for the fallen, who see only through an ally. */
    entity_id watched; /* That ally, or 0 if none is left. */
    vec2 eye;          /* Where it is. */
    int32_t revival;   /* How far a revival has come, up to SHOT_POWER_FULL. */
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
    int32_t team;     /* The winning team, if no player is named. */
    entity_id player; /* The winning player, or 0. */
} outcome;

static inline bool outcome_is_win_for(const outcome *result, const standing *who) {
    return result->kind == OUTCOME_WON && who->id &&
           (result->player ? result->player == who->id : result->team == who->team);
}

typedef struct match_state {
    int32_t phase;
    int32_t seconds_left; /* What is left of the phase, or 0 if it has no limit. */
    int32_t overtime;     /* A tie is being played out, and the first to lead wins. */
    int32_t score_limit;  /* The score that wins, as it now stands; or 0. */
    int32_t players;
    int32_t scores[TEAMS_MAX]; /* The first is TEAM_A's. */
    int32_t wave, enemies, reserves, high_score;
    int32_t boss_phase; /* It counts from 1, and is 0 with no boss. */
    fixed boss_health;  /* The share of its health that the boss has left. */
    outcome outcome;
    /* Only a live snapshot has these two. */
    int32_t altered; /* Its rules or an administrator have made the round unfit for records. */
    int32_t people;  /* So many of the players are not bots, up to PEOPLE_TOLD_MAX. */
} match_state;

/* All that a player knows of a match but the things in it. */
typedef struct snapshot_head {
    match_state match;
    own_state own;
    standing standings[STANDINGS_MAX];
} snapshot_head;

typedef enum event_type {
    EVENT_HIT,     /* `actor` hurt `subject` by `amount`; `detail` is the blow's direction. */
    EVENT_KILL,    /* `actor` killed `subject`; `detail` is the cause, `amount` its own health. */
    EVENT_ACTION,  /* `actor` did the action in `detail` to `subject`. */
    EVENT_REFUSED, /* An order of `actor` cannot be carried out; `detail` is the refusal. */
    EVENT_DASH,    /* `actor` dashed. */
    EVENT_SPAWN,   /* `subject` came to life. */
    EVENT_JOIN,    /* `subject` joined. */
    EVENT_LEAVE,   /* `subject` left. */
    EVENT_BLOCK,   /* The orb of `subject` stopped a shot. */
    EVENT_RELEASE, /* `actor` let go the orb in `detail`, which reaches `amount`. */
    /* Lightning jumped from `actor`, or from its orb if `detail` is 0, to `subject` or to here. */
    EVENT_ZAP,
    EVENT_PICKUP,    /* `subject` took the pickup in `detail`. */
    EVENT_EXPLOSION, /* `subject`, an enemy or a missile, blew up with a radius of `amount`. */
    EVENT_WAVE,      /* Wave number `amount` begins. */
    EVENT_ASSIST,    /* `actor` helped to kill `subject`. */
    EVENT_MEND,      /* `actor` gave `subject` back `amount` hit points. */
    EVENT_SHOVE,     /* `actor` shoved `subject` in the direction `detail`. */
    EVENT_BLAST, /* The cause in `detail`, set off by `actor`, burst with a radius of `amount`. */
    EVENT_BREAK, /* `actor` broke a crate. */
    EVENT_TELEPORT, /* `subject` left from here if `detail` is 0, and otherwise arrived here. */
    EVENT_SPENT,    /* The orb in `detail`, of `subject`, ran out of energy. */
    /* The piece_change in `detail` befell `subject`, by the doing of `actor` and team `amount`. */
    EVENT_OBJECTIVE,
    EVENT_REVIVE, /* `actor` revived `subject`. */
    EVENT_MODULE, /* `subject` gained the module in `detail`. */
    /* The client works these two out for itself. `amount` is the direction, `detail` the kind. */
    EVENT_FIRED,    /* `actor` fired, with the power in `shot`. */
    EVENT_WALL_HIT, /* A shot of `actor` hit a wall. */
    EVENT_TYPE_COUNT
} event_type;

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
    int32_t volley, shot;             /* The projectile that ended here, if `volley` is not 0. */
    int32_t actor_team, subject_team; /* A kill has these, since it may be heard of from afar. */
} event;

/* Returns what a character has when it is whole. Drains can take it higher. */
static inline int32_t entity_full_health(const entity_state *state, const rules *rules) {
    return state->kind == KIND_CHARACTER && state->own_health
               ? state->own_health
               : chassis_health(state->chassis, rules);
}

/* Whether `detail` is one of the things that its type allows. */
bool event_is_valid(const event *event);

extern const char *const kind_names[KIND_COUNT];
extern const char *const event_names[EVENT_TYPE_COUNT];
extern const char *const refusal_names[REFUSAL_COUNT];
extern const char *const phase_names[PHASE_COUNT];
extern const char *const outcome_names[OUTCOME_KIND_COUNT];

#endif
