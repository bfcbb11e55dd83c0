/* Modules, which change how one robot fights for the rest of a round, and the choice of three by
 * which it gains them. server/game/modules.h says where their effects are. */
#ifndef COMMON_GAME_MODULE_H
#define COMMON_GAME_MODULE_H

#include "common/game/content.h"

// clang-format off
/* The rest of a row is its family, its title, and what it does. Its icon goes by its name. */
#define MODULES(X) \
    X(MODULE_FORK,        fork,        GUN,    "Fork",        "Two sparks fan out beside each shot.") \
    X(MODULE_ARC,         arc,         GUN,    "Arc Coil",    "Your hits jump on to two more enemies.") \
    X(MODULE_SHRAPNEL,    shrapnel,    GUN,    "Shrapnel",    "What you destroy sprays sparks all round.") \
    X(MODULE_DETONATOR,   detonator,   GUN,    "Detonator",   "What you destroy explodes, and that can chain.") \
    X(MODULE_FROST,       frost,       GUN,    "Frost",       "Your hits slow enemies, and their bullets.") \
    X(MODULE_OVERCLOCK,   overclock,   GUN,    "Overclock",   "Fire much faster, with a fifth less health.") \
    X(MODULE_GUILLOTINE,  guillotine,  GUN,    "Guillotine",  "Finish anything but a boss at a third of its health.") \
    X(MODULE_SHATTER,     shatter,     STANCE, "Shatter",     "Hit the slowed, stunned and frozen 60% harder.") \
    X(MODULE_POINT_BLANK, point_blank, STANCE, "Point Blank", "Hit 60% harder within five cells.") \
    X(MODULE_LONGSHOT,    longshot,    STANCE, "Longshot",    "Hit 50% harder from beyond seven cells.") \
    X(MODULE_SIEGE,       siege,       STANCE, "Siege Legs",  "Stand still to hit 60% harder and take half damage.") \
    X(MODULE_REDLINE,     redline,     STANCE, "Redline",     "Hit twice as hard below half health.") \
    X(MODULE_CAPACITOR,   capacitor,   CHARGE, "Capacitor",   "Charge a shot in little over half the time.") \
    X(MODULE_NOVA,        nova,        CHARGE, "Nova",        "A full charge blasts all round you, and wipes bullets.") \
    X(MODULE_DYNAMO,      dynamo,      CHARGE, "Dynamo",      "Grow a lightning orb. Kills refill any orb.") \
    X(MODULE_AFTERBURNER, afterburner, DASH,   "Afterburner", "Your dash leaves a trail of fire.") \
    X(MODULE_PHASE,       phase,       DASH,   "Phase Drive", "Nothing hurts you for half a second after a dash.") \
    X(MODULE_THRUSTERS,   thrusters,   DASH,   "Thrusters",   "Dash twice as often.") \
    X(MODULE_REPULSOR,    repulsor,    DASH,   "Repulsor",    "Your dash wipes out the bullets near you.") \
    X(MODULE_COLD_SNAP,   cold_snap,   DASH,   "Cold Snap",   "Your dash freezes the enemies beside you.") \
    X(MODULE_PLATING,     plating,     HULL,   "Plating",     "Half as much health again, at a slower walk.") \
    X(MODULE_LEECH,       leech,       HULL,   "Leech",       "Each kill mends you a little.") \
    X(MODULE_BARRIER,     barrier,     HULL,   "Barrier",     "Blocks one hit every seven seconds.") \
    X(MODULE_THORNS,      thorns,      HULL,   "Thorns",      "Being hit fires a ring of sparks.") \
    X(MODULE_FAILSAFE,    failsafe,    HULL,   "Failsafe",    "Survive a fatal hit, once a minute.") \
    X(MODULE_MEDIC,       medic,       DRONE,  "Medic",       "Mend yourself and allies nearby. Revive twice as fast.") \
    X(MODULE_SILO,        silo,        DRONE,  "Silo",        "Always carry two boosters, which reload twice as fast.") \
    X(MODULE_TURRET,      turret,      DRONE,  "Turret",      "Fires at the nearest enemy by itself.")
// clang-format on

typedef enum module_id { MODULES(CONTENT_NUMBER) MODULE_COUNT } module_id;

/* What a module asks of its player: nothing, a place to stand, charged shots, or dashes. */
typedef enum module_family {
    MODULE_FAMILY_GUN,
    MODULE_FAMILY_HULL,
    MODULE_FAMILY_DRONE,
    MODULE_FAMILY_STANCE,
    MODULE_FAMILY_CHARGE,
    MODULE_FAMILY_DASH,
    MODULE_FAMILY_COUNT
} module_family;

typedef struct module_def {
    module_family family;
    const char *title, *line;
} module_def;

extern const module_def module_defs[MODULE_COUNT];
extern const char *const module_names[MODULE_COUNT];

/* It has a bit for each module. */
typedef int32_t module_set;
enum { MODULES_ALL = (1 << MODULE_COUNT) - 1, OFFER_CARDS = 3, CHOICE_SECONDS_MAX = 120 };

static inline bool module_set_has(module_set set, int32_t module) {
    return set >> module & 1;
}
int module_set_count(module_set set);

/* All zero is no offer. */
typedef struct module_offer {
    int32_t cards[OFFER_CARDS]; /* Each is one more than a module, or 0 if too few are left. */
    int32_t seconds;            /* After these, the choice is made for the player. */
} module_offer;

static inline int module_offer_count(const module_offer *offer) {
    int count = 0;
    while (count < OFFER_CARDS && offer->cards[count])
        count++;
    return count;
}

static inline module_id module_offer_at(const module_offer *offer, int index) {
    return (module_id)(offer->cards[index] - 1);
}

bool module_offer_has(const module_offer *offer, int32_t module);
/* What one who does not choose is given: the first card that asks nothing of its player or, failing
 * that, the first. The offer must have a card. */
module_id module_offer_default(const module_offer *offer);

#endif
