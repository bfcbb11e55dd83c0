/* A gun's timing: its reload, its aim and its charge.
 *
 * A charge is a trade. It does not build while a shot waits or a slow gun reloads, and its damage
 * is in proportion to its time, so no rhythm of the trigger hurts faster than plain fire. What it
 * buys is one hard blow, its gun's special effect, and the release of an orb. */
#ifndef COMMON_GAME_WEAPON_H
#define COMMON_GAME_WEAPON_H

#include "common/game/chassis.h"
#include "common/game/flight.h"

enum { SHOT_NUMBER_MAX = 255 };

typedef struct weapon {
    int32_t held;     /* These of BUTTONS_TRIGGER were held on the last tick. */
    int32_t queued;   /* A press that waits for the reload, so that quick taps are not lost. */
    int32_t released; /* A charge that has been let go, and waits for the reload. */
    int32_t aiming;   /* The plain shot that it is aiming comes in this many ticks. */
    int32_t reload, charge;
    int32_t shots;
} weapon;

/* True if it fires, with all of `volley` set but its owner, its origin and its tick. Only a charged
 * volley has any `power`. */
bool weapon_step(weapon *weapon, int32_t chassis, const input *controls, const rules *rules,
                 volley *volley);
/* Loses any charge, aim or waiting press. */
void weapon_interrupt(weapon *weapon);

/* The power of the charge so far, from 0 to SHOT_POWER_FULL. */
int32_t weapon_power(const weapon *weapon, const rules *rules);
/* Whether letting go now would fire a charged shot. */
bool weapon_is_charged(const weapon *weapon, const rules *rules);

/* Describes a chassis's plain shot or, with any `power`, its charged one. */
volley weapon_volley(int32_t chassis, int32_t power, const input *controls, const rules *rules);

#endif
