/* The actions, orbs and enemies that there are. Each row gives one its number and its name. By that
 * name the server finds its behaviour, the client finds its art, and bots and replays know it. */
#ifndef COMMON_GAME_CONTENT_H
#define COMMON_GAME_CONTENT_H

#include "common/game/rules.h"

// clang-format off
/* The rest of a row is the rules that time it. server/game/actions.c defines NAME_action. */
#define ACTIONS(X) \
    X(ACTION_FOLLOW, follow, .cooldown = 0) \
    X(ACTION_STUN,   stun,   .cooldown = RULE(stun_cooldown), .duration = RULE(stun_time)) \
    X(ACTION_SLOW,   slow,   .cooldown = RULE(slow_cooldown), .duration = RULE(slow_time)) \
    X(ACTION_KILL,   kill,   .cooldown = RULE(kill_cooldown), .windup = RULE(kill_windup)) \
    X(ACTION_DRAIN,  drain,  .cooldown = RULE(drain_cooldown))

/* server/game/orbs/NAME.c defines NAME_orb. */
#define ORBS(X) \
    X(ORB_LIGHTNING, lightning) \
    X(ORB_RAPID,     rapid) \
    X(ORB_MAGNETIC,  magnetic) \
    X(ORB_CRYSTAL,   crystal)

/* server/game/enemy_defs.c defines NAME_def. */
#define ENEMIES(X) \
    X(ENEMY_DART,    dart) \
    X(ENEMY_SPINNER, spinner) \
    X(ENEMY_GUNSHIP, gunship) \
    X(ENEMY_MINE,    mine) \
    X(ENEMY_HULK,    hulk) \
    X(ENEMY_BOSS,    boss)
// clang-format on

#define CONTENT_NUMBER(number, ...) number,
#define CONTENT_NAME(number, name) #name,

typedef enum action_id { ACTIONS(CONTENT_NUMBER) ACTION_COUNT } action_id;
typedef enum orb_kind { ORB_NONE, ORBS(CONTENT_NUMBER) ORB_KIND_COUNT } orb_kind;
typedef enum enemy_type { ENEMIES(CONTENT_NUMBER) ENEMY_TYPE_COUNT } enemy_type;

/* A pickup that gives an orb has that orb's number. */
typedef enum pickup_type {
    PICKUP_HEALTH = ORB_NONE,
    PICKUP_BOOSTER = ORB_KIND_COUNT,
    PICKUP_TYPE_COUNT
} pickup_type;

extern const char *const action_names[ACTION_COUNT];
extern const char *const enemy_names[ENEMY_TYPE_COUNT];
extern const char *const pickup_names[PICKUP_TYPE_COUNT];

/* All three are in ticks. */
typedef struct action_timing {
    int32_t windup, duration, cooldown;
} action_timing;

action_timing action_timing_of(action_id which, const rules *rules);

#endif
