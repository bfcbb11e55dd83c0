/* The sides. Nobody is hurt by its own team, and TEAM_NONE is no team at all. */
#ifndef COMMON_GAME_TEAM_H
#define COMMON_GAME_TEAM_H

#include <stdbool.h>
#include <stdint.h>

/* The players' teams are numbered from TEAM_A. Each needs a name, a colour and a shape. */
enum { TEAMS_MAX = 8 };

typedef enum team { TEAM_NONE, TEAM_A, TEAM_B, TEAM_ENEMY = TEAM_A + TEAMS_MAX, TEAM_COUNT } team;

/* A squad is one of very many small teams, which have no score and no shape. Squads are numbered
 * after the other teams, and their members always know where each other are. */
enum { SQUAD_FIRST = TEAM_COUNT, SQUADS_MAX = 1999, SQUAD_SIZE_MAX = 4 };
enum { TEAM_LAST = SQUAD_FIRST + SQUADS_MAX - 1 };

static inline bool team_is_squad(int32_t team) {
    return team >= SQUAD_FIRST;
}

static inline bool is_player_team(int32_t team) {
    return team >= TEAM_A && team < TEAM_A + TEAMS_MAX;
}

/* These are for programs: "a" to "h", and "squad1" onwards. mode_team_title is for people. */
extern const char *const team_names[TEAM_LAST + 1];

#endif
