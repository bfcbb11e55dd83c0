/* The chassis, shots, actions, orbs and enemies that there are. Each row gives one its number and
 * its name. By that name the server finds its behaviour, the client finds its art, and bots and
 * replays know it. */
#ifndef COMMON_GAME_CONTENT_H
#define COMMON_GAME_CONTENT_H

#include "common/game/rules.h"

// clang-format off
/* common/game/chassis/NAME.c defines NAME_chassis. */
#define CHASSIS(X) \
    X(CHASSIS_RANGER,  ranger) \
    X(CHASSIS_BULWARK, bulwark) \
    X(CHASSIS_LANCER,  lancer) \
    X(CHASSIS_SAPPER,  sapper)

/* What a robot can die of. */
#define CAUSES(X) \
    X(CAUSE_BLASTER, blaster)     X(CAUSE_CHARGED, charged) X(CAUSE_KILL, kill) \
    X(CAUSE_DRAIN, drain)         X(CAUSE_LIGHTNING, lightning) X(CAUSE_RAPID, rapid) \
    X(CAUSE_MAGNETIC, magnetic)   X(CAUSE_MISSILE, missile) X(CAUSE_ENEMY, enemy) \
    X(CAUSE_SCATTER, scatter)     X(CAUSE_SLUG, slug)       X(CAUSE_LANCE, lance) \
    X(CAUSE_SHELL, shell)         X(CAUSE_FLAME, flame)     X(CAUSE_SHOVE, shove) \
    X(CAUSE_PIT, pit)             X(CAUSE_BARREL, barrel)   X(CAUSE_VACUUM, vacuum) \
    X(CAUSE_BASE, base)           X(CAUSE_HAZARD, hazard)

/* The rest of a row is how it flies, what it kills by, and its half size with no power and with
 * full power. That of a shell is its blast's. */
#define SHOTS(X) \
    X(SHOT_BLASTER, blaster, MOTION_STOPS,   CAUSE_BLASTER, 0.12, 0.12) \
    X(SHOT_CHARGED, charged, MOTION_PIERCES, CAUSE_CHARGED, 0.2,  0.45) \
    X(SHOT_RAPID,   rapid,   MOTION_STOPS,   CAUSE_RAPID,   0.12, 0.12) \
    X(SHOT_ROUND,   round,   MOTION_STOPS,   CAUSE_ENEMY,   0.12, 0.12) \
    X(SHOT_NEEDLE,  needle,  MOTION_STOPS,   CAUSE_ENEMY,   0.12, 0.12) \
    X(SHOT_STAR,    star,    MOTION_STOPS,   CAUSE_ENEMY,   0.12, 0.12) \
    X(SHOT_PELLET,  pellet,  MOTION_STOPS,   CAUSE_SCATTER, 0.1,  0.1) \
    X(SHOT_SLUG,    slug,    MOTION_STOPS,   CAUSE_SLUG,    0.25, 0.45) \
    X(SHOT_LANCE,   lance,   MOTION_PIERCES, CAUSE_LANCE,   0.1,  0.25) \
    X(SHOT_SHELL,   shell,   MOTION_LOBBED,  CAUSE_SHELL,   1.6,  2) \
    X(SHOT_FLAME,   flame,   MOTION_LINGERS, CAUSE_FLAME,   1.2,  2)

/* The rest of a row is the rules that time it. server/game/actions.c defines NAME_action. */
#define ACTIONS(X) \
    X(ACTION_FOLLOW, follow, .cooldown = 0) \
    X(ACTION_STUN,   stun,   .cooldown = RULE(stun_cooldown), .duration = RULE(stun_time)) \
    X(ACTION_SLOW,   slow,   .cooldown = RULE(slow_cooldown), .duration = RULE(slow_time), .reach = RULE(slow_reach)) \
    X(ACTION_KILL,   kill,   .cooldown = RULE(kill_cooldown), .windup = RULE(kill_windup)) \
    X(ACTION_DRAIN,  drain,  .cooldown = RULE(drain_cooldown), .reach = RULE(drain_reach))

