/* The sides. Nobody is hurt by its own team, and TEAM_NONE is no team at all. */
#ifndef COMMON_GAME_TEAM_H
#define COMMON_GAME_TEAM_H

/* The players' teams are numbered from TEAM_A. Each needs a name, a colour and a shape. */
enum { TEAMS_MAX = 8 };
typedef enum team { TEAM_NONE, TEAM_A, TEAM_B, TEAM_ENEMY = TEAM_A + TEAMS_MAX, TEAM_COUNT } team;

extern const char *const team_names[TEAM_COUNT];

#endif
