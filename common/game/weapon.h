/* The blaster's timing: a press fires, and a long hold fires a charged shot on release. */
#ifndef COMMON_GAME_WEAPON_H
#define COMMON_GAME_WEAPON_H

#include "common/game/flight.h"
#include "common/game/rules.h"

enum { SHOT_NUMBER_MAX = 255 };

typedef struct weapon {
    int32_t held;     /* Whether the trigger was held on the last tick. */
    int32_t queued;   /* A press that waits for the reload, so that quick taps are not lost. */
    int32_t released; /* A charge that has been let go, and waits for the reload. */
    int32_t reload, charge;
    int32_t shots;
} weapon;

/* True if it fires, with all of `volley` set that does not depend on the shooter. */
bool weapon_step(weapon *weapon, bool trigger, const rules *rules, volley *volley);

/* The power of the charge so far, from 0 to SHOT_POWER_FULL. */
int32_t weapon_power(const weapon *weapon, const rules *rules);

#endif