/* server/game/orbs/NAME.c defines NAME_orb. */
#define ORBS(X) \
    X(ORB_LIGHTNING, lightning) \
    X(ORB_RAPID,     rapid) \
    X(ORB_MAGNETIC,  magnetic) \
    X(ORB_CRYSTAL,   crystal)

/* server/game/enemy_defs.c defines NAME_def. The bosses come last, in the order of a run. */
#define ENEMIES(X) \
    X(ENEMY_DART, dart)         X(ENEMY_SPINNER, spinner)   X(ENEMY_GUNSHIP, gunship) \
    X(ENEMY_MINE, mine)         X(ENEMY_HULK, hulk)         X(ENEMY_RAM, ram) \
    X(ENEMY_MORTAR, mortar)     X(ENEMY_WARDEN, warden)     X(ENEMY_HIVE, hive) \
    X(ENEMY_MITE, mite)         X(ENEMY_MARKSMAN, marksman) X(ENEMY_MENDER, mender) \
    X(ENEMY_PHANTOM, phantom)   X(ENEMY_SENTINEL, sentinel) \
    X(ENEMY_BOSS, boss)         X(ENEMY_SMELTER, smelter)   X(ENEMY_OVERSEER, overseer)
// clang-format on

#define CONTENT_NUMBER(number, ...) number,
#define CONTENT_NAME(number, name) #name,

typedef enum chassis_id { CHASSIS(CONTENT_NUMBER) CHASSIS_COUNT } chassis_id;
typedef enum cause { CAUSES(CONTENT_NUMBER) CAUSE_COUNT } cause;
typedef enum shot_kind { SHOTS(CONTENT_NUMBER) SHOT_KIND_COUNT } shot_kind;
typedef enum action_id { ACTIONS(CONTENT_NUMBER) ACTION_COUNT } action_id;
typedef enum orb_kind { ORB_NONE, ORBS(CONTENT_NUMBER) ORB_KIND_COUNT } orb_kind;
typedef enum enemy_type { ENEMIES(CONTENT_NUMBER) ENEMY_TYPE_COUNT } enemy_type;

static inline bool enemy_type_is_boss(int32_t type) {
    return type >= ENEMY_BOSS;
}

/* A pickup that gives an orb has that orb's number. */
typedef enum pickup_type {
    PICKUP_HEALTH = ORB_NONE,
    PICKUP_BOOSTER = ORB_KIND_COUNT,
    PICKUP_TYPE_COUNT
} pickup_type;

typedef enum shot_motion {
    MOTION_STOPS,   /* It ends at the first thing that it hits. */
    MOTION_PIERCES, /* It hurts all on its line, and passes orbs. */
    MOTION_LOBBED,  /* It flies over everything, and bursts where it lands. */
    MOTION_LINGERS, /* It lies on the floor, and hurts whoever stands in it. */
} shot_motion;

typedef struct shot_def {
    shot_motion motion;
    cause cause;
    fixed half_size, full_half_size;
} shot_def;

extern const shot_def shot_defs[SHOT_KIND_COUNT];
extern const char *const chassis_names[CHASSIS_COUNT];
extern const char *const cause_names[CAUSE_COUNT];
extern const char *const shot_names[SHOT_KIND_COUNT];
extern const char *const action_names[ACTION_COUNT];
extern const char *const enemy_names[ENEMY_TYPE_COUNT];
extern const char *const pickup_names[PICKUP_TYPE_COUNT];

typedef struct action_timing {
    int32_t windup, duration, cooldown; /* In ticks. */
    fixed reach; /* It lands from this far in a clear line or, with 0, only by touch. */
} action_timing;

action_timing action_timing_of(action_id which, const rules *rules);

#endif
