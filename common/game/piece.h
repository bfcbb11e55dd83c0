/* The pieces that modes are made of: objectives, hazards, counters and notices. Each is an entity,
 * so it is sent, interpolated, recorded and cloned as any other is, and its label is its name. Its
 * kind says what it means, and bots go by that. Its look says only how it is shown. */
#ifndef COMMON_GAME_PIECE_H
#define COMMON_GAME_PIECE_H

#include "common/game/content.h"

// clang-format off
/* Those down to `waypoint` are the objectives. The last word is the usual look. */
#define PIECE_KINDS(X) \
    /* It can be carried and thrown. Its `owner` is its carrier. */ \
    X(PIECE_ITEM,     item,     CORE) \
    /* The team with most players in it takes it. `value` is how far `rival` has come. */ \
    X(PIECE_ZONE,     zone,     ZONE) \
    /* Its team brings items here or, if it has no team, anyone does. */ \
    X(PIECE_GOAL,     goal,     STAND) \
    /* It is shut unless it is idle. */ \
    X(PIECE_DOOR,     door,     DOOR) \
    /* Those who can see it should go there. */ \
    X(PIECE_WAYPOINT, waypoint, BEACON) \
    /* It hurts all in it but its own team. While it is idle, a `value` is its seconds of warning. */ \
    X(PIECE_HAZARD,   hazard,   FIRE) \
    /* Its label is written on the map. */ \
    X(PIECE_SIGN,     sign,     SIGN) \
    /* The HUD shows its label and its `value`. */ \
    X(PIECE_COUNTER,  counter,  NUMBER) \
    /* Its label is a banner, with the sound of its look. It is good news for its team, if any. */ \
    X(PIECE_NOTICE,   notice,   NEWS)

#define PIECE_LOOKS(X) \
    /* Items. */ \
    X(CORE, core) X(BALL, ball) X(KEY, key) X(FLAG, flag) \
    /* Places. */ \
    X(ZONE, zone) X(STAND, stand) X(NET, net) X(DOOR, door) X(BEACON, beacon) X(SIGN, sign) \
    /* Hazards. */ \
    X(BASE, base) X(VACUUM, vacuum) X(FIRE, fire) \
    /* Counters, whose values are a number, seconds and a percentage. */ \
    X(NUMBER, number) X(CLOCK, clock) X(GAUGE, gauge) \
    /* This counter is a percentage too, whose label names the boss. */ \
    X(BOSS, boss) \
    /* This one is how much of a task is done. */ \
    X(TASK, task) \
    /* Notices. */ \
    X(NEWS, news) X(TAKEN, taken) X(DROPPED, dropped) X(RETURNED, returned) X(SCORED, scored) \
    X(CAPTURED, captured) X(ALARM, alarm) X(OVERTIME, overtime) X(REVIVED, revived) \
    X(ELIMINATED, eliminated)

/* What can happen to an objective or a hazard. */
#define PIECE_CHANGES(X) \
    X(PIECE_TAKEN, taken)       X(PIECE_DROPPED, dropped)   X(PIECE_THROWN, thrown) \
    X(PIECE_LOST, lost)         X(PIECE_RETURNED, returned) X(PIECE_SCORED, scored) \
    X(PIECE_CAPTURED, captured) X(PIECE_OPENED, opened)     X(PIECE_ACTIVATED, activated)
// clang-format on

#define PIECE_LOOK_NUMBER(look, name) PIECE_LOOK_##look,
typedef enum piece_kind { PIECE_KINDS(CONTENT_NUMBER) PIECE_KIND_COUNT } piece_kind;
typedef enum piece_look { PIECE_LOOKS(PIECE_LOOK_NUMBER) PIECE_LOOK_COUNT } piece_look;
typedef enum piece_change { PIECE_CHANGES(CONTENT_NUMBER) PIECE_CHANGE_COUNT } piece_change;

typedef enum piece_flag {
    PIECE_IDLE = 1 << 0,      /* It cannot be taken, and does no harm. */
    PIECE_NEARBY = 1 << 1,    /* It is sent only to those who have it in view, and has no arrow. */
    PIECE_AWAY = 1 << 2,      /* The item is not at its home. */
    PIECE_CONTESTED = 1 << 3, /* More than one team is in the zone. */
    PIECE_FLAGS_ALL = (1 << 4) - 1,
} piece_flag;

enum {
    LABEL_SIZE = 64,
    PIECE_PROGRESS_FULL = 100,
    PIECE_VALUE_MAX = 9999999,
    FAR_PIECES_MAX = 128, /* A player is told of no more than this many that are out of view. */
};

/* What a piece has besides an entity's position, team and owner. */
typedef struct piece_state {
    int32_t look, flags;
    vec2 half_size;
    int32_t value; /* For an idle item, and one that lies away, the seconds until it is back. */
    int32_t rival;
} piece_state;

static inline bool piece_kind_is_objective(int32_t kind) {
    return kind <= PIECE_WAYPOINT;
}

extern const char *const piece_kind_names[PIECE_KIND_COUNT];
extern const char *const piece_look_names[PIECE_LOOK_COUNT];
extern const char *const piece_change_names[PIECE_CHANGE_COUNT];
extern const piece_look piece_usual_looks[PIECE_KIND_COUNT];

#endif
