/* The counters at the top of the screen: the clock, the scores, the wave with its boss, and the
 * mode's own. A server may ask for any combination of them, with any number of teams. */
#ifndef CLIENT_UI_HUD_BANNER_H
#define CLIENT_UI_HUD_BANNER_H

#include "client/ui/gui/ui_text.h"
#include "client/ui/hud/context.h"

typedef struct banner_counter {
    rect area;
    short_text caption, value;
    colour tint;
    const char *shape; /* It is a team's marker, or NULL. */
    bool is_own_team;
    bool has_progress;
    float progress; /* It is the share of the score limit, or of a gauge, that has been reached. */
} banner_counter;

/* The clock takes one counter, the leaders two, the waves three, and each team one. A mode's own
 * counters fill up the main row, and the rest of them go in small rows below. */
enum { OWN_COUNTERS_MAX = 8, BANNER_COUNTERS_MAX = 6 + TEAMS_MAX + OWN_COUNTERS_MAX };

typedef struct banner_layout {
    banner_counter counters[BANNER_COUNTERS_MAX];
    int count;
    float bottom;
} banner_layout;

banner_layout banner_lay_out(const hud_context *hud);
/* Returns the room for a notice, under the counters and the boss's bar. */
rect banner_notice_room(const hud_context *hud);
void banner_draw(const hud_context *hud);

#endif
