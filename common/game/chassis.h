/* The kinds of robot. Their figures are ratios to the rules, which are the ranger's, so that a host
 * who changes a rule changes them all. A new one is a row in content.h and a file in chassis/. */
#ifndef COMMON_GAME_CHASSIS_H
#define COMMON_GAME_CHASSIS_H

#include "common/game/content.h"

/* One pull of a trigger. A plain one goes by the rules `blaster_*`. A charged one goes by
 * `charged_*`, and its damage and its shove grow with its power. */
typedef struct gun_def {
    shot_kind kind;
    fixed damage, speed, range;
    int32_t count; /* With more than 1, they fan out. */
    angle spread;  /* The angle between them. */
    fixed shove;   /* In cells. */
} gun_def;

typedef struct chassis_def {
    const char *summary, *plain_text, *charged_text; /* These tell a player what to expect. */
    fixed health, pace, reload;
    int32_t aim_ticks; /* A line warns of each plain shot for this long. */
    gun_def plain, charged;
    action_id best_action;
    fixed dash_shove;      /* How many cells its dash moves those whom it meets. */
    fixed favourite_range; /* Bots fight from this many cells away. */
} chassis_def;

extern const chassis_def *const chassis_defs[CHASSIS_COUNT];

static inline int32_t chassis_health(int32_t chassis, const rules *rules) {
    return int_max(fixed_share(rules->health, chassis_defs[chassis]->health), 1);
}

static inline int32_t chassis_reload(int32_t chassis, const rules *rules) {
    return int_max(fixed_mul(rules->blaster_reload, chassis_defs[chassis]->reload), 1);
}

static inline fixed gun_range(const gun_def *gun, const rules *rules) {
    return fixed_mul(rules->blaster_range, gun->range);
}

/* The cooldown of an action, which is `usual` for a chassis that is no better at it than others. */
static inline int32_t chassis_shorten(int32_t chassis, action_id action, int32_t usual,
                                      const rules *rules) {
    return action == chassis_defs[chassis]->best_action ? fixed_mul(usual, rules->best_action_ratio)
                                                        : usual;
}

/* Its range in one direction. A lance ends at the edge of the view, so that whoever it can hit has
 * been sent the line that warns of it. */
fixed gun_reach(const gun_def *gun, angle direction, const rules *rules);

/* No gun of any chassis reaches farther. */
fixed chassis_longest_range(const rules *rules);
int32_t chassis_cooldown(int32_t chassis, action_id action, const rules *rules);

#endif
