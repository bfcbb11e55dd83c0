/* Everything in the world but straight shots. They refer to each other by id, not by pointer. */
#ifndef SERVER_GAME_ENTITY_H
#define SERVER_GAME_ENTITY_H

#include <string.h>

#include "common/game/state.h"

/* What one attacker has done to a character in the present fight. */
typedef struct wound {
    entity_id attacker;
    int32_t damage;
} wound;
enum { WOUNDS_MAX = 4 };

/* A character's modules, and the timers of those that have any. */
typedef struct module_state {
    module_set owned;
    module_offer offer;
    int32_t choice_ticks;
    int32_t is_active; /* It has steered since the last choice, so the next is worth a wait. */
    int32_t still_ticks;
    int32_t guard_ticks; /* Nothing hurts it for so long. */
    int32_t arc_reload, barrier_reload, thorns_reload, failsafe_reload, turret_reload, orb_growth;
} module_state;

typedef struct character {
    char name[NAME_SIZE];
    livery livery;
    input controls; /* The input that the next tick will apply. */
    int32_t score, kills, deaths, assists;
    int32_t next_chassis;
    int32_t chosen_team;    /* It would rather play for this one, unless that is TEAM_NONE. */
    int32_t calm_ticks;     /* How long it has neither hurt nor been hurt. */
    int32_t revealed_ticks; /* Steam does not hide it for so long. */
    wound wounds[WOUNDS_MAX];
    int32_t has_left; /* It left during the results, which go on showing it. */
    int32_t place;    /* Its place in `ranking`, from 1; 0 for a non-player character. */
    int32_t rank;     /* The same, except that equal scores share the best of their places. */
    int32_t respawn_ticks, shield_ticks;
    int32_t action; /* The action that its chase will end in. */
    int32_t windup_ticks, cooldowns[ACTION_COUNT];
    int32_t release_ticks; /* How long its orb will go on acting. */
    int32_t boosters, missile_reload;
    module_state modules;
    int32_t leave_at;      /* The tick at which a non-player character walks on. */
    int32_t shelter_ticks; /* For so long, its shield does not run down in its own base. */
    entity_id item;        /* It carries this. */
    int32_t out_at;        /* The tick at which its side was put out of the round, or 0. */
    int32_t fallen_ticks;  /* It lies on the map for so long, and is then out. */
    int32_t revival;       /* How far an ally has come with reviving it. */
    int32_t linger_ticks;  /* Once it has fallen, it sees from where it lies for so long. */
    entity_id watched;     /* Then it sees through this ally... */
    vec2 eye;              /* ...who is here. */
    int32_t was_firing;    /* It changes ally with each press of the trigger. */
    own_rules rules;
    int32_t is_directed; /* A non-player character obeys its `controls`, and does not wander. */
    vec2 post;           /* Unless it is zero, its mode has put it here, and it respawns here. */
    int32_t reward;      /* All that its mode has given it to learn from, in REWARD_UNITs. */
    entity_id guide;     /* The waypoint that its mode has given to it alone. */
} character;

typedef struct piece {
    char label[LABEL_SIZE];
    piece_state state;
    vec2 home; /* An item goes back to here. For a place, it is the middle of an open cell. */
    /* A timer, which `value` shows in seconds. When it runs out, an idle piece wakes, and an item
     * that lies away goes home. */
    int32_t ticks;
    int32_t progress;     /* How far a zone has been taken, more finely than `value` says. */
    int32_t damage;       /* A hazard's, a second. */
    int32_t return_ticks; /* An item lies away for so long or, with 0, for ever. */
    entity_id last_carrier;
    int32_t carrier_team, regain_ticks, swing_held;
    int32_t note; /* This is for the mode's own use. */
} piece;

typedef struct enemy {
    int32_t formation;
    int32_t age, full_health;
    int32_t orbit; /* 1 or -1: the way that it circles its target. */
    int32_t ram_cooldown;
    int32_t special_ticks; /* How far it is through the cycle of its special move. */
    int32_t phases_begun;
    entity_id ward; /* Nothing hurts that one while this one lives. */
    int32_t guards; /* So many have this one as their ward. */
} enemy;

typedef struct entity {
    entity_id id;
    int32_t kind, type, team;
    int32_t removed; /* It goes at the end of the tick. */
    pose pose;
    vec2 previous;       /* Its position when the tick began. */
    int32_t trail_ticks; /* How many past positions it has, since it was last teleported. */
    int32_t spawn_count; /* How often it has spawned or been teleported. */
    angle spin;          /* How far it turns each tick. */
    fixed half_size;
    int32_t health;
    body body;
    entity_id owner;                    /* See entity_state. */
    entity_id target;                   /* What it chases, attacks or homes on. */
    int32_t lifetime;                   /* Ticks left, or 0 for no limit. */
    int32_t action_ticks[ACTION_COUNT]; /* How long each action done to it has left. */
    int32_t frozen_ticks, pulled_ticks;
    int32_t immune_ticks;    /* What is left of any loss of control and the immunity after it. */
    entity_id last_attacker; /* Who last attacked it in this life, or 0. */
    int32_t last_cause;
    int32_t sprite; /* See entity_state. */
    union {
        character character;
        enemy enemy;
        piece piece;
    };
    route route;
} entity;

/* Only characters and enemies are ever alive. `self` may be NULL. */
static inline bool entity_is_alive(const entity *self) {
    return self && self->health > 0;
}
static inline bool entity_is(const entity *self, int32_t any_status) {
    return self->body.status & any_status;
}
static inline bool entity_is_boss(const entity *self) {
    return self->kind == KIND_ENEMY && enemy_type_is_boss(self->type);
}
/* `self` may be NULL, or of any kind. */
static inline bool entity_has_module(const entity *self, module_id module) {
    return self && self->kind == KIND_CHARACTER &&
           module_set_has(self->character.modules.owned, (int32_t)module);
}
static inline bool entity_is_player(const entity *self) {
    return self->kind == KIND_CHARACTER && !entity_is(self, STATUS_NPC);
}

/* A character's name, a piece's label, or "". */
static inline const char *entity_name(const entity *self) {
    return self->kind == KIND_CHARACTER ? self->character.name
           : self->kind == KIND_PIECE   ? self->piece.label
                                        : "";
}

static inline livery entity_livery(const entity *self) {
    return self->kind == KIND_CHARACTER ? self->character.livery : (livery){0};
}

static inline void entity_copy_name(const entity *self, char copy[LABEL_SIZE]) {
    memcpy(copy, entity_name(self), strlen(entity_name(self)) + 1);
}

/* The rules as they hold for a character, which last until the end of the caller's block. */
#define CHARACTER_RULES(world, self) OWN_RULES(&(self)->character.rules, &(world)->rules)

static inline int32_t entity_whole_health(const entity *self, const rules *rules) {
    return chassis_health(self->body.chassis, self->kind == KIND_CHARACTER
                                                  ? OWN_RULES(&self->character.rules, rules)
                                                  : rules);
}

/* A missile fights on its owner's behalf. */
static inline bool entity_opposes(const entity *self, const entity *other) {
    return are_opponents(self->owner ? self->owner : self->id, self->team, other->id, other->team);
}

/* Moves an entity with no collision on the way, and forgets its past positions. */
static inline void entity_place(entity *self, vec2 position) {
    self->pose.position = self->previous = position;
    self->pose.velocity = (vec2){0};
    self->trail_ticks = 0;
}

#endif
