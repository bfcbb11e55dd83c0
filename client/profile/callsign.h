/* Names for players who have not yet chosen one. */
#ifndef CLIENT_PROFILE_CALLSIGN_H
#define CLIENT_PROFILE_CALLSIGN_H

#include "common/game/state.h"

/* Writes a name such as "Brisk Otter". */
void callsign_make(uint64_t seed, char name[NAME_SIZE]);

#endif
