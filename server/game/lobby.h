/* The lobby, in which players gather before the first round. It is a mode like any other, except
 * that no host can choose it, and that it ends with no results when the players are ready. */
#ifndef SERVER_GAME_LOBBY_H
#define SERVER_GAME_LOBBY_H

#include "server/game/mode.h"

/* Its map has zones with the labels "ready", "range", and "a" to "d" for the teams' pads. Its
 * `team_count` says how many of those are offered. */
extern const mode lobby_mode;

#endif
